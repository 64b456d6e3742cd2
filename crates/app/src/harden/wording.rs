//! A hardening's step and outcome in words.

use serde::Serialize;
use skillmark_trials::harden::{HardenLog, HardenOutcome, HardenStep, MOST_FIX_ROUNDS};
use skillmark_trials::kinds::behaviour::{shown, signed};

use super::kept::Hardening;
use crate::tr;

pub(crate) fn step_label(log: &HardenLog) -> Option<String> {
    let step = log.step?;
    let round = log.rounds + u32::from(step == HardenStep::Evaluating);
    Some(tr!("harden-step", round = round_label(round), step = name_of(step)))
}

/// From 1. The evaluation after the last fix starts no round.
pub fn round_label(round: u32) -> String {
    if round > MOST_FIX_ROUNDS {
        tr!("harden-last-check")
    } else {
        tr!("harden-round", round = round)
    }
}

pub(super) fn headline(log: &HardenLog) -> String {
    let last = log.history.last();
    let (score, lift) =
        (shown(last.and_then(|it| it.absolute)), signed(last.and_then(|it| it.lift)));
    match log.outcome {
        None => step_label(log).unwrap_or_else(|| tr!("harden-state-running")),
        Some(HardenOutcome::Passed) if log.edits.is_empty() && log.rounds > 1 => {
            tr!("harden-passed-by-chance", score = score, lift = lift)
        }
        Some(HardenOutcome::Passed) if log.edits.is_empty() => {
            tr!("harden-passed-as-it-is", score = score, lift = lift)
        }
        Some(outcome) => {
            let outcome = name_of(outcome);
            with_caveat(tr!("harden-outcome", outcome = outcome, score = score, lift = lift), log)
        }
    }
}

/// A score that rose because the test changed must not read as a better skill.
pub(super) fn with_caveat(scores: String, log: &HardenLog) -> String {
    if log.has_reworded_scenarios() { tr!("harden-reworded", scores = scores) } else { scores }
}

/// The first reason that applies.
pub(super) fn not_committed(
    Hardening { log, committed, commit_error, .. }: &Hardening,
) -> Option<String> {
    Some(match &log.missing_capability {
        _ if committed.is_some() => return None,
        Some(it) => {
            tr!("harden-needs-capability", capability = &it.capability, surface = &it.surface)
        }
        None if log.outcome == Some(HardenOutcome::GaveUp) => tr!("harden-still-fails"),
        None if !log.passed => tr!("harden-unfinished"),
        None if log.edits.is_empty() => tr!("harden-nothing-changed"),
        None => commit_error.clone().unwrap_or_else(|| tr!("harden-commit-not-asked")),
    })
}

/// As JSON has it.
fn name_of(value: impl Serialize) -> String {
    serde_json::json!(value).as_str().unwrap_or_default().to_owned()
}
