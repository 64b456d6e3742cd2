//! A project in ai-hub's formats, made from a catalog that we do not have.

use serde_json::json;

use super::*;

const FIXTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../fixtures/ai-hub-project");

fn inherited() -> TestHome {
    let home = TestHome::new();
    home.copy(FIXTURE, "shop");
    home
}

#[test]
fn it_passes_the_check_and_a_sync_leaves_it_unchanged() {
    let home = inherited();
    let before = files(&home, "shop");
    let check = project(&home, &["check", "--json"]).success().json();
    assert_eq!(check["notChecked"], json!(["selection", "presetVersion"]));
    assert_eq!(
        check["notRendered"],
        json!([".claude/rules/preflight.md", ".claude/skills/pour/SKILL.md"])
    );
    change(&home, &["sync", "--force"])
        .success()
        .prints(".claude/rules/preflight.md")
        .prints("not checked");
    assert!(files(&home, "shop") == before);
    change(&home, &["upgrade"]).exits(2).prints("--catalog");
}

#[test]
fn a_lock_of_version_1_is_read_the_same() {
    let home = inherited();
    home.replace(
        "shop/sync.lock.json",
        "\"version\": 2,\n  \"generatorVersion\": \"1.0.0\",",
        "\"version\": 1,",
    );
    assert_in_sync(&home);
    assert_eq!(answer(&home, &["sync"])["files"], json!([]));
}

#[test]
fn a_change_touches_only_what_it_must_and_keeps_what_is_opaque() {
    let home = inherited();
    home.edit_json("shop/.ai-hub/manifest.json", |it| it["speckit"] = json!({ "on": true }));
    let inventory = json_in(&home, "shop/.ai-hub/manifest.json");
    let before = files(&home, "shop");
    home.skill("shop/.ai-hub/skills/roast");
    change(&home, &["add", "skill", "roast", "--sync"]).success();
    assert_in_sync(&home);

    let after = files(&home, "shop");
    let changed: Vec<_> =
        before.keys().filter(|path| before.get(*path) != after.get(*path)).collect();
    assert_eq!(
        changed,
        [".ai-hub/manifest.json", "manifest.yaml", "opencode.json", "sync.lock.json"]
    );
    let fresh = json_in(&home, "shop/.ai-hub/manifest.json");
    for key in ["generatedBy", "engine", "roles", "commands", "labels", "speckit"] {
        assert_eq!(fresh[key], inventory[key]);
    }
    assert_eq!(fresh["skills"], json!(["brew", "pour", "roast"]));
    let lock = json_in(&home, "shop/sync.lock.json");
    assert_eq!(lock["files"][".claude/rules/preflight.md"]["markerSource"], "engine/preflight.md");
    assert!(lock["sources"]["@engine/engine/preflight.md"].is_string());
}

#[test]
fn drift_is_found_in_it_and_carried_back() {
    let home = inherited();
    home.append("shop/.cursor/rules/brew.mdc", "Serve at once.\n");
    assert_eq!(problems(&home)[0], "hand-edited .cursor/rules/brew.mdc");
    change(&home, &["carry"]).success();
    assert!(
        home.read("shop/.ai-hub/skills/brew/SKILL.md").ends_with("(times.md).\nServe at once.\n")
    );
    assert!(home.path("shop/.cursor/skills/brew/times.md").exists());
    assert_in_sync(&home);
}
