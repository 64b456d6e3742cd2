//! Each host's JSON lines. A reader returns `None` for an event that it does not know.

mod claude_code;
mod codewhale;
mod codex;
mod gemini;
mod opencode;
#[cfg(test)]
mod tests;

use serde_json::Value;

use super::HostId;
use super::transcript::Transcript;

pub(super) fn read(host: HostId, kind: &str, event: &Value, to: &mut Transcript) -> Option<()> {
    match host {
        HostId::ClaudeCode | HostId::CodeBuddy => claude_code::read(kind, event, to),
        HostId::Codex => codex::read(kind, event, to),
        HostId::Gemini => gemini::read(kind, event, to),
        HostId::OpenCode => opencode::read(kind, event, to),
        HostId::Codewhale => codewhale::read(kind, event, to),
        HostId::Api => None,
    }
}

/// Empty for anything but a string.
fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

fn owned(value: &Value) -> Option<String> {
    value.as_str().map(str::to_owned)
}

fn sum(counts: &Value, keys: &[&str]) -> Option<u64> {
    keys.iter().filter_map(|key| counts[key].as_u64()).reduce(u64::saturating_add)
}
