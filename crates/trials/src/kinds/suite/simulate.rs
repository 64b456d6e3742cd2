//! The question for the simulating side: the subject and the situation, and nothing else.

use std::time::Duration;

use serde_json::{Value, json};
use skillmark_evidence::node::{ScenarioCase, SuiteLayer};
use skillmark_skill::text::{Text, is_binary};

use super::subject::{given, is_markdown};
use crate::prompts::{Prompt, prompt};
use crate::{Subject, Trial};

const TIME_LIMIT: Duration = Duration::from_secs(10 * 60);
/// In bytes, for all the files beside the main text.
const ROOM: usize = 200_000;

const FRAME: Prompt = prompt!("suite-simulate");
const TRIGGER: Prompt = prompt!("suite-trigger");
const BEHAVIOR: Prompt = prompt!("suite-behavior");
const QUALITY: Prompt = prompt!("suite-quality");
pub(super) const PROMPTS: [Prompt; 4] = [FRAME, TRIGGER, BEHAVIOR, QUALITY];

pub(super) fn trial(case: &ScenarioCase, subject: &Subject) -> Trial {
    let mut configuration = json!({ "name": subject.name, "text": subject.main_text });
    if case.layer != SuiteLayer::Trigger {
        let file = |(path, text)| json!({ "path": path, "text": text });
        configuration["files"] = other_files(subject).into_iter().map(file).collect::<Value>();
    }
    let task = match case.layer {
        SuiteLayer::Trigger => TRIGGER,
        SuiteLayer::Behavior => BEHAVIOR,
        SuiteLayer::Quality => QUALITY,
    };
    let prompt = FRAME.fill(&[
        ("configuration", &format!("{configuration:#}")),
        ("situation", &case.situation),
        ("task", &task.fill(&[])),
    ]);
    Trial::text(prompt, TIME_LIMIT)
}

/// The files of which the simulating side gets only the name.
pub fn named_only(subject: &Subject) -> Vec<&str> {
    let files = other_files(subject).into_iter();
    files.filter(|(_, text)| text.is_none()).map(|(path, _)| path).collect()
}

/// Markdown gets room first, as it is what instructs.
fn other_files(subject: &Subject) -> Vec<(&str, Option<String>)> {
    let mut files: Vec<_> = given(&subject.files).collect();
    files.sort_by_key(|file| !is_markdown(&file.path));
    let (mut room, mut others) = (ROOM, Vec::new());
    for file in files {
        let text = (!is_binary(&file.bytes)).then(|| Text::decode(file.bytes.to_vec()).value);
        if text.as_ref() != Some(&subject.main_text) {
            // A skill's hidden file, such as `.env`, is likelier a secret than an instruction.
            let is_hidden = file.path.split('/').any(|name| name.starts_with('.'));
            let may_send = !is_hidden || is_markdown(&file.path);
            let text = text.filter(|text| may_send && text.len() <= room);
            room -= text.as_ref().map_or(0, String::len);
            others.push((file.path.as_str(), text));
        }
    }
    others
}
