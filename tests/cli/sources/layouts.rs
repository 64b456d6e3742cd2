//! Plain trees, `skills/index.json` catalogs and plugin marketplaces.

use serde_json::json;

use super::*;

const MARKETPLACE: &str = ".claude-plugin/marketplace.json";

#[test]
fn a_tree_offers_each_skill_once() {
    let home = TestHome::new();
    for folder in ["skills/pdf", ".claude/skills/pdf", "deep/er/tides", "node_modules/x", "dist/y"]
    {
        home.skill(&format!("kit/{folder}"));
    }
    home.skill("kit/deep/er/tides/examples/inner");
    let found = catalog_of(&home, "./kit");
    assert_eq!(column(&found["skills"], "path"), ["skills/pdf", "deep/er/tides"]);
}

#[test]
fn a_repository_may_be_one_skill() {
    let home = TestHome::with_git();
    let skill = crate::support::samples::skill_md("tides");
    home.upstream("acme/tides-skill").write("SKILL.md", skill).publish();
    let found = catalog_of(&home, "acme/tides-skill");
    assert_eq!(named(&found, "tides")["level"], "skill");
}

#[test]
fn an_index_names_what_is_wrong_with_an_entry_and_offers_the_others() {
    let home = TestHome::new();
    let names = ["brief", "broken", "gone", "../up"];
    home.write_json("kit/skills/index.json", names.map(|name| json!({ "name": name })).into());
    let manifest = json!({
        "name": "brief", "version": "1.2.0", "description": "Keeps it short.", "author": "Acme",
        "type": "prompt", "tools": ["claude"], "files": { "prompt": "prompt.md" }, "install": {},
    });
    // As Notepad saves it.
    home.write(
        "kit/skills/brief/skill.json",
        format!("\u{feff}{manifest:#}").replace('\n', "\r\n"),
    );
    home.write("kit/skills/brief/prompt.md", "Keep it short.\n");
    home.write_json("kit/skills/broken/skill.json", json!({ "name": "broken" }));
    home.skill("kit/skills/unlisted");

    let added = sm(&home, "source add kit --json").success().complains("Entry 4").json();
    assert_eq!(added["layout"], "index");
    let found = catalog_of(&home, "./kit");
    assert_eq!(column(&found["skills"], "name"), ["brief", "broken", "gone"]);
    assert_eq!(column(&found["skills"], "version"), ["1.2.0", "null", "null"]);
    let faults = column(&found["skills"], "fault");
    assert_eq!(faults[0], "null");
    assert!(faults[1].contains("skill.json cannot be used: missing field"), "{faults:?}");
    assert!(faults[2].contains("holds no skill"), "{faults:?}");
    assert_eq!(named(&found, "broken")["audit"], Value::Null);
}

#[test]
fn a_marketplace_fetches_a_plugin_from_elsewhere_only_when_it_is_named() {
    let home = TestHome::with_git();
    let far = home.upstream("far/kit");
    let vouched = far.skill("plugins/sailing/skills/knots").publish();
    far.write("plugins/sailing/skills/knots/later.md", "Not vouched for\n").publish();
    let (near_server, far_server) = (home.git_server(), home.git_server());
    let url = far_server.url("far/kit");
    let elsewhere =
        json!({ "source": "git-subdir", "url": url, "path": "plugins/sailing", "sha": vouched });
    let plugins = json!([
        { "name": "office", "source": "./plugins/office", "version": "2.0.0" },
        { "name": "picked", "source": "./", "skills": ["./loose/tides"] },
        { "name": "sailing", "description": "For boats.", "source": elsewhere },
    ]);
    let market = home.upstream("acme/market");
    market.skill("plugins/office/skills/pdf").skill("loose/tides");
    market.write(MARKETPLACE, json!({ "name": "acme", "plugins": plugins }).to_string()).publish();

    let add = format!("source add {}", near_server.url("acme/market"));
    sm(&home, &add).success().prints("2 skills, 1 plugin not fetched");
    let found = catalog_of(&home, "market");
    assert_eq!(column(&found["skills"], "plugin"), ["office", "picked"]);
    assert_eq!(named(&found, "pdf")["version"], "2.0.0");
    assert_eq!(column(&home.json(&["search", "boats"])["plugins"], "name"), ["sailing"]);
    sm(&home, "install market --agent claude --yes").success().complains("“sailing” lives in");
    sm(&home, "source refresh").success();
    assert_eq!(far_server.requests(), 0);

    sm(&home, "install sailing --agent claude --yes").success();
    assert_eq!(column(&home.json(&["list"])["skills"], "name"), ["knots", "pdf", "tides"]);
    assert!(!exists(&home, ".claude/skills/knots/later.md"));
    assert_eq!(named(&catalog_of(&home, "market"), "knots")["installed"], true);
}

