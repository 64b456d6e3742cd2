use serde::{Deserialize, Serialize};
use skillmark_checks::audit::{AuditStatus, Scorecard};
use skillmark_checks::{Finding, Level};
use ts_rs::TS;

use crate::views::{FileEntry, UiError};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct SourceList {
    pub sources: Vec<SourceView>,
    /// Well-known sources that have not been added. Nothing is fetched from them.
    pub suggested: Vec<SuggestedSource>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct SourceView {
    /// Also its id.
    pub address: String,
    /// The last part of its location.
    pub name: String,
    pub kind: SourceKind,
    /// `tree`, `index` or `marketplace`. `None` until it has been fetched.
    pub layout: Option<&'static str>,
    /// What it is pinned to. For an archive, a digest.
    pub commit: Option<String>,
    /// Seconds since 1970.
    pub fetched_at: Option<i64>,
    pub skills: usize,
    /// A marketplace's plugins in other repositories, which have not been fetched.
    pub plugins_elsewhere: Vec<SourcePlugin>,
    pub problems: Vec<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
pub enum SourceKind {
    Git,
    Folder,
    Archive,
    BuiltIn,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct SourcePlugin {
    pub name: String,
    pub description: String,
    /// The marketplace that lists it.
    pub source: String,
    /// Where it would be fetched from.
    pub address: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct SuggestedSource {
    pub address: &'static str,
    pub description: String,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct RefreshedSource {
    #[serde(flatten)]
    pub source: SourceView,
    /// The commit that it was pinned to.
    pub before: Option<String>,
    /// Why it stays as it was.
    pub error: Option<UiError>,
}

#[derive(Debug, Clone, Default, PartialEq, Deserialize, TS)]
#[ts(export)]
pub struct CatalogQuery {
    /// Every word must be in the name, the description or the plugin's name.
    pub search: String,
    /// The address of one of the user's sources.
    pub source: Option<String>,
    pub offset: u32,
    pub limit: u32,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct CatalogPage {
    /// All matches, not only this page's.
    pub total: usize,
    pub skills: Vec<CatalogCard>,
    /// The plugins that match, whose skills are unknown until they are fetched.
    pub plugins: Vec<SourcePlugin>,
    /// Sources that could not be searched, or not in full.
    pub problems: Vec<String>,
}

/// A skill that could be installed.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct CatalogCard {
    /// Stands for this version of it.
    pub id: String,
    pub name: String,
    pub description: String,
    /// The address of the source that lists it.
    pub source: String,
    /// Its folder, in the repository or archive that holds it.
    pub path: String,
    pub commit: Option<String>,
    pub version: Option<String>,
    pub plugin: Option<String>,
    #[serde(flatten)]
    pub facts: CatalogFacts,
    pub installed: bool,
    /// The user's skills with its name or much of its description, the closest first.
    pub overlaps: Vec<CatalogOverlap>,
}

/// What its own files say. With a `fault`, nothing was measured.
#[derive(Debug, Clone, Default, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct CatalogFacts {
    pub level: Option<Level>,
    pub level_label: Option<String>,
    pub audit: Option<CatalogAudit>,
    /// An estimate for the body of `SKILL.md`, which is loaded when the skill is used.
    pub tokens: Option<u32>,
    /// An estimate for its name and description, which are in every conversation.
    pub listing_tokens: Option<u32>,
    /// Why it cannot be installed.
    pub fault: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct CatalogAudit {
    /// The worst of its risks, or `pass`.
    pub status: AuditStatus,
    pub label: String,
    pub risks: usize,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct CatalogOverlap {
    /// The id of its page in the Library.
    pub id: String,
    pub name: String,
    pub same_name: bool,
    /// The share of words that the descriptions have in common, if that is half or more.
    pub score: Option<f64>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct CatalogPreview {
    pub card: CatalogCard,
    pub scorecard: Scorecard,
    /// What it can do, in sentences.
    pub summary: Vec<String>,
    /// What its catalog installs beside it, in sentences.
    pub extras: Vec<String>,
    /// What keeps it from the next level.
    pub to_do: Vec<Finding>,
    /// The main file comes first.
    pub files: Vec<FileEntry>,
}

#[derive(Debug, Clone, PartialEq, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(export)]
pub enum FetchRequest {
    /// A repository, as it was typed.
    Add {
        text: String,
    },
    /// One source, or all.
    Refresh {
        source: Option<String>,
    },
    Plugin {
        source: String,
        name: String,
    },
}

/// A fetch that is under way, or that failed. One that succeeds is forgotten.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct FetchJob {
    pub id: u32,
    pub title: String,
    pub error: Option<UiError>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct ExportedSkill {
    pub name: String,
    /// The archive.
    pub path: String,
    pub files: Vec<String>,
    /// Private files, and links that lead out of the skill.
    pub left_out: Vec<String>,
}
