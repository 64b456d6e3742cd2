use serde::{Deserialize, Serialize};
use skillmark_checks::fixes::Fix;
use skillmark_checks::{Finding, Level};
use ts_rs::TS;

use crate::views::ChangedFile;

/// What an action wrote.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct Applied {
    /// For undo. `None` when everything was as asked already.
    pub operation: Option<u64>,
    pub summary: String,
}

/// A text file as the editor opened it.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct OpenFile {
    /// With LF line ends. Saving restores the file's own, and its encoding.
    pub text: String,
    /// Of the bytes on disk. A save names the version that it was made from.
    pub sha256: String,
    /// Why this file cannot be saved.
    pub read_only: Option<String>,
}

/// What the rules say of a text that has not been saved.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct DraftCheck {
    /// Those in this file.
    pub findings: Vec<Finding>,
    pub level: Level,
    /// An estimate. For the main file, of its body.
    pub tokens: u32,
    /// The first line of the main file that an agent drops when it compacts a conversation.
    pub fold_line: Option<u32>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(export)]
pub enum SaveOutcome {
    Saved {
        sha256: String,
        applied: Applied,
    },
    /// The file changed on disk, and nothing was written. `None` if it was deleted.
    Conflict {
        on_disk: Option<OpenFile>,
    },
}

#[derive(Debug, Clone, PartialEq, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(export)]
pub enum FixChoice {
    Safe,
    All,
    /// By [`Fix::key`].
    These {
        keys: Vec<String>,
    },
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct FixPreview {
    pub path: String,
    pub name: String,
    pub fixes: Vec<Fix>,
    /// Fixes that remain, as they were not chosen.
    pub held_back: Vec<Fix>,
    pub files: Vec<ChangedFile>,
    /// Stands for the bytes shown. Applying is refused if they would now be others.
    pub token: String,
}

/// A folder in which a skill can be made.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct SkillHome {
    pub path: String,
    /// Who would load it from there.
    pub label: String,
}

/// A skill that an action made.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct Created {
    pub id: String,
    pub path: String,
    /// Relative to the skill.
    pub files: Vec<String>,
    /// Of a copy, the links that lead out of the original.
    pub left_out: Vec<String>,
    pub applied: Applied,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct MissesPage {
    pub has_log: bool,
    /// Open ones first, and the oldest of those first.
    pub misses: Vec<MissView>,
    /// What can guard a miss.
    pub guards: Vec<Guard>,
    /// What is wrong with the log itself.
    pub findings: Vec<Finding>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct MissView {
    pub id: String,
    /// As `2027-02-03`. `None` when the heading names no real day.
    pub date: Option<String>,
    pub is_fixed: bool,
    /// Until an open miss costs the level "superskill". 0 once it does.
    pub days_left: Option<u32>,
    pub line: u32,
    pub what: String,
    pub should_have: String,
    pub fix: String,
    pub eval: String,
    pub source: String,
}

/// A task eval or a golden.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct Guard {
    pub id: String,
    /// `None` for a golden.
    pub prompt: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct LoggedMiss {
    pub id: String,
    pub applied: Applied,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct ImportedMisses {
    pub ledgers: Vec<String>,
    pub ids: Vec<String>,
    /// Lines that are no run with an id.
    pub bad_lines: u32,
    pub applied: Applied,
}
