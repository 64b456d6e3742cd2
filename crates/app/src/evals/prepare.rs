//! From a request to an estimate. Nothing here spends or writes.

use std::collections::HashSet;
use std::sync::Arc;

use skillmark_skill::hash;
use skillmark_trials::runner::{Design, OpenArchive, Provenance, Reusable, Reuse, Shard};
use skillmark_trials::{Slot, Subject};

use super::comparison::ComparedRun;
use super::history::Archives;
use super::hosts::Labs;
use super::plan::{Plan, Source};
use super::{Measure, RunEstimate, RunLimits, RunOptions, RunRequest, RunSelection, SkillEstimate};
use crate::{App, Error, Result, tr};

const USUAL_WORKERS: u32 = 2;
const MOST_WORKERS: u32 = 64;
const MOST_REPEATS: u32 = 1000;

/// A selection, read and ready to run.
pub struct PreparedRun {
    pub estimate: RunEstimate,
    pub(super) limits: RunLimits,
    pub(super) labs: Labs,
    /// One for each of the estimate's skills.
    pub(super) work: Vec<Work>,
}

pub(super) enum Work {
    /// The selection leaves it out.
    Unneeded,
    NotMeasurable,
    New(Box<NewRun>),
    Compared(Box<ComparedRun>),
    Harden(Box<super::hardening::HardenWork>),
    Resume {
        subject: Arc<Subject>,
        design: Arc<dyn Design>,
        archive: Box<OpenArchive>,
    },
}

pub(super) struct NewRun {
    pub subject: Arc<Subject>,
    pub source: Source<Arc<dyn Design>>,
    pub provenance: Provenance,
    pub shard: Option<Shard>,
    pub reusable: Reusable,
}

impl App {
    pub fn prepare_run(&self, request: &RunRequest) -> Result<PreparedRun> {
        let options = &match &request.measure {
            Measure::Suite(it) => {
                self.with_declared_judge(&request.skills, it, &request.options)?
            }
            _ => request.options.clone(),
        };
        options.check_repeat()?;
        let labs = self.open_labs(&options.agent, options.judge.as_ref())?;
        options.limits.check(&labs)?;
        let archives = self.archives();
        let planned =
            request.skills.iter().map(|id| self.plan_skill(id, request, &labs, &archives));
        let planned = planned.collect::<Result<_>>()?;
        Ok(PreparedRun::new(request.measure.kind(), planned, labs, options.limits))
    }

    fn plan_skill(
        &self,
        id: &str,
        RunRequest { measure, options, .. }: &RunRequest,
        labs: &Labs,
        archives: &Archives,
    ) -> Result<(SkillEstimate, Work)> {
        let (mut estimate, kind) = (self.blank_estimate(id)?, measure.kind());
        let (host, judge_model) = (labs.agent.conditions.host, labs.judge_conditions.model.clone());
        let read = match measure {
            Measure::Suite(it) => self.read_suite_candidate(id, it, options, host, judge_model),
            _ => self.read_candidate(id, options, host, judge_model),
        };
        let candidate = match read {
            Ok(candidate) => candidate,
            Err(error) => return Ok(estimate.skip(error.into_sentences(), Work::NotMeasurable)),
        };
        if let Some(reason) = candidate.unselected(kind, options.selection) {
            return Ok(estimate.skip(reason, Work::Unneeded));
        }
        let Plan { source, notes } = measure.plan(&candidate)?;
        estimate.notes = notes;
        let (provenance, shard) = (candidate.provenance(kind, labs), options.shard);
        let mut reusable = Reusable::default();
        match &source {
            Source::NotMeasurable(why) => {
                return Ok(estimate.skip(why.clone(), Work::NotMeasurable));
            }
            Source::Drafted { trials, effort, .. } => {
                (estimate.trials, estimate.is_forecast) = (*trials, true);
                (estimate.calls, estimate.seconds) = (effort.calls, effort.seconds);
            }
            Source::Ready(design) => {
                let reuse = Reuse {
                    baseline: !options.fresh_baseline,
                    with_skill: options.selection != RunSelection::All,
                };
                let earlier = archives.of_skill(&provenance.skill_path);
                reusable = Reusable::find(&earlier, &**design, &provenance, shard, reuse);
                let reused: HashSet<_> = reusable.rows().map(|row| &row.slot).collect();
                let mut owed = Shard::slots(shard, &**design);
                owed.retain(|slot| !reused.contains(slot));
                estimate.count(&**design, &owed);
                estimate.reused = reused.len() as u32;
            }
        }
        let run = NewRun { subject: candidate.subject, source, provenance, shard, reusable };
        Ok((estimate, Work::New(Box::new(run))))
    }

