//! Confirming that the agent saw what it should, and nothing else.

use skillmark_messages::{Join, tr};
use skillmark_skill::document::Document;
use skillmark_skill::names::{EVALS, GOLDENS, SKILL_MD};
use skillmark_skill::text::Text;

use super::HostId;
use super::subject::bare_name;
use crate::{Failure, FailureCause, Mode, Observation, PackedFile, Subject, Trial};

/// The listed skills that the trial did not put there.
pub(super) fn strays(trial: &Trial, listed: &[String]) -> Vec<String> {
    // Some hosts also list a skill that lies inside another, or among a case's files.
    let inner = trial.given().flat_map(|skill| &skill.files).chain(&trial.files);
    let inner: Vec<_> = inner.flat_map(names_of_inner_skill).collect();
    let is_expected = |name: &str| {
        let is_withheld = trial.withheld.as_ref().is_some_and(|it| it.is_called(name));
        trial.gives(name)
            || !is_withheld
                && (trial.with_neighbours || inner.iter().any(|it| it == bare_name(name)))
    };
    listed.iter().filter(|name| !is_expected(name)).cloned().collect()
}

fn names_of_inner_skill(file: &PackedFile) -> Vec<String> {
    let Some(folder) = file.path.strip_suffix(SKILL_MD).and_then(|it| it.strip_suffix('/')) else {
        return Vec::new();
    };
    let document = Document::parse(Text::decode(file.bytes.to_vec()));
    folder.rsplit('/').next().into_iter().chain(document.field("name")).map(str::to_owned).collect()
}

pub(super) fn check_listing(host: HostId, trial: &Trial, listed: &[String]) -> Result<(), Failure> {
    let strays = strays(trial, listed);
    if !strays.is_empty() {
        let message = tr!("host-saw-others", host = host.label(), skills = strays.join_items());
        return Err(broken(message, tr!("host-saw-others-advice")));
    }
    let is_hidden = |skill: &&Subject| {
        !listed.iter().any(|name| skill.is_called(name)) && !may_be_unlisted(host, trial, skill)
    };
    match trial.skill.as_deref().filter(is_hidden) {
        Some(skill) => {
            let message = tr!("host-hid-skill", host = host.label(), skill = &skill.name);
            Err(broken(message, tr!("host-hid-skill-advice")))
        }
        None => Ok(()),
    }
}

/// Whether the model can reach the skill although the host's list leaves it out.
fn may_be_unlisted(host: HostId, trial: &Trial, skill: &Subject) -> bool {
    let document = Document::parse(Text::decode(skill.main_text.clone().into_bytes()));
    match host {
        // Its list is that of the user's menu.
        HostId::ClaudeCode | HostId::CodeBuddy => {
            document.field("description").is_none()
                || document.field("user-invocable") == Some("false")
                || (trial.mode == Mode::Task && document.fields.get("paths").is_some())
        }
        HostId::Codex => trial.prompt.contains(&format!("${}", skill.name)),
        _ => false,
    }
}

/// Commands can reach files that no listing shows.
pub(super) fn check_calls(trial: &Trial, observation: &Observation) -> Result<(), Failure> {
    let Some(target) = trial.target() else { return Ok(()) };
    for call in observation.calls().filter(|call| call.output.is_some() && !call.failed) {
        if trial.withheld.is_some() && call.skill.as_ref() == Some(&target.name) {
            let message = tr!("host-baseline-read-skill", skill = &target.name);
            return Err(broken(message, tr!("host-read-advice")));
        }
        if evidence_folders(target).any(|folder| call.input.contains(&folder)) {
            return Err(broken(tr!("host-read-evidence"), tr!("host-read-advice")));
        }
    }
    Ok(())
}

/// Where the expected answers are, in the user's own copy.
pub(super) fn evidence_folders(skill: &Subject) -> impl Iterator<Item = String> {
    let folders = [EVALS, GOLDENS].into_iter().filter(|_| skill.origin.is_absolute());
    folders.map(|name| skill.origin.join(name).display().to_string())
}

fn broken(message: String, advice: String) -> Failure {
    Failure::new(FailureCause::Isolation, message, advice)
}
