use std::fs;

use serde_json::json;

use super::*;
use crate::freshness::Verdict;

const SKILL: &str = "skills/tides";

fn read(files: &[(&str, Value)]) -> ImportedResults {
    let root = tempfile::tempdir().unwrap();
    let main =
        (format!("{SKILL}/SKILL.md"), "---\nname: tides\ndescription: Tides.\n---\n".to_owned());
    let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    for (path, text) in
        files.iter().map(|(path, value)| (path.to_string(), text(value))).chain([main])
    {
        let file = root.path().join(path);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, text).unwrap();
    }
    let skill = Skill::load(&root.path().join(SKILL));
    ImportedResults::read(&skill, &Cases::read(&skill))
}

fn counts(rate: PassRate) -> (u32, u32, u32) {
    (rate.passes, rate.runs, rate.unmeasured)
}

fn grading(verdicts: &[bool]) -> Value {
    json!({ "expectations": verdicts.iter().map(|it| json!({ "passed": it })).collect::<Vec<_>>() })
}

#[test]
fn a_plugins_result_is_recounted_from_this_skills_runs() {
    let graded =
        |passed| json!({ "graders": [{ "passed": passed }, { "passed": false, "scored": false }] });
    let api_error =
        json!({ "score": 0, "passed": false, "error": "API Error: 500", "graders": [] });
    let skipped_judge = json!({ "skippedPaidGraders": true, "graders": [{ "passed": false }] });
    let turn_limit = json!({ "error": "max turns", "graders": [{ "passed": true }] });
    let case = |skill: &str| {
        json!({ "name": format!("{skill}-case"),
            "graders": [{ "type": "tool_used", "config": { "tool": "Skill", "input_match": skill } }],
            "arms": { "with": [graded(true), turn_limit], "without": [api_error, skipped_judge, graded(false)] } })
    };
    let result = json!({ "schemaVersion": 1, "startedAt": "2027-02-03T09:15:00Z",
        "cases": [case("tides"), case("tides-pro")], "aggregates": { "overallPassRate": 0.1 } });
    let found = read(&[("evals/results/a/aggregate-result.json", result)]);

    let [result] = &found.results[..] else { panic!("{found:?}") };
    assert_eq!(result.per_case.len(), 1);
    assert_eq!(counts(result.contrast.with_skill), (2, 2, 0));
    assert_eq!(counts(result.contrast.without_skill), (0, 1, 2));
    assert_eq!((result.freshness.verdict, &result.model), (Verdict::Absent, &None));
}

#[test]
fn an_old_skill_is_no_baseline() {
    let metadata = json!({ "executor_model": "<model-name>", "timestamp": "2027-01-01T00:00:00Z" });
    let found = read(&[
        ("skills/tides-workspace/iteration-1/benchmark.json", json!({ "metadata": metadata })),
        (
            "skills/tides-workspace/iteration-1/a/with_skill/run-1/grading.json",
            grading(&[true, true]),
        ),
        (
            "skills/tides-workspace/iteration-1/a/with_skill/run-2/grading.json",
            grading(&[true, false]),
        ),
        ("skills/tides-workspace/iteration-1/a/with_skill/run-3/timing.json", json!({})),
        ("skills/tides-workspace/iteration-1/a/old_skill/grading.json", grading(&[false])),
    ]);

    let result = &found.results[0];
    assert_eq!(counts(result.contrast.with_skill), (1, 2, 1));
    assert_eq!(result.old_skill.map(counts), Some((0, 1, 0)));
    assert_eq!((result.contrast.without_skill.pass_rate, result.contrast.margin), (None, None));
    assert_eq!(result.model, None);
}

#[test]
fn a_benchmark_stands_in_for_deleted_runs_and_a_broken_file_is_named() {
    let run = |side, passed, total| json!({ "eval_id": 0, "configuration": side, "result": { "passed": passed, "total": total } });
    let runs = [run("with_skill", 2, 2), run("without_skill", 1, 2), run("without_skill", 0, 0)];
    let found = read(&[
        ("skills/tides-workspace/iteration-2/benchmark.json", json!({ "runs": runs })),
        ("skills/tides/evals/results/a/aggregate-result.json", json!("{ cut")),
    ]);

    assert_eq!(found.results[0].contrast.margin, Some(1.0));
    assert_eq!(counts(found.results[0].contrast.without_skill), (0, 1, 1));
    assert!(found.problems[0].contains("aggregate-result.json: It is not valid JSON"), "{found:?}");
}
