//! Whether a result still describes the files on disk.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Ordered from best to worst.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
pub enum Verdict {
    /// Everything the result rests on is unchanged.
    Current,
    /// There is no result, or it is not tied to these files.
    Absent,
    /// The scores stand, but no longer cover every case.
    Incomplete,
    /// No score can be trusted.
    Stale,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct Freshness {
    pub verdict: Verdict,
    /// One line.
    pub reason: String,
    /// The inputs behind a `stale` or `incomplete` verdict.
    pub moved: Vec<Moved>,
    /// What qualifies the verdict, such as files that the result does not cover.
    pub notes: Vec<String>,
}

/// An input that is no longer what was measured.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct Moved {
    /// A relative path, or a case's id.
    pub path: String,
    pub change: Change,
    /// `change` in words.
    pub why: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
pub enum Change {
    Edited,
    /// A folder whose list of names differs.
    Relisted,
    Added,
    Missing,
    Unreadable,
    CaseAdded,
    CaseChanged,
}
