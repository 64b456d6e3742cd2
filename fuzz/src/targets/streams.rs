use std::sync::Arc;
use std::time::Duration;

use skillmark_trials::hosts::{HostId, read_stream};
use skillmark_trials::{Ending, Mode, Observation, Side, Subject, Trial};

use super::decoded;

const HOSTS: [HostId; 5] =
    [HostId::ClaudeCode, HostId::Codex, HostId::Gemini, HostId::OpenCode, HostId::Codewhale];

/// The first byte picks the host, and whether the trial ends at the skill's first use.
pub fn check(input: &[u8]) {
    let [choice, stream @ ..] = input else { return };
    let choice = usize::from(*choice) % (2 * HOSTS.len());
    let mode = if choice < HOSTS.len() { Mode::Task } else { Mode::Trigger { most_calls: 2 } };
    let (host, trial, stream) = (HOSTS[choice % HOSTS.len()], trial(mode), decoded(stream));
    let seen = read_stream(host, &trial, &stream);

    let noisy = format!("A banner\r\n{}\r\n{{\"cut", stream.replace('\n', "\r\n\r\n"));
    assert_eq!(read_stream(host, &trial, &noisy), seen);
    assert!(seen.ending != Ending::Decided || seen.calls().next().is_some());
    // A spending limit adds these up.
    assert!(seen.spent.cost_usd.is_none_or(|cost| cost.is_finite() && cost >= 0.0), "{seen:?}");
    let stored: Observation = serde_json::from_value(serde_json::json!(seen)).unwrap();
    assert_eq!(stored, seen);
}

fn trial(mode: Mode) -> Trial {
    let subject = Subject {
        name: "brew".into(),
        folder_name: "brew".into(),
        description: "Steeps tea.".into(),
        main_text: "---\ndescription: Steeps tea.\n---\nAsk first.\n".into(),
        ..Subject::default()
    };
    Trial::new(String::new(), mode, Duration::from_secs(1)).on_side(Side::With, &Arc::new(subject))
}
