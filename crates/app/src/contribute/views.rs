use serde::{Deserialize, Serialize};
pub use skillmark_catalog::contribute::Sent;
use ts_rs::TS;

use crate::views::ChangedFile;

/// What could be sent to a skill's source.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct Contribution {
    /// What its source calls it.
    pub name: String,
    pub source: String,
    /// The skill's folder there.
    pub path: String,
    /// The branch that the commit is made on top of. `None` for a source that is no repository.
    pub base_branch: Option<String>,
    /// `skillmark`, another installer's lock file, or `given`.
    pub found_in: String,
    /// The version that was installed is known, so only the user's own edits are listed.
    pub has_base: bool,
    pub files: Vec<ContributedFile>,
    /// They never leave this computer.
    pub kept_back: Vec<String>,
    pub route: ContributionRoute,
    /// What sending will do, in a sentence.
    pub consequence: String,
    pub warnings: Vec<String>,
    /// Stands for all of this. Sending is refused if it has changed since.
    pub token: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct ContributedFile {
    /// Its path is the one in the user's folder.
    #[serde(flatten)]
    pub change: ChangedFile,
    /// From the root of the source.
    pub to: String,
    pub ticked: bool,
    pub can_send: bool,
    pub notes: Vec<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
pub enum ContributionRoute {
    /// `gh` is there to fork and to open it.
    PullRequest,
    Branch,
    /// The source is a folder, an archive or the built-in catalog.
    Patch,
}

#[derive(Debug, Clone, Default, PartialEq, Deserialize, TS)]
#[ts(export)]
pub struct ContributionChoice {
    /// The paths of the ticked files.
    pub files: Vec<String>,
    /// A few words for the title. With none, the files are named.
    pub description: String,
    pub token: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct Contributed {
    pub title: String,
    /// `None` if only a patch was asked for, or possible.
    pub sent: Option<Sent>,
    /// The file that holds the commit, if no repository does.
    pub patch: Option<String>,
}
