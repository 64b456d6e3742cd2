//! `eval tasks`: does an agent do a skill's cases better with the skill than without it?

mod check;
mod design;
mod grader;
mod plugin_graders;
#[cfg(test)]
mod tests;
mod tools;

use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use skillmark_evidence::results::{CaseHash, TASKS};
use skillmark_evidence::statistics::{mean, round};
use skillmark_messages::tr;
use ts_rs::TS;

use self::check::{Check, Rule};
use super::paired::fixture::Fixture;
use super::paired::{self, CheckOutcome, Outline, PairedSummary, Tally, TaskJudgement};
use crate::hosts::HostId;
use crate::prompts::Prompt;
use crate::{
    Bench, Effort, Experiment, Failure, Finished, Judged, Mode, PackedFile, Performed, Side, Slot,
    Subject, Trial,
};

/// In a golden, the folder whose files the workspace starts with.
pub const GOLDEN_INPUTS: &str = "inputs/";

const TIME_LIMIT: Duration = Duration::from_secs(15 * 60);
const WORK: Effort = Effort { calls: 1, seconds: 45 };
const GRADED_WORK: Effort = Effort { calls: 2, seconds: 55 };

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Tasks {
    host: HostId,
    repeat: u32,
    cases: Vec<Case>,
    pub not_run: Vec<CaseNotRun>,
    /// Fixtures that were left out, and files that could not be read.
    pub notes: Vec<String>,
    hashes: Vec<CaseHash>,
    /// Files that hold expected answers. Some dialects keep them outside `evals/`.
    answer_files: Vec<String>,
    /// A hash of each file that a plugin keeps for its cases, which their own hashes leave out.
    outside_data: Vec<String>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
struct Case {
    id: String,
    prompt: String,
    fixtures: Vec<Fixture>,
    checks: Vec<Check>,
}

/// A case that cannot be judged on this host. Nothing is spent on it, and it is in no rate.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct CaseNotRun {
    pub id: String,
    pub reason: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct TasksSummary {
    #[serde(flatten)]
    pub paired: PairedSummary,
    /// For cases whose graders have weights.
    pub scores: Vec<WeightedScore>,
    pub not_run: Vec<CaseNotRun>,
    pub notes: Vec<String>,
}

/// The weighted share of a case's checks that passed, as a mean over runs.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct WeightedScore {
    pub id: String,
    pub with_skill: Option<f64>,
    pub without_skill: Option<f64>,
}

#[async_trait]
impl Experiment for Tasks {
    const KIND: &str = TASKS;
    type Judgement = TaskJudgement;
    type Summary = TasksSummary;

    fn slots(&self) -> Vec<Slot> {
        paired::slots(self.cases.iter().map(|case| &case.id), self.repeat)
    }

    fn cases(&self) -> Vec<CaseHash> {
        self.hashes.clone()
    }

    fn setup(&self) -> Value {
        json!(self.outside_data)
    }

    fn prompts(&self) -> Vec<Prompt> {
        vec![grader::PROMPT]
    }

    fn effort(&self, slot: &Slot) -> Effort {
        let mut checks = self.case(slot).into_iter().flat_map(|case| case.checks_on(slot.side));
        if checks.any(|check| matches!(check.rule, Rule::Judged(_))) { GRADED_WORK } else { WORK }
    }

    async fn perform(&self, slot: &Slot, bench: &Bench) -> Performed<TaskJudgement> {
        let (case, trial) = match self.trial(slot, &bench.subject) {
            Ok(planned) => planned,
            Err(cause) => return Performed::not_started(paired::unjudged(cause)),
        };
        let finished = bench.agent.run(&trial).await;
        let mut grading_cost_usd = None;
        let judgement = self.judge(case, slot.side, &finished, bench, &mut grading_cost_usd).await;
        Performed {
            prompt: trial.prompt,
            observation: finished.observation,
            grading_cost_usd,
            judgement,
        }
    }

