//! The behavioural gate, as far as it needs no agent.

use serde_json::{Value, json};

use crate::support::TestHome;

const CASES: &str = "capability:\n  - scenario: Serve it.\n    must_include: [i0, i1, i2, i3]\n";

fn recorded() -> Value {
    serde_json::from_str(include_str!("../../fixtures/behaviour/expected.json")).unwrap()
}

fn with_raw(case: &str) -> TestHome {
    let home = TestHome::new();
    home.write_json("raw.json", recorded()[case]["raw"].take());
    home
}

#[test]
fn every_recorded_case_has_its_exit_code() {
    for (name, case) in recorded().as_object().unwrap() {
        let passes = case["expected"]["exit"] == 0 && case["product_should"] != "not pass";
        let run = with_raw(name).run(&["eval", "behaviour", "--score", "raw.json", "--json"]);
        assert_eq!(run.exits(i32::from(!passes)).json()["gate"]["pass"], passes, "{name}");
    }
}

#[test]
fn the_scorecard_says_what_was_not_checked_and_what_to_fix() {
    let run =
        with_raw("weak-two-of-three-dropped").run(&["eval", "behaviour", "--score", "raw.json"]);
    run.exits(1)
        .prints("Fail: absolute 9.6 (bar 8.5), lift +4.2 (bar +1.0), n = 1, 2 dropped.")
        .prints("| scenario-1 | 9.6 | 5.4 | +4.2 |")
        .prints("| scenario-3 | n/a | n/a | dropped: missing-grade |")
        .prints("Integrity was not checked")
        .prints("Quotes were not checked")
        .prints("## Must fix");
}

#[test]
fn a_raw_result_may_come_on_standard_input_as_windows_saves_it() {
    let home = with_raw("pass-two-slots");
    let text = format!("\u{FEFF}{}\r\n", home.read("raw.json"));
    home.write("wide.json", text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    let mut command = home.command(&["eval", "behaviour", "--score", "-"]);
    command.stdin(std::fs::File::open(home.path("wide.json")).unwrap());
    home.finish(&mut command).success().prints("Pass: absolute 8.6");
}

#[test]
fn what_is_no_raw_result_is_a_usage_error() {
    let home = with_raw("pass-two-slots");
    home.write("cut.json", "{\n\"scenarios\": [");
    home.run(&["eval", "behaviour", "--score", "cut.json"]).exits(2).complains("line 2");
    home.run(&["eval", "behaviour", "--holdout", "none.json"]).exits(2).complains("none.json");
    home.run(&["eval", "behaviour", "--score", "raw.json", "--holdout", "raw.json"]).exits(2);
    home.run(&["eval", "behaviour"]).exits(2);
    home.skill("tides");
    home.run(&["eval", "behaviour", "tides", "--score", "raw.json"])
        .exits(2)
        .complains("about brew");
}

#[test]
fn a_named_skill_supplies_the_checklist() {
    let home = with_raw("exactly-on-both-bars");
    home.skill("brew");
    home.write("brew/evals/cases.yaml", CASES);
    home.run(&["eval", "behaviour", "brew", "--score", "raw.json"]).success();
    home.replace("brew/evals/cases.yaml", "i3", "i3, i4");
    home.run(&["eval", "behaviour", "brew", "--score", "raw.json"]).exits(1).prints("absolute 7.6");
}

#[test]
fn a_hold_out_passes_on_any_lift_and_quotes_its_scenario() {
    let home = with_raw("high-score-no-lift");
    home.edit_json("raw.json", |raw| raw["holdoutScenario"] = json!("Brew for twelve."));
    home.run(&["eval", "behaviour", "--holdout", "raw.json"]).success().prints("Brew for twelve.");
    for (case, kind) in
        [("negative-half-rounds-up", "regression"), ("all-dropped", "indeterminate")]
    {
        let run = with_raw(case).run(&["eval", "behaviour", "--holdout", "raw.json", "--json"]);
        let answer = run.exits(1).json();
        assert_eq!([&answer["verdict"], &answer["kind"]], ["block", kind]);
    }
}

#[test]
fn a_baseline_that_read_the_skill_blocks_the_scores() {
    let home = with_raw("pass-two-slots");
    let score = || home.run(&["eval", "behaviour", "--score", "raw.json", "--transcripts", "logs"]);
    score().exits(1).prints("Blocked");
    home.write(
        "logs/agent-baseline.jsonl",
        "{\"type\":\"text\",\"text\":\"skills/brew/SKILL.md\"}\n",
    );
    score().success();
    let call = json!({ "type": "tool_use", "name": "Read", "input": { "file_path": "skills/brew/SKILL.md" } });
    home.append("logs/agent-baseline.jsonl", &call.to_string());
    assert!(!score().exits(1).prints("baseline-read-skill").stdout.contains("8.6"));
}

#[test]
fn doctor_needs_both_gates() {
    let home = TestHome::new();
    home.skill("brew");
    let doctor =
        |more: &[&str]| home.run(&[&["doctor", "brew", "--require-behaviour"], more].concat());
    home.run(&["doctor", "brew"]).success();
    doctor(&[]).exits(1).prints("never measured");
    doctor(&["--format", "github"]).exits(1).prints("::error");

    let file = "brew/evals/results/behaviour-api-m.json";
    let evaluated = home.evaluated("brew", &["SKILL.md"]);
    home.write_json(
        file,
        json!({ "kind": "behaviour", "gate": { "pass": true }, "evaluated": evaluated }),
    );
    doctor(&[]).success();
    doctor(&["--level", "tested"]).exits(1);
    home.edit_json(file, |record| record["gate"]["pass"] = json!("true"));
    doctor(&[]).exits(1).prints("no pass");
    home.write(file, "{");
    doctor(&[]).exits(1).prints("cannot be read");
}

#[test]
fn harden_says_what_it_lacks_before_it_looks_for_an_agent() {
    let home = TestHome::new();
    home.skill("brew");
    let answer = home.run(&["harden", "brew", "--json"]).exits(1).json();
    let expected = json!({ "skillId": "brew", "error": "no-capability-scenarios", "history": [], "committed": null });
    assert_eq!(answer, expected);
    home.write("brew/evals/cases.yaml", CASES);
    home.run(&["harden", "brew", "--commit"]).exits(2).complains("git");
    home.run(&["harden", "show", "brew"]).exits(2).complains("never been hardened");
    home.run(&["eval", "behaviour", "brew", "--validate"])
        .exits(1)
        .prints("should_trigger is not a list");
}
