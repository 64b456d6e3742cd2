//! The freshness of ACED eval nodes.

use std::fs::File;
use std::time::{Duration, UNIX_EPOCH};

use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::support::samples::sha256;
use crate::support::{Run, TestHome, column, named};

const SUBJECT: &str = "skills/brew/SKILL.md";
const REFERENCES: &str = "skills/brew/references";
const GREEN: &str = "skills/brew/references/green.md";
const EVAL: &str = "specs/brew/eval.md";
const SUITE: &str = "specs/brew/brew.feature";
const ALL: [&str; 5] = [SUBJECT, REFERENCES, GREEN, EVAL, SUITE];
const RECORD: &str = ".agents/aced/results/brew/r1.json";
const SECOND: &str = ".agents/aced/results/brew/r2.json";

fn unmeasured() -> TestHome {
    let home = TestHome::new();
    home.folder(".git");
    home.skill("skills/brew");
    home.write(GREEN, "Cooler water for green leaves.\n");
    home.write(EVAL, format!("---\nsubject: {SUBJECT}\neval:\n  layers: [behavior]\n---\n"));
    home.write(SUITE, "Feature: brew\n  Scenario: no leaf\n    Given no leaf\n    Then it asks\n");
    home
}

/// Writes a passing record of the files as they are now, with `fields` on top.
fn record(home: &TestHome, file: &str, paths: &[&str], fields: Value) {
    let mut record = json!({
        "timestamp": "2031-03-04T10:00:00Z", "target": SUBJECT, "pass_rate": 1,
        "scoring_model": "judge-small", "evaluated": home.evaluated(".", paths),
        "scenarios": [{"name": "no leaf", "layer": "behavior", "pass": true}],
    });
    record.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    home.write_json(file, record);
}

fn measured() -> TestHome {
    let home = unmeasured();
    record(&home, RECORD, &ALL, json!({}));
    home
}

fn check(home: &TestHome) -> Run {
    home.run(&["fresh", "--node", "specs/brew"])
}

#[track_caller]
fn assert_verdict(home: &TestHome, verdict: &str, mismatched: &[(&str, &str)]) -> Value {
    let run = home.run(&["fresh", "--node", "specs/brew", "--json"]);
    let result = run.json()["results"][0].take();
    let mismatched: Vec<_> =
        mismatched.iter().map(|(path, why)| format!("{path} ({why})")).collect();
    assert_eq!([&result["verdict"], &result["mismatched"]], [&json!(verdict), &json!(mismatched)]);
    run.exits(i32::from(verdict != "current"));
    result
}

const CHANGED: &str = "content changed";

