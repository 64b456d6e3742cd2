use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::DiffLine;

/// How an installed skill differs from the copy that the user last saw.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct SkillChanges {
    /// When the earlier copy was taken, in seconds since 1970.
    pub since: i64,
    /// Such as "Adds a hook and the host x.example".
    pub summary: String,
    pub files: Vec<ChangedFile>,
    /// Stands for the version shown. Marking it as seen is refused if it has changed again.
    pub token: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct ChangedFile {
    pub path: String,
    pub action: FileAction,
    /// Each run of changes with a few lines around it. `None` when the file is not text.
    pub hunks: Option<Vec<Hunk>>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
pub enum FileAction {
    Added,
    Edited,
    Removed,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct Hunk {
    /// Where it starts in the file as it is now.
    pub line: u32,
    pub lines: Vec<DiffLine>,
}
