//! `<eval folder>/results/<time>/aggregate-result.json`, from `claude plugin eval`.

use serde_json::Value;
use skillmark_messages::tr;
use skillmark_skill::Skill;
use skillmark_skill::names::EVALS;

use super::{ImportedCase, ImportedResult, ImportedResults, Runs, all_passed, folders_in, list};
use crate::cases::{Cases, SkillCall, outside_sources};
use crate::json::text_field;

const TOOL: &str = "claude plugin eval";
const FILE: &str = "aggregate-result.json";

pub fn read(skill: &Skill, cases: &Cases, found: &mut ImportedResults) {
    let names = [skill.name(), skill.folder_name()];
    let is_ours = |case: &&Value| {
        cases.tasks.iter().any(|task| task.plugin.is_some() && case["name"] == task.id.as_str())
            || list(&case["graders"]).iter().any(|grader| calls_skill(&grader["config"], &names))
    };
    let own = skill.dir.join(EVALS);
    for suite in std::iter::once(own.clone()).chain(outside_sources(&skill.dir)) {
        for file in folders_in(&suite.join("results")).into_iter().map(|run| run.join(FILE)) {
            let Some(result) = found.json(&file) else { continue };
            if result["schemaVersion"] != 1 || !result["cases"].is_array() {
                found.complain(&file, tr!("import-unknown-format", tool = TOOL));
                continue;
            }
            // A plugin's suite is about all of its skills.
            let ours: Vec<_> =
                list(&result["cases"]).iter().filter(|it| suite == own || is_ours(it)).collect();
            if ours.is_empty() {
                continue;
            }
            found.results.push(ImportedResult {
                run_at: text_field(&result, "startedAt"),
                model: model(&result, &ours),
                is_partial: result["partial"] == true,
                ..ImportedResult::new(TOOL, &file, ours.into_iter().map(case).collect())
            });
        }
    }
}

fn calls_skill(config: &Value, names: &[String]) -> bool {
    let call = SkillCall { input_match: text_field(config, "input_match"), is_wanted: true };
    config["tool"] == "Skill" && call.is_about(names) == Some(true)
}

/// Only one that every case used.
fn model(result: &Value, cases: &[&Value]) -> Option<String> {
    let first = text_field(cases.first()?, "model");
    let shared = first.filter(|model| cases.iter().all(|case| case["model"] == model.as_str()));
    text_field(&result["suite"], "modelOverride").or(shared)
}

fn case(case: &Value) -> ImportedCase {
    let runs = |arm: &str| list(&case["arms"][arm]).iter().map(run).collect();
    let id = text_field(case, "name").unwrap_or_default();
    ImportedCase::new(id, runs("with"), runs("without"), Runs::new())
}

/// After an API error a run has no graders. One that met its turn limit has an error too, and counts.
fn run(run: &Value) -> Option<bool> {
    if run["skippedPaidGraders"] == true {
        return None;
    }
    all_passed(list(&run["graders"]).iter().filter(|grader| grader["scored"] != false))
}