#[test]
fn an_untouched_node_is_current_whatever_its_file_times() {
    let home = measured();
    let later = UNIX_EPOCH + Duration::from_secs(2_000_000_000);
    File::open(home.path(SUBJECT)).unwrap().set_modified(later).unwrap();
    assert_snapshot!(check(&home), @r"
    exit: 0
    target: skills/brew/SKILL.md
    verdict: current
    Nothing it rests on has changed
    result: suite, pass rate 100%, model judge-small, 2031-03-04T10:00:00Z
    health: healthy
    ");
}

#[test]
fn a_folder_is_hashed_in_utf16_order() {
    let home = unmeasured();
    for name in ["🍵.md", "Ａ.md", "Z.md", ".hidden"] {
        home.write(&format!("{REFERENCES}/{name}"), "x\n");
    }
    record(&home, RECORD, &ALL, json!({}));
    assert_verdict(&home, "current", &[]);
    assert_eq!(
        home.run(&["fresh", "--hash-dir", REFERENCES]).success().stdout,
        "a7648796b1de3d1ec87be45dff3126762c903bb4a6d511f4a898a106f6fd6a3d\n"
    );
}

#[test]
fn a_file_is_hashed_as_its_raw_bytes() {
    let home = TestHome::new();
    home.write("saved.md", "\u{FEFF}a\r\n");
    home.folder("empty");
    assert_eq!(
        home.run(&["fresh", "--hash-file", "saved.md"]).stdout,
        sha256("\u{FEFF}a\r\n") + "\n"
    );
    assert_eq!(home.run(&["fresh", "--hash-dir", "empty"]).stdout, sha256("") + "\n");
}

#[test]
fn the_newest_instant_decides_wherever_its_record_lies() {
    let older_and_newer = [
        (json!("2031-03-01T00:00:00Z"), "2031-03-09T00:00:00Z"),
        (json!("2031-03-04T12:00:00+09:00"), "2031-03-04T08:00:00Z"),
        (json!("2031-03-04T08:00:00Z"), "2031-03-04T08:00:00.500Z"),
        (json!(null), "2001-01-01T00:00:00Z"),
    ];
    for (older, newer) in older_and_newer {
        let home = unmeasured();
        record(&home, RECORD, &ALL, json!({"timestamp": older}));
        home.append(SUBJECT, "Warm the pot.\n");
        record(
            &home,
            ".agents/aced/results/misfiled/deep/a.json",
            &ALL,
            json!({"timestamp": newer}),
        );
        assert_verdict(&home, "current", &[]);
    }
}

#[test]
fn on_a_tie_the_first_path_wins() {
    let home = measured();
    home.append(SUBJECT, "Warm the pot.\n");
    record(&home, SECOND, &ALL, json!({}));
    assert_verdict(&home, "stale", &[(SUBJECT, CHANGED)]);
}

#[test]
fn a_corrupt_record_is_named_and_changes_no_verdict() {
    let home = measured();
    home.write(SECOND, "{\"target\": ");
    assert_eq!(assert_verdict(&home, "current", &[])["skipped"], json!([SECOND]));
    check(&home).prints(&format!("skipped (unreadable): {SECOND}")).complains("not valid JSON");
    home.remove(RECORD);
    assert_eq!(assert_verdict(&home, "absent", &[])["skipped"], json!([SECOND]));
}

#[test]
fn an_added_deleted_or_replaced_file_is_stale() {
    let home = measured();
    home.write(&format!("{REFERENCES}/oolong.md"), "Hotter.\n");
    assert_verdict(&home, "stale", &[(REFERENCES, CHANGED)]);
    let home = measured();
    home.remove(GREEN);
    assert_verdict(&home, "stale", &[(REFERENCES, CHANGED), (GREEN, "missing from the tree")]);
    home.folder(GREEN);
    assert_verdict(&home, "stale", &[(GREEN, "unreadable")]);
}

#[test]
fn a_changed_suite_is_incomplete_unless_something_else_moved() {
    let home = measured();
    home.replace(SUITE, "Scenario: no leaf", "Scenario: cold brew");
    assert_verdict(&home, "incomplete", &[(SUITE, CHANGED)]);
    check(&home).prints("Scenarios added: cold brew.").prints("Scenarios removed: no leaf.");
    home.append(EVAL, "A note.\n");
    assert_verdict(&home, "stale", &[(EVAL, CHANGED)]);
}

#[test]
fn an_edit_within_a_scenario_that_cannot_be_named_is_not_denied() {
    let home = measured();
    home.replace(SUITE, "it asks", "it guesses");
    check(&home).exits(1).prints("verdict: incomplete").prints("scenarios may have changed");
}

#[test]
fn without_a_usable_record_the_verdict_is_absent() {
    assert_verdict(&unmeasured(), "absent", &[]);
    let without = |path| ALL.into_iter().filter(|it| *it != path).collect::<Vec<_>>();
    let unusable = [
        (ALL.to_vec(), json!({"target": "skills/roast/SKILL.md"})),
        (without(SUITE), json!({})),
        (without(SUBJECT), json!({})),
        (without(SUITE), json!({"scenarios": []})),
        (ALL.to_vec(), json!({"evaluated": {"path": SUBJECT}})),
        (ALL.to_vec(), json!({"evaluated": [7]})),
    ];
    for (paths, fields) in unusable {
        let home = unmeasured();
        record(&home, RECORD, &paths, fields);
        assert_verdict(&home, "absent", &[]);
    }
}

#[test]
fn an_older_record_never_answers_for_an_unusable_newer_one() {
    let home = measured();
    record(&home, SECOND, &ALL, json!({"timestamp": "2031-04-01T00:00:00Z", "evaluated": null}));
    assert_verdict(&home, "absent", &[]);
}

#[test]
fn a_node_that_cannot_be_judged_gets_one_line_and_no_verdict() {
    let assert_closed = |run: Run| {
        assert_eq!((run.code, &*run.stdout, run.stderr.lines().count()), (1, "", 1), "{run}");
    };
    let home = measured();
    for flag in ["--node", "--hash-file", "--hash-dir"] {
        assert_closed(home.run(&["fresh", flag]));
    }
    for eval in [&format!("---\neval: {{}}\n---\nsubject: {SUBJECT}\n"), "subject: ../outside.md\n"]
    {
        home.write(EVAL, eval);
        assert_closed(check(&home));
    }
    home.run(&["fresh", "."]).exits(1).complains("outside the repository");
    home.remove(EVAL);
    assert_closed(check(&home));
}

#[test]
fn a_git_file_or_a_pnpm_workspace_marks_the_root() {
    for marker in [".git", "pnpm-workspace.yaml"] {
        let home = measured();
        home.remove(".git");
        home.write(marker, "");
        assert_verdict(&home, "current", &[]);
    }
}

#[test]
fn paths_are_normalised_and_stay_inside_the_repository() {
    let home = unmeasured();
    home.write(EVAL, format!("---\r\nbroken: [\r\nsubject: ./{SUBJECT} # the skill\r\n---\r\n"));
    home.write("specs/brew/another.feature", "Feature: another\n");
    record(&home, RECORD, &ALL, json!({}));
    home.replace(RECORD, "/", "\\\\");
    assert_verdict(&home, "current", &[]);
    home.edit_json(RECORD, |record| record["evaluated"][2]["path"] = json!("../outside.md"));
    assert!(assert_verdict(&home, "absent", &[])["reason"].as_str().unwrap().contains("outside"));
}

#[test]
fn files_that_a_record_leaves_out_are_named() {
    let home = unmeasured();
    record(&home, RECORD, &[SUBJECT, EVAL, SUITE], json!({}));
    check(&home).success().prints(&format!("does not cover {GREEN}"));
}

#[test]
fn line_ends_and_junk_stay_stale_and_are_explained() {
    let home = measured();
    home.replace(SUBJECT, "\n", "\r\n");
    home.write(&format!("{REFERENCES}/.DS_Store"), "");
    assert_verdict(&home, "stale", &[(SUBJECT, CHANGED), (REFERENCES, CHANGED)]);
    check(&home).prints("Only the line endings").prints(".DS_Store");
}

#[test]
fn the_gate_needs_a_result_that_is_fresh_and_passing() {
    let home = unmeasured();
    record(&home, RECORD, &ALL, json!({"pass_rate": 0}));
    check(&home).exits(1).prints("verdict: current").complains("no case passed");
    record(&home, RECORD, &ALL, json!({"pass_rate": 0.896}));
    let at_least = |rate| home.run(&["fresh", "--node", "specs/brew", "--min-pass-rate", rate]);
    at_least("0.896").success();
    at_least("0.9").exits(1).complains("passes 89.6% where 90% is required");
    at_least("90").exits(2);
}

#[test]
fn a_search_finds_nodes_whatever_their_subject() {
    let home = measured();
    home.write("AGENTS.md", "Be brief.\n");
    home.write("specs/agents/eval.md", "subject: AGENTS.md\n");
    let report = home.json(&["fresh", "."]);
    assert_eq!(column(&report["results"], "target"), ["AGENTS.md", SUBJECT]);
    assert_eq!(column(&report["results"], "verdict"), ["absent", "current"]);
    assert_eq!(named(&home.json(&["list", "."]), "brew")["freshness"], "current");
}
