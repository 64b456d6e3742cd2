//! The answer to "what does this agent's model get?". Lengths are in characters.

use serde::{Deserialize, Serialize};
use skillmark_checks::listing::ListedAs;
use skillmark_skill::Problem;
use ts_rs::TS;

use crate::switching::{SwitchPosition, SwitchRequest};
use crate::usage::Usage;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(export)]
pub struct ContextQuery {
    /// An id or alias. By default, the first agent that has skills.
    pub agent: Option<String>,
    /// The folder that the agent is started in. By default, one with no skills of its own.
    pub project: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct ContextReport {
    pub agent: String,
    pub agent_name: String,
    pub project: Option<String>,
    /// To choose from.
    pub agents: Vec<ContextAgent>,
    /// To choose from.
    pub projects: Vec<String>,
    pub headline: String,
    /// What here is an estimate, and why.
    pub estimate: String,
    /// `None` when the agent's budget is unknown.
    pub budget: Option<ContextBudget>,
    /// What the listing would take with nothing left out, `reserved` included.
    pub wanted: usize,
    /// What it does take, `reserved` included.
    pub used: usize,
    /// Taken by the skills built into the agent, which have no row.
    pub reserved: usize,
    pub over_budget: bool,
    /// The skills that load, in the order of the listing.
    pub skills: Vec<ContextRow>,
    pub clashes: Vec<ContextClash>,
    pub unloadable: Vec<ContextAbsence>,
    pub disabled: Vec<ContextAbsence>,
    /// The ids of the costliest skills that were never used, costliest first.
    pub unused: Vec<String>,
    /// Offered when the listing is over its budget and switching skills can mend that.
    pub trim: Option<ContextTrim>,
    /// Settings and folders that could not be read.
    pub problems: Vec<Problem>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct ContextAgent {
    pub id: String,
    pub name: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct ContextBudget {
    pub limit: usize,
    /// Where the limit comes from, in words.
    pub source: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct ContextRow {
    pub id: String,
    /// As the agent knows it.
    pub name: String,
    pub path: String,
    pub plugin: Option<String>,
    pub listed: ListedAs,
    /// Why it is not described in full.
    pub reason: Option<String>,
    /// What the model gets. `None` when it gets nothing.
    pub line: Option<String>,
    /// What `line` takes of the budget.
    pub cost: usize,
    /// What it would take if there were room.
    pub wanted: usize,
    pub position: SwitchPosition,
    pub usage: Usage,
}

/// Skills with one name.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct ContextClash {
    pub name: String,
    /// `None` when the agent lists them all, or has no rule for choosing.
    pub winner: Option<ContextCopy>,
    pub others: Vec<ContextCopy>,
    pub reason: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct ContextCopy {
    pub id: String,
    pub path: String,
}

/// A skill in one of the agent's folders that the agent does not load.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct ContextAbsence {
    pub id: String,
    pub name: String,
    pub path: String,
    pub plugin: Option<String>,
    pub reason: String,
}

/// The gentlest switch, of the least used skills, that brings the listing under its budget.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct ContextTrim {
    pub request: SwitchRequest,
    pub summary: String,
    /// How the skills were chosen.
    pub basis: String,
    pub before: TrimFigures,
    pub after: TrimFigures,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct TrimFigures {
    pub wanted: usize,
    /// Skills that lose some or all of their line to the budget.
    pub squeezed: usize,
}

/// The worst news about any agent's listing outside a project.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct ContextHeadline {
    pub agent: String,
    pub text: String,
    /// Skills that lose some or all of their line to the budget.
    pub squeezed: usize,
    pub total: usize,
}
