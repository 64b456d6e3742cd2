//! `harden`: mending a skill that fails the behavioural gate, without teaching it the test.
//!
//! Every version lives in memory. An edit makes a new one, and a refused edit is simply dropped.

mod cases;
mod diagnosis;
mod evaluate;
mod fix;
mod holdout;
mod judges;
mod log;
#[cfg(test)]
mod tests;
mod version;

use std::cell::RefCell;
use std::path::PathBuf;

use jiff::Timestamp;
use serde::de::DeserializeOwned;
use serde_json::Value;
use skillmark_messages::tr;

pub use self::log::*;
pub use self::version::{TextEdit, Version};
use crate::kinds::behaviour::{Behaviour, BehaviourSummary};
use crate::prompts::{self, Prompt};
use crate::runner::{Budget, Halt, Provenance, Stop};
use crate::{Bench, Effort, Experiment, Lab, asking};

pub const MOST_FIX_ROUNDS: u32 = 2;
const PROMPTS: [Prompt; 6] =
    [diagnosis::PROMPT, cases::PROMPT, judges::EVAL, fix::PROMPT, judges::DIFF, holdout::PROMPT];
const QUESTION_SECONDS: u32 = 40;

pub struct Hardener<'a> {
    /// Its subject is replaced by each version in turn.
    pub bench: Bench,
    /// Of the skill as it is on disk.
    pub provenance: Provenance,
    /// Where each evaluation's archive goes.
    pub runs: PathBuf,
    pub workers: usize,
    pub budget: &'a Budget,
    pub stop: &'a Stop,
    pub now: &'a dyn Fn() -> Timestamp,
    pub on_change: &'a dyn Fn(&HardenLog),
}

/// One hardening at work.
struct Loop<'a> {
    with: Hardener<'a>,
    log: RefCell<HardenLog>,
}

impl Hardener<'_> {
    /// Never fails: what ended it early is in the log.
    pub async fn run(self, original: Version) -> HardenLog {
        let prompts = prompts::hashes(&[&original.design.prompts()[..], &PROMPTS].concat());
        let log =
            HardenLog { skill_id: original.subject.name.clone(), prompts, ..HardenLog::default() };
        let work = Loop { with: self, log: RefCell::new(log) };
        let ended = work.rounds(&original).await;
        work.note(|log| log.end(ended));
        work.log.into_inner()
    }
}

/// The trials and the effort of a hardening that takes every step of every round.
pub fn most_effort(design: &Behaviour) -> (u32, Effort) {
    let slots = design.slots();
    let repeat = slots.iter().map(|slot| slot.run + 1).max().unwrap_or(1);
    let trials = (MOST_FIX_ROUNDS + 1) * slots.len() as u32 + MOST_FIX_ROUNDS * 2 * repeat;
    let questions = MOST_FIX_ROUNDS * PROMPTS.len() as u32;
    let each = slots.first().map(|slot| design.effort(slot)).unwrap_or_default();
    let calls = trials * each.calls + questions;
    (trials, Effort { calls, seconds: trials * each.seconds + questions * QUESTION_SECONDS })
}

impl Loop<'_> {
    async fn rounds(&self, original: &Version) -> Result<HardenOutcome, Halt> {
        let mut version = original.clone();
        for round in 0..=MOST_FIX_ROUNDS {
            self.begin(HardenStep::Evaluating);
            let (summary, run) = self.evaluate(&version, &version.design).await?;
            self.note(|log| log.add_evaluation(summary.clone(), run));
            if summary.gate.pass {
                return Ok(HardenOutcome::Passed);
            }
            if round == MOST_FIX_ROUNDS {
                break;
            }
            let diagnosis = self.diagnose(&version, &summary).await?;
            if diagnosis.fault == HardenFault::Capability {
                return Ok(HardenOutcome::CapabilityOutOfReach);
            }
            if let Some(edited) = self.mend(original, &version, &summary, &diagnosis).await? {
                version = edited;
                self.note(|log| log.keep(version.edits_since(original)));
            }
        }
        Ok(HardenOutcome::GaveUp)
    }

    /// The next version, if an edit got past its guards.
    async fn mend(
        &self,
        original: &Version,
        version: &Version,
        summary: &BehaviourSummary,
        diagnosis: &HardenDiagnosis,
    ) -> Result<Option<Version>, Halt> {
        if diagnosis.fault == HardenFault::Eval
            && let Some(edited) = self.fix_cases(version, summary, diagnosis).await?
        {
            return Ok(Some(edited));
        }
        let Some(edited) = self.fix_skill(version, summary, diagnosis).await? else {
            self.note(HardenLog::skip_holdout);
            return Ok(None);
        };
        Ok(self.hold_out(original, version, &edited).await?.then_some(edited))
    }

    /// The inner `Err` is why the reply could not be read.
    async fn ask<T: DeserializeOwned + PartialEq>(
        &self,
        lab: &dyn Lab,
        prompt: Prompt,
        document: Value,
        schema: Value,
    ) -> Result<Result<T, String>, Halt> {
        if let Some(halt) = self.with.budget.exhausted() {
            return Err(halt);
        }
        // JSON keeps a skill or an output from posing as a part of the question.
        let question = prompt.fill(&[("document", &format!("{document:#}"))]);
        let reply = tokio::select! {
            biased;
            () = self.with.stop.requested() => return Err(Halt::Interrupted),
            reply = asking::reply_to(lab, question, schema) => reply.map_err(Halt::Fatal)?,
        };
        Ok(asking::read_sole_reply(&reply).map_err(|cause| tr!("harden-unreadable", cause = cause)))
    }

    fn begin(&self, step: HardenStep) {
        self.note(|log| (log.step, log.trials) = (Some(step), None));
    }

    fn note(&self, change: impl FnOnce(&mut HardenLog)) {
        change(&mut self.log.borrow_mut());
        (self.with.on_change)(&self.log.borrow());
    }

    fn note_round(&self, change: impl FnOnce(&mut HardenRound)) {
        self.note(|log| log.attempts.last_mut().map_or((), change));
    }
}
