//! `eval behaviour`: is the work good with the skill, and better than without it?
//!
//! One trial is a pair: a scenario is done with the skill and without it, and graders that cannot
//! tell which is which grade both.

mod arms;
mod design;
mod gate;
mod grade;
mod grader;
mod holdout;
mod integrity;
mod quote;
mod raw;
mod score;
mod summary;
#[cfg(test)]
pub(crate) mod tests;
mod transcripts;

use async_trait::async_trait;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use skillmark_evidence::results::{BEHAVIOUR, CaseHash};
use skillmark_messages::tr;

use self::arms::Arms;
pub use self::design::{CASES_YAML, has_no_scenario, lint};
pub use self::gate::{ABSOLUTE_BAR, BehaviourGate, LIFT_BAR};
pub use self::holdout::{HoldoutKind, HoldoutOutcome, HoldoutVerdict};
pub use self::integrity::{BehaviourIntegrity, Guarded, IntegrityState, IntegrityViolation};
pub(crate) use self::quote::plain;
pub use self::raw::{NO_SCENARIOS, RawResult};
pub use self::score::{
    BehaviourAxes, BehaviourJudgement, GradedItem, GradedOutput, Grading, shown, signed, tenth,
};
pub use self::summary::{BehaviourAggregate, BehaviourSpread, BehaviourSummary, ScoredScenario};
use super::paired::fixture::Fixture;
use super::paired::unjudged;
use crate::hosts::HostId;
use crate::literals::object;
use crate::prompts::Prompt;
use crate::{Bench, Effort, Experiment, Failure, Judged, PackedFile, Performed, Side, Slot};

/// One grader, or a majority of three.
pub const GRADER_COUNTS: [u32; 2] = [1, 3];

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Behaviour {
    skill: String,
    host: HostId,
    repeat: u32,
    graders: u32,
    pub scenarios: Vec<Scenario>,
    /// Scenarios that were left out, or that have no checklist.
    pub notes: Vec<String>,
    hashes: Vec<CaseHash>,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Scenario {
    pub id: String,
    pub text: String,
    pub must_include: Vec<String>,
    /// Its position in its file's list, from 0.
    index: usize,
    fixtures: Vec<Fixture>,
}

#[async_trait]
impl Experiment for Behaviour {
    const KIND: &str = BEHAVIOUR;
    type Judgement = BehaviourJudgement;
    type Summary = BehaviourSummary;

    fn slots(&self) -> Vec<Slot> {
        let round = |run| {
            self.scenarios.iter().map(move |it| Slot { case: it.id.clone(), side: Side::With, run })
        };
        (0..self.repeat).flat_map(round).collect()
    }

    fn cases(&self) -> Vec<CaseHash> {
        self.hashes.clone()
    }

    fn setup(&self) -> Value {
        json!({ "graders": self.graders })
    }

    fn prompts(&self) -> Vec<Prompt> {
        vec![arms::REQUEST, arms::TREATMENT, arms::FILES, grader::PROMPT]
    }

    fn effort(&self, _: &Slot) -> Effort {
        Effort { calls: 2 + self.graders, seconds: 90 + 20 * self.graders }
    }

    async fn perform(&self, slot: &Slot, bench: &Bench) -> Performed<BehaviourJudgement> {
        let (scenario, files) = match self.start_of(slot) {
            Ok(start) => start,
            Err(cause) => return Performed::not_started(unjudged(cause)),
        };
        let arms = Arms::run(scenario, files, self.host, bench).await;
        let mut costs = vec![arms.baseline_cost()];
        let judgement = self.judge(scenario, &arms, bench, &mut costs).await;
        Performed {
            prompt: scenario.text.clone(),
            observation: arms.treatment,
            grading_cost_usd: costs.into_iter().flatten().reduce(|a, b| a + b),
            judgement,
        }
    }

    fn summarise(&self, trials: &[Judged<BehaviourJudgement>]) -> BehaviourSummary {
        let scored = |scenario: &Scenario| {
            let runs = trials.iter().filter(|trial| trial.slot.case == scenario.id);
            let runs: Vec<_> = runs.map(|trial| trial.judgement.clone()).collect();
            let lost_runs = self.repeat.saturating_sub(runs.len() as u32);
            ScoredScenario { lost_runs, ..ScoredScenario::of(scenario, runs) }
        };
        let scenarios = self.scenarios.iter().map(scored).collect();
        // A trial whose agents reached what they must not has failed, and is not among these.
        let mut summary = BehaviourSummary::of(&self.skill, scenarios, BehaviourIntegrity::clean());
        summary.are_quotes_checked = true;
        summary.notes.extend(self.notes.iter().cloned());
        summary
    }

    fn record_fields(&self, summary: &BehaviourSummary) -> Map<String, Value> {
        let mut fields = object(json!(summary));
        fields.extend([
            ("headline".to_owned(), summary.headline().into()),
            ("repeat".to_owned(), self.repeat.into()),
            ("graders".to_owned(), self.graders.into()),
        ]);
        fields
    }

    fn is_met(&self, summary: &BehaviourSummary) -> bool {
        summary.gate.pass
    }

    fn counts_lost_cases(&self) -> bool {
        true
    }
}

impl Behaviour {
    fn start_of(&self, slot: &Slot) -> Result<(&Scenario, Vec<PackedFile>), String> {
        let scenario = self.scenarios.iter().find(|it| it.id == slot.case);
        let scenario = scenario.ok_or_else(|| tr!("tasks-unknown-case", id = &slot.case))?;
        Ok((scenario, scenario.fixtures.iter().map(Fixture::packed).collect::<Result<_, _>>()?))
    }

    async fn judge(
        &self,
        scenario: &Scenario,
        arms: &Arms,
        bench: &Bench,
        costs: &mut Vec<Option<f64>>,
    ) -> Result<BehaviourJudgement, Failure> {
        let outputs = arms.outputs(&bench.subject)?;
        let (mut x_is_treatment, mut gradings) = (grader::draw(), Vec::new());
        for _ in 0..self.graders {
            let question = grader::question(scenario, &outputs, x_is_treatment);
            let reply = bench.judge.run(&question).await.observation;
            costs.push(reply.spent.cost_usd);
            gradings.push(grader::read(&reply, scenario, &outputs, x_is_treatment)?);
            // A liking for the first answer then cannot carry a majority unseen.
            x_is_treatment = !x_is_treatment;
        }
        BehaviourJudgement::majority(gradings).ok_or_else(|| unjudged(tr!("behaviour-bad-graders")))
    }
}
