//! The recorded behaviour of the scripts whose files these are.

use serde_json::{Value, json};

use super::{Planning, fixture, started};

/// What is recorded for a plan, with its `product_should` carried out.
fn expected(name: &str, mut case: Value) -> Value {
    match (name, case["product_should"].is_string()) {
        (_, false) => {}
        ("empty.md", true) => {
            case["validate"]["summary"] = json!("empty.md: 0 tasks, 1 error");
            case["import_force_exit"] = json!(2);
        }
        ("weak-cycle.md", true) => {
            let validate = &mut case["validate"];
            validate["summary"] =
                json!("weak-cycle.md: 3 tasks, flip at task 3, tiers 1:2 3:1, 1 error, 1 warning");
            validate["errors"] = json!([{ "code": "need-cycle", "tasks": [1, 2] }]);
            validate["exit"] = json!(2);
            (case["import_exit"], case["import_force_exit"]) = (json!(2), json!(0));
            case["tasks"][0]["touches"] = json!(["src/hen house.rs", "tests/hen.rs"]);
        }
        _ => panic!("{name} has a product_should that this test does not know"),
    }
    case
}

fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

#[test]
fn every_recorded_case_holds() {
    let recorded: Value = serde_json::from_str(&fixture("expected.json")).unwrap();
    assert_eq!(recorded["plans"].as_object().unwrap().len(), 6);
    for (name, case) in recorded["plans"].as_object().unwrap() {
        let (case, home) = (expected(name, case.clone()), started());
        let exit = |code: &Value| code.as_i64().unwrap() as i32;
        home.write(name, fixture(name));

        let validated =
            home.plan(&format!("validate {name}")).exits(exit(&case["validate"]["exit"]));
        assert_eq!(validated.stdout.lines().next(), case["validate"]["summary"].as_str());
        let report = home.plan_json(&format!("validate {name}"));
        for level in ["errors", "warnings"] {
            let mut wanted = items(&case["validate"][level]).to_vec();
            let first_shared = wanted.iter().take_while(|it| it["code"] != "shared-path").count();
            wanted[first_shared..].sort_by_key(|it| it["path"].to_string());
            assert_eq!(items(&report[level]).len(), wanted.len(), "{name}: {report:#}");
            for (found, wanted) in items(&report[level]).iter().zip(&wanted) {
                for (key, value) in wanted.as_object().unwrap() {
                    assert_eq!(&found[key], value, "{name}: {found}");
                }
            }
        }

        home.plan(&format!("import {name}")).exits(exit(&case["import_exit"]));
        if let Some(code) = case.get("import_force_exit") {
            assert_eq!(home.tasks(), json!([]));
            home.plan(&format!("import {name} --force")).exits(exit(code));
        }
        assert_eq!(home.tasks(), case["tasks"], "{name}");

        for stage in items(&case["stages"]) {
            for command in items(&stage["after"]) {
                home.plan(command.as_str().unwrap()).success();
            }
            let ready = home.plan_json("ready");
            for key in ["ready", "clashes", "in_flight_clashes", "waiting", "flip_pending"] {
                assert_eq!(ready[key], stage[key], "{name}: {key} after {}", stage["after"]);
            }
            assert_eq!(home.plan("line").stdout.trim_end(), stage["line"]);
            let full = home.plan("line --full").stdout;
            assert_eq!(
                json!(full.lines().skip(1).collect::<Vec<_>>()),
                stage["line_full_rows_2_3"]
            );
        }
    }
}

#[test]
fn a_plan_reads_the_same_however_it_was_saved() {
    let (home, text) = (started(), fixture("warnings.md"));
    let answers = |bytes: Vec<u8>| {
        home.write("plan.md", bytes);
        home.plan("import plan.md").success();
        (home.plan_json("validate plan.md"), home.tasks())
    };
    let clean = answers(text.clone().into());
    let windows = format!("\u{FEFF}{}", text.replace('\n', "\r\n"));
    assert_eq!(answers(windows.encode_utf16().flat_map(u16::to_le_bytes).collect()), clean);
    assert_eq!(answers(windows.into()), clean);
    assert_eq!(answers(text.replace(' ', "\u{A0}").into()), clean);
    assert_eq!(answers(text.trim_end().replace('\n', "  \n").into()), clean);
}

#[test]
fn letters_in_an_old_encoding_are_not_silently_lost() {
    let home = started();
    let plan = fixture("clean.md").replace("station names", "caf\u{E9}s");
    home.write("plan.md", plan.chars().map(|it| it as u8).collect::<Vec<_>>());
    let line = 1 + plan.lines().position(|it| it.contains("caf")).unwrap();
    home.plan("import plan.md").exits(2).complains(&format!("as UTF-8 (line {line})"));
}

#[test]
fn a_newer_plan_is_checked_against_its_spec() {
    let home = started();
    let plan = fixture("clean.md")
        .replace("## Ground", "**Spec:** design.md\n## Ground")
        .replace("**Model:** cheap", "**Builds:** D1, D7, tides\n**Effort:** low")
        .replace("**Flips:**", "**Builds:** none, only wiring\n**Effort:** high\n**Flips:**");
    home.write("plan.md", plan);
    let codes = |level: &str| {
        let report = home.plan_json("validate plan.md");
        crate::support::column(&report[level], "code").join(" ")
    };
    assert_eq!(codes("errors"), "bad-builds bad-effort spec-missing");
    home.write("design.md", "```\n### D1. fenced\n```\n");
    assert_eq!(codes("errors"), "bad-builds bad-effort spec-no-decisions");
    home.write("design.md", "### D1. Centimetres\n### D2. One file\n");
    assert_eq!(codes("errors"), "bad-builds bad-effort unknown-decision decision-unbuilt");
    assert_eq!(codes("warnings"), ["no-builds"; 4].join(" "));

    home.replace("plan.md", ", tides", "");
    home.replace("plan.md", "Effort:** high", "Effort:** low");
    assert!(codes("errors").starts_with("downshifted-flip"));
    home.replace("plan.md", "**Effort:** low\n**Flips", "**Flips");
    home.remove("design.md");
    home.plan("import plan.md").success();
    assert_eq!(
        [&home.tasks()[1]["effort"], &home.tasks()[1]["model"]],
        [&json!("low"), &Value::Null]
    );
}
