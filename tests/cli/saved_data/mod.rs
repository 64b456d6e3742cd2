//! A home as version 0.1.0 left it. Every later version must find all of it whole.
//!
//! The journal and the records hold absolute paths, so the home is mounted where it was made.
#![cfg(target_os = "linux")]

mod making;

use serde_json::json;

use crate::install::{exists, sm};
use crate::support::{TestHome, column, named};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../fixtures/saved-data");
const POUR: &str = ".claude/skills/pour/SKILL.md";

fn saved_home() -> TestHome {
    let mut home = TestHome::with_git();
    let archive = format!("{FOLDER}/0.1.0.tar.gz");
    home.tool("tar", &["--extract", "--no-same-owner", "--file", &archive]).success();
    home.mount_at_fixed_path();
    home
}

/// The answer to `--json`, which must come with no warning.
#[track_caller]
fn answer(home: &TestHome, line: &str) -> serde_json::Value {
    let run = sm(home, &format!("{line} --json"));
    assert!(run.code < 2 && !run.stderr.contains("warning"), "{line}\n{run}");
    run.json()
}

#[test]
fn what_the_user_chose_still_holds() {
    let home = saved_home();
    assert_eq!(answer(&home, "settings")["preferences"]["theme"], "dark");
    let list = answer(&home, "list");
    assert_eq!(list["problems"], json!([]));
    assert_eq!(named(&list, "brew")["path"], "/home/user/brew");
    assert_eq!(named(&list, "whisk")["ownership"], "installed");
    sm(&home, "accepted").success().prints("Our own installer");
    sm(&home, "signers list").success().prints("colleague@example.com");
    sm(&home, "source list").success().prints("remotes/shop.git");
    sm(&home, "changed whisk").success().prints("Whisk briskly.");
    sm(&home, "eval proposals").success().prints("Steep hojicha");
    assert_eq!(named(&answer(&home, "usage"), "pour")["uses"], 2);
}

#[test]
fn a_sealed_golden_is_still_sealed_and_the_key_still_signs() {
    let home = saved_home();
    assert_eq!(home.approval("brew"), "sealed");
    home.copy("brew/goldens/sencha", "brew/goldens/tencha");
    home.remove("brew/goldens/tencha/APPROVAL.json");
    home.approve("brew", "tencha");
    assert_eq!(answer(&home, "show brew")["goldens"][1]["approval"]["state"], "sealed");

    // Only the data folder knows that this one was sealed here.
    home.approve_without_seal();
    assert_eq!(home.approval("brew"), "void");
}

#[test]
fn the_history_is_whole_and_can_be_undone() {
    let home = saved_home();
    let history = answer(&home, "history");
    assert_eq!(history["problems"], json!([]));
    let kinds = ["switch", "remove", "install", "install", "result", "miss", "approve"];
    assert_eq!(column(&history["operations"], "kind"), kinds);

    sm(&home, "undo --yes").success();
    assert!(!exists(&home, ".claude/settings.json"));
    sm(&home, "undo --yes").success();
    assert_eq!(home.read(".claude/skills/caddy/leaves/69.md"), "Leaf 69\n");
}

#[test]
fn an_update_merges_against_the_saved_base() {
    let home = saved_home();
    sm(&home, "update --check --offline").exits(1).prints("pour");
    sm(&home, "update --offline --yes").success();
    let merged = home.read(POUR);
    assert!(merged.contains("license: MIT") && merged.contains("My own line."), "{merged}");

    let shop = home.upstream("shop");
    shop.write("pour/SKILL.md", merged.replace("\nMy own line.\n", "").replace("MIT", "ISC"))
        .publish();
    sm(&home, "update --yes").success();
    assert_eq!(home.read(POUR), merged.replace("MIT", "ISC"));
}

#[test]
fn runs_and_comparisons_still_report() {
    let home = saved_home();
    assert_eq!(named(&answer(&home, "list"), "brew")["freshness"], "stale");
    let runs = answer(&home, "eval runs");
    let run = column(&runs["runs"], "id").pop().unwrap();
    sm(&home, &format!("eval report {run}")).success().prints("100%").prints("oolong");
    sm(&home, &format!("compare brew --static --before {run}")).prints("Use boiling water.");
    let earlier = answer(&home, "compare brew --list");
    let comparison = earlier["comparisons"][0]["id"].as_str().unwrap();
    sm(&home, &format!("compare --show {comparison}")).exits(1).prints("oolong");
    sm(&home, "compare pour --list").success().prints("kept:");
}
