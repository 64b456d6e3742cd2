//! From judged trials to each case's outcome and the suite's.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use skillmark_evidence::contrast::percent;
use skillmark_evidence::node::{CaseShape, ScenarioCase, SuiteHealth, SuiteLayer};
use skillmark_evidence::statistics::{mean, round};
use skillmark_messages::{Join, tr};
use ts_rs::TS;

use super::judge::{reaches, rubric_of};
use super::{Suite, SuiteDimension, SuiteJudgement};
use crate::Judged;
use crate::kinds::tasks::CaseNotRun;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct SuiteSummary {
    /// This and `suite` are relative to the repository.
    pub target: String,
    pub suite: String,
    /// Those that were measured, in file order.
    pub cases: Vec<SuiteCase>,
    /// The ids of the failed ones, the furthest from passing first.
    pub failures: Vec<String>,
    pub outlines: Vec<SuiteOutline>,
    pub unmeasured: Vec<CaseNotRun>,
    pub passing: u32,
    pub scored: u32,
    pub pass_rate: Option<f64>,
    /// The mean of total ÷ max over the rubrics.
    pub rubric_share: Option<f64>,
    pub health: SuiteHealth,
    /// Of the run before it under the same host and models.
    pub previous_rate: Option<f64>,
    /// `None` where the judge's host does not name it.
    pub scoring_model: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct SuiteCase {
    pub id: String,
    pub name: String,
    pub layer: SuiteLayer,
    pub shape: SuiteShape,
    pub row: Option<u32>,
    pub situation: String,
    /// For an outline's row, the lines of its situation that set it apart from the other rows.
    pub example: Option<String>,
    pub pass: bool,
    pub runs: u32,
    pub passed_runs: u32,
    /// Scores and the total are means over the runs.
    pub dimensions: Vec<SuiteDimension>,
    pub total: Option<f64>,
    pub max: Option<f64>,
    pub threshold: Option<f64>,
    pub broke_guard: bool,
    /// The decision of most runs. A tie counts as the wrong one.
    pub invoke: Option<bool>,
    pub expected: Option<bool>,
    pub what_worked: String,
    pub what_failed: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
pub enum SuiteShape {
    Rubric,
    Trigger,
    Boolean,
}

/// A trigger outline, over all its rows and runs.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct SuiteOutline {
    pub name: String,
    pub correct: u32,
    pub decisions: u32,
    /// The share of right decisions that it needs.
    pub threshold: f64,
    pub pass: bool,
}

impl SuiteSummary {
    pub(super) fn of(suite: &Suite, trials: &[Judged<SuiteJudgement>]) -> Self {
        let (mut cases, mut unmeasured) = (Vec::new(), suite.not_run.clone());
        for case in &suite.cases {
            let own = trials.iter().filter(|trial| trial.slot.case == case.id);
            match SuiteCase::of(case, &own.map(|trial| &trial.judgement).collect::<Vec<_>>()) {
                Some(it) => cases.push(SuiteCase { example: example(case, &suite.cases), ..it }),
                None => unmeasured
                    .push(CaseNotRun { id: case.id.clone(), reason: tr!("suite-no-valid-trial") }),
            }
        }
        let mut failed: Vec<_> = cases.iter().filter(|case| !case.pass).collect();
        failed.sort_by(|a, b| a.margin().total_cmp(&b.margin()));
        let (scored, passing) = (cases.len() as u32, (cases.len() - failed.len()) as u32);
        let pass_rate = (scored > 0).then(|| f64::from(passing) / f64::from(scored));
        let judges: BTreeSet<_> =
            trials.iter().filter_map(|trial| trial.judgement.judge_model.as_deref()).collect();
        Self {
            target: suite.target.clone(),
            suite: suite.path.clone(),
            failures: failed.iter().map(|case| case.id.clone()).collect(),
            outlines: outlines(&cases, suite.activation_threshold),
            rubric_share: mean(cases.iter().filter_map(|it| Some(it.total? / it.max?))).map(round),
            health: SuiteHealth::of(pass_rate, None),
            previous_rate: None,
            scoring_model: (!judges.is_empty()).then(|| Vec::from_iter(judges).join(", ")),
            cases,
            unmeasured,
            passing,
            scored,
            pass_rate,
        }
    }

    /// A trigger row may fail while its outline passes.
    pub fn is_met(&self) -> bool {
        let mut cases = self.cases.iter().filter(|case| case.shape != SuiteShape::Trigger);
        self.scored > 0
            && self.unmeasured.is_empty()
            && cases.all(|case| case.pass)
            && self.outlines.iter().all(|outline| outline.pass)
    }

    pub fn headline(&self) -> String {
        let (passing, scored, unmeasured) = (self.passing, self.scored, self.unmeasured.len());
        tr!("suite-headline", passing = passing, scored = scored, unmeasured = unmeasured)
    }

    /// What the list of cases does not show, in sentences.
    pub fn remarks(&self) -> Vec<String> {
        let outlines = self.outlines.iter().map(|it| {
            let key = if it.pass { "suite-outline-passed" } else { "suite-outline-failed" };
            let needed = percent(it.threshold);
            tr!(
                key,
                name = &it.name,
                correct = it.correct,
                decisions = it.decisions,
                needed = needed
            )
        });
        let unmeasured =
            self.unmeasured.iter().map(|it| tr!("suite-not-run", id = &it.id, reason = &it.reason));
        let others = [
            self.rubric_share.map(|share| tr!("suite-mean-share", share = percent(share))),
            self.previous_rate.map(|rate| tr!("suite-run-before", rate = percent(rate))),
            self.scoring_model.as_ref().map(|model| tr!("suite-judged-by", model = model)),
        ];
        outlines.chain(unmeasured).chain(others.into_iter().flatten()).collect()
    }

    /// The failures in their order, and then the rest in the file's.
    pub fn worst_first(&self) -> impl Iterator<Item = &SuiteCase> {
        let failed =
            self.failures.iter().filter_map(|id| self.cases.iter().find(|it| it.id == *id));
        failed.chain(self.cases.iter().filter(|case| case.pass))
    }
}

impl SuiteCase {
    /// `None` without a run.
    fn of(case: &ScenarioCase, runs: &[&SuiteJudgement]) -> Option<Self> {
        let passed_runs = runs.iter().filter(|run| run.pass).count();
        let broke_guard = runs.iter().any(|run| run.broke_guard);
        let (rubric, total) = (rubric_of(case), mean(runs.iter().filter_map(|run| run.total)));
        let holds = match rubric.zip(total) {
            Some((rubric, total)) => reaches(total, rubric.threshold),
            None => passed_runs * 2 > runs.len(),
        };
        let pass = holds && !broke_guard;
        let typical = runs.iter().find(|run| run.pass == pass).or(runs.first())?;
        let averaged = |(index, dimension): (usize, &SuiteDimension)| {
            let scores = runs.iter().filter_map(|run| Some(run.dimensions.get(index)?.score));
            SuiteDimension { score: mean(scores).map_or(0.0, round), ..dimension.clone() }
        };
        let (shape, expected) = match case.shape {
            CaseShape::Rubric(_) => (SuiteShape::Rubric, None),
            CaseShape::Trigger { expected } => (SuiteShape::Trigger, Some(expected)),
            CaseShape::Boolean => (SuiteShape::Boolean, None),
        };
        Some(Self {
            id: case.id.clone(),
            name: case.name.clone(),
            layer: case.layer,
            shape,
            row: case.row,
            situation: case.situation.clone(),
            example: None,
            pass,
            runs: runs.len() as u32,
            passed_runs: passed_runs as u32,
            dimensions: typical.dimensions.iter().enumerate().map(averaged).collect(),
            total: total.map(round),
            max: rubric.map(|it| it.max()),
            threshold: rubric.map(|it| it.threshold),
            broke_guard,
            invoke: expected.map(|expected| expected == pass),
            expected,
            what_worked: typical.what_worked.clone(),
            what_failed: typical.what_failed.clone(),
        })
    }

    /// A case with no points follows those that fell short of theirs.
    fn margin(&self) -> f64 {
        self.total.zip(self.threshold).map_or(0.0, |(total, threshold)| total - threshold)
    }

    /// Its points or its decision, in a few words. It is empty for a boolean case that ran once.
    pub fn score_text(&self) -> String {
        let word = |yes: bool| if yes { "yes" } else { "no" };
        let dimensions =
            self.dimensions.iter().map(|it| format!("{} {}/{}", it.name, it.score, it.max));
        let parts = [
            self.total.zip(self.max).map(|(total, max)| {
                format!("{total}/{max} ({})", dimensions.collect::<Vec<_>>().join(", "))
            }),
            self.threshold.filter(|_| !self.pass).map(|it| tr!("suite-needs", threshold = it)),
            self.broke_guard.then(|| tr!("suite-broke-guard")),
            self.invoke.zip(self.expected).map(|(invoke, expected)| {
                tr!("suite-decision", invoke = word(invoke), expected = word(expected))
            }),
            (self.runs > 1)
                .then(|| tr!("suite-passed-runs", passed = self.passed_runs, runs = self.runs)),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join_items()
    }
}

fn example(case: &ScenarioCase, all: &[ScenarioCase]) -> Option<String> {
    let rows = || all.iter().filter(|other| other.name == case.name);
    let is_shared = |line: &str| rows().all(|row| row.situation.lines().any(|it| it == line));
    let own: Vec<_> = case.situation.lines().filter(|line| !is_shared(line)).collect();
    (!own.is_empty()).then(|| own.join(" "))
}

fn outlines(cases: &[SuiteCase], threshold: f64) -> Vec<SuiteOutline> {
    let rows: Vec<_> = cases.iter().filter(|case| case.shape == SuiteShape::Trigger).collect();
    let outline = |rows: &[&SuiteCase]| {
        let correct = rows.iter().map(|row| row.passed_runs).sum::<u32>();
        let decisions = rows.iter().map(|row| row.runs).sum::<u32>();
        let pass = reaches(f64::from(correct) / f64::from(decisions), threshold);
        SuiteOutline { name: rows[0].name.clone(), correct, decisions, threshold, pass }
    };
    rows.chunk_by(|a, b| a.name == b.name).map(outline).collect()
}
