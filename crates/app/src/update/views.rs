use serde::{Deserialize, Serialize};
use skillmark_catalog::merge::{MergeConflict, MergeFile, Resolutions};
use skillmark_catalog::update::ancestor::AdoptionProof;
use skillmark_checks::audit::Risk;
use ts_rs::TS;

use crate::Operation;
use crate::compare::StaticDifference;
use crate::install::{InstallScript, InstallScriptRun};
use crate::views::ChangedFile;

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct UpdatesPage {
    pub skills: Vec<UpdateStatus>,
    pub adoptable: Vec<Adoptable>,
    /// Records and locks that cannot be read.
    pub problems: Vec<String>,
    pub checking: Option<UpdateProgress>,
}

/// In sources.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct UpdateProgress {
    pub done: usize,
    pub total: usize,
}

/// One installed skill against its source, as of the last check.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct UpdateStatus {
    pub name: String,
    pub project: Option<String>,
    /// The id of its page. `None` when no copy is left.
    pub skill: Option<String>,
    pub source: String,
    pub state: UpdateState,
    pub pinned: bool,
    /// A version number, a short commit or both. A folder may have neither.
    pub installed: Option<String>,
    pub latest: Option<String>,
    /// The source's files that the user has edited or deleted.
    pub edited: Vec<String>,
    /// Recorded copies and links that are gone or replaced.
    pub missing: Vec<String>,
    /// Seconds since 1970.
    pub checked_at: Option<i64>,
    pub problem: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
pub enum UpdateState {
    Available,
    Failed,
    /// Nothing newer is known, and the files are not as they were installed.
    Drifted,
    Pinned,
    Unchecked,
    Current,
}

/// What taking the new version would do.
#[derive(Debug, Clone, Serialize, TS)]
#[ts(export)]
pub struct UpdateReview {
    pub status: UpdateStatus,
    /// What the source changed.
    pub incoming: Vec<ChangedFile>,
    /// From the user's copy to the result. An open conflict counts as taking the new lines.
    pub difference: StaticDifference,
    /// The new audit failures, which need a yes of their own.
    pub failing: Vec<Risk>,
    /// The results that will no longer describe the files, in words.
    pub going_stale: Vec<String>,
    /// One, unless the copies have drifted apart.
    pub copies: Vec<UpdateCopies>,
    /// What changes outside the skill's folders, in words.
    pub elsewhere: Vec<String>,
    /// The catalog asks that it be run afterwards. It takes a yes of its own.
    pub script: Option<InstallScript>,
    pub notes: Vec<String>,
    /// Stands for the versions shown. Applying is refused if either has changed.
    pub token: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct UpdateCopies {
    pub folders: Vec<String>,
    /// Without the untouched ones.
    pub files: Vec<MergeFile>,
    pub conflicts: Vec<MergeConflict>,
}

/// The user's answers to a review.
#[derive(Debug, Clone, Default, PartialEq, Deserialize, TS)]
#[ts(export)]
pub struct UpdateDecision {
    /// For each of the review's `copies`, in order.
    pub resolutions: Vec<Resolutions>,
    pub despite_audit: bool,
    pub run_scripts: bool,
}

#[derive(Debug, Clone, Serialize, TS)]
#[ts(export)]
pub struct UpdateOutcome {
    /// Its number in the history. `None` when there was nothing to change.
    pub operation: Option<u64>,
    pub summary: String,
    pub script: Option<InstallScriptRun>,
}

impl From<Operation> for UpdateOutcome {
    fn from(Operation { id, summary, .. }: Operation) -> Self {
        Self { operation: Some(id), summary, script: None }
    }
}

/// An update's result, kept so that `compare` can measure it against a folder.
#[derive(Debug, Clone, Serialize)]
pub struct UpdateOffered {
    pub folder: String,
    pub version: String,
}

/// What a skill's page says about its source. At most one of the two is set.
#[derive(Debug, Clone, Default, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct UpdateStanding {
    pub status: Option<UpdateStatus>,
    pub adoptable: Option<Adoptable>,
}

/// A skill that another installer lists, and Skillmark has no record of.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct Adoptable {
    pub id: String,
    pub name: String,
    pub project: Option<String>,
    /// The id of its page, if it has a folder.
    pub skill: Option<String>,
    pub lock: String,
    /// `None` where the lock does not say.
    pub source: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct AdoptionPreview {
    pub name: String,
    pub project: Option<String>,
    pub source: String,
    pub proof: AdoptionProof,
    /// The commit that was installed, if that could be found.
    pub commit: Option<String>,
    /// How the merge base was found, or what it means that there is none.
    pub explanation: String,
    /// The copies and links that become Skillmark's to update and remove.
    pub places: Vec<String>,
    /// The same for files and entries outside them, in words.
    pub extras: Vec<String>,
    pub edited: Vec<String>,
    /// The source's files that the other installer left out, and that are added.
    pub added: Vec<String>,
    pub has_update: bool,
    pub notes: Vec<String>,
}
