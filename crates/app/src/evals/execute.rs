//! Runs a prepared selection, one skill after another.

use std::sync::Arc;

use skillmark_evidence::results::{BEHAVIOUR, TASKS};
use skillmark_trials::Bench;
use skillmark_trials::runner::{Archive, Budget, Design, Halt, Meta, OpenArchive, Runner, Stop};

use super::plan::Source;
use super::prepare::{NewRun, PreparedRun, Work};
use super::{RunEnding, RunProgress, RunReport, SkillEstimate, SkillRun};
use crate::compare::tree_of;
use crate::runtime::{block_on, unless_stopped};
use crate::{App, Result, tr};

/// What the skills of a selection share.
pub(super) struct Session<'a> {
    pub app: &'a App,
    pub budget: Arc<Budget>,
    pub workers: usize,
    pub stop: &'a Stop,
    pub on_progress: &'a dyn Fn(&RunProgress),
}

impl App {
    /// Call it only after a yes to the estimate, and to its commands. A stop skips what is left.
    pub fn execute_run(
        &self,
        PreparedRun { estimate, limits, labs, work }: PreparedRun,
        stop: &Stop,
        on_progress: &dyn Fn(&RunProgress),
    ) -> Result<RunReport> {
        let budget = Budget::new(limits.max_trials, limits.max_cost);
        let (agent, judge) = (budget.meter(labs.agent.lab), budget.meter(labs.judge.lab));
        let bench = |subject| Bench { agent: agent.clone(), judge: judge.clone(), subject };
        let workers = limits.workers() as usize;
        let session = Session { app: self, budget, workers, stop, on_progress };
        // Every skill must beat its baseline. Other kinds do not apply to every skill.
        let may_skip = ![TASKS, BEHAVIOUR].contains(&&*estimate.kind)
            && estimate.skills.iter().any(|it| it.skipped.is_none());

        let mut report = RunReport { ending: RunEnding::Done, results: Vec::new() };
        for (skill, work) in estimate.skills.iter().zip(work) {
            let (result, ending) = match work {
                Work::Unneeded => (SkillRun { met: true, ..skill.into() }, report.ending),
                Work::NotMeasurable => (SkillRun { met: may_skip, ..skill.into() }, report.ending),
                _ if report.ending != RunEnding::Done => (
                    SkillRun { skipped: Some(tr!("run-not-reached")), ..skill.into() },
                    report.ending,
                ),
                Work::New(run) => {
                    block_on(session.start(skill, bench(run.subject.clone()), *run))??
                }
                Work::Compared(run) => {
                    block_on(session.compare(skill, bench(run.subject.clone()), *run))??
                }
                Work::Harden(work) => {
                    block_on(session.harden(skill, bench(work.subject.clone()), *work))??
                }
                Work::Resume { subject, design, archive } => {
                    block_on(session.resume(skill, bench(subject), design, *archive))??
                }
            };
            report.results.push(result);
            report.ending = ending;
        }
        Ok(report)
    }
}

