//! Skills that something installed: plugins, and `npx skills`.

use serde_json::{Value, json};

use crate::support::{TestHome, column, location, named, state};

pub const INSTALLED: &str = ".claude/plugins/cache/shop/tea/1.0.0";

pub fn install_plugin(home: &TestHome, mut entry: Value) {
    entry["installPath"] = json!(home.path(INSTALLED));
    let list = json!({"version": 2, "plugins": {"tea@shop": [entry]}});
    home.write_json(".claude/plugins/installed_plugins.json", list);
    home.skill(&format!("{INSTALLED}/skills/brew"));
}

fn offer(home: &TestHome, entry: Value) {
    let catalog = json!({"name": "shop", "owner": {"name": "shop"}, "plugins": [entry]});
    home.write_json(".claude/plugins/marketplaces/shop/.claude-plugin/marketplace.json", catalog);
}

fn names(home: &TestHome) -> String {
    column(&home.json(&["list"])["skills"], "name").join(" ")
}

#[test]
fn only_the_installed_version_of_a_plugin_is_listed() {
    let home = TestHome::new();
    install_plugin(&home, json!({"scope": "user", "version": "1.0.0"}));
    home.skill(".claude/plugins/cache/shop/tea/2.0.0/skills/brew");
    home.skill(".claude/plugins/marketplaces/shop/tea/skills/brew");
    for arguments in [&["list"][..], &["list", "."], &["list", ".claude"]] {
        let report = home.json(arguments);
        assert_eq!(
            column(&report["skills"], "path"),
            [format!("~/{INSTALLED}/skills/brew")],
            "{arguments:?}"
        );
        let skill = named(&report, "tea:brew");
        assert_eq!(location(skill, "claude-code")["scope"], "plugin");
        assert_eq!([&skill["ownership"], &skill["origin"]["version"]], ["installed", "1.0.0"]);
    }
    home.run(&["show", "tea:brew"]).success().prints("From tea@shop");
}

#[test]
fn the_strongest_settings_file_turns_a_plugin_on_or_off() {
    let home = TestHome::new();
    install_plugin(&home, json!({"scope": "project", "projectPath": home.path("app")}));
    let is_on = || state(&home.json(&["list"]), "tea:brew", "claude-code") == "active";
    home.write_json(".claude/settings.json", json!({"skillOverrides": {"brew": "off"}}));
    assert!(is_on());
    offer(&home, json!({"name": "tea", "source": "./tea", "defaultEnabled": false}));
    assert!(!is_on());
    let weakest_first = [
        (".claude/settings.json", true),
        ("app/.claude/settings.json", false),
        ("app/.claude/settings.local.json", true),
        ("etc/claude-code/managed-settings.json", false),
    ];
    for (file, enabled) in weakest_first {
        home.write_json(file, json!({"enabledPlugins": {"tea@shop": enabled}}));
        assert_eq!(is_on(), enabled, "{file}");
    }
}

#[test]
fn a_manifest_adds_folders_but_none_outside_the_plugin() {
    let home = TestHome::new();
    install_plugin(&home, json!({}));
    home.skill(&format!("{INSTALLED}/extra/pour"));
    home.skill(&format!("{INSTALLED}/unlisted/spill"));
    home.skill(".claude/plugins/cache/shop/tea/outside");
    let manifest = json!({"name": "tea", "skills": ["./extra/pour", "../outside"]});
    home.write_json(&format!("{INSTALLED}/.claude-plugin/plugin.json"), manifest);
    assert_eq!(names(&home), "tea:pour tea:brew");
}

#[test]
fn a_list_of_skills_at_the_marketplaces_root_replaces_the_usual_scan() {
    let home = TestHome::new();
    install_plugin(&home, json!({}));
    home.skill(&format!("{INSTALLED}/skills/pour"));
    offer(&home, json!({"name": "tea", "source": "./", "skills": ["./skills/pour"]}));
    assert_eq!(names(&home), "tea:pour");
}

