//! The judge's question, and what code makes of its reply.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use skillmark_evidence::node::{CaseShape, Rubric, ScenarioCase};
use skillmark_messages::tr;
use ts_rs::TS;

use crate::asking::{cut, object_schema, read_grade};
use crate::kinds::paired::CheckOutcome;
use crate::prompts::{Prompt, prompt};
use crate::{Failure, FailureCause, Observation, Trial};

const TIME_LIMIT: Duration = Duration::from_secs(5 * 60);
const LONGEST_TRANSCRIPT: usize = 200_000;
/// A word of the record's format.
pub(super) const NOTHING: &str = "nothing";

const JUDGE: Prompt = prompt!("suite-judge");
const DECISION: Prompt = prompt!("suite-decision");
pub(super) const PROMPTS: [Prompt; 2] = [JUDGE, DECISION];

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct SuiteJudgement {
    /// Named as in a task's row.
    #[serde(rename = "passed")]
    pub pass: bool,
    pub dimensions: Vec<SuiteDimension>,
    pub total: Option<f64>,
    pub broke_guard: bool,
    pub invoke: Option<bool>,
    /// One for each `Then` step.
    pub checks: Vec<CheckOutcome>,
    pub what_worked: String,
    pub what_failed: String,
    /// As the judge's host reported it.
    pub judge_model: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct SuiteDimension {
    pub name: String,
    pub score: f64,
    pub max: f64,
    #[serde(default)]
    pub reason: String,
}

/// `Err` where there is nothing to judge. JSON keeps the transcript from posing as the question.
pub(super) fn question(case: &ScenarioCase, seen: &Observation) -> Result<Trial, Failure> {
    seen.measured()?;
    if seen.answer.trim().is_empty() {
        return Err(unmeasured(tr!("suite-empty-simulation")));
    }
    let (transcript, text) = (cut(&seen.answer, LONGEST_TRANSCRIPT), json!({ "type": "string" }));
    let (prompt, material, properties) = if let CaseShape::Trigger { .. } = case.shape {
        let invoke = json!({ "type": "string", "enum": ["yes", "no", "unclear"] });
        let material = json!({ "situation": case.situation, "transcript": transcript });
        (DECISION, material, json!({ "reason": text, "invoke": invoke }))
    } else {
        let steps = (1..).zip(&case.expectations);
        let steps: Value = steps.map(|(n, it)| json!({ "step": n, "text": it.text })).collect();
        let dimensions = rubric_of(case).into_iter().flat_map(|rubric| &rubric.dimensions);
        let dimensions: Value =
            dimensions.map(|(name, max)| json!({ "name": name, "max": max })).collect();
        let material = json!({
            "name": case.name, "scenario": case.scenario, "transcript": transcript,
            "steps": steps, "dimensions": dimensions,
        });
        let list = |item| json!({ "type": "array", "items": object_schema(item) });
        let properties = json!({
            "steps": list(json!({
                "step": { "type": "integer" }, "reason": text, "holds": { "type": "boolean" },
            })),
            "dimensions": list(json!({ "name": text, "reason": text, "score": { "type": "number" } })),
            "what_worked": text,
            "what_failed": text,
        });
        (JUDGE, material, properties)
    };
    let prompt = prompt.fill(&[("case", &format!("{material:#}"))]);
    Ok(Trial::question(prompt, object_schema(properties), TIME_LIMIT))
}

pub(super) fn read(case: &ScenarioCase, reply: &Observation) -> Result<SuiteJudgement, Failure> {
    let judgement = match case.shape {
        CaseShape::Trigger { expected } => {
            read_grade::<Decision>(reply, bad_grade)?.judged(expected)?
        }
        _ => read_grade::<Grade>(reply, bad_grade)?.judged(case).map_err(bad_grade)?,
    };
    Ok(SuiteJudgement { judge_model: reply.facts.model.clone(), ..judgement })
}

#[derive(PartialEq, Deserialize)]
struct Decision {
    invoke: Value,
    #[serde(default)]
    reason: String,
}

#[derive(PartialEq, Deserialize)]
struct Grade {
    #[serde(default)]
    steps: Vec<StepGrade>,
    #[serde(default)]
    dimensions: Vec<DimensionGrade>,
    what_worked: String,
    what_failed: Option<String>,
}

#[derive(PartialEq, Deserialize)]
struct StepGrade {
    step: usize,
    holds: bool,
    reason: Option<String>,
}

#[derive(PartialEq, Deserialize)]
struct DimensionGrade {
    name: String,
    score: f64,
    #[serde(default)]
    reason: String,
}

impl Decision {
    fn judged(self, expected: bool) -> Result<SuiteJudgement, Failure> {
        let worded = match self.invoke.as_str().map(str::to_lowercase).as_deref() {
            Some("yes") => Some(true),
            Some("no") => Some(false),
            _ => self.invoke.as_bool(),
        };
        let invoke = worded.ok_or_else(|| unmeasured(tr!("suite-no-decision")))?;
        let (pass, nothing) = (invoke == expected, NOTHING.to_owned());
        let (what_worked, what_failed) =
            if pass { (self.reason, nothing) } else { (nothing, self.reason) };
        Ok(SuiteJudgement {
            pass,
            invoke: Some(invoke),
            what_worked,
            what_failed,
            ..Default::default()
        })
    }
}

impl Grade {
    fn judged(mut self, case: &ScenarioCase) -> Result<SuiteJudgement, String> {
        self.steps.sort_by_key(|it| it.step);
        if !self.steps.iter().map(|it| it.step).eq(1..=case.expectations.len()) {
            return Err(tr!("suite-grade-incomplete"));
        }
        let answered = || case.expectations.iter().zip(&self.steps);
        let broke_guard = answered().any(|(step, grade)| step.is_guard && !grade.holds);
        let checks = answered().map(|(step, grade)| CheckOutcome {
            text: step.text.clone(),
            passed: grade.holds,
            is_scored: true,
            reason: grade.reason.clone(),
        });
        let mut judgement = SuiteJudgement {
            pass: self.steps.iter().all(|grade| grade.holds),
            broke_guard,
            checks: checks.collect(),
            what_worked: self.what_worked.clone(),
            what_failed: self.what_failed.clone().unwrap_or_else(|| NOTHING.to_owned()),
            ..SuiteJudgement::default()
        };
        if let Some(rubric) = rubric_of(case) {
            judgement.dimensions = self.scores(rubric)?;
            let sum: f64 = judgement.dimensions.iter().map(|it| it.score).sum();
            let total = if broke_guard { sum.min(rubric.max() - 1.0).max(0.0) } else { sum };
            judgement.total = Some(total);
            judgement.pass = !broke_guard && reaches(total, rubric.threshold);
        }
        Ok(judgement)
    }

    fn scores(&self, rubric: &Rubric) -> Result<Vec<SuiteDimension>, String> {
        let scored = |&(ref name, max): &(String, f64)| {
            let grade = self.dimensions.iter().find(|grade| grade.name.trim() == name);
            let grade = grade.filter(|_| self.dimensions.len() == rubric.dimensions.len());
            let &DimensionGrade { score, ref reason, .. } =
                grade.ok_or_else(|| tr!("suite-grade-incomplete"))?;
            if !(0.0..=max).contains(&score) {
                return Err(tr!("suite-grade-out-of-range", name = name, score = score, max = max));
            }
            Ok(SuiteDimension { name: name.clone(), score, max, reason: reason.clone() })
        };
        rubric.dimensions.iter().map(scored).collect()
    }
}

/// Sums and means of decimals fall a hair short.
pub(super) fn reaches(value: f64, mark: f64) -> bool {
    value + 1e-9 >= mark
}

pub(super) fn rubric_of(case: &ScenarioCase) -> Option<&Rubric> {
    if let CaseShape::Rubric(rubric) = &case.shape { Some(rubric) } else { None }
}

fn bad_grade(cause: String) -> Failure {
    let message = tr!("suite-bad-grade", cause = cause);
    Failure::new(FailureCause::Unreadable, message, tr!("tasks-grade-unreadable-advice"))
}

fn unmeasured(message: String) -> Failure {
    Failure::new(FailureCause::Unreadable, message, String::new())
}