impl Session<'_> {
    pub(super) async fn start(
        &self,
        skill: &SkillEstimate,
        bench: Bench,
        NewRun { source, provenance, shard, reusable, .. }: NewRun,
    ) -> Result<(SkillRun, RunEnding)> {
        let design = match self.design(skill, &bench, source).await {
            Ok(design) => design,
            Err(halt) => {
                let (reason, advice) = halt.explain();
                let reason = advice.into_iter().fold(reason, |all, more| format!("{all} {more}"));
                return Ok((SkillRun { skipped: Some(reason), ..skill.into() }, (&halt).into()));
            }
        };
        let mut meta = Meta::new(&*design, provenance, shard, self.app.now());
        meta.notes.clone_from(&skill.notes);
        if let Err(error) = self.app.keep_measured(&mut meta, &[&tree_of(&bench.subject)]) {
            meta.note(&tr!("compare-not-keeping", cause = error.message));
        }
        let mut archive = OpenArchive::create(&self.app.runs_folder(), meta, &*design)?;
        reusable.copy_into(&mut archive)?;
        self.run(skill, bench, design, archive).await
    }

    async fn design(
        &self,
        skill: &SkillEstimate,
        bench: &Bench,
        source: Source<Arc<dyn Design>>,
    ) -> Result<Arc<dyn Design>, Halt> {
        if self.stop.is_requested() {
            return Err(Halt::Interrupted);
        }
        if let Some(halt) = self.budget.exhausted().filter(|_| skill.calls > 0) {
            return Err(halt);
        }
        match source {
            Source::Ready(design) => Ok(design),
            Source::Drafted { draft, .. } => {
                (self.on_progress)(&self.progress(skill, skill.trials));
                let drafted = unless_stopped(self.stop, draft(bench.clone())).await;
                drafted.ok_or(Halt::Interrupted)?.map_err(Halt::Fatal)
            }
            Source::NotMeasurable(_) => unreachable!("it is skipped when it is prepared"),
        }
    }

    async fn resume(
        &self,
        skill: &SkillEstimate,
        bench: Bench,
        design: Arc<dyn Design>,
        mut archive: OpenArchive,
    ) -> Result<(SkillRun, RunEnding)> {
        archive.update(|meta| {
            meta.reopen();
            meta.resumed_at.push(self.app.now());
            meta.provenance.skill_path.clone_from(&skill.path);
        })?;
        archive.set_summary(None)?;
        self.run(skill, bench, design, archive).await
    }

    async fn run(
        &self,
        skill: &SkillEstimate,
        bench: Bench,
        design: Arc<dyn Design>,
        mut archive: OpenArchive,
    ) -> Result<(SkillRun, RunEnding)> {
        let halt = self.perform(skill, bench, design.clone(), &mut archive).await?;
        self.app.close_run(skill.into(), archive, &*design, halt)
    }

    pub(super) async fn perform(
        &self,
        skill: &SkillEstimate,
        bench: Bench,
        design: Arc<dyn Design>,
        archive: &mut OpenArchive,
    ) -> Result<Option<Halt>> {
        let mut progress = self.progress(skill, archive.owed(&*design).len() as u32);
        let (run, kind) = (archive.meta.run_id.clone(), &archive.meta.kind);
        tracing::info!(run, kind, skill = skill.name, trials = progress.total, "run started");
        progress.run = Some(run.clone());
        (self.on_progress)(&progress);
        let on_trial = |archive: &Archive| {
            let failure = archive.rows.last().and_then(|row| row.trial.failure.clone());
            progress.done += 1;
            progress.errors += u32::from(failure.is_some());
            progress.last_error = failure.or(progress.last_error.take());
            progress.cost_usd = self.budget.cost();
            (self.on_progress)(&progress);
        };
        let Self { budget, workers, stop, .. } = self;
        let runner = Runner { design, bench, workers: *workers, budget, stop };
        let halt = runner.run(archive, on_trial).await?;
        let ending = halt.as_ref().map_or(RunEnding::Done, Into::into);
        tracing::info!(run, ?ending, trials = progress.done, errors = progress.errors, "run ended");
        Ok(halt)
    }

    pub(super) fn progress(&self, skill: &SkillEstimate, total: u32) -> RunProgress {
        let (skill, name) = (skill.id.clone(), skill.name.clone());
        RunProgress { skill, name, total, cost_usd: self.budget.cost(), ..RunProgress::default() }
    }
}

impl From<&SkillEstimate> for SkillRun {
    fn from(estimate: &SkillEstimate) -> Self {
        let SkillEstimate { id, name, path, skipped, .. } = estimate.clone();
        Self { skill: id, name, path, skipped, ..Self::default() }
    }
}

impl From<&Halt> for RunEnding {
    fn from(halt: &Halt) -> Self {
        if *halt == Halt::Interrupted { Self::Interrupted } else { Self::Stopped }
    }
}
