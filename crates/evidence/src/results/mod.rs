//! Result records: what a measurement found, under which conditions, and what it rests on.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::freshness::Freshness;
use crate::json::BrokenFile;

pub const LATEST_JSON: &str = "evals/results/latest.json";

/// A record as it reads, with its verdict. What the record does not state is `None`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct Measurement {
    /// The record's file, relative to the skill or, for a suite, to the repository.
    pub file: String,
    /// `tasks`, `triggers`, `suite`, …
    pub kind: String,
    pub host: Option<String>,
    pub model: Option<String>,
    /// As written; see [`crate::time::parse`].
    pub run_at: Option<String>,
    /// From 0 to 1, with the skill.
    pub pass_rate: Option<f64>,
    /// From 0 to 1, without the skill.
    pub baseline_rate: Option<f64>,
    /// Runs on each side.
    pub runs: Option<u32>,
    /// Invented for an example, not measured.
    pub sample: bool,
    pub freshness: Freshness,
}

/// The records in a skill's `evals/results/`.
#[derive(Debug, Clone, Default)]
pub struct Results {
    /// `latest.json`, which the level rules read. `None` when there is no such file.
    pub latest: Option<Result<Measurement, BrokenFile>>,
    /// The newest record of each kind.
    pub newest: Vec<Measurement>,
    /// Records that could not be read, `latest.json` included.
    pub broken: Vec<BrokenFile>,
}
