//! How a kind of measurement turns a skill into trials.

use std::path::PathBuf;
use std::pin::Pin;
use std::sync::Arc;

use skillmark_evidence::Evidence;
use skillmark_evidence::freshness::Input;
use skillmark_evidence::node::Node;
use skillmark_skill::Skill;
use skillmark_trials::hosts::HostId;
use skillmark_trials::runner::Design;
use skillmark_trials::{Bench, Effort, Experiment, Failure, Subject};

use crate::Result;

/// Implemented by each kind's options.
pub(crate) trait Kind {
    type Design: Experiment;

    /// Spends and writes nothing. An error stops the whole selection, so it is for bad options.
    fn plan(&self, candidate: &Candidate) -> Result<Plan<Self::Design>>;
}

/// A skill as it was read for a run.
pub(crate) struct Candidate {
    pub skill: Skill,
    pub evidence: Evidence,
    pub subject: Arc<Subject>,
    /// For a suite. `skill` is then the folder of its card, and `evidence` holds its result alone.
    pub node: Option<Node>,
    /// What its record will rest on.
    pub evaluated: Vec<Input>,
    /// It runs the trials.
    pub host: HostId,
    /// Every shard must get the same design, so none may draft its own.
    pub is_shard: bool,
    /// The model asked for drafting and grading.
    pub judge_model: Option<String>,
    /// `None` for the kind's usual number.
    pub repeat: Option<u32>,
    /// A folder in the data folder for what is drafted for this skill. It may not exist yet.
    pub drafts: PathBuf,
}

pub(crate) struct Plan<D> {
    pub(super) source: Source<D>,
    pub(super) notes: Vec<String>,
}

pub(super) enum Source<D> {
    NotMeasurable(String),
    Ready(D),
    Drafted { trials: u32, effort: Effort, draft: Draft<D> },
}

pub(super) type Draft<D> = Box<dyn FnOnce(Bench) -> Drafting<D> + Send>;
pub(super) type Drafting<D> = Pin<Box<dyn Future<Output = Result<D, Failure>> + Send>>;

impl<D> Plan<D> {
    pub fn ready(design: D) -> Self {
        Self::of(Source::Ready(design))
    }

    /// `reason` is in sentences, and says what would make it measurable.
    pub fn not_measurable(reason: String) -> Self {
        Self::of(Source::NotMeasurable(reason))
    }

    /// For a design that takes model calls to make. `draft` runs after the yes. `trials` is a
    /// forecast, and `effort` is that of the drafting and all the trials together.
    pub fn drafted<F>(
        trials: u32,
        effort: Effort,
        draft: impl FnOnce(Bench) -> F + Send + 'static,
    ) -> Self
    where
        F: Future<Output = Result<D, Failure>> + Send + 'static,
    {
        let draft: Draft<D> = Box::new(|bench| Box::pin(draft(bench)));
        Self::of(Source::Drafted { trials, effort, draft })
    }

    /// Shown with the estimate.
    pub fn with_notes(self, notes: Vec<String>) -> Self {
        Self { notes, ..self }
    }

    fn of(source: Source<D>) -> Self {
        Self { source, notes: Vec::new() }
    }
}

impl<D: Experiment> Plan<D> {
    /// In the one form that the runner takes.
    pub(super) fn erase(self) -> Plan<Arc<dyn Design>> {
        let erase = |design: D| Arc::new(design) as Arc<dyn Design>;
        let plan = match self.source {
            Source::NotMeasurable(reason) => Plan::not_measurable(reason),
            Source::Ready(design) => Plan::ready(erase(design)),
            Source::Drafted { trials, effort, draft } => Plan::drafted(
                trials,
                effort,
                move |bench| async move { draft(bench).await.map(erase) },
            ),
        };
        plan.with_notes(self.notes)
    }
}
