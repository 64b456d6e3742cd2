//! The freshness of a skill's own records.

use serde_json::{Value, json};

use crate::support::samples::{LATEST, PNG, sha256};
use crate::support::{TestHome, named};

const SUBJECT: [&str; 4] = ["SKILL.md", "notes", "notes/green.md", "notes/leaf.png"];
/// The one example whose record has case hashes and is current.
const EXAMPLE: &str = "data/examples/tide-table";

fn measured() -> TestHome {
    let home = TestHome::new();
    home.tested_skill();
    home.write("brew/notes/green.md", "Cooler water.\nShorter time.\n");
    home.write("brew/notes/leaf.png", PNG);
    home.write_json(LATEST, home.result(&SUBJECT));
    home
}

fn with_example() -> TestHome {
    let home = TestHome::new();
    home.run(&["examples"]).success();
    home
}

/// `fresh`, which hashes, and `list`, which may use the index, must agree.
#[track_caller]
fn assert_verdict(home: &TestHome, skill: &str, verdict: &str) -> Value {
    let run = home.run(&["fresh", skill, "--json"]);
    let result = run.json()["results"][0].take();
    assert_eq!(result["verdict"], verdict, "{result:#}");
    assert_eq!(home.json(&["list", skill])["skills"][0]["freshness"], verdict);
    run.exits(i32::from(verdict != "current"));
    result["mismatched"].clone()
}

#[test]
fn an_edit_is_stale_until_it_is_undone() {
    let home = measured();
    assert_verdict(&home, "brew", "current");
    home.replace("brew/notes/green.md", "Cooler", "Hotter");
    assert_eq!(assert_verdict(&home, "brew", "stale"), json!(["notes/green.md (content changed)"]));
    home.replace("brew/notes/green.md", "Hotter", "Cooler");
    assert_verdict(&home, "brew", "current");
}

#[test]
fn an_added_or_deleted_file_is_stale_and_named() {
    for file in
        ["extra.md", "notes/extra.md", "scripts/new/run.sh", "notes/evals/x.md", "dist/a.js"]
    {
        let home = measured();
        home.write(&format!("brew/{file}"), "new\n");
        let mismatched = assert_verdict(&home, "brew", "stale");
        assert!(mismatched.as_array().unwrap().contains(&json!(format!("{file} (added)"))));
    }
    let home = measured();
    home.remove("brew/notes/green.md");
    assert_eq!(assert_verdict(&home, "brew", "stale")[1], "notes/green.md (missing from the tree)");
}

#[test]
fn a_file_that_an_unchanged_folder_entry_shows_was_there_is_only_a_note() {
    let home = measured();
    home.write_json(LATEST, home.result(&SUBJECT[..3]));
    home.run(&["fresh", "brew"]).success().prints("does not cover notes/leaf.png");
}

#[test]
fn misses_results_junk_and_tool_folders_change_no_verdict() {
    let home = with_example();
    home.append(
        &format!("{EXAMPLE}/MISSES.md"),
        "\n## m9 · 2031-03-09 · open\n- What happened: x\n",
    );
    home.copy(
        format!("{EXAMPLE}/evals/results/latest.json"),
        &format!("{EXAMPLE}/evals/results/tasks-a-b.json"),
    );
    for file in [
        ".DS_Store",
        "references/Thumbs.db",
        ".SKILL.md.swp",
        ".git/HEAD",
        "references/__pycache__/a.pyc",
    ] {
        home.write(&format!("{EXAMPLE}/{file}"), "x");
    }
    assert_verdict(&home, EXAMPLE, "current");
}

#[test]
fn a_crlf_copy_is_as_fresh_until_a_byte_of_an_image_changes() {
    let home = measured();
    home.copy("brew", "copy/brew");
    home.replace("copy/brew/SKILL.md", "\n", "\r\n");
    home.replace("copy/brew/notes/green.md", "\n", "\r\n");
    assert_verdict(&home, "copy/brew", "current");
    home.write("copy/brew/notes/leaf.png", [&PNG[..4], &PNG[5..]].concat());
    assert_eq!(
        assert_verdict(&home, "copy/brew", "stale"),
        json!(["notes/leaf.png (content changed)"])
    );
}

#[test]
fn a_record_made_on_mixed_line_ends_holds_for_an_lf_checkout() {
    let home = measured();
    home.edit_json(LATEST, |record| {
        let entry = &mut record["evaluated"][2];
        entry["sha256_lf"] = entry["sha256"].take();
        entry["sha256"] = json!(sha256("Cooler water.\r\nShorter time.\n"));
    });
    assert_verdict(&home, "brew", "current");
}

