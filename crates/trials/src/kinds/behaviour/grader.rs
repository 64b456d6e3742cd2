//! The model call that grades two outputs without knowing which had the skill.

use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value, json};
use skillmark_messages::tr;

use super::arms::Outputs;
use super::grade::Terms;
use super::{BehaviourAxes, BehaviourJudgement, Scenario};
use crate::asking::{object_schema, read_grade};
use crate::prompts::{Prompt, prompt};
use crate::{Failure, FailureCause, Observation, Trial};

pub const PROMPT: Prompt = prompt!("behaviour-grader");
const TIME_LIMIT: Duration = Duration::from_secs(10 * 60);

#[derive(Deserialize, PartialEq)]
#[serde(rename_all = "camelCase")]
struct Reply {
    grade_x: Value,
    grade_y: Value,
}

/// Whether the treatment goes first.
pub fn draw() -> bool {
    RandomState::new().hash_one(()).is_multiple_of(2)
}

/// JSON keeps an output from posing as a part of the question.
pub fn question(scenario: &Scenario, outputs: &Outputs, x_is_treatment: bool) -> Trial {
    let pair = [&outputs.treatment, &outputs.baseline];
    let [x, y] =
        in_slots(pair, x_is_treatment).map(|it| if it.is_empty() { "(empty)" } else { it });
    let numbered = (1..).zip(&scenario.must_include);
    let checklist: Value =
        numbered.map(|(item, text)| json!({ "item": item, "text": text })).collect();
    let document =
        json!({ "request": scenario.text, "checklist": checklist, "outputX": x, "outputY": y });
    let prompt = PROMPT.fill(&[("document", &format!("{document:#}"))]);
    Trial::question(prompt, schema(), TIME_LIMIT)
}

pub fn read(
    reply: &Observation,
    scenario: &Scenario,
    outputs: &Outputs,
    x_is_treatment: bool,
) -> Result<BehaviourJudgement, Failure> {
    let Reply { grade_x, grade_y } = read_grade(reply, invalid)?;
    let [treatment, baseline] = in_slots([grade_x, grade_y], x_is_treatment);
    let read = |grade, output| {
        let terms = Terms { checklist: &scenario.must_include, output, missing_axis: None };
        terms.read(grade).map_err(invalid)
    };
    let treatment = read(&treatment, Some(&outputs.treatment))?;
    Ok(BehaviourJudgement::of(treatment, read(&baseline, Some(&outputs.baseline))?, x_is_treatment))
}

/// Turns the treatment and the baseline into X and Y, and back.
pub fn in_slots<T>([first, second]: [T; 2], x_is_treatment: bool) -> [T; 2] {
    if x_is_treatment { [first, second] } else { [second, first] }
}

fn invalid(cause: String) -> Failure {
    let message = tr!("behaviour-grade-invalid", cause = cause);
    Failure::new(FailureCause::Unreadable, message, tr!("tasks-grade-unreadable-advice"))
}

fn schema() -> Value {
    let mark = object_schema(json!({
        "item": { "type": "integer" },
        "evidence": { "type": "string" },
        "satisfied": { "type": "boolean" },
    }));
    let axis = json!({ "type": "number", "minimum": 0, "maximum": 10 });
    let axes = BehaviourAxes::NAMES.into_iter().map(|name| (name, axis.clone())).collect();
    let grade = object_schema(json!({
        "mustInclude": { "type": "array", "items": mark },
        "reason": { "type": "string" },
        "quality": object_schema(axes),
    }));
    object_schema(json!({ "gradeX": grade, "gradeY": grade }))
}
