use serde_json::json;

use super::*;

const MANIFEST: &str = "shop/manifest.yaml";

#[test]
fn add_and_remove_keep_comments_unknown_keys_and_line_ends() {
    let home = synced(&["--agents=full"]);
    home.replace(MANIFEST, "    - brew\n", "    # Our favourite.\n    - brew # Do not drop it.\n");
    home.replace(
        MANIFEST,
        "targets:\n  - claude\n",
        "targets: [claude-code] # For now.\ntracker: {kind: local}\n",
    );
    home.write(MANIFEST, home.read(MANIFEST).replace('\n', "\r\n"));
    let before = home.read(MANIFEST);

    change(&home, &["add", "skill", "pour", "--target=codex", "--sync"]).success();
    let custom = before.replacen("selection: preset", "selection: custom", 1);
    let added = custom
        .replace("drop it.\r\n", "drop it.\r\n    - pour\r\n")
        .replace("code]", "code, codex]");
    assert_eq!(home.read(MANIFEST), added);
    assert!(home.path("shop/.agents/skills/pour/SKILL.md").exists());
    assert_in_sync(&home);

    change(&home, &["remove", "--skill=pour", "--target=codex", "--sync"]).success();
    assert_eq!(home.read(MANIFEST), custom);
    assert!(!home.path("shop/.ai-hub/skills/pour").exists() && !home.path("shop/.agents").exists());
    change(&home, &["remove", "agent", "taster", "--sync"]).success();
    assert_in_sync(&home);
}

#[test]
fn removing_an_edited_item_keeps_its_files_unless_forced() {
    let home = synced(&[]);
    home.append("shop/.ai-hub/skills/brew/SKILL.md", "Mine.\n");
    let before = files(&home, "shop/.ai-hub/skills");
    assert_eq!(
        answer(&home, &["remove", "skill", "brew"])["collisions"],
        json!([".ai-hub/skills/brew/SKILL.md"])
    );
    assert!(files(&home, "shop/.ai-hub/skills") == before);
    change(&home, &["remove", "skill", "brew", "--force"]).success();
    assert!(!home.path("shop/.ai-hub/skills").exists());
    home.run(&["undo", "--yes"]).success();
    assert!(files(&home, "shop/.ai-hub/skills") == before);
}

#[test]
fn an_unknown_id_refuses_the_whole_request() {
    let home = synced(&[]);
    let before = files(&home, "shop");
    change(&home, &["add", "skill", "pour", "roast"]).exits(2).prints("no skill `roast`");
    change(&home, &["add", "rule", "../../x"]).exits(2);
    change(&home, &["remove", "skill", "pour"]).exits(2).prints("does not list");
    change(&home, &["remove", "target", "claude"]).exits(2).prints("at least one target");
    assert!(files(&home, "shop") == before);
}

#[test]
fn a_list_must_match_its_selection_and_its_seal() {
    let home = synced(&["--skills=full"]);
    // The SHA-256 of {"skills":["brew","pour"]}.
    assert!(home.read(MANIFEST).contains("3a1b21359872c26b2ab4b81a"));
    home.replace(MANIFEST, "    - pour\n", "");
    home.replace(MANIFEST, "    - core\n", "    - core\n    - own\n");
    home.write("shop/.ai-hub/rules/own.md", "Ours.\n");
    let check = project(&home, &["check"]).exits(1).prints("edited after it was sealed");
    check.prints("the skill `pour` must be published").prints("the rule `own` cannot be published");
}

#[test]
fn a_catalog_that_grew_or_changed_is_a_notice() {
    let home = synced(&["--skills=full"]);
    home.append("hub/rules/core.md", "Five.\n");
    project(&home, &["check"]).success().prints("The catalog has changed");
    home.skill("hub/skills/shared/roast");
    home.write("hub/catalog.yaml", "version: 1.1.0\n");
    project(&home, &["check"]).success().prints("version 1.1.0, with 1 new item");

    home.remove("hub");
    let check = project(&home, &["check", "--json"]).success().json();
    assert_eq!(check["notChecked"], json!(["selection", "presetVersion"]));
}