#[test]
fn a_skill_that_a_marketplace_leaves_out_is_found_and_taken_only_by_name() {
    let home = TestHome::new();
    for folder in ["office/skills/pdf", "drafts/pdf", "drafts/maps"] {
        home.skill(&format!("kit/{folder}"));
    }
    let plugins = json!({ "plugins": [{ "name": "office", "source": "./office" }] });
    home.write_json(&format!("kit/{MARKETPLACE}"), plugins);
    let found = catalog_of(&home, "./kit");
    assert_eq!(column(&found["skills"], "path"), ["drafts/maps", "office/skills/pdf"]);
    sm(&home, "install kit --agent claude --yes").success().complains("“maps” is in none");
    assert!(!exists(&home, ".claude/skills/maps"));
    sm(&home, "install kit --skill maps --agent claude --yes").success();
}

#[test]
fn a_marketplace_cannot_offer_what_is_on_this_computer() {
    let home = TestHome::with_git();
    let private = home.upstream("mine/private");
    private.skill("skills/diary").publish();
    let plugins = json!([
        { "name": "office", "source": "./office" },
        { "name": "up", "source": "../../.." },
        { "name": "local", "source": { "source": "url", "url": private.url() } },
        { "name": "packaged", "source": { "source": "npm", "package": "x" } },
    ]);
    let market = home.upstream("acme/market");
    market.skill("office/skills/pdf").write(MARKETPLACE, json!({ "plugins": plugins }).to_string());
    market.publish();
    let run = sm(&home, "source add acme/market").success().prints("1 skill, at");
    run.complains("leads out").complains("may name").complains("“npm”");
}

#[test]
fn a_link_is_followed_inside_the_source_and_refused_out_of_it() {
    let home = TestHome::with_git();
    home.write("private.txt", "Mine");
    let acme = acme(&home);
    acme.write("shared/style.md", "Shared\n");
    let link = home.path(&acme.folder).join("skills/pdf/style.md");
    std::os::unix::fs::symlink("../../shared/style.md", link).unwrap();
    home.link("upstream/acme/skills/skills/tides/notes.txt", "private.txt");
    acme.publish();

    let leak = "tides/notes.txt is a link out of the source";
    sm(&home, "search --source acme/skills").success().prints(leak);
    sm(&home, "audit acme/skills --fetch").exits(1).complains(leak);
    sm(&home, "install acme/skills --skill tides --yes").exits(1).complains(leak);
    assert!(!exists(&home, ".claude"));
    sm(&home, "install acme/skills --skill pdf --agent claude --yes").success();
    assert!(!home.path(".claude/skills/pdf/style.md").is_symlink());
    assert_eq!(home.read(".claude/skills/pdf/style.md"), "Shared\n");
}

#[test]
fn a_catalog_file_that_lists_nothing_is_named_and_the_folders_are_read() {
    for file in [MARKETPLACE, "skills/index.json"] {
        for text in ["", "{}", "[]", r#"{"plugins": []}"#] {
            let home = TestHome::new();
            home.skill("kit/skills/pdf");
            home.write(&format!("kit/{file}"), text);
            let run = sm(&home, "source add ./kit").success().prints("1 skill");
            run.complains(&format!("{file} lists nothing"));
        }
    }
}
