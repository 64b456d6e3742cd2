//! A hardening as one more kind of work, so that it shares a run's estimate, limits and job.

use std::cell::RefCell;
use std::sync::Arc;

use skillmark_evidence::json;
use skillmark_trials::harden::{
    HardenLog, HardenOutcome, Hardener, MOST_FIX_ROUNDS, Version, most_effort,
};
use skillmark_trials::kinds::behaviour::Behaviour;
use skillmark_trials::runner::{Archive, OpenArchive, Provenance};
use skillmark_trials::{Bench, Experiment, Subject};

use super::execute::Session;
use super::kinds::restore;
use super::prepare::{PreparedRun, Work};
use super::records::Record;
use super::{RunEnding, RunProgress, SkillEstimate, SkillRun};
use crate::harden::{HardenRequest, step_label};
use crate::{App, Error, Result, tr};

pub(super) struct HardenWork {
    pub subject: Arc<Subject>,
    original: Version,
    provenance: Provenance,
}

impl App {
    /// Spends and writes nothing. The estimate is the most that it can take.
    pub fn prepare_harden(
        &self,
        HardenRequest { skill, behaviour, options }: &HardenRequest,
    ) -> Result<PreparedRun> {
        self.writable_entry(skill)?;
        options.check_repeat()?;
        let labs = self.open_labs(&options.agent, options.judge.as_ref())?;
        options.limits.check(&labs)?;
        let candidate = self.read_candidate(skill, options, labs.agent.conditions.host, None)?;
        let design = behaviour.design(&candidate)?.map_err(Error::invalid)?;

        let (trials, effort) = most_effort(&design);
        let least: u32 = design.slots().iter().map(|slot| design.effort(slot).calls).sum();
        let note = tr!("harden-estimate", rounds = MOST_FIX_ROUNDS, least = least);
        let estimate = SkillEstimate {
            trials,
            calls: effort.calls,
            seconds: effort.seconds,
            notes: [vec![note], design.notes.clone()].concat(),
            ..self.blank_estimate(skill)?
        };
        let (provenance, subject) =
            (candidate.provenance(Behaviour::KIND, &labs), candidate.subject);
        let original = Version::new(candidate.skill, subject.clone(), design);
        let work = Work::Harden(Box::new(HardenWork { subject, original, provenance }));
        let mut prepared = PreparedRun::new("harden", vec![(estimate, work)], labs, options.limits);
        // Its steps wait for each other, so more workers save little.
        prepared.estimate.minutes = effort.seconds.div_ceil(60);
        // The usual note on a limit promises `resume`.
        let cut = options.limits.max_trials.filter(|&most| most < trials);
        prepared.estimate.notes =
            Vec::from_iter(cut.map(|most| tr!("harden-may-be-cut", most = most)));
        Ok(prepared)
    }

    /// The path and the bytes of the record that a finished archive gives.
    pub(crate) fn record_of(&self, archive: &Archive) -> Result<(String, Vec<u8>)> {
        let design = restore(archive)?;
        let (owed, measured_at) = (archive.owed(&*design).len() as u32, archive.meta.finished_at);
        let conclusion = super::closing::conclude(archive, &*design)?;
        let mut record = Record::of(archive, &conclusion, owed, measured_at.unwrap_or(self.now()));
        record.full["hardened"] = true.into();
        Ok((record.file, json::to_file(&record.full)))
    }

    /// Copies an accepted edit's evaluation among the skill's own runs.
    pub(crate) fn list_as_run(&self, archive: &Archive) -> Result<()> {
        let mut copy =
            OpenArchive::create(&self.runs_folder(), archive.meta.clone(), &*restore(archive)?)?;
        for row in &archive.rows {
            copy.append(row.clone(), &archive.transcript(row.trial.number)?)?;
        }
        copy.set_summary(archive.summary().as_ref())?;
        Ok(copy.update(|meta| meta.note(&tr!("harden-run-note")))?)
    }
}

impl Session<'_> {
    pub(super) async fn harden(
        &self,
        skill: &SkillEstimate,
        bench: Bench,
        HardenWork { original, provenance, .. }: HardenWork,
    ) -> Result<(SkillRun, RunEnding)> {
        let kept = self.app.begin_hardening(provenance.clone())?;
        let saved = RefCell::new(Ok(()));
        let on_change = |log: &HardenLog| {
            let outcome = kept.save(log, self.budget.cost());
            // What cannot be kept cannot be accepted, so nothing more is spent on it.
            if outcome.is_err() {
                self.stop.request();
                *saved.borrow_mut() = outcome;
            }
            let (done, total) = log.trials.unwrap_or_default();
            let (run, step) = (Some(kept.id.clone()), step_label(log));
            (self.on_progress)(&RunProgress { run, done, step, ..self.progress(skill, total) });
        };
        let hardener = Hardener {
            bench,
            provenance,
            runs: kept.runs_folder(),
            workers: self.workers,
            budget: &self.budget,
            stop: self.stop,
            now: &|| self.app.now(),
            on_change: &on_change,
        };
        let log = hardener.run(original).await;
        saved.into_inner()?;
        let ending = match log.outcome {
            Some(HardenOutcome::Interrupted) => RunEnding::Interrupted,
            Some(HardenOutcome::Stopped) => RunEnding::Stopped,
            _ => RunEnding::Done,
        };
        Ok((SkillRun { met: log.passed, hardening: Some(kept.id), ..skill.into() }, ending))
    }
}