#[test]
fn a_case_added_or_changed_is_incomplete_and_only_it_is_named() {
    let home = with_example();
    let evals = format!("{EXAMPLE}/evals/evals.json");
    home.edit_json(&evals, |_| {});
    home.replace(&evals, "\n", "\r\n");
    assert_verdict(&home, EXAMPLE, "current");
    let case =
        json!({"id": "neap", "prompt": "Is it a neap tide?", "expectations": ["contains:no"]});
    home.edit_json(&evals, |file| file["evals"].as_array_mut().unwrap().push(case));
    assert_eq!(assert_verdict(&home, EXAMPLE, "incomplete"), json!(["neap (case added)"]));
    home.edit_json(&evals, |file| file["evals"][0]["prompt"] = json!("Another question?"));
    let mismatched = assert_verdict(&home, EXAMPLE, "incomplete");
    assert!(mismatched[0].as_str().unwrap().ends_with("(case changed)") && mismatched[2].is_null());
    home.append(&format!("{EXAMPLE}/SKILL.md"), "More.\n");
    assert_eq!(assert_verdict(&home, EXAMPLE, "stale"), json!(["SKILL.md (content changed)"]));
}

#[test]
fn cases_that_can_no_longer_be_read_are_not_current() {
    let home = with_example();
    home.write(&format!("{EXAMPLE}/evals/triggers.json"), "[");
    assert_verdict(&home, EXAMPLE, "current");
    home.write(&format!("{EXAMPLE}/evals/evals.json"), "{\"evals\": [");
    assert_eq!(
        assert_verdict(&home, EXAMPLE, "incomplete"),
        json!(["evals/evals.json (unreadable)"])
    );
}

#[test]
fn a_record_without_case_hashes_is_judged_on_its_files_alone() {
    let home = measured();
    home.replace("brew/evals/evals.json", "Steep", "Brew");
    assert_verdict(&home, "brew", "current");
}

#[test]
fn the_worst_of_the_newest_record_of_each_kind_decides() {
    let home = measured();
    let triggers = |host, day| {
        let mut record = home.result(&SUBJECT);
        record["run_at"] = json!(format!("2031-03-0{day}T00:00:00Z"));
        home.write_json(&format!("brew/evals/results/triggers-{host}-small.json"), record);
    };
    triggers("gemini", 1);
    home.append("brew/SKILL.md", "More.\n");
    home.write_json(LATEST, home.result(&SUBJECT));
    assert_verdict(&home, "brew", "stale");
    triggers("codex", 2);
    assert_verdict(&home, "brew", "current");
}

#[test]
fn no_result_and_a_result_without_hashes_are_told_apart() {
    let home = measured();
    home.edit_json(LATEST, |record| record["evaluated"] = json!(null));
    assert_verdict(&home, "brew", "absent");
    home.run(&["list", "brew"]).prints("Not tied to these files");
    home.remove(LATEST);
    assert_verdict(&home, "brew", "absent");
    assert_eq!(named(&home.json(&["list", "brew"]), "brew")["measured"], false);
    home.run(&["list", "brew"]).prints("Tested · never run");
}

#[test]
fn a_broken_record_is_named_and_affects_no_other() {
    let home = measured();
    home.write("brew/evals/results/gain-codex-small.json", "{");
    assert_verdict(&home, "brew", "current");
    home.run(&["fresh", "brew"])
        .prints("skipped (unreadable): evals/results/gain-codex-small.json");
    home.write(LATEST, "[]");
    assert_verdict(&home, "brew", "absent");
}

#[test]
fn a_stale_result_waits_in_the_inbox_and_can_be_snoozed() {
    let mut home = measured();
    home.run(&["folder", "add", "brew"]).success();
    home.append("brew/SKILL.md", "More.\n");
    let row = home.json(&["inbox"])["groups"][0]["rows"][0].take();
    assert_eq!([&row["name"], &row["cause"]], ["brew", "stale"]);
    home.run(&["snooze", row["key"].as_str().unwrap(), "--days", "2"]).success();
    assert_eq!(home.json(&["inbox"])["groups"], json!([]));
    home.set("SUPERSKILL_NOW", "2031-03-13").run(&["inbox"]).prints("Stale results");
}
