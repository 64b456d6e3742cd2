//! Removing a bias from a scenario. One model writes the edit and another rules on it.

use serde::Deserialize;
use serde_json::{Value, json};
use skillmark_evidence::cases::{CaseEditor, ExpectationDraft, TaskDraft};
use skillmark_messages::tr;

use super::diagnosis::evidence;
use super::judges::{self, Judge, Proposal};
use super::{HardenDiagnosis, HardenStep, Loop, Version};
use crate::asking::object_schema;
use crate::kinds::behaviour::BehaviourSummary;
use crate::prompts::{Prompt, prompt};
use crate::runner::Halt;

pub const PROMPT: Prompt = prompt!("harden-eval-author");
const JUDGE: Judge = Judge {
    prompt: judges::EVAL,
    step: HardenStep::JudgingCases,
    place: |round| &mut round.eval_fix,
};

#[derive(Deserialize, PartialEq)]
struct Reply {
    #[serde(default)]
    rationale: String,
    scenarios: Vec<Reworded>,
}

#[derive(Deserialize, PartialEq)]
#[serde(rename_all = "camelCase")]
struct Reworded {
    id: String,
    scenario: String,
    must_include: Vec<String>,
}

impl Loop<'_> {
    pub(super) async fn fix_cases(
        &self,
        version: &Version,
        summary: &BehaviourSummary,
        diagnosis: &HardenDiagnosis,
    ) -> Result<Option<Version>, Halt> {
        self.begin(HardenStep::FixingCases);
        let document = json!({ "diagnosis": diagnosis.rationale, "scenarios": evidence(summary) });
        let reply = self.ask::<Reply>(&*self.with.bench.agent, PROMPT, document, schema()).await?;
        let proposal = reply.map_or_else(Proposal::unreadable, |Reply { rationale, scenarios }| {
            Proposal { rationale, edited: reworded(version, &scenarios) }
        });
        self.submit(&JUDGE, version, proposal).await
    }
}

/// Through the editor of cases, which keeps the file's comments and its other entries.
fn reworded(version: &Version, scenarios: &[Reworded]) -> Result<Version, String> {
    let mut editor = CaseEditor::new(version.skill.clone());
    for Reworded { id, scenario, must_include } in scenarios {
        let mut cases = editor.cases().tasks.iter().cloned().zip(editor.task_drafts());
        let found = cases.find(|(case, _)| case.is_scenario && case.id == *id);
        let (case, old) = found.ok_or_else(|| tr!("harden-edit-no-scenario", id = id))?;
        let item = |text: &String| {
            let kept = old.expectations.iter().find(|it| it.written() == *text);
            kept.cloned().unwrap_or_else(|| ExpectationDraft::parse(text))
        };
        let expectations = must_include.iter().map(item).collect();
        let draft = TaskDraft { prompt: scenario.clone(), expectations, ..old };
        if let Some(problem) = editor.check_task(&draft, Some(&case)).first_problem() {
            return Err(tr!("in-file", path = id, cause = problem));
        }
        editor
            .change_task(&case, &draft)
            .map_err(|it| tr!("in-file", path = it.file, cause = it.message))?;
    }
    let mut edited = version.clone();
    for (path, text) in editor.into_edits() {
        edited.write_cases(&path, text.unwrap_or_default())?;
    }
    Ok(edited)
}

fn schema() -> Value {
    let text = json!({ "type": "string" });
    let items = json!({ "type": "array", "items": text });
    let scenario = object_schema(json!({ "id": text, "scenario": text, "mustInclude": items }));
    object_schema(json!({ "rationale": text, "scenarios": { "type": "array", "items": scenario } }))
}
