//! What every kind of measurement has in common.

use std::sync::Arc;

use async_trait::async_trait;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use skillmark_evidence::results::CaseHash;
use ts_rs::TS;

use crate::prompts::Prompt;
use crate::{Failure, Lab, Observation, Subject};

/// A measurement's design: its cases and how often each runs. The archive keeps it whole, so a
/// resumed or merged run needs nothing else but the skill.
#[async_trait]
pub trait Experiment: Serialize + DeserializeOwned + Send + Sync + 'static {
    /// As in a record's name, such as `triggers`.
    const KIND: &str;
    /// What code made of one trial. A struct: its fields join the row in `raw.jsonl`, where
    /// `queryId`, `side`, `run` and `trial` are taken.
    type Judgement: Serialize + DeserializeOwned + Clone + Send + Sync;
    type Summary: Serialize + DeserializeOwned + TS;

    /// Every trial, in the order in which to start them.
    fn slots(&self) -> Vec<Slot>;

    /// The hash of each case. A [`Slot::case`] that the author did not write has none.
    fn cases(&self) -> Vec<CaseHash>;

    /// How many model calls, graders included, and about how many seconds one trial takes.
    fn effort(&self, slot: &Slot) -> Effort;

    async fn perform(&self, slot: &Slot, bench: &Bench) -> Performed<Self::Judgement>;

    /// From the valid trials alone, at most one for each slot. Some slots may have none.
    fn summarise(&self, trials: &[Judged<Self::Judgement>]) -> Self::Summary;

    /// The standard's fields for the result record. The runner adds conditions and hashes.
    fn record_fields(&self, summary: &Self::Summary) -> Map<String, Value>;

    /// Whether the command exits 0.
    fn is_met(&self, summary: &Self::Summary) -> bool;

    /// The id, among [`Self::cases`], of the case that a slot runs.
    fn case_id(&self, slot: &Slot) -> String {
        slot.case.clone()
    }

    /// Options that bear on a trial or its judgement and that no case's hash covers. An earlier
    /// run's trial is reused only if these were the same.
    fn setup(&self) -> Value {
        Value::Null
    }

    /// What its trials and graders are told. Their hashes are among a result's conditions.
    fn prompts(&self) -> Vec<Prompt> {
        Vec::new()
    }

    /// Whether [`Self::is_met`] has a rule of its own for cases that were not measured.
    fn counts_lost_cases(&self) -> bool {
        false
    }

    /// The skill's own shell commands that judging runs. Each start needs the user's leave.
    fn commands(&self) -> Vec<String> {
        Vec::new()
    }

    /// More fields for `meta.json`, such as `depth` and `querySets`.
    fn meta_fields(&self) -> Map<String, Value> {
        Map::new()
    }

    /// More files for the archive, such as `queries.json`.
    fn archive_files(&self) -> Vec<(&'static str, Value)> {
        Vec::new()
    }
}

/// What the trials of one run share.
#[derive(Clone)]
pub struct Bench {
    pub agent: Arc<dyn Lab>,
    /// For drafting and grading. It may be the same.
    pub judge: Arc<dyn Lab>,
    pub subject: Arc<Subject>,
}

/// One trial's place in a run.
#[derive(Debug, Clone, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct Slot {
    /// Unique in the run.
    #[serde(rename = "queryId")]
    pub case: String,
    pub side: Side,
    /// From 0.
    pub run: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[ts(export)]
pub enum Side {
    #[serde(rename = "with-skill")]
    With,
    #[serde(rename = "without-skill")]
    Without,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Effort {
    pub calls: u32,
    pub seconds: u32,
}

pub struct Performed<J> {
    pub prompt: String,
    pub observation: Observation,
    /// What the grader cost, beside the agent's own spending.
    pub grading_cost_usd: Option<f64>,
    /// `Err` when nothing was measured, by the agent's failure or the grader's.
    pub judgement: Result<J, Failure>,
}

/// A valid trial, as a summary needs it.
#[derive(Debug, Clone, PartialEq)]
pub struct Judged<J> {
    pub slot: Slot,
    pub judgement: J,
    pub tokens: Option<u64>,
    pub duration_ms: u64,
}

impl<J> Performed<J> {
    /// For a slot that an edited or damaged archive no longer describes.
    pub(crate) fn not_started(failure: Failure) -> Self {
        let (prompt, observation) = (String::new(), Observation::default());
        Self { prompt, observation, grading_cost_usd: None, judgement: Err(failure) }
    }
}
