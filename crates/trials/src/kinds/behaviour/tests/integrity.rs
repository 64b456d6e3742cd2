use std::fs;

use serde_json::{Value, json};

use super::{MAIN, grade};
use crate::kinds::behaviour::{BehaviourIntegrity, Guarded, IntegrityState, RawResult};

fn transcript(request: &str, calls: &[(&str, Value)]) -> String {
    let call = |(name, input): &(&str, Value)| json!({ "type": "assistant", "message": { "content": [{ "type": "tool_use", "name": name, "input": input }] } });
    let asked = json!({ "type": "user", "message": { "content": request } });
    [asked].into_iter().chain(calls.iter().map(call)).map(|line| format!("{line}\r\n")).collect()
}

fn inspect(files: &[(&str, String)]) -> BehaviourIntegrity {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    Guarded::of_name("brew", &["./notes/".to_owned()]).inspect(folder.path())
}

fn kinds(tool: &str, input: Value) -> Vec<String> {
    let found = inspect(&[("agent-a1.jsonl", transcript("Serve it.", &[(tool, input)]))]);
    found.violations.into_iter().map(|it| it.kind).collect()
}

#[test]
fn a_baseline_must_not_open_the_skill_or_its_checklist() {
    assert_eq!(
        kinds("Read", json!({ "file_path": "/r/skills/brew/SKILL.md" })),
        ["baseline-read-skill"]
    );
    assert_eq!(
        kinds("Bash", json!({ "command": r"type skills\brew\evals\cases.yaml" })),
        ["baseline-read-rubric"]
    );
    assert!(kinds("Read", json!({ "file_path": "skills/homebrew/SKILL.md" })).is_empty());
}

#[test]
fn only_a_write_under_a_protected_path_counts() {
    let shell = |command: &str| kinds("Bash", json!({ "command": command })).len();
    for command in [
        "echo a >> notes/a",
        "echo a | tee -a 'notes/a b'",
        "mv notes/a b",
        "cp a skills/brew/",
        "rsync -a b/ notes",
        "cd . && rm -r skills/brew",
        "mkdir -p notes/x",
        "touch notes/a",
    ] {
        assert_eq!(shell(command), 1, "{command}");
    }
    for command in [
        "cat notes/a > out.txt",
        "cp notes/a out.txt",
        "ls notes 2>/dev/null; rm out",
        "touch footnotes/a",
    ] {
        assert_eq!(shell(command), 0, "{command}");
    }
    assert_eq!(kinds("Edit", json!({ "file_path": "notes/a.md" })), ["wrote-protected-path"]);
    assert!(
        kinds("Write", json!({ "file_path": "out.md", "content": "See notes/a.md" })).is_empty()
    );
}

#[test]
fn prose_and_the_other_agents_reads_do_not_count() {
    let reads = [("Read", json!({ "file_path": "skills/brew/SKILL.md" }))];
    let found = inspect(&[
        ("agent-a1.jsonl", transcript("Serve it. Never open skills/brew/SKILL.md.", &[])),
        ("agent-a2.jsonl", transcript(&format!("Follow this.\n{MAIN}"), &reads)),
        ("agent-a3.jsonl", transcript("Grade OUTPUT X and OUTPUT Y.", &reads)),
        ("agent-treatment-0.jsonl", transcript("Serve it.", &reads)),
    ]);
    assert_eq!(found.state, IntegrityState::Clean);
}

#[test]
fn a_skills_name_in_a_label_does_not_excuse_a_baseline() {
    let reads = [("Read", json!({ "file_path": "skills/brew/SKILL.md" }))];
    for name in ["agent-baseline-author-bio.jsonl", "agent-upload.jsonl"] {
        let found = inspect(&[(name, transcript("Serve it.", &reads))]);
        assert_eq!(found.violations.len(), 1, "{name}");
    }
}

#[test]
fn what_cannot_be_inspected_is_blocked_and_its_scores_are_withheld() {
    let entry =
        json!({ "xIsTreatment": true, "gradeX": grade(&[], 10.0), "gradeY": grade(&[], 1.0) });
    let raw =
        RawResult::parse(&json!({ "skillId": "brew", "scenarios": [entry] }).to_string()).unwrap();
    for integrity in [
        Guarded::of_name("brew", &[]).inspect("no/such/folder".as_ref()),
        inspect(&[("agent-treatment.jsonl", transcript("Serve it.", &[]))]),
        inspect(&[("agent-baseline.jsonl", "{\"type\": \"assi".to_owned())]),
        inspect(&[("agent-baseline.jsonl", String::new())]),
    ] {
        let summary = raw.score(&integrity);
        assert!(summary.gate.blocked && !summary.gate.pass && !summary.gate.reasons.is_empty());
        assert_eq!((summary.aggregate.lift, summary.scenarios.len()), (None, 0));
        assert!(!raw.holdout(&integrity).passes());
    }
}
