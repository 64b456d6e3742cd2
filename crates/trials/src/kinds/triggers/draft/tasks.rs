//! Drafting task evals.

use serde::Deserialize;
use serde_json::{Value, json};
use skillmark_evidence::cases::{CaseEditor, ExpectationDraft, TaskDraft};
use skillmark_messages::tr;

use super::{ask, json_list, quoted_skill, unusable};
use crate::asking::object_schema;
use crate::prompts::prompt;
use crate::{Failure, Lab};

#[derive(Deserialize)]
struct Reply {
    #[serde(alias = "tasks")]
    evals: Vec<Task>,
}

#[derive(Deserialize)]
struct Task {
    prompt: String,
    #[serde(default)]
    expected_output: Option<String>,
    #[serde(default)]
    expectations: Vec<String>,
}

/// At most `count`, each one that `editor` would take. A reply with none is asked for once more.
pub async fn draft_tasks(
    lab: &dyn Lab,
    skill_text: &str,
    editor: &CaseEditor,
    count: u32,
) -> Result<Vec<TaskDraft>, Failure> {
    let attempt = async |prompt: String| {
        let reply = ask::<Reply>(lab, prompt, schema()).await?;
        Ok::<_, Failure>(reply.and_then(|reply| checked(reply, editor, count)))
    };
    let prompt = prompt(skill_text, editor, count);
    if let Ok(tasks) = attempt(prompt.clone()).await? {
        return Ok(tasks);
    }
    let again = format!("{prompt}\n\nAn earlier reply had no usable task in the form above.");
    attempt(again).await?.map_err(unusable)
}

/// A faulty expectation, such as a pattern that does not compile, costs only itself.
fn checked(reply: Reply, editor: &CaseEditor, count: u32) -> Result<Vec<TaskDraft>, String> {
    let mut kept = Vec::<TaskDraft>::new();
    for task in reply.evals {
        let mut draft = TaskDraft {
            prompt: task.prompt.trim().to_owned(),
            expected_output: task.expected_output.unwrap_or_default(),
            expectations: task.expectations.iter().map(|it| ExpectationDraft::parse(it)).collect(),
            ..TaskDraft::default()
        };
        let mut problems = editor.check_task(&draft, None).expectations.into_iter();
        draft.expectations.retain(|_| problems.next().flatten().is_none());
        let is_new = kept.iter().all(|other| other.prompt != draft.prompt);
        if is_new && editor.check_task(&draft, None).first_problem().is_none() {
            kept.push(draft);
        }
    }
    kept.truncate(count as usize);
    if kept.is_empty() { Err(tr!("draft-no-tasks")) } else { Ok(kept) }
}

fn prompt(skill_text: &str, editor: &CaseEditor, count: u32) -> String {
    let taken = json_list(editor.cases().usable_tasks().map(|task| &task.prompt));
    prompt!("draft-tasks").fill(&[
        ("skill", &quoted_skill(skill_text)),
        ("count", &count.to_string()),
        ("taken", &taken.to_string()),
    ])
}

fn schema() -> Value {
    let text = json!({ "type": "string" });
    let task = object_schema(json!({
        "prompt": text, "expected_output": text, "expectations": { "type": "array", "items": text },
    }));
    object_schema(json!({ "evals": { "type": "array", "items": task } }))
}
