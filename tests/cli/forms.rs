//! `case`, `trigger` and `golden`.

use std::fs;

use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::support::{TestHome, column, corpus};

const EVALS: &str = "brew/evals/evals.json";

fn with_skill() -> TestHome {
    let home = TestHome::new();
    home.skill("brew");
    home
}

fn add(home: &TestHome, prompt: &str, more: &[&str]) -> crate::support::Run {
    home.run(&[&["case", "add", "brew", prompt, "--expect", "contains:min"], more].concat())
}

#[test]
fn the_forms_take_a_skill_from_placeholders_to_tested() {
    let home = with_skill();
    home.run(&["init", "brew"]).success();
    add(&home, "Sencha?", &[]).prints("Saved task 1 in evals/evals.json");
    add(&home, "Assam?", &["--expect", "Names the tea"]).success();
    home.run(&["case", "edit", "brew", "2", "--drop-expect", "1", "--expect", "regex:(?i)4 min"])
        .success();
    home.run(&["golden", "add", "brew", "--input", "Mint?", "--output", "Five."])
        .prints("goldens/g1");
    home.write("queries.txt", "- one\r\n2. two\n\nthree\nTwo.\nfour\nfive\nsix\nseven\n");
    home.run(&["trigger", "add", "brew", "--from", "queries.txt"])
        .prints("Added 7")
        .complains("“Two.”. It repeats");
    assert_snapshot!(home.run(&["case", "list", "brew"]), @r"
    exit: 0
    1  Sencha?
      1  contains:min
    2  Assam?
      1  Names the tea
      2  regex:(?i)4 min

    For “tested”
      tasks and goldens  3 (needs 3)
      trigger queries    7 (needs 10)
      should fire        7 (needs 3)
      should not fire    0 (needs 3)
    ");
    home.run(&["trigger", "add", "brew", "--not", "eggs", "rice", "toast", "pasta"]).success();
    home.run(&["trigger", "edit", "brew", "1", "--should-trigger", "false"]).success();
    home.run(&["trigger", "remove", "brew", "2"]).prints("Removed “two”");
    home.run(&["doctor", "brew", "--level", "tested"]).success();
    assert!(!(home.read(EVALS) + &home.read("brew/evals/triggers.json")).contains("REPLACE"));
}

#[test]
fn a_case_that_would_not_count_is_refused_with_the_reason() {
    let home = with_skill();
    add(&home, "Sencha?", &["--id", "green"]).success();
    let before = home.read(EVALS);
    add(&home, "sencha", &[]).exits(2).complains("Task green says the same");
    add(&home, "Mate?", &["--id", "green"]).exits(2).complains("taken");
    add(&home, "Mate?", &["--expect", "regex:[a"])
        .exits(2)
        .complains("“[a” is not a valid pattern");
    add(&home, "Mate?", &["--file", "../../x"]).exits(2).complains("outside the skill");
    add(&home, "TODO", &[]).exits(2).complains("placeholder");
    home.run(&["case", "add", "brew", "Mate?"]).exits(2).complains("at least one expectation");
    home.run(&["case", "edit", "brew", "green", "--drop-expect", "2"]).exits(2);
    home.run(&["case", "remove", "brew", "black"]).exits(1).complains("black");
    assert_eq!(home.read(EVALS), before);
}

#[test]
fn a_file_keeps_its_encoding_and_line_ends() {
    let forms: [fn(&str) -> Vec<u8>; 2] =
        [|text| text.into(), |text| text.encode_utf16().flat_map(u16::to_le_bytes).collect()];
    for saved in forms {
        let home = with_skill();
        let start = "\u{FEFF}[\r\n {\"query\": \"茶\", \"assertions\": [\"x\"], \"mine\": 1.0}";
        home.write(EVALS, saved(&format!("{start}\r\n]")));
        add(&home, "Mate?", &[]).success();
        let added = r#"{"query": "Mate?", "assertions": ["contains:min"]}"#;
        assert_eq!(
            fs::read(home.path(EVALS)).unwrap(),
            saved(&format!("{start},\r\n {added}\r\n]"))
        );
    }
}

#[test]
fn a_broken_file_is_never_overwritten_or_bypassed() {
    for (file, text) in [(EVALS, "[\n{},\n]"), ("brew/evals/cases.yaml", "a: 1\nb: 2\nc: d: e\n")] {
        let home = with_skill();
        home.write(file, text);
        add(&home, "Mate?", &[]).exits(1).complains("was left as it is. Line 3");
        home.run(&["case", "list", "brew"]).success().complains("line 3");
        assert_eq!(home.read(file), text);
        assert_eq!(fs::read_dir(home.path("brew/evals")).unwrap().count(), 1);
    }
}

#[test]
fn an_edit_from_an_old_listing_is_refused() {
    let home = with_skill();
    add(&home, "Sencha?", &[]).success();
    let listed = home.json(&["case", "list", "brew"]);
    home.replace(EVALS, "Sencha?", "Gyokuro?");
    let token = column(&listed["tasks"], "token")[0];
    home.run(&["case", "remove", "brew", "1", "--token", token]).exits(1).complains("has changed");
    assert!(home.read(EVALS).contains("Gyokuro?"));
}

#[test]
fn cases_of_other_tools_and_places_are_read_only() {
    let home = with_skill();
    home.write("brew/evals/steep/prompt.md", "Steep it.");
    home.write_json(
        "evals/evals.json",
        json!({"skill_name": "brew", "evals": [{"id": "far", "prompt": "Far"}]}),
    );
    home.run(&["case", "edit", "brew", "steep", "--prompt", "x"]).exits(1).complains("plugin eval");
    home.run(&["case", "remove", "brew", "far"]).exits(1).complains("outside the skill");
    add(&home, "Mate?", &[]).prints("in evals/evals.json");
}

#[test]
fn a_task_closes_a_miss_in_one_change() {
    let home = with_skill();
    home.run(&["miss", "brew", "Boiled it."]).success();
    add(&home, "Sencha?", &["--closes", "m2"]).exits(1).complains("m1");
    assert!(!home.path(EVALS).exists());
    add(&home, "Sencha?", &["--closes", "m1"]).success();
    assert!(home.read("brew/MISSES.md").contains("- Eval: 1"));
    home.run(&["undo", "--yes"]).success();
    assert!(!home.path(EVALS).exists() && home.read("brew/MISSES.md").contains("· open"));
}

#[test]
fn a_golden_is_edited_and_removed_only_while_no_approval_stands() {
    let home = with_skill();
    home.run(&["golden", "add", "brew", "--id", "../x", "--input", "a", "--output", "b"]).exits(2);
    home.run(&["golden", "add", "brew", "--input", "a"])
        .exits(2)
        .complains("an input and an output");
    home.write("brew/goldens/mint/input.txt", "Mint?");
    home.write("brew/goldens/mint/answer.txt", "Four.\r\n");
    home.run(&["golden", "edit", "brew", "mint", "--output", "Five."]).success();
    assert_eq!(
        home.read("brew/goldens/mint/input.txt") + &home.read("brew/goldens/mint/answer.txt"),
        "Mint?Five.\r\n"
    );

    home.write_json(
        "brew/goldens/mint/APPROVAL.json",
        json!({"approved_by": "Ada", "approved_at": "2031-03-01"}),
    );
    home.run(&["golden", "edit", "brew", "mint", "--output", "Six."]).exits(1).complains("Revoke");
    home.run(&["golden", "remove", "brew", "mint"]).exits(1).complains("Revoke");
    home.run(&["revoke", "brew", "mint"]).success();
    home.run(&["golden", "remove", "brew", "mint"]).success();
    assert!(!home.path("brew/goldens/mint").exists());
    home.run(&["undo", "--yes"]).success();
    assert_eq!(home.json(&["golden", "list", "brew"])["goldens"][0]["state"], "void");
}

#[test]
fn real_eval_files_come_back_byte_for_byte_from_an_addition_and_its_removal() {
    let Some(corpus) = corpus("the forms on real eval files") else { return };
    let home = TestHome::new();
    let mut tried = 0;
    for path in column(&home.json(&["list", corpus.to_str().unwrap()])["skills"], "path") {
        if !["evals", "evaluations"].iter().any(|suite| home.path(path).join(suite).is_dir()) {
            continue;
        }
        let listed = home.json(&["case", "list", path]);
        let files =
            [column(&listed["tasks"], "file"), column(&listed["triggers"], "file")].concat();
        let own: Vec<_> = files.into_iter().filter(|file| !file.starts_with("../")).collect();
        if own.is_empty() {
            continue;
        }
        tried += 1;
        let skill = &format!("{tried}/{}", path.rsplit('/').next().unwrap());
        home.copy(path, skill);
        let drafts = |kind: &str| -> Vec<Value> {
            let mut rows = home.json(&["case", "list", skill])[kind].take();
            rows.as_array_mut().unwrap().iter_mut().map(|row| row["draft"].take()).collect()
        };
        let before: Vec<_> =
            listed["tasks"].as_array().unwrap().iter().map(|row| row["draft"].clone()).collect();
        let added = home.run(&[
            "case",
            "add",
            skill,
            "Ours: new",
            "--expect",
            "Is kind",
            "--expect",
            "regex:a+",
            "--json",
        ]);
        let added = added.success().json();
        assert!(
            before.is_empty()
                || own.contains(&added["file"].as_str().unwrap())
                || added["id"] == "ours-new"
        );
        assert_eq!(
            drafts("tasks").into_iter().filter(|it| it["id"] != added["id"]).collect::<Vec<_>>(),
            before
        );
        home.run(&["case", "remove", skill, added["id"].as_str().unwrap()]).success();

        home.run(&["trigger", "add", skill, "--not", "Ours: new"]).success();
        let number =
            drafts("triggers").iter().position(|it| it["query"] == "Ours: new").unwrap() + 1;
        home.run(&["trigger", "remove", skill, &number.to_string()]).success();
        for file in own {
            assert_eq!(
                home.read(&format!("{skill}/{file}")),
                home.read(&format!("{path}/{file}")),
                "{path}"
            );
        }
    }
    assert!(tried >= 65, "only {tried} skills had cases");
}

#[test]
fn a_command_says_what_keeps_its_edit_from_counting() {
    let home = with_skill();
    add(&home, "Sencha?", &["--file", "leaf.txt"]).success().complains("no file leaf.txt");
    home.run(&["case", "edit", "brew", "1"]).success().prints("Nothing was changed");
    home.write("talk.txt", "And mint?");
    let init = || home.run(&["init", "brew", "--from-session", "talk.txt"]).success();
    assert!(!init().stderr.contains("repeats"));
    init().complains("s2 repeats another task");
    home.write(EVALS, "{\n\"evals\": [");
    home.run(&["case", "remove", "brew", "1"]).exits(1).complains("evals/evals.json, line 2");
}

#[test]
fn removing_a_golden_names_the_miss_that_it_guarded() {
    let home = with_skill();
    home.run(&["golden", "add", "brew", "--input", "Mint?", "--output", "5 min"]).success();
    home.run(&["miss", "brew", "Said nine."]).success();
    home.run(&["fix", "brew", "m1", "--eval", "g1"]).success();
    home.run(&["golden", "remove", "brew", "g1"]).success().complains("m1 names it as its eval");
}
