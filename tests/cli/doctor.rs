//! Levels, the to-do list and exit codes.

use serde_json::{Value, json};

use crate::support::samples::{APPROVAL, LATEST, OUTPUT};
use crate::support::{TestHome, column, failures, finding, named};

fn superskill() -> TestHome {
    let home = TestHome::new();
    home.skill_awaiting_approval();
    home.approve_without_seal();
    home
}

fn scored(home: &TestHome, flags: &[&str]) -> Value {
    home.json(&[&["doctor", "brew"], flags].concat())["skills"][0].take()
}

#[test]
fn each_level_has_the_next_ones_failures_as_its_to_do_list() {
    let home = TestHome::new();
    let assert_level = |held: usize, to_do: &[&str]| {
        let levels = ["none", "skill", "tested", "superskill"];
        let skill = scored(&home, &[]);
        assert_eq!(
            (&skill["level"], &*column(&skill["next"], "rule")),
            (&json!(levels[held]), to_do)
        );
        for (asked, level) in levels.iter().enumerate().skip(1) {
            let run = home.run(&["doctor", "brew", &format!("--level={level}"), "--json"]);
            let report = run.exits(i32::from(asked > held)).json();
            assert_eq!([&report["target"], &report["ok"]], [&json!(level), &json!(asked <= held)]);
        }
    };
    home.write("brew/SKILL.md", "---\nname: Claude\n---\n");
    assert_level(
        0,
        &["name-format", "name-matches-folder", "name-reserved-words", "description-length"],
    );
    home.skill("brew");
    assert_level(1, &["evals-present", "triggers-present"]);
    home.tested_skill();
    assert_level(2, &["golden-approved", "misses-log-present", "run-evidence"]);
    home.skill_awaiting_approval();
    home.approve_without_seal();
    assert_level(3, &[]);
}

#[test]
fn a_finding_has_a_file_a_line_and_advice() {
    let home = TestHome::new();
    home.skill("brew");
    home.write("brew/scripts/run.sh", "#!/bin/sh\ncat /Users/kettle7/tea.txt\n");
    let skill = scored(&home, &[]);
    assert_eq!(skill["path"], "~/brew");
    let found = finding(&skill, "no-absolute-paths");
    let place = json!([found["severity"], found["level"], found["file"], found["line"]]);
    assert_eq!(place, json!(["fail", "skill", "scripts/run.sh", 2]));
    home.run(&["doctor", "brew"])
        .exits(1)
        .prints("scripts/run.sh:2")
        .prints(found["fix"].as_str().unwrap());
}

#[test]
fn build_output_is_not_held_against_a_skill() {
    let home = TestHome::new();
    home.skill("brew");
    for folder in ["dist", "tools/build", "node_modules"] {
        home.write(&format!("brew/{folder}/out.js"), "open('/Users/kettle7/tea.txt')\n");
    }
    home.run(&["doctor", "brew"]).success();
}

#[test]
fn usage_and_path_errors_exit_2_and_print_no_report() {
    let home = TestHome::new();
    home.skill("brew");
    home.folder("empty");
    let wrong: [&[&str]; 9] = [
        &["doctor"],
        &["doctor", "missing"],
        &["doctor", "brew", "missing"],
        &["doctor", "empty"],
        &["doctor", "brew/SKILL.md"],
        &["doctor", "brew", "--level", "none"],
        &["doctor", "--unknown", "brew"],
        &["doctor", "brew", "--now", "tomorrow"],
        &["explain", "no-such-rule"],
    ];
    for arguments in wrong {
        let run = home.run(&[arguments, &["--json"]].concat()).exits(2).complains("error: ");
        assert_eq!(run.stdout, "", "{arguments:?}");
    }
}

#[test]
fn a_skill_named_twice_or_as_the_current_folder_is_scored_once() {
    let home = TestHome::new();
    home.skill("brew");
    let mut command = home.command(&["doctor", ".", "..", "../brew/", "--json"]);
    let report = home.finish(command.current_dir(home.path("brew"))).success().json();
    assert_eq!(column(&report["skills"], "path"), ["~/brew"]);
}

#[test]
fn runs_and_open_misses_age_by_the_pinned_clock() {
    let mut home = superskill();
    home.write("brew/MISSES.md", "## m1 · 2031-03-01 · open\n- What happened: It boiled sencha.\n");
    let expected: [(&str, &[&str]); 4] = [
        ("2031-03-15T23:59:59Z", &[]),
        ("2031-03-16", &["no-stale-open-miss"]),
        ("2031-04-04T09:59:59Z", &["no-stale-open-miss"]),
        ("2031-04-04T10:00:00Z", &["no-stale-open-miss", "run-fresh"]),
    ];
    for (now, failing) in expected {
        assert_eq!(failures(&scored(&home, &["--now", now])), failing, "{now}");
        let listed = home.set("SUPERSKILL_NOW", now).json(&["list", "brew"]);
        assert_eq!(named(&listed, "brew")["level"] == "superskill", failing.is_empty(), "{now}");
    }
}

#[test]
fn a_stale_run_fails_and_a_doubtful_one_fails_only_when_strict() {
    let home = TestHome::new();
    home.skill_awaiting_approval();
    home.approve("brew", "sencha");
    let failing = |flags| failures(&scored(&home, flags)).join(" ");
    assert_eq!(failing(&["--strict"]), "");
    for (field, value) in
        [("evaluated", json!(null)), ("case_hashes", json!([{"id": "assam", "sha256": "0"}]))]
    {
        home.write_json(LATEST, home.result(&["SKILL.md"]));
        home.edit_json(LATEST, |record| record[field] = value);
        assert_eq!([failing(&[]), failing(&["--strict"])], ["", "run-fresh"], "{field}");
        home.run(&["doctor", "brew"]).prints("warn  evals/results/latest.json");
    }
    home.append("brew/SKILL.md", "More.\n");
    assert_eq!(failing(&[]), "run-fresh");
}

#[test]
fn proof_that_shows_nothing_makes_no_superskill() {
    let hollow = [
        ("run_at", json!("2099-01-01")),
        ("without_skill", json!({"pass_rate": null})),
        ("without_skill", json!({"pass_rate": 0.889})),
        ("with_skill", json!({"pass_rate": "0.9"})),
    ];
    for (field, value) in hollow {
        let home = superskill();
        home.edit_json(LATEST, |record| record[field] = value);
        assert_eq!(failures(&scored(&home, &[])), ["run-evidence"], "{field}");
    }
    for (file, text) in [(OUTPUT, " \n"), (APPROVAL, "{\"approved_by\": \" \"}"), (APPROVAL, "{")] {
        let home = superskill();
        home.write(file, text);
        assert!(failures(&scored(&home, &[])).contains(&"golden-approved"), "{file}: {text}");
    }
}

#[test]
fn every_rule_is_explained() {
    let home = TestHome::new();
    let report = home.json(&["explain"]);
    let rules = column(&report["rules"], "rule");
    assert_eq!(rules.len(), 28);
    for rule in rules {
        home.run(&["explain", rule]).success().prints(rule).prints("What to do");
    }
}
