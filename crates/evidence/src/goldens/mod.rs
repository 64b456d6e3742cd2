//! Goldens: outputs that a person has approved, and the seals that tie an approval to their text.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub const APPROVAL_JSON: &str = "APPROVAL.json";

/// A folder in `goldens/`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct Golden {
    /// The folder's name.
    pub id: String,
    /// Paths here are relative to the skill.
    pub input: Option<String>,
    pub output: Option<String>,
    /// Every file of the golden but its approval.
    pub files: Vec<String>,
    /// Why it cannot be approved or counted: no input, or no output with anything in it.
    pub defect: Option<String>,
    pub approval: Approval,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct Approval {
    pub state: ApprovalState,
    /// Why it is unverified, void or broken.
    pub reason: Option<String>,
    pub approved_by: Option<String>,
    pub approved_at: Option<String>,
    pub note: Option<String>,
    /// The fingerprint of the key that sealed it.
    pub key: Option<String>,
    /// `SKILL.md` has changed since. That is only a note.
    pub skill_changed: bool,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
pub enum ApprovalState {
    #[default]
    Unapproved,
    /// Sealed by a key that the user trusts.
    Sealed,
    /// No seal, or an unknown key. It counts, unless the check is strict.
    Unverified,
    /// It no longer matches, was revoked, or has lost its seal. It never counts.
    Void,
    /// `APPROVAL.json` cannot be read.
    Broken,
}

impl Golden {
    pub fn approval_file(&self) -> String {
        format!("goldens/{}/{APPROVAL_JSON}", self.id)
    }

    /// Whether it counts as approved under the standard.
    pub fn is_approved(&self) -> bool {
        matches!(self.approval.state, ApprovalState::Sealed | ApprovalState::Unverified)
    }
}
