//! What a trigger run found. The field names are those of SkillGauntlet's `summary.json`.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::QuerySource;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export)]
pub struct TriggerSummary {
    /// With the user's other skills hidden.
    #[serde(flatten)]
    pub alone: TriggerFindings,
    /// The same queries among the user's other skills. Never pooled with the above.
    pub neighbours: Option<TriggerFindings>,
    /// Of each query.
    pub runs: u32,
    /// The host has no skill event, so a hit is an observed read of `SKILL.md`, first move or not.
    pub lower_bound: bool,
    /// Whether the host showed the model descriptions, or names alone. `None` if it does not say.
    pub lists_descriptions: Option<bool>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export)]
pub struct TriggerFindings {
    /// Valid ones.
    pub trials: u32,
    /// Planned trials that measured nothing.
    pub incomplete: u32,
    /// The headline: the skill was the agent's first move.
    #[serde(flatten)]
    pub rates: TriggerRates,
    /// The skill was used, first or later.
    pub any_use: TriggerRates,
    /// Of the positives: the agent answered with no tool at all.
    pub no_tool_rate: Option<f64>,
    pub no_tool_ci: Option<(f64, f64)>,
    pub grade: TriggerGrade,
    pub flags: Vec<TriggerFlag>,
    /// What would settle a borderline grade, or allow one.
    pub shortfalls: Vec<QueryShortfall>,
    /// The highest recall of a set less the lowest. `None` with one set.
    pub spread: Option<f64>,
    pub sets: Vec<SetFindings>,
    pub clauses: Vec<NamedRates>,
    /// Named by language tag, or `und`.
    pub languages: Vec<NamedRates>,
    /// Skills that were the first move on a positive, most often first.
    pub stolen_by: Vec<TriggerThief>,
    /// What else the host said that it loaded.
    pub other_skills: Vec<String>,
    pub questions: Vec<QueryFindings>,
}

/// Means over queries, to three places, with 95% Wilson intervals. `None` is not measured.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export)]
pub struct TriggerRates {
    pub recall: Option<f64>,
    pub recall_ci: Option<(f64, f64)>,
    /// How many different queries were measured.
    pub positives: u32,
    pub fpr: Option<f64>,
    pub fpr_ci: Option<(f64, f64)>,
    pub negatives: u32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct NamedRates {
    pub name: String,
    #[serde(flatten)]
    pub rates: TriggerRates,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export)]
pub struct SetFindings {
    pub id: String,
    pub source: QuerySource,
    #[serde(flatten)]
    pub rates: TriggerRates,
    pub grade: TriggerGrade,
    /// Drafted negatives that are no near-miss.
    pub weak_negatives: u32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export)]
pub struct QueryFindings {
    /// The `queryId` of its trials.
    pub query_id: String,
    pub set: String,
    pub clause: String,
    pub language: String,
    pub query: String,
    pub should_trigger: bool,
    pub hits: u32,
    /// Valid runs. With none, it was not measured.
    pub n: u32,
    /// Runs in which the skill was not the first move, but was used.
    pub used_later: u32,
    pub no_tool: u32,
    /// A positive that hit in under half of its runs, or a negative that hit at all.
    pub needs_attention: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct TriggerThief {
    pub skill: String,
    pub trials: u32,
    pub queries: Vec<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export)]
pub struct QueryShortfall {
    /// Which kind of query is wanted.
    pub should_trigger: bool,
    /// The grade's line that the interval crosses. `None` when there are too few trials to grade.
    pub line: Option<f64>,
    /// If the rate holds. `None` when it is so near the line that no likely number would do.
    pub more_queries: Option<u32>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export)]
pub enum TriggerGrade {
    #[serde(rename = "triggers well")]
    Well,
    #[serde(rename = "triggers fair")]
    Fair,
    #[serde(rename = "triggers poorly")]
    Poorly,
    #[serde(rename = "insufficient data")]
    InsufficientData,
    #[serde(rename = "sets disagree")]
    SetsDisagree,
    /// Lower bounds support no grade.
    #[serde(rename = "not graded")]
    NotGraded,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(export)]
pub enum TriggerFlag {
    RarelyTriggers,
    OverTriggers,
    Borderline,
    SetsDisagree,
    OneSet,
    NoTool,
    LanguageGap,
    Namesake,
    WeakNegatives,
    FewPositives,
    ShortDraft,
}

impl TriggerGrade {
    pub fn label(self) -> String {
        skillmark_messages::tr!(match self {
            Self::Well => "trigger-grade-well",
            Self::Fair => "trigger-grade-fair",
            Self::Poorly => "trigger-grade-poorly",
            Self::InsufficientData => "trigger-grade-insufficient-data",
            Self::SetsDisagree => "trigger-grade-sets-disagree",
            Self::NotGraded => "trigger-grade-not-graded",
        })
    }
}

impl TriggerFlag {
    pub fn explanation(self) -> String {
        skillmark_messages::tr!(match self {
            Self::RarelyTriggers => "trigger-flag-rarely-triggers",
            Self::OverTriggers => "trigger-flag-over-triggers",
            Self::Borderline => "trigger-flag-borderline",
            Self::SetsDisagree => "trigger-flag-sets-disagree",
            Self::OneSet => "trigger-flag-one-set",
            Self::NoTool => "trigger-flag-no-tool",
            Self::LanguageGap => "trigger-flag-language-gap",
            Self::Namesake => "trigger-flag-namesake",
            Self::WeakNegatives => "trigger-flag-weak-negatives",
            Self::FewPositives => "trigger-flag-few-positives",
            Self::ShortDraft => "trigger-flag-short-draft",
        })
    }
}
