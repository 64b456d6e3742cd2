use serde_json::json;

use super::*;

const RULE: &str = "shop/.ai-hub/rules/core.md";

/// As on a teammate's computer, which has only the repository.
fn forget_backups(home: &TestHome) {
    home.remove("data");
}

fn both_edit(home: &TestHome) {
    home.replace(RULE, "One.", "Mine.");
    home.replace("hub/rules/core.md", "Four.", "Theirs.");
}

#[track_caller]
fn assert_merges(home: &TestHome) {
    assert_eq!(answer(home, &["upgrade", "--sync"])["merged"], json!([".ai-hub/rules/core.md"]));
    assert_eq!(home.read(RULE), "Mine.\n\nTwo.\n\nThree.\n\nTheirs.\n");
    assert_in_sync(home);
}

#[test]
fn a_newer_catalog_reaches_untouched_copies() {
    let home = synced(&[]);
    home.replace("hub/presets/base/preset.yaml", "version: 1", "version: 2");
    home.replace("hub/presets/base/preset.yaml", "[brew]", "[brew, pour]");
    home.replace("hub/presets/base/preset.yaml", "[taster]", "[]");
    home.append("hub/rules/core.md", "Five.\n");
    home.remove("hub/skills/shared/brew/cup.png");
    home.write("hub/skills/shared/brew/times.md", "Four minutes.\n");
    set_mode(&home, "hub/skills/shared/brew/boil.sh", 0o644);
    home.append("shop/.ai-hub/skills/brew/SKILL.md", "Mine.\n");
    project(&home, &["check"]).exits(1).prints("the catalog has 2");

    let report = answer(&home, &["upgrade", "--sync"]);
    assert_eq!(report["collisions"], json!([".ai-hub/skills/brew/SKILL.md"]));
    assert!(home.read("shop/.claude/rules/core.md").ends_with("Five.\n"));
    let skills = files(&home, "shop/.claude/skills");
    assert_eq!(
        skills.keys().collect::<Vec<_>>(),
        ["brew/SKILL.md", "brew/boil.sh", "brew/times.md", "pour/SKILL.md"]
    );
    assert!(skills["brew/SKILL.md"].0.ends_with(b"Mine.\n") && !skills["brew/boil.sh"].1);
    assert!(!home.path("shop/.ai-hub/agents").exists());
    assert_in_sync(&home);
    assert_eq!(answer(&home, &["upgrade"])["files"], json!([]));
}

#[test]
fn an_edited_copy_is_merged_after_review() {
    let home = synced(&[]);
    both_edit(&home);
    project(&home, &["upgrade"]).exits(1).prints("+ Theirs.");
    assert!(home.read(RULE).ends_with("Four.\n"));
    assert_merges(&home);

    forget_backups(&home);
    home.replace("hub/rules/core.md", "Three.", "Third.");
    change(&home, &["upgrade"]).success();
    assert_eq!(home.read(RULE), "Mine.\n\nTwo.\n\nThird.\n\nTheirs.\n");
}

#[test]
fn a_sync_keeps_the_base_in_the_repository_for_as_long_as_it_is_needed() {
    let home = synced(&[]);
    home.replace(RULE, "One.", "Mine.");
    change(&home, &["sync"]).success();
    forget_backups(&home);
    home.replace("hub/rules/core.md", "Four.", "Theirs.");
    assert_merges(&home);
    assert_eq!(files(&home, "shop/.ai-hub/.base").len(), 1);
    home.replace(RULE, "Mine.", "One.");
    change(&home, &["sync"]).success();
    assert!(!home.path("shop/.ai-hub/.base").exists());
}

#[test]
fn the_base_is_found_in_the_repositorys_history() {
    let home = synced(&[]);
    commit(&home, "shop");
    both_edit(&home);
    commit(&home, "shop");
    forget_backups(&home);
    assert_merges(&home);
}

#[test]
fn with_no_base_nothing_is_guessed() {
    let home = synced(&[]);
    both_edit(&home);
    forget_backups(&home);
    let before = files(&home, "shop");
    let report = change(&home, &["upgrade", "--json"]).exits(1).json();
    assert_eq!(
        (&report["withoutBase"], &report["open"]),
        (&json!([".ai-hub/rules/core.md"]), &json!([".ai-hub/rules/core.md"]))
    );
    change(&home, &["upgrade", "--take-theirs"]).exits(1).complains("--force");
    assert!(files(&home, "shop") == before);
    change(&home, &["upgrade", "--keep-mine"]).success();
    assert_eq!(home.read(RULE), "Mine.\n\nTwo.\n\nThree.\n\nFour.\n");
}

#[test]
fn an_edited_item_that_the_preset_drops_keeps_its_files() {
    let home = synced(&[]);
    home.append("shop/.ai-hub/agents/taster.md", "Mine.\n");
    home.replace("hub/presets/base/preset.yaml", "[taster]", "[]");
    change(&home, &["upgrade", "--force"]).success().prints("no longer published");
    assert!(home.read("shop/.ai-hub/agents/taster.md").ends_with("Mine.\n"));
}

#[test]
fn a_git_catalog_stays_at_its_commit_until_an_upgrade() {
    let home = with_catalog();
    commit(&home, "hub");
    let url = format!("file://{}", home.path("hub").display());
    change(&home, &["init", "--catalog", &url, "--sync"]).success();
    home.append("hub/rules/core.md", "Five.\n");
    home.append("hub/skills/shared/pour/SKILL.md", "Newer.\n");
    commit(&home, "hub");
    forget_backups(&home);
    project(&home, &["check"]).success().prints("not checked");
    change(&home, &["add", "skill", "pour"]).success();
    assert!(!home.read("shop/.ai-hub/skills/pour/SKILL.md").contains("Newer."));
    change(&home, &["upgrade", "--sync"]).success();
    assert!(
        home.read(RULE).ends_with("Five.\n")
            && is_executable(&home, "shop/.claude/skills/brew/boil.sh")
    );
    assert_eq!(project(&home, &["check", "--json"]).success().json()["notChecked"], json!([]));
}