    pub(super) fn blank_estimate(&self, id: &str) -> Result<SkillEstimate> {
        let card = self.entry(id)?.card;
        Ok(SkillEstimate { id: card.id, name: card.name, path: card.path, ..Default::default() })
    }
}

impl PreparedRun {
    pub(super) fn new(
        kind: &str,
        planned: Vec<(SkillEstimate, Work)>,
        labs: Labs,
        limits: RunLimits,
    ) -> Self {
        let (skills, work): (Vec<_>, Vec<_>) = planned.into_iter().unzip();
        let trials = skills.iter().map(|skill| skill.trials).sum();
        // One skill runs at a time, so workers beyond its trials stay idle.
        let seconds = |it: &SkillEstimate| it.seconds / limits.workers().min(it.trials).max(1);
        let cut = limits.max_trials.filter(|&most| most < trials);
        let mut estimate = RunEstimate {
            kind: kind.to_owned(),
            agent: labs.agent_conditions.clone(),
            judge: labs.judge_conditions.clone(),
            calls: skills.iter().map(|skill| skill.calls).sum(),
            minutes: ((skills.iter().map(seconds).sum::<u32>() + 30) / 60).max(trials.min(1)),
            notes: cut.map(|most| tr!("run-will-be-cut", most = most)).into_iter().collect(),
            token: String::new(),
            trials,
            skills,
        };
        estimate.token = hash::bytes(serde_json::json!(estimate).to_string());
        Self { estimate, limits, labs, work }
    }

    /// The skills that have commands are skipped.
    pub(super) fn without_commands(self) -> Self {
        let Self { estimate, limits, labs, work } = self;
        let plan = |(skill, work): (SkillEstimate, Work)| {
            if skill.commands.is_empty() {
                return (skill, work);
            }
            let SkillEstimate { id, name, path, .. } = skill;
            let blank = SkillEstimate { id, name, path, ..Default::default() };
            blank.skip(tr!("guided-commands-refused"), Work::NotMeasurable)
        };
        let planned = estimate.skills.into_iter().zip(work).map(plan).collect();
        Self::new(&estimate.kind, planned, labs, limits)
    }

    pub fn has_commands(&self) -> bool {
        self.estimate.skills.iter().any(|skill| !skill.commands.is_empty())
    }
}

impl SkillEstimate {
    pub(super) fn count(&mut self, design: &dyn Design, owed: &[Slot]) {
        let efforts = || owed.iter().map(|slot| design.effort_of(slot));
        self.trials = owed.len() as u32;
        self.calls = efforts().map(|effort| effort.calls).sum();
        self.seconds = efforts().map(|effort| effort.seconds).sum();
        self.commands = if owed.is_empty() { Vec::new() } else { design.shell_commands() };
    }

    pub(super) fn skip(self, reason: String, work: Work) -> (Self, Work) {
        (Self { skipped: Some(reason), ..self }, work)
    }
}

impl RunOptions {
    pub(super) fn check_repeat(&self) -> Result<()> {
        if self.repeat.is_some_and(|repeat| !(1..=MOST_REPEATS).contains(&repeat)) {
            return Err(Error::invalid(tr!("run-bad-repeat", most = MOST_REPEATS)));
        }
        Ok(())
    }
}

impl RunLimits {
    pub(super) fn workers(&self) -> u32 {
        self.workers.unwrap_or(USUAL_WORKERS)
    }

    pub(super) fn check(&self, labs: &Labs) -> Result<()> {
        if !(1..=MOST_WORKERS).contains(&self.workers()) {
            return Err(Error::invalid(tr!("run-bad-workers", most = MOST_WORKERS)));
        }
        if self.max_trials == Some(0) || self.max_cost.is_some_and(|it| it.is_nan() || it <= 0.0) {
            return Err(Error::invalid(tr!("run-bad-limit")));
        }
        let hosts = [labs.agent.conditions.host, labs.judge.conditions.host];
        match hosts.into_iter().find(|host| !host.abilities().reports_cost) {
            Some(host) if self.max_cost.is_some() => {
                let error = Error::refused(tr!("run-no-cost", host = host.label()));
                Err(error.with_hint(tr!("run-no-cost-hint")))
            }
            _ => Ok(()),
        }
    }
}
