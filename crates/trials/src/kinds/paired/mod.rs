//! What the kinds share that have the same work done with the skill and without it.

mod blindfold;
#[cfg(test)]
pub(crate) mod fake;
pub(crate) mod fixture;
pub(crate) mod pattern;
mod summary;

pub(crate) use blindfold::Blindfold;
pub use summary::*;

use skillmark_messages::tr;

use crate::hosts::HostId;
use crate::{Failure, Observation, Side, Slot, Subject};

/// Sides alternate and repeats come last, so a run that stops early has compared like with like.
pub(crate) fn slots<'a>(cases: impl Iterator<Item = &'a String> + Clone, repeat: u32) -> Vec<Slot> {
    let round = |run| {
        let both = move |case: &String| {
            [Side::With, Side::Without].map(|side| Slot { case: case.clone(), side, run })
        };
        cases.clone().flat_map(both)
    };
    (0..repeat).flat_map(round).collect()
}

/// Whether the agent loaded the skill. `None` where that cannot be seen: `api` is handed its text,
/// and a prompt that invokes it by name leaves no event.
pub(crate) fn fired(
    host: HostId,
    prompt: &str,
    subject: &Subject,
    seen: &Observation,
) -> Option<bool> {
    if seen.calls().any(|call| !call.failed && call.skill.as_ref() == Some(&subject.name)) {
        return Some(true);
    }
    let invokes = |name: &String| {
        prompt.starts_with(&format!("/{name}")) || prompt.contains(&format!("${name}"))
    };
    let is_unseen = host == HostId::Api || invokes(&subject.name) || invokes(&subject.folder_name);
    (!is_unseen).then_some(false)
}

pub(crate) fn unjudged(cause: String) -> Failure {
    Failure::other(cause, tr!("tasks-start-again"))
}
