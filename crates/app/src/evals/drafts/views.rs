//! Drafting and its proposals, as both front ends see them.

use serde::{Deserialize, Serialize};
use skillmark_evidence::cases::TaskDraft;
use skillmark_trials::Failure;
use skillmark_trials::hosts::HostConditions;
use ts_rs::TS;

use crate::authoring::Applied;
use crate::evals::AgentChoice;

#[derive(Debug, Clone, Default, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(export)]
pub struct DraftRequest {
    /// Skills' ids.
    pub skills: Vec<String>,
    pub agent: AgentChoice,
    /// `None` for both kinds.
    pub only: Option<DraftKind>,
    /// Leave out a kind of which the skill has as many as "tested" asks for.
    pub only_missing: bool,
    /// Task evals for each skill. `None` for 3.
    pub task_count: Option<u32>,
    /// Tags such as `en` and `zh`, for the queries. Empty for the language of the description.
    pub languages: Vec<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
pub enum DraftKind {
    Tasks,
    Triggers,
}

#[derive(Debug, Clone, Serialize, TS)]
#[ts(export)]
pub struct DraftEstimate {
    pub conditions: HostConditions,
    pub skills: Vec<DraftedSkill>,
    /// A draft that cannot be used is asked for once more, so it may take twice as many.
    pub calls: u32,
    pub minutes: u32,
}

#[derive(Debug, Clone, Serialize, TS)]
#[ts(export)]
pub struct DraftedSkill {
    pub id: String,
    pub name: String,
    pub path: String,
    /// What is asked for.
    pub kinds: Vec<DraftKind>,
    /// Why a kind is left out.
    pub notes: Vec<String>,
    /// How many were proposed. 0 in an estimate.
    pub tasks: u32,
    pub triggers: u32,
    pub failures: Vec<Failure>,
}

#[derive(Debug, Clone, Serialize, TS)]
#[ts(export)]
pub struct DraftReport {
    pub skills: Vec<DraftedSkill>,
    pub ending: DraftEnding,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
pub enum DraftEnding {
    Finished,
    /// By a failure that the other skills would meet too.
    Stopped,
    Interrupted,
}

/// Drafted cases that wait for the author. Each keeps its number until it is accepted or discarded.
#[derive(Debug, Clone, Serialize, TS)]
#[ts(export)]
pub struct Proposal {
    pub name: String,
    pub path: String,
    /// `SKILL.md` has changed since some of them were drafted.
    pub is_outdated: bool,
    pub cases: Vec<ProposedCase>,
}

#[derive(Debug, Clone, Serialize, TS)]
#[ts(export)]
pub struct ProposedCase {
    pub number: u32,
    pub draft: CaseDraft,
    /// The model, or else the host.
    pub drafted_by: String,
    /// Why it cannot be accepted as the skill is now.
    pub problem: Option<String>,
}

#[derive(Debug, Clone, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(export)]
pub enum CaseDraft {
    Task(TaskDraft),
    Trigger {
        query: String,
        should_trigger: bool,
        clause: String,
        /// Why the skill is wrong for a negative, in the model's words.
        note: String,
        /// A negative that is no near-miss.
        is_weak: bool,
    },
}

#[derive(Debug, Clone, Serialize, TS)]
#[ts(export)]
pub struct ProposalAccepted {
    pub accepted: Vec<u32>,
    /// Those that have a problem. They still wait.
    pub skipped: Vec<ProposedCase>,
    pub applied: Applied,
}

impl CaseDraft {
    pub fn kind(&self) -> DraftKind {
        match self {
            Self::Task(_) => DraftKind::Tasks,
            Self::Trigger { .. } => DraftKind::Triggers,
        }
    }
}
