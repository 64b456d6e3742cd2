//! `eval suite`: an ACED node's scenarios. One model context acts out each situation with the
//! subject, and a second judges what came back.

mod judge;
mod record;
mod simulate;
mod subject;
mod summary;
#[cfg(test)]
mod tests;

use std::path::PathBuf;

use async_trait::async_trait;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use skillmark_evidence::node::{
    CaseShape, LoadedSuite, Node, ScenarioCase, ScenarioHashes, SuiteCases,
};
use skillmark_evidence::results::CaseHash;
use skillmark_messages::{Join, tr};
use skillmark_skill::hash;

pub use self::judge::{SuiteDimension, SuiteJudgement};
pub use self::simulate::named_only;
pub use self::summary::*;
use super::paired::unjudged;
use super::tasks::CaseNotRun;
use crate::prompts::Prompt;
use crate::{Bench, Effort, Experiment, Judged, Performed, Side, Slot};

/// In `meta.json`: the suite's path in its repository, and the node's folder on this computer.
pub const SUITE_FIELD: &str = "suite";
pub const NODE_FIELD: &str = "nodeFolder";

/// The cases alone. The version under test is the bench's subject.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Suite {
    /// This and `path` are relative to the repository.
    target: String,
    path: String,
    cases: Vec<ScenarioCase>,
    repeat: u32,
    trigger_runs: u32,
    activation_threshold: f64,
    pub not_run: Vec<CaseNotRun>,
    scenario_hashes: ScenarioHashes,
    /// What the author should know before the run.
    pub notes: Vec<String>,
    /// No part of the design, which is the same in every checkout.
    #[serde(skip)]
    folder: PathBuf,
}

impl Suite {
    /// `Err` names the file and line at fault. `repeat` is for every case, trigger rows included.
    pub fn design(node: &Node, repeat: Option<u32>) -> Result<Self, String> {
        let loaded = node.load()?;
        let notes = notes(&loaded);
        let LoadedSuite { path, settings, feature, cases } = loaded;
        let not_run = cases.unmeasurable.into_iter().map(|(id, reason)| CaseNotRun { id, reason });
        Ok(Self {
            target: node.subject.clone(),
            path,
            cases: cases.runnable,
            repeat: repeat.unwrap_or(1),
            trigger_runs: repeat.unwrap_or(settings.trigger_runs),
            activation_threshold: settings.activation_threshold,
            not_run: not_run.collect(),
            scenario_hashes: feature.scenario_hashes(),
            notes,
            folder: node.dir.clone(),
        })
    }

    fn runs_of(&self, case: &ScenarioCase) -> u32 {
        if matches!(case.shape, CaseShape::Trigger { .. }) {
            self.trigger_runs
        } else {
            self.repeat
        }
    }
}

fn notes(LoadedSuite { path, feature, cases, .. }: &LoadedSuite) -> Vec<String> {
    let SuiteCases { runnable, skipped, .. } = cases;
    let hopeless = runnable.iter().filter_map(|case| match &case.shape {
        CaseShape::Rubric(it) if it.threshold > it.max() => {
            Some(tr!("suite-out-of-reach", id = &case.id, threshold = it.threshold, max = it.max()))
        }
        _ => None,
    });
    let strays: Vec<_> = feature.stray_lines.iter().map(u32::to_string).collect();
    let others = [
        (*skipped > 0).then(|| tr!("suite-skipped", count = *skipped)),
        (!strays.is_empty())
            .then(|| tr!("suite-stray-lines", path = path, lines = strays.join_items())),
    ];
    hopeless.chain(others.into_iter().flatten()).collect()
}

#[async_trait]
impl Experiment for Suite {
    const KIND: &str = "suite";
    type Judgement = SuiteJudgement;
    type Summary = SuiteSummary;

    fn slots(&self) -> Vec<Slot> {
        let runs = |case: &ScenarioCase| {
            let id = case.id.clone();
            (0..self.runs_of(case)).map(move |run| Slot { case: id.clone(), side: Side::With, run })
        };
        self.cases.iter().flat_map(runs).collect()
    }

    fn cases(&self) -> Vec<CaseHash> {
        let hashed = |case: &ScenarioCase| CaseHash {
            id: case.id.clone(),
            sha256: hash::bytes(json!(case).to_string()),
        };
        self.cases.iter().map(hashed).collect()
    }

    fn prompts(&self) -> Vec<Prompt> {
        [&simulate::PROMPTS[..], &judge::PROMPTS].concat()
    }

    fn effort(&self, _: &Slot) -> Effort {
        Effort { calls: 2, seconds: 30 }
    }

    async fn perform(&self, slot: &Slot, bench: &Bench) -> Performed<SuiteJudgement> {
        let Some(case) = self.cases.iter().find(|case| case.id == slot.case) else {
            return Performed::not_started(unjudged(tr!("tasks-unknown-case", id = &slot.case)));
        };
        let trial = simulate::trial(case, &bench.subject);
        let observation = bench.agent.run(&trial).await.observation;
        let mut grading_cost_usd = None;
        let judgement = match judge::question(case, &observation) {
            Ok(question) => {
                let reply = bench.judge.run(&question).await.observation;
                grading_cost_usd = reply.spent.cost_usd;
                judge::read(case, &reply)
            }
            Err(failure) => Err(failure),
        };
        // The whole prompt would repeat the subject in every row.
        Performed { prompt: case.situation.clone(), observation, grading_cost_usd, judgement }
    }

    fn summarise(&self, trials: &[Judged<SuiteJudgement>]) -> SuiteSummary {
        SuiteSummary::of(self, trials)
    }

    fn record_fields(&self, summary: &SuiteSummary) -> Map<String, Value> {
        record::fields(self, summary)
    }

    fn is_met(&self, summary: &SuiteSummary) -> bool {
        summary.is_met()
    }

    fn meta_fields(&self) -> Map<String, Value> {
        let fields = [(SUITE_FIELD, &*self.path), (NODE_FIELD, &self.folder.to_string_lossy())];
        fields.into_iter().map(|(key, text)| (key.to_owned(), text.into())).collect()
    }
}
