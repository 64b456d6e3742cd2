//! Comparisons, as both front ends ask for them and show them.

use serde::{Deserialize, Serialize};
use skillmark_trials::compare::CompareFindings;
use skillmark_trials::runner::RunConditions;
use ts_rs::TS;

use super::{StaticDifference, VersionName};
use crate::evals::RunOptions;
use crate::views::{ChangedFile, DiffKind, UiError};

/// Whose versions are compared.
#[derive(Debug, Clone, Default, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct CompareTarget {
    /// A skill's id, or that of a suite whose subject is no skill.
    pub id: String,
    /// One of its eval nodes, to run that suite alone.
    #[serde(skip)]
    pub node: Option<String>,
}

#[derive(Debug, Clone, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct CompareRequest {
    pub target: CompareTarget,
    #[ts(type = "string")]
    pub before: VersionName,
    #[ts(type = "string")]
    pub after: VersionName,
    /// Kinds of run. Empty for each that has cases.
    pub kinds: Vec<String>,
    pub options: RunOptions,
    /// Also keep what the working copy scored as its results.
    pub record: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct Comparison {
    pub format: u32,
    /// Of two stored runs, their ids with `+` between.
    pub id: String,
    pub skill: String,
    pub name: String,
    pub path: String,
    /// The one eval node that it was asked about.
    pub node: Option<String>,
    pub before: ComparedVersion,
    pub after: ComparedVersion,
    pub started_at: String,
    pub agent: RunConditions,
    /// The model that answered, where the host says.
    pub model: Option<String>,
    /// The model that judged, or `unknown`.
    pub scoring_model: String,
    /// The verdict, and then the reasons for it, in words.
    pub title: String,
    pub account: String,
    pub notes: Vec<String>,
    #[serde(flatten)]
    pub findings: CompareFindings,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct ComparedVersion {
    /// A name that will always give these files. Empty if they were not kept.
    pub id: String,
    pub label: String,
}

#[derive(Debug, Clone, Serialize)]
pub struct StaticComparison {
    pub name: String,
    /// The versions' labels.
    pub before: String,
    pub after: String,
    pub difference: StaticDifference,
}

/// What is left out is chosen: the newest version that differs, against the working copy.
#[derive(Debug, Clone, Default, Deserialize, TS)]
#[ts(export, optional_fields)]
pub struct CompareQuery {
    #[ts(as = "Option<String>")]
    pub before: Option<VersionName>,
    #[ts(as = "Option<String>")]
    pub after: Option<VersionName>,
    /// An earlier comparison, with its own two versions.
    pub comparison: Option<String>,
}

#[derive(Debug, Clone, Default, Serialize, TS)]
#[ts(export)]
pub struct ComparePage {
    /// All that can be chosen, the two that are among them.
    pub versions: Vec<ComparedVersion>,
    /// `None` if there is no other version than the working copy.
    pub before: Option<String>,
    pub after: String,
    /// `None` with no `before`, or with a problem.
    pub difference: Option<StaticDifference>,
    pub problem: Option<UiError>,
    /// The latest of exactly these two versions.
    pub comparison: Option<Comparison>,
    pub notes: Vec<String>,
    /// Newest first.
    pub earlier: Vec<EarlierComparison>,
    pub can_revert: bool,
}

#[derive(Debug, Clone, Serialize, TS)]
#[ts(export)]
pub struct EarlierComparison {
    pub id: String,
    pub started_at: String,
    pub before: String,
    pub after: String,
    pub title: String,
}

/// One run of a case on each version.
#[derive(Debug, Clone, Serialize, TS)]
#[ts(export)]
pub struct ComparedOutputs {
    pub prompt: String,
    pub before: Option<ComparedOutput>,
    pub after: Option<ComparedOutput>,
}

#[derive(Debug, Clone, Serialize, TS)]
#[ts(export)]
pub struct ComparedOutput {
    /// From 0, among this side's valid runs.
    pub run: u32,
    pub pass: bool,
    /// The whole output, in order.
    pub words: Vec<DiffWords>,
    pub reasons: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct DiffWords {
    pub kind: DiffKind,
    pub text: String,
}

#[derive(Debug, Clone, Serialize, TS)]
#[ts(export)]
pub struct RevertPreview {
    pub summary: String,
    pub files: Vec<ChangedFile>,
    /// Stands for the bytes shown. Reverting is refused if they would now be others.
    pub token: String,
}
