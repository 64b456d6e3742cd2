//! The one model call that judges a run's statements.

use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value, json};
use skillmark_messages::tr;

use super::check::{Statement, Target, Verdict};
use crate::asking::{cut, object_schema, read_grade};
use crate::kinds::paired::Blindfold;
use crate::prompts::{Prompt, prompt};
use crate::{Failure, FailureCause, Finished, Observation, Subject, Trial};

const TIME_LIMIT: Duration = Duration::from_secs(5 * 60);
/// In characters: one text, one part of a call, and all calls or all files together.
const LONGEST_TEXT: usize = 40_000;
const LONGEST_CALL_PART: usize = 2_000;
const LONGEST_LIST: usize = 80_000;

pub const PROMPT: Prompt = prompt!("tasks-grader");

/// JSON keeps the agent's text from posing as a part of the question.
pub fn question(
    request: &str,
    statements: &[&Statement],
    run: &Finished,
    subject: &Subject,
) -> Trial {
    let seen = &run.observation;
    let blind = Blindfold::new(subject);
    let calls = seen.calls().filter(|call| !blind.gives_away(call)).map(|call| {
        let part = |text: &str| cut(&blind.cover(text), LONGEST_CALL_PART);
        let output = call.output.as_deref().map(part);
        json!({ "tool": call.tool, "input": part(&call.input), "output": output, "failed": call.failed })
    });
    let files = seen.files.iter().map(|file| {
        let text = file.text.as_deref().map(|text| cut(text, LONGEST_TEXT));
        json!({ "path": file.path, "is_new": file.is_new, "bytes": file.size, "text": text })
    });
    let record = json!({
        "request": request,
        "tool_calls": within_limit(calls),
        "files_written": within_limit(files),
        "final_answer": cut(&blind.cover(&seen.answer), LONGEST_TEXT),
    });
    let checks: Value = (1..).zip(statements).map(|(number, it)| check(number, it, run)).collect();
    let prompt =
        PROMPT.fill(&[("run", &format!("{record:#}")), ("checks", &format!("{checks:#}"))]);
    Trial::question(prompt, schema(statements.len()), TIME_LIMIT)
}

fn check(number: u32, statement: &Statement, run: &Finished) -> Value {
    let mut check = json!({ "check": number, "statement": statement.text });
    if let Some(focus) = &statement.focus {
        check["look_at"] = match focus {
            Target::Answer => json!("final_answer"),
            Target::Trace => json!("tool_calls and final_answer"),
            Target::FileNames => json!("the paths in files_written"),
            Target::File(path) => {
                json!({ "file": path, "text": focus.text(run).ok().map(|text| cut(&text, LONGEST_TEXT)) })
            }
        };
    }
    if let Some(reference) = &statement.reference {
        check["approved_output"] = cut(reference, LONGEST_TEXT).into();
    }
    check
}

fn schema(count: usize) -> Value {
    let grade = object_schema(json!({
        "check": { "type": "integer", "enum": (1..=count).collect::<Vec<_>>() },
        "reason": { "type": "string" },
        "pass": { "type": "boolean" },
    }));
    object_schema(
        json!({ "grades": { "type": "array", "items": grade, "minItems": count, "maxItems": count } }),
    )
}

fn within_limit(items: impl Iterator<Item = Value>) -> Vec<Value> {
    let (mut kept, mut length, mut left_out) = (Vec::new(), 0, 0);
    for item in items {
        let own = item.to_string().chars().count();
        if length + own > LONGEST_LIST {
            left_out += 1;
        } else {
            length += own;
            kept.push(item);
        }
    }
    kept.extend((left_out > 0).then(|| format!("[{left_out} more left out for length]").into()));
    kept
}

#[derive(PartialEq, Deserialize)]
#[serde(untagged)]
enum Reply {
    Many { grades: Vec<Grade> },
    One(Grade),
}

#[derive(PartialEq, Deserialize)]
struct Grade {
    check: Option<usize>,
    pass: bool,
    reason: Option<String>,
}

/// One verdict for each of `count` statements, in their order. Anything less is no measurement.
pub fn read(reply: &Observation, count: usize) -> Result<Vec<Verdict>, Failure> {
    let mut grades = match read_grade(reply, |_| unreadable())? {
        Reply::Many { grades } => grades,
        Reply::One(grade) => vec![grade],
    };
    grades.sort_by_key(|grade| grade.check);
    let numbers = grades.iter().map(|grade| grade.check.or((count == 1).then_some(1)));
    if !numbers.eq((1..=count).map(Some)) {
        return Err(unreadable());
    }
    Ok(grades
        .into_iter()
        .map(|grade| Verdict { passed: grade.pass, reason: grade.reason })
        .collect())
}

pub fn unreadable() -> Failure {
    Failure::new(
        FailureCause::Unreadable,
        tr!("tasks-grade-unreadable"),
        tr!("tasks-grade-unreadable-advice"),
    )
}

#[cfg(test)]
mod tests {
    use crate::kinds::paired::fake::says;

    #[test]
    fn braces_in_the_prose_around_a_grade_do_not_hide_it() {
        let reply =
            r#"It prints {tide}. {"grades": [{"check": 1, "pass": true}]} So {height} fits."#;
        assert!(super::read(&says(reply), 1).unwrap()[0].passed);
    }
}
