//! One line of `raw.jsonl`, and the transcript beside it.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::{Failure, FailureCause, Observation, Performed, Slot};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Row {
    #[serde(flatten)]
    pub slot: Slot,
    /// The judgement, and the fields that SkillGauntlet's rows have.
    #[serde(flatten)]
    pub fields: Map<String, Value>,
    pub trial: TrialFacts,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct TrialFacts {
    /// From 1, in finishing order. It names the transcript.
    pub number: u32,
    pub model: Option<String>,
    pub duration_ms: u64,
    pub tokens: Option<u64>,
    /// The grader's included.
    pub cost_usd: Option<f64>,
    pub failure: Option<Failure>,
    /// See [`super::Design::reuse_keys`].
    pub key: Option<String>,
    /// The run that performed it, if that was an earlier one.
    pub reused_from: Option<String>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Transcript {
    pub prompt: String,
    pub observation: Observation,
}

impl Row {
    pub(super) fn of(
        slot: Slot,
        host: &str,
        performed: Performed<Map<String, Value>>,
    ) -> (Self, Transcript) {
        let Performed { prompt, observation, grading_cost_usd, judgement } = performed;
        let Observation { facts, spent, duration_ms, .. } = &observation;
        let failure = judgement.as_ref().err().cloned();
        let usual = [
            ("host", json!(host)),
            ("query", json!(prompt)),
            ("modelResolved", json!(facts.model)),
            ("apiKeySource", json!(facts.api_key_source)),
            ("error", json!(failure.as_ref().map(|it| &it.message))),
        ];
        let mut fields: Map<_, _> = usual.into_iter().map(|(key, it)| (key.into(), it)).collect();
        fields.extend(judgement.unwrap_or_else(|Failure { cause, .. }| {
            let verdict = if cause == FailureCause::Timeout { "timeout" } else { "error" };
            Map::from_iter([("verdict".into(), verdict.into())])
        }));
        let trial = TrialFacts {
            model: facts.model.clone(),
            duration_ms: *duration_ms,
            tokens: spent.tokens,
            cost_usd: spent.cost_usd.into_iter().chain(grading_cost_usd).reduce(|a, b| a + b),
            failure,
            ..TrialFacts::default()
        };
        (Self { slot, fields, trial }, Transcript { prompt, observation })
    }
}
