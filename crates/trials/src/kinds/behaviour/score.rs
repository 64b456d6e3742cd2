//! From grades to scores. The order of the operations is the format's, to the last digit.

use serde::{Deserialize, Serialize};
use skillmark_messages::tr;
use ts_rs::TS;

use super::gate::clears_bars;

/// What the graders made of one pair of outputs.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export)]
pub struct BehaviourJudgement {
    pub treatment: GradedOutput,
    pub baseline: GradedOutput,
    /// For the first grader.
    pub x_is_treatment: bool,
    /// Each grader's own scores.
    pub gradings: Vec<Grading>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, rename = "BehaviourGrading")]
pub struct Grading {
    pub x_is_treatment: bool,
    pub treatment: f64,
    pub baseline: f64,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export)]
pub struct GradedOutput {
    /// As the grader saw it.
    pub output: String,
    /// From 0 to 10, as is every number here.
    pub score: f64,
    /// With no checklist, it has no part in the score.
    pub coverage: f64,
    pub quality: BehaviourAxes,
    pub must_include: Vec<GradedItem>,
    pub reason: String,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct BehaviourAxes {
    pub completeness: f64,
    pub actionability: f64,
    pub correctness: f64,
    pub grounding: f64,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export)]
pub struct GradedItem {
    pub item: String,
    pub satisfied: bool,
    pub evidence: String,
    /// The grader called it met, with a quote that the output does not hold.
    pub is_quote_invented: bool,
}

impl BehaviourJudgement {
    pub(super) fn of(
        treatment: GradedOutput,
        baseline: GradedOutput,
        x_is_treatment: bool,
    ) -> Self {
        let own = Grading { x_is_treatment, treatment: treatment.score, baseline: baseline.score };
        Self { treatment, baseline, x_is_treatment, gradings: vec![own] }
    }

    /// An item is met if most graders say so, and an axis is their median.
    pub(super) fn majority(each: Vec<Self>) -> Option<Self> {
        let side =
            |of: fn(&Self) -> &GradedOutput| majority(&each.iter().map(of).collect::<Vec<_>>());
        Some(Self {
            x_is_treatment: each.first()?.x_is_treatment,
            treatment: side(|it| &it.treatment),
            baseline: side(|it| &it.baseline),
            gradings: each.iter().flat_map(|it| it.gradings.clone()).collect(),
        })
    }

    pub fn delta(&self) -> f64 {
        tenth(self.treatment.score - self.baseline.score)
    }

    /// Whether this pair alone clears both bars.
    pub fn passes(&self) -> bool {
        clears_bars(self.treatment.score, self.delta())
    }
}

impl GradedOutput {
    pub(super) fn new(
        output: String,
        must_include: Vec<GradedItem>,
        quality: BehaviourAxes,
        reason: String,
    ) -> Self {
        let mean = quality.values().iter().sum::<f64>() / 4.0;
        let met = must_include.iter().filter(|item| item.satisfied).count();
        let coverage = (met as f64 / must_include.len().max(1) as f64) * 10.0;
        let score = tenth(if must_include.is_empty() { mean } else { 0.6 * coverage + 0.4 * mean });
        Self { output, score, coverage: tenth(coverage), quality, must_include, reason }
    }

    pub fn dimensions(&self) -> [(&'static str, f64); 5] {
        let [a, b, c, d] =
            [0, 1, 2, 3].map(|at| (BehaviourAxes::NAMES[at], self.quality.values()[at]));
        [("coverage", self.coverage), a, b, c, d]
    }
}

impl BehaviourAxes {
    pub const NAMES: [&str; 4] = ["completeness", "actionability", "correctness", "grounding"];

    pub(super) fn of([completeness, actionability, correctness, grounding]: [f64; 4]) -> Self {
        Self { completeness, actionability, correctness, grounding }
    }

    pub fn values(&self) -> [f64; 4] {
        [self.completeness, self.actionability, self.correctness, self.grounding]
    }
}

/// Of one or more grades of the same output against the same checklist.
fn majority(grades: &[&GradedOutput]) -> GradedOutput {
    let median = |mut values: Vec<f64>| {
        values.sort_by(f64::total_cmp);
        values[(values.len() - 1) / 2]
    };
    let item = |at: usize| {
        let votes = || grades.iter().map(|grade| &grade.must_include[at]);
        let is_met = 2 * votes().filter(|vote| vote.satisfied).count() > grades.len();
        votes().find(|vote| vote.satisfied == is_met).cloned()
    };
    let items = (0..grades[0].must_include.len()).filter_map(item).collect();
    let axis = |at: usize| median(grades.iter().map(|it| it.quality.values()[at]).collect());
    let middle = median(grades.iter().map(|it| it.score).collect());
    let typical = grades.iter().find(|it| it.score == middle).unwrap_or(&grades[0]);
    let quality = BehaviourAxes::of([0, 1, 2, 3].map(axis));
    GradedOutput::new(typical.output.clone(), items, quality, typical.reason.clone())
}

/// To one decimal, with halves going up, also below zero. Never −0.
pub fn tenth(value: f64) -> f64 {
    (value * 10.0 + 0.5).floor() / 10.0 + 0.0
}

pub fn shown(score: Option<f64>) -> String {
    score.map_or_else(|| tr!("behaviour-no-score"), |it| format!("{it:.1}"))
}

pub fn signed(delta: Option<f64>) -> String {
    delta.map_or_else(|| tr!("behaviour-no-score"), |it| format!("{it:+.1}"))
}
