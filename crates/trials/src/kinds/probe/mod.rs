//! One request that names the skill, with the skill and without, for a person to compare.
//!
//! It is for hosts that do not show which skill they pick. It gives no verdict and no rate.

#[cfg(test)]
mod tests;

use std::time::Duration;

use async_trait::async_trait;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use skillmark_evidence::results::{CaseHash, PROBE};
use skillmark_messages::tr;
use ts_rs::TS;

use crate::literals::object;
use crate::{
    Bench, Effort, Experiment, Judged, Mode, Observation, Performed, Side, Slot, ToolCall, Trial,
};

const TIME_LIMIT: Duration = Duration::from_secs(180);

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Probe {
    request: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export)]
pub struct ProbeSummary {
    /// Always true: it marks the file for SkillGauntlet's readers.
    pub probe: bool,
    pub request: String,
    /// `None`, as is the next, unless both sides were measured.
    pub action_kind_identical: Option<bool>,
    /// The two sides made files of the same names.
    pub artifacts_identical: Option<bool>,
    pub with_skill: Option<ProbeSide>,
    pub without_skill: Option<ProbeSide>,
}

/// What the agent did on one side. These are the fields of its row in `raw.jsonl`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export)]
pub struct ProbeSide {
    /// Always `unobservable`.
    pub verdict: String,
    pub first_action: Option<ProbeAction>,
    pub commands: Vec<String>,
    pub final_message: String,
    pub created_files: Vec<String>,
    /// A call was seen to load or read the skill. An agent can also use one unseen.
    pub read_skill: bool,
    pub token_usage: Option<u64>,
    /// It did not run out of turns.
    pub completed: bool,
    /// The calls that failed.
    pub errors: Vec<String>,
    pub latency_ms: u64,
    pub lists_descriptions: Option<bool>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct ProbeAction {
    /// The tool.
    pub kind: String,
    pub detail: String,
}

impl Probe {
    /// The request leaves the description out, or the side without the skill would have it too.
    pub fn of(skill: &str) -> Self {
        let request = format!(
            "Show me what the skill called {} does. Make up a small example, carry it out, and save \
             the result as files in this folder. Ask me nothing.",
            json!(skill)
        );
        Self { request }
    }
}

#[async_trait]
impl Experiment for Probe {
    const KIND: &str = PROBE;
    type Judgement = ProbeSide;
    type Summary = ProbeSummary;

    fn slots(&self) -> Vec<Slot> {
        [Side::With, Side::Without]
            .map(|side| Slot { case: Self::KIND.into(), side, run: 0 })
            .into()
    }

    fn cases(&self) -> Vec<CaseHash> {
        Vec::new()
    }

    fn effort(&self, _: &Slot) -> Effort {
        Effort { calls: 1, seconds: 60 }
    }

    async fn perform(&self, slot: &Slot, bench: &Bench) -> Performed<ProbeSide> {
        let prompt = self.request.clone();
        let trial =
            Trial::new(prompt.clone(), Mode::Task, TIME_LIMIT).on_side(slot.side, &bench.subject);
        let observation = bench.agent.run(&trial).await.observation;
        let judgement = observation.measured().map(|seen| ProbeSide::of(seen, &bench.subject.name));
        Performed { prompt, observation, grading_cost_usd: None, judgement }
    }

    fn summarise(&self, trials: &[Judged<ProbeSide>]) -> ProbeSummary {
        let on = |side| trials.iter().find(|it| it.slot.side == side).map(|it| &it.judgement);
        let both = on(Side::With).zip(on(Side::Without));
        let kind = |side: &ProbeSide| side.first_action.as_ref().map(|action| action.kind.clone());
        ProbeSummary {
            probe: true,
            request: self.request.clone(),
            action_kind_identical: both.map(|(with, without)| kind(with) == kind(without)),
            artifacts_identical: both
                .map(|(with, without)| with.created_files == without.created_files),
            with_skill: on(Side::With).cloned(),
            without_skill: on(Side::Without).cloned(),
        }
    }

    fn record_fields(&self, summary: &ProbeSummary) -> Map<String, Value> {
        let with = summary.with_skill.as_ref();
        object(json!({
            "headline": summary.headline(),
            "action_kind_identical": summary.action_kind_identical,
            "artifacts_identical": summary.artifacts_identical,
            "read_skill": with.map(|side| side.read_skill),
            "lists_descriptions": with.and_then(|side| side.lists_descriptions),
        }))
    }

    fn is_met(&self, summary: &ProbeSummary) -> bool {
        summary.artifacts_identical.is_some()
    }
}

impl ProbeSummary {
    pub fn headline(&self) -> String {
        let made_none = self.with_skill.as_ref().is_some_and(|side| side.created_files.is_empty());
        match self.artifacts_identical {
            Some(true) if made_none => tr!("probe-no-files"),
            Some(true) => tr!("probe-same-files"),
            Some(false) => tr!("probe-other-files"),
            None => tr!("probe-one-side"),
        }
    }
}

impl ProbeSide {
    fn of(observation: &Observation, skill: &str) -> Self {
        let calls = || observation.calls();
        let created = observation.files.iter().filter(|file| file.is_new);
        let mut created_files: Vec<_> = created.map(|file| file.path.clone()).collect();
        created_files.sort();
        let action =
            |call: &ToolCall| ProbeAction { kind: call.tool.clone(), detail: detail(call) };
        Self {
            verdict: "unobservable".to_owned(),
            first_action: calls().next().map(action),
            commands: calls().filter_map(command).collect(),
            final_message: observation.answer.clone(),
            created_files,
            read_skill: calls().any(|call| call.skill.as_deref() == Some(skill)),
            token_usage: observation.spent.tokens,
            completed: observation.ending == crate::Ending::Done,
            errors: calls().filter(|call| call.failed).map(detail).collect(),
            latency_ms: observation.duration_ms,
            lists_descriptions: observation.facts.lists_descriptions,
        }
    }
}

fn command(call: &ToolCall) -> Option<String> {
    Some(serde_json::from_str::<Value>(&call.input).ok()?["command"].as_str()?.to_owned())
}

fn detail(call: &ToolCall) -> String {
    command(call).unwrap_or_else(|| call.input.clone())
}
