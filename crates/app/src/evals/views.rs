//! Estimates, progress and past runs, as both front ends show them.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use skillmark_trials::hosts::DetectedHost;
use skillmark_trials::runner::{RunConditions, RunOutcome, Shard};
use skillmark_trials::{Failure, Observation, Slot};
use ts_rs::TS;

use super::RunSummary;
use crate::views::UiError;

#[derive(Debug, Clone, Serialize, TS)]
#[ts(export)]
pub struct HostsPage {
    pub hosts: Vec<DetectedHost>,
    /// The base URL that the `api` host uses unless a run names another.
    pub api_endpoint: Option<String>,
    /// It has one, there or in `OPENAI_BASE_URL`.
    pub has_api_address: bool,
}

/// What a yes would spend.
#[derive(Debug, Clone, Serialize, TS)]
#[ts(export)]
pub struct RunEstimate {
    pub kind: String,
    pub agent: RunConditions,
    pub judge: RunConditions,
    pub skills: Vec<SkillEstimate>,
    pub trials: u32,
    /// To a model: trials, grading and drafting.
    pub calls: u32,
    pub minutes: u32,
    pub notes: Vec<String>,
    /// Differs if anything that the yes was given to does.
    pub token: String,
}

#[derive(Debug, Clone, Default, Serialize, TS)]
#[ts(export)]
pub struct SkillEstimate {
    pub id: String,
    pub name: String,
    pub path: String,
    /// Why it will not run.
    pub skipped: Option<String>,
    pub trials: u32,
    pub calls: u32,
    pub seconds: u32,
    /// Its cases are drafted first, so its numbers are a forecast.
    pub is_forecast: bool,
    /// Trials that earlier runs supply, beside `trials`.
    pub reused: u32,
    pub notes: Vec<String>,
    /// The skill's own shell commands, which need leave of their own.
    pub commands: Vec<String>,
}

/// A yes to an estimate.
#[derive(Debug, Clone, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct RunConsent {
    pub token: String,
    pub allow_commands: bool,
}

/// Of the skill whose turn it is.
#[derive(Debug, Clone, Default, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct RunProgress {
    pub skill: String,
    pub name: String,
    /// `None` while its cases are being drafted.
    pub run: Option<String>,
    /// What a hardening is doing, in words.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub step: Option<String>,
    /// Trials tried, errors included.
    pub done: u32,
    pub total: u32,
    pub errors: u32,
    pub last_error: Option<Failure>,
    /// Over the whole selection. `None` where the host reports none.
    pub cost_usd: Option<f64>,
}

#[derive(Debug, Clone, Serialize, TS)]
#[ts(export)]
pub struct RunReport {
    pub ending: RunEnding,
    pub results: Vec<SkillRun>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
pub enum RunEnding {
    Done,
    /// By errors or a limit.
    Stopped,
    /// By the user.
    Interrupted,
}

/// What became of one skill of a selection.
#[derive(Debug, Clone, Default, Serialize, TS)]
#[ts(export)]
pub struct SkillRun {
    pub skill: String,
    pub name: String,
    pub path: String,
    pub met: bool,
    /// Why it has no run.
    pub skipped: Option<String>,
    pub run: Option<RunInfo>,
    #[serde(serialize_with = "summary_alone")]
    #[ts(skip)]
    pub summary: Option<RunSummary>,
    /// The id of its hardening, which has runs of its own.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub hardening: Option<String>,
    /// Where the record was written.
    pub record_file: Option<String>,
    #[serde(flatten)]
    #[ts(skip)]
    pub record: Map<String, Value>,
}

#[derive(Debug, Clone, Default, Serialize, TS)]
#[ts(export)]
pub struct RunInfo {
    pub id: String,
    /// The skill's id.
    pub skill: String,
    pub name: String,
    pub kind: String,
    pub state: RunState,
    pub folder: String,
    pub agent: RunConditions,
    pub model_resolved: Option<String>,
    pub started_at: Option<String>,
    pub shard: Option<Shard>,
    pub planned: u32,
    /// Trials that count, the reused ones included.
    pub valid: u32,
    pub reused: u32,
    /// Failed attempts, whether or not they were made good later.
    pub errors: u32,
    /// What its own trials cost. `None` unless each reported it.
    pub cost_usd: Option<f64>,
    pub outcome: Option<RunOutcome>,
    /// Why it stopped or lacks trials.
    pub reason: Option<String>,
    pub advice: Option<String>,
    pub notes: Vec<String>,
    pub can_resume: bool,
    /// SkillGauntlet made it. It has no summary or transcripts here.
    pub is_imported: bool,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
pub enum RunState {
    Running,
    Finished,
    /// Every trial was tried, and some failed.
    Incomplete,
    /// By errors or a limit.
    Stopped,
    /// By the user, or by a kill.
    #[default]
    Interrupted,
}

#[derive(Debug, Clone, Serialize, TS)]
#[ts(export)]
pub struct RunPage {
    pub run: RunInfo,
    /// `None` until it has finished, and for a shard.
    pub summary: Option<RunSummary>,
    /// In finishing order.
    pub trials: Vec<TrialRow>,
}

#[derive(Debug, Clone, Serialize, TS)]
#[ts(export)]
pub struct TrialRow {
    pub number: u32,
    pub slot: Slot,
    /// Whether the summary rests on it.
    pub counts: bool,
    pub failure: Option<Failure>,
    /// The kind's judgement of it, and `query`, the prompt.
    #[ts(type = "Record<string, unknown>")]
    pub judgement: Map<String, Value>,
    pub duration_ms: u64,
    pub tokens: Option<u64>,
    pub reused_from: Option<String>,
}

#[derive(Debug, Clone, Serialize, TS)]
#[ts(export)]
pub struct TrialPage {
    pub trial: TrialRow,
    pub prompt: String,
    pub observation: Observation,
}

/// A selection that the window started. It lasts until it is dismissed or the app quits.
#[derive(Debug, Clone, Serialize, TS)]
#[ts(export)]
pub struct RunJob {
    pub id: u32,
    pub estimate: RunEstimate,
    /// `None` while it waits for an earlier job.
    pub progress: Option<RunProgress>,
    /// One of these two is set when it has ended.
    pub report: Option<RunReport>,
    pub error: Option<UiError>,
}

fn summary_alone<S: serde::Serializer>(it: &Option<RunSummary>, out: S) -> Result<S::Ok, S::Error> {
    serde_json::json!(it)["summary"].serialize(out)
}