#[test]
fn a_plugin_whose_folder_is_gone_is_reported() {
    let home = TestHome::new();
    install_plugin(&home, json!({}));
    home.remove(INSTALLED);
    home.run(&["list"]).success().complains("tea@shop");
}

#[test]
fn variables_move_the_list_of_plugins() {
    for variable in ["CLAUDE_CODE_PLUGIN_CACHE_DIR", "CLAUDE_CODE_PLUGIN_SEED_DIR"] {
        let mut home = TestHome::new();
        install_plugin(&home, json!({}));
        home.copy(".claude/plugins/installed_plugins.json", "moved/installed_plugins.json");
        home.remove(".claude/plugins/installed_plugins.json");
        assert_eq!(names(&home), "");
        assert_eq!(names(home.set(variable, "~/moved")), "tea:brew", "{variable}");
    }
}

#[test]
fn a_skill_folder_with_a_manifest_is_a_plugin() {
    let home = TestHome::new();
    home.skill(".claude/skills/tea/skills/brew");
    home.write_json(".claude/skills/tea/.claude-plugin/plugin.json", json!({"name": "tea"}));
    assert_eq!(state(&home.json(&["list"]), "tea:brew", "claude-code"), "active");
    home.write_json(".claude/settings.json", json!({"enabledPlugins": {"tea@skills-dir": false}}));
    assert_eq!(state(&home.json(&["list"]), "tea:brew", "claude-code"), "disabled");
}

#[test]
fn codex_uses_the_highest_version_of_a_plugin() {
    let home = TestHome::new();
    for version in ["1.9.0", "1.10.0"] {
        home.skill(&format!(".codex/plugins/cache/shop/tea/{version}/skills/brew"));
    }
    assert_eq!(named(&home.json(&["list"]), "tea:brew")["origin"]["version"], "1.10.0");
    home.write(".codex/config.toml", "[plugins.\"tea@shop\"]\nenabled = false\n");
    assert_eq!(state(&home.json(&["list"]), "tea:brew", "codex"), "disabled");
}

#[test]
fn a_release_beats_its_pre_release() {
    let home = TestHome::new();
    for version in ["1.0.0-beta.2", "1.0.0"] {
        home.skill(&format!(".codex/plugins/cache/shop/tea/{version}/skills/brew"));
    }
    assert_eq!(named(&home.json(&["list"]), "tea:brew")["origin"]["version"], "1.0.0");
}

fn lock(source: &str) -> Value {
    json!({"version": 3, "skills": {"brew": {"source": source, "sourceType": "github"}}})
}

#[test]
fn lock_files_say_where_a_skill_came_from() {
    let mut home = TestHome::new();
    for folder in
        [".agents/skills/brew", ".agents/skills/own", "app/.agents/skills/brew", "app/skills/brew"]
    {
        home.skill(folder);
    }
    home.write_json(".agents/.skill-lock.json", lock("example/global"));
    home.write_json("app/skills-lock.json", lock("example/project"));
    home.write_json("state/skills/.skill-lock.json", lock("example/state"));
    home.run(&["folder", "add", "app"]).success();
    let report = home.json(&["list"]);
    assert_eq!(column(&report["skills"], "ownership"), ["installed", "mine", "installed", "mine"]);
    assert_eq!(report["skills"][0]["origin"]["url"], "https://github.com/example/global");
    assert_eq!(report["skills"][2]["origin"]["source"], "example/project");
    let report = home.set("XDG_STATE_HOME", "~/state").json(&["list"]);
    assert_eq!(report["skills"][0]["origin"]["source"], "example/state");
}

#[test]
fn the_user_can_override_whose_a_skill_is() {
    let home = TestHome::new();
    home.skill(".agents/skills/brew");
    home.write_json(".agents/.skill-lock.json", lock("example/tea"));
    for (mark, ownership) in [("mine", "mine"), ("auto", "installed")] {
        home.run(&["mark", "brew", mark]).success();
        assert_eq!(named(&home.json(&["list"]), "brew")["ownership"], ownership);
    }
}
