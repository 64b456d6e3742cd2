use serde::{Deserialize, Serialize};
use skillmark_checks::Level;
use skillmark_evidence::freshness::Verdict;
use ts_rs::TS;

use crate::usage::Usage;

/// What the sidebar and the Library's header show.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct Overview {
    pub scan: ScanProgress,
    pub counts: FilterCounts,
    /// Inbox rows that are not snoozed.
    pub inbox: u32,
    /// The agents on this computer that reach at least one skill.
    pub agents: Vec<Group>,
    pub plugins: Vec<Group>,
    /// The projects and folders that the user added; the id is the path.
    pub folders: Vec<Group>,
    /// About the app itself: a rebuilt index, unreadable settings, polling in place of watching.
    pub warnings: Vec<String>,
    /// The user's home folder, which paths may be shown relative to.
    pub home: Option<String>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct ScanProgress {
    pub running: bool,
    pub done: u32,
    /// 0 while folders are still being searched.
    pub total: u32,
}

/// The number of cards under each [`Filter`].
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct FilterCounts {
    pub all: u32,
    pub stale: u32,
    pub wont_load: u32,
    pub risky: u32,
    pub never_used: u32,
    pub to_review: u32,
    pub mine: u32,
    pub installed: u32,
}

impl FilterCounts {
    pub fn of(&mut self, filter: Filter) -> &mut u32 {
        match filter {
            Filter::All => &mut self.all,
            Filter::Stale => &mut self.stale,
            Filter::WontLoad => &mut self.wont_load,
            Filter::Risky => &mut self.risky,
            Filter::NeverUsed => &mut self.never_used,
            Filter::ToReview => &mut self.to_review,
            Filter::Mine => &mut self.mine,
            Filter::Installed => &mut self.installed,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct Group {
    pub id: String,
    pub name: String,
    pub count: u32,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct LibraryQuery {
    /// Every word must be in the name, the description or the body.
    pub search: String,
    pub filter: Filter,
    pub level: Option<Level>,
    /// Each is a [`Group`]'s id.
    pub agent: Option<String>,
    pub plugin: Option<String>,
    pub folder: Option<String>,
    pub sort: Sort,
    pub offset: u32,
    pub limit: u32,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
pub enum Filter {
    #[default]
    All,
    /// Stale or incomplete.
    Stale,
    WontLoad,
    /// Has an audit finding that the user has not accepted.
    Risky,
    /// Its agents have transcripts, and none shows a use.
    NeverUsed,
    /// Has goldens that wait for approval.
    ToReview,
    Mine,
    Installed,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
pub enum Sort {
    #[default]
    Attention,
    Name,
    /// Highest first.
    Level,
    /// Largest first.
    Tokens,
    /// Newest first.
    Modified,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct LibraryPage {
    /// All matches, not only this page's.
    pub total: u32,
    pub cards: Vec<Card>,
    /// The total under each filter, with the rest of the query as it is.
    pub counts: FilterCounts,
}

/// A skill with its identical copies, or an eval suite whose subject is not a skill.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct Card {
    pub id: String,
    pub name: String,
    pub description: Option<String>,
    pub path: String,
    /// `None` for an eval suite.
    pub level: Option<Level>,
    /// The level in words, such as "Tested · never run".
    pub level_label: String,
    /// `None` when nothing was ever measured.
    pub freshness: Option<Verdict>,
    pub ownership: Ownership,
    pub plugin: Option<String>,
    /// The names of the agents on this computer that reach it.
    pub agents: Vec<String>,
    /// The names of the added folders that hold it.
    pub folders: Vec<String>,
    /// An estimate for the body of `SKILL.md`.
    pub tokens: Option<u32>,
    /// Over all the agents that load it.
    pub usage: Usage,
    pub status: Status,
    pub next: NextStep,
    /// Other folders with the same files.
    pub identical_copies: u32,
    /// Other folders with this name and different files.
    pub drifted_copies: u32,
    /// Folders that a project's sync renders from it.
    #[serde(default)]
    pub generated_copies: u32,
    /// Skills inside this one. They have pages, but no cards of their own.
    pub nested: Vec<SkillLink>,
    /// Its results are sample data.
    pub sample: bool,
    /// Seconds since 1970.
    pub modified: i64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
pub enum Ownership {
    Mine,
    Installed,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct Status {
    pub kind: StatusKind,
    pub label: String,
}

/// Ordered from most to least in need of attention.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
pub enum StatusKind {
    /// An audit failure.
    Risk,
    WontLoad,
    Stale,
    Incomplete,
    /// An installed skill that differs from the copy last seen.
    Changed,
    /// An audit warning.
    Caution,
    /// A result file or an approval cannot be read.
    Broken,
    Shadowed,
    /// Its source has a newer version.
    Update,
    /// A result that is not tied to these files.
    Untied,
    Current,
    NoResult,
    Disabled,
}

/// The one most useful thing to say and do.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct NextStep {
    pub text: String,
    /// The link's label.
    pub action: String,
    pub target: Target,
}

/// Where on a skill's page an action leads.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(export)]
pub enum Target {
    Overview,
    File {
        path: String,
        line: u32,
    },
    Audit,
    /// What changed since the copy last seen.
    Changes,
    /// The review of the source's new version.
    Update,
    Goldens,
    /// The Goldens tab, with the approval dialog open on the goldens that wait.
    Review,
    Misses,
    /// No skill's page, but a project's.
    Project {
        path: String,
    },
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct SkillLink {
    pub id: String,
    pub name: String,
    pub path: String,
}
