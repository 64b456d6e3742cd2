//! Runs the owed trials, a few at a time.

use std::collections::HashMap;
use std::sync::Arc;

use serde_json::{Map, Value};
use skillmark_messages::tr;
use tokio::task::JoinSet;

use super::{Archive, ArchiveError, Budget, Design, OpenArchive, Row, Stop};
use crate::{Bench, Failure, FailureCause, Performed, Slot};

pub const ERRORS_IN_A_ROW: u32 = 8;

pub struct Runner<'a> {
    pub design: Arc<dyn Design>,
    pub bench: Bench,
    pub workers: usize,
    pub budget: &'a Budget,
    pub stop: &'a Stop,
}

/// Why a run ended before it had tried every trial.
#[derive(Debug, Clone, PartialEq)]
pub enum Halt {
    Interrupted,
    /// [`ERRORS_IN_A_ROW`] trials failed, the last in this way.
    Errors(Failure),
    /// No other trial could fare better.
    Fatal(Failure),
    TrialLimit(u32),
    CostLimit(f64),
    /// There is a limit on cost, and the host did not report one.
    CostUnknown,
}

impl Runner<'_> {
    /// Tries each owed slot once. `on_trial` sees the archive after each.
    pub async fn run(
        &self,
        archive: &mut OpenArchive,
        on_trial: impl FnMut(&Archive),
    ) -> Result<Option<Halt>, ArchiveError> {
        let mut running = JoinSet::new();
        let outcome = self.work(archive, &mut running, on_trial).await;
        // Waits until each trial is dropped, which ends its processes and removes its workspace.
        running.shutdown().await;
        outcome
    }

    async fn work(
        &self,
        archive: &mut OpenArchive,
        running: &mut JoinSet<(Slot, Performed<Map<String, Value>>)>,
        mut on_trial: impl FnMut(&Archive),
    ) -> Result<Option<Halt>, ArchiveError> {
        let keys: HashMap<_, _> = self.design.reuse_keys().into_iter().collect();
        let mut owed = archive.owed(&*self.design).into_iter();
        let (mut halt, mut streak) = (None, 0);
        loop {
            while halt.is_none() && running.len() < self.workers.max(1) {
                let Some(slot) = owed.next() else { break };
                halt = self.stop.is_requested().then_some(Halt::Interrupted);
                halt = halt.or_else(|| self.budget.exhausted());
                if halt.is_none() {
                    self.start(slot, running);
                }
            }
            let joined = tokio::select! {
                // What has finished is written down first.
                biased;
                joined = running.join_next() => joined,
                () = self.stop.requested() => return Ok(Some(Halt::Interrupted)),
            };
            let (slot, mut performed) = match joined {
                None => return Ok(halt),
                Some(Ok(finished)) => finished,
                Some(Err(panic)) => return Ok(Some(Halt::Fatal(crashed(&panic)))),
            };
            let other_model = other_model(archive, &performed);
            match &other_model {
                Some(failure) => performed.judgement = Err(failure.clone()),
                None if performed.judgement.is_err() => {}
                None => archive.update(|meta| meta.learn(&performed.observation.facts))?,
            }
            let (mut row, transcript) =
                Row::of(slot, &archive.meta.provenance.agent.host, performed);
            row.trial.key = keys.get(&row.slot).cloned();
            let failure = row.trial.failure.clone();
            archive.append(row, &transcript)?;
            on_trial(archive);

            streak = if failure.is_some() { streak + 1 } else { 0 };
            match failure {
                Some(failure) if other_model.is_some() || is_fatal(&failure) => {
                    return Ok(Some(Halt::Fatal(failure)));
                }
                Some(failure) if streak >= ERRORS_IN_A_ROW => halt = Some(Halt::Errors(failure)),
                _ => {}
            }
        }
    }

    fn start(&self, slot: Slot, running: &mut JoinSet<(Slot, Performed<Map<String, Value>>)>) {
        self.budget.count_trial();
        let (design, bench) = (self.design.clone(), self.bench.clone());
        running.spawn(async move {
            let performed = design.attempt(&slot, &bench).await;
            (slot, performed)
        });
    }
}

impl Halt {
    /// The cause in words, and what to do about it.
    pub fn explain(&self) -> (String, Option<String>) {
        match self {
            Self::Interrupted => (tr!("run-interrupted"), None),
            Self::Errors(last) => (
                tr!("run-errors-in-a-row", count = ERRORS_IN_A_ROW, cause = &last.message),
                Some(last.advice.clone()),
            ),
            Self::Fatal(failure) => (failure.message.clone(), Some(failure.advice.clone())),
            Self::TrialLimit(most) => (tr!("run-trial-limit", most = most), None),
            Self::CostLimit(most) => (tr!("run-cost-limit", most = most), None),
            Self::CostUnknown => (tr!("run-cost-unknown"), Some(tr!("run-no-cost-hint"))),
        }
    }
}

fn is_fatal(failure: &Failure) -> bool {
    matches!(failure.cause, FailureCause::MissingProgram | FailureCause::Isolation)
}

/// An alias can move to a new model at any time, and two models' numbers are never pooled.
fn other_model<J>(archive: &Archive, performed: &Performed<J>) -> Option<Failure> {
    let was = archive.meta.model_resolved.as_ref().filter(|_| performed.judgement.is_ok())?;
    let now = performed.observation.facts.model.as_ref().filter(|&now| now != was)?;
    let message = tr!("run-other-model", was = was, now = now);
    Some(Failure::other(message, tr!("run-start-anew-hint")))
}

fn crashed(panic: &tokio::task::JoinError) -> Failure {
    let message = tr!("run-crashed", cause = panic.to_string());
    Failure::other(message, tr!("run-crashed-hint"))
}
