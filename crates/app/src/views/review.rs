use serde::{Deserialize, Serialize};
use skillmark_evidence::goldens::Golden;
use ts_rs::TS;

use super::FileContent;

/// Everything that a person must see before approving a golden.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct Review {
    pub skill_name: String,
    pub golden: Golden,
    /// The input, the output, then the rest.
    pub files: Vec<ReviewFile>,
    /// Files that the last approval on this computer covered and that are gone.
    pub removed: Vec<String>,
    /// Stands for exactly these bytes. Approval is refused if they have changed since.
    pub token: String,
    /// Why this process or this golden cannot be approved, and how to go on.
    pub refusal: Option<String>,
    pub key: KeyState,
    /// The name given last time.
    pub approver: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct ReviewFile {
    /// Relative to the golden's folder.
    pub path: String,
    pub role: FileRole,
    pub content: FileContent,
    /// `None` when it has not changed since the last approval on this computer, or there was none.
    pub change: Option<FileChange>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
pub enum FileRole {
    Input,
    Output,
    Other,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(export)]
pub enum FileChange {
    Added,
    /// Every line, changed or not.
    Lines {
        lines: Vec<DiffLine>,
    },
    /// An image or a binary file, as it was.
    Replaced {
        before: FileContent,
    },
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct DiffLine {
    pub kind: DiffKind,
    pub text: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
pub enum DiffKind {
    Same,
    Removed,
    Added,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
pub enum KeyState {
    /// The first approval makes one.
    None,
    Unprotected,
    /// Signing needs the passphrase.
    Protected,
}

// No `Debug`: it holds a passphrase.
#[derive(Clone, Deserialize, TS)]
#[ts(export)]
pub struct ApprovalRequest {
    pub skill: String,
    pub golden: String,
    /// From the [`Review`] that the person saw.
    pub token: String,
    pub name: String,
    pub note: String,
    /// Unlocks a protected key, or protects a new one. Empty for none.
    pub passphrase: String,
}
