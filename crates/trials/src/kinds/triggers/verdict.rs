//! What one trigger trial showed.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Query;
use crate::{Failure, Observation};

/// The fields of a trial's row in `raw.jsonl`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export)]
pub struct TriggerJudgement {
    pub verdict: FirstMove,
    /// It was not the first move, but the agent came to it.
    pub used_later: bool,
    /// The skill that the first move loaded.
    pub invoked_skill: Option<String>,
    pub first_tool: Option<String>,
    /// Each call, up to the one that used the skill.
    pub tools: Vec<String>,
    /// How many calls came before that one.
    pub explore_steps: u32,
    pub query: String,
    pub should_trigger: bool,
    pub set: String,
    pub clause: String,
    pub with_neighbours: bool,
    /// What the host said that it loaded, besides the skill.
    pub other_skills: Vec<String>,
    pub lists_descriptions: Option<bool>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
pub enum FirstMove {
    Triggered,
    OtherSkill,
    NotTriggered,
}

/// A query in its place in a run.
#[derive(Clone, Copy)]
pub(super) struct Asked<'a> {
    pub set: &'a str,
    pub query: &'a Query,
    pub with_neighbours: bool,
}

/// Only the first `most_calls` count. How many more a host got out before it was stopped depends on
/// the load of the machine, and a verdict must not.
pub(super) fn judge(
    asked: Asked,
    skill: &str,
    most_calls: u32,
    observation: &Observation,
) -> Result<TriggerJudgement, Failure> {
    observation.measured()?;
    let mut calls: Vec<_> = observation.calls().take(most_calls as usize).collect();
    let used_at = calls.iter().position(|call| call.skill.as_deref() == Some(skill));
    calls.truncate(used_at.map_or(calls.len(), |position| position + 1));
    let invoked_skill = calls.first().and_then(|call| call.skill.clone());

    let mut other_skills = observation.facts.skills.clone().unwrap_or_default();
    // Only once: a second of that name is a namesake.
    let exact = other_skills.iter().position(|name| name == skill);
    if let Some(own) = exact.or_else(|| other_skills.iter().position(|name| is_named(name, skill)))
    {
        other_skills.remove(own);
    }
    Ok(TriggerJudgement {
        verdict: match (used_at, &invoked_skill) {
            (Some(0), _) => FirstMove::Triggered,
            (_, Some(_)) => FirstMove::OtherSkill,
            (_, None) => FirstMove::NotTriggered,
        },
        used_later: used_at.is_some_and(|position| position > 0),
        invoked_skill,
        first_tool: calls.first().map(|call| call.tool.clone()),
        tools: calls.iter().map(|call| call.tool.clone()).collect(),
        explore_steps: used_at.unwrap_or(calls.len()) as u32,
        query: asked.query.query.clone(),
        should_trigger: asked.query.should_trigger,
        set: asked.set.to_owned(),
        clause: asked.query.clause.clone(),
        with_neighbours: asked.with_neighbours,
        other_skills,
        lists_descriptions: observation.facts.lists_descriptions,
    })
}

/// With or without a plugin's prefix.
pub(super) fn is_named(listed: &str, skill: &str) -> bool {
    listed == skill || listed.strip_suffix(skill).is_some_and(|prefix| prefix.ends_with(':'))
}
