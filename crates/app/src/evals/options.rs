//! What a person chooses for a run.

use serde::{Deserialize, Serialize};
use skillmark_trials::runner::Shard;
use ts_rs::TS;

use super::Measure;

#[derive(Debug, Clone, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct RunRequest {
    /// Skills' ids, in the order in which to run them.
    pub skills: Vec<String>,
    pub measure: Measure,
    pub options: RunOptions,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(export)]
pub struct RunOptions {
    pub agent: AgentChoice,
    /// Who drafts and grades. `None` for the agent itself.
    pub judge: Option<AgentChoice>,
    /// Runs of each case. `None` for the kind's usual number.
    pub repeat: Option<u32>,
    pub limits: RunLimits,
    pub selection: RunSelection,
    /// Run the side without the skill again, even where an earlier run could stand in.
    pub fresh_baseline: bool,
    #[serde(skip)]
    pub shard: Option<Shard>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(export)]
pub struct AgentChoice {
    /// `None` for the first host that is found.
    pub host: Option<String>,
    /// `None` for the host's own default.
    pub model: Option<String>,
    /// A base URL. `None` for the host's usual one.
    pub backend: Option<String>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(export)]
pub struct RunLimits {
    /// Trials at a time. `None` for 2.
    pub workers: Option<u32>,
    /// Over the whole selection.
    pub max_trials: Option<u32>,
    /// In US dollars, over the whole selection.
    pub max_cost: Option<f64>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
pub enum RunSelection {
    #[default]
    All,
    /// Skills whose record of this kind is no longer current.
    Stale,
    /// Skills and cases that were never measured.
    Missing,
    StaleOrMissing,
}
