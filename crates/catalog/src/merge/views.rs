//! A merge as the user sees it, and the decisions that they give back.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use skillmark_messages::tr;
use ts_rs::TS;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[ts(export)]
pub struct MergeFile {
    pub path: String,
    pub outcome: MergeOutcome,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
pub enum MergeOutcome {
    /// Both sides agree.
    Untouched,
    /// Only the new version added, changed or deleted it.
    Taken,
    /// Only the user added, changed or deleted it.
    Kept,
    /// Both changed it, in different places.
    Merged,
    Conflict,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[ts(export)]
pub struct MergeConflict {
    pub path: String,
    pub kind: MergeConflictKind,
    /// The whole text, in order. Empty unless every side that has the file is text.
    pub parts: Vec<MergePart>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
pub enum MergeConflictKind {
    Text,
    AddedOnBoth,
    /// Not text, or too large to merge by lines.
    Binary,
    DeletedByMe,
    DeletedByThem,
    FileAndFolder,
}

impl MergeConflictKind {
    pub fn describe(self) -> String {
        match self {
            Self::Text => tr!("merge-kind-text"),
            Self::AddedOnBoth => tr!("merge-kind-added-on-both"),
            Self::Binary => tr!("merge-kind-binary"),
            Self::DeletedByMe => tr!("merge-kind-deleted-by-me"),
            Self::DeletedByThem => tr!("merge-kind-deleted-by-them"),
            Self::FileAndFolder => tr!("merge-kind-file-and-folder"),
        }
    }

    /// Whether it can be resolved hunk by hunk.
    pub fn has_hunks(self) -> bool {
        matches!(self, Self::Text | Self::AddedOnBoth)
    }
}

/// Whole lines, each ending in LF.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(export)]
pub enum MergePart {
    Agreed { text: String },
    Hunk { base: String, mine: String, theirs: String },
}

/// By the path of the conflict.
pub type Resolutions = BTreeMap<String, MergeResolution>;

/// In a text file, `Mine` and `Theirs` decide the hunks alone: what merged cleanly stays merged.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(export)]
pub enum MergeResolution {
    Mine,
    Theirs,
    /// One for each hunk, in order; `None` while it is undecided.
    Hunks {
        choices: Vec<Option<MergeHunkChoice>>,
    },
    /// The whole file.
    Text {
        text: String,
    },
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(export)]
pub enum MergeHunkChoice {
    Mine,
    Theirs,
    /// Mine, then theirs.
    Both,
    Text {
        text: String,
    },
}