    fn summarise(&self, trials: &[Judged<TaskJudgement>]) -> TasksSummary {
        let tally = Tally { trials, repeat: self.repeat, level_within: 0.0 };
        TasksSummary {
            paired: tally.summary(self.cases.iter().map(Case::outline)),
            scores: self.cases.iter().filter_map(|case| case.weighted_score(tally)).collect(),
            not_run: self.not_run.clone(),
            notes: self.notes.clone(),
        }
    }

    fn record_fields(&self, summary: &TasksSummary) -> Map<String, Value> {
        let mut fields = summary.paired.record_fields();
        fields.insert("scores".to_owned(), json!(summary.scores));
        fields.insert("not_run".to_owned(), json!(summary.not_run));
        fields
    }

    fn is_met(&self, summary: &TasksSummary) -> bool {
        summary.paired.is_ahead_by_more_than(0.0)
    }
}

impl Tasks {
    /// The files that a slot's trial starts with.
    pub fn fixtures(&self, slot: &Slot) -> Result<Vec<PackedFile>, String> {
        let fixtures = self.case(slot).into_iter().flat_map(|case| &case.fixtures);
        fixtures.map(Fixture::packed).collect()
    }

    fn case(&self, slot: &Slot) -> Option<&Case> {
        self.cases.iter().find(|case| case.id == slot.case)
    }

    fn trial(&self, slot: &Slot, subject: &Subject) -> Result<(&Case, Trial), String> {
        let case = self.case(slot).ok_or_else(|| tr!("tasks-unknown-case", id = &slot.case))?;
        let mut subject = subject.clone();
        subject.files.retain(|file| !self.answer_files.contains(&file.path));
        let mut trial = Trial::new(case.prompt.clone(), Mode::Task, TIME_LIMIT)
            .on_side(slot.side, &Arc::new(subject));
        trial.files = self.fixtures(slot)?;
        Ok((case, trial))
    }

    async fn judge(
        &self,
        case: &Case,
        side: Side,
        finished: &Finished,
        bench: &Bench,
        grading_cost_usd: &mut Option<f64>,
    ) -> Result<TaskJudgement, Failure> {
        let seen = &finished.observation;
        seen.measured()?;
        let mut grades = Vec::new().into_iter();
        let statements: Vec<_> = case.checks_on(side).filter_map(Check::statement).collect();
        if !statements.is_empty() {
            let question = grader::question(&case.prompt, &statements, finished, &bench.subject);
            let reply = bench.judge.run(&question).await.observation;
            *grading_cost_usd = reply.spent.cost_usd;
            grades = grader::read(&reply, statements.len())?.into_iter();
        }
        let mut outcomes = Vec::new();
        for check in case.checks_on(side) {
            let verdict = match &check.rule {
                Rule::Machine(test) => test.apply(finished).await?,
                Rule::Judged(_) => grades.next().ok_or_else(grader::unreadable)?,
            };
            outcomes.push(CheckOutcome {
                text: check.text.clone(),
                passed: verdict.passed,
                is_scored: check.is_scored,
                reason: verdict.reason,
            });
        }
        Ok(TaskJudgement::of(
            outcomes,
            paired::fired(self.host, &case.prompt, &bench.subject, seen),
        ))
    }
}

impl Case {
    fn checks_on(&self, side: Side) -> impl Iterator<Item = &Check> {
        self.checks.iter().filter(move |check| check.is_scored || side == Side::With)
    }

    fn outline(&self) -> Outline<'_> {
        let checks = self.checks.iter().map(|check| check.text.as_str()).collect();
        Outline { id: &self.id, prompt: &self.prompt, checks }
    }

    fn weighted_score(&self, tally: Tally) -> Option<WeightedScore> {
        let scored = || self.checks.iter().filter(|check| check.is_scored);
        let total: f64 = scored().map(|check| check.weight).sum();
        let share = |run: &TaskJudgement| {
            let passed =
                scored().filter(|check| run.check(&check.text).is_some_and(|it| it.passed));
            passed.map(|check| check.weight).sum::<f64>() / total
        };
        let score = |side| mean(tally.runs(&self.id, side).map(share)).map(round);
        scored().any(|check| check.weight != 1.0).then(|| WeightedScore {
            id: self.id.clone(),
            with_skill: score(Side::With),
            without_skill: score(Side::Without),
        })
    }
}
