//! `enable` and `disable`. How a file's layout is kept is tested in `crates/changes`.

use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::plugins::{INSTALLED, install_plugin};
use crate::support::{TestHome, column, location, named, state};

const CLAUDE: &str = ".claude/settings.json";
const CODEX: &str = ".codex/config.toml";
const LOCAL: &str = "app/.claude/settings.local.json";

fn with_skills(folders: &[&str]) -> TestHome {
    let home = TestHome::new();
    folders.iter().for_each(|folder| home.skill(folder));
    home
}

fn settings(home: &TestHome, file: &str) -> Value {
    serde_json::from_str(&home.read(file)).unwrap()
}

#[test]
fn each_agent_is_switched_by_its_own_key_and_no_other_agent_is() {
    let agents = [
        ("codex", CODEX, "enabled = false"),
        ("gemini", ".gemini/settings.json", "\"disabled\""),
        ("copilot", ".copilot/settings.json", "\"disabledSkills\""),
        ("opencode", ".config/opencode/opencode.json", "\"brew\": \"deny\""),
        ("claude-code", CLAUDE, "\"brew\": \"off\""),
    ];
    let home = with_skills(&[".agents/skills/brew"]);
    home.link(".claude/skills/brew", ".agents/skills/brew");
    agents.iter().for_each(|(_, file, _)| home.write(file, ""));
    let disabled = || {
        let report = home.json(&["list"]);
        let locations = named(&report, "brew")["locations"].as_array().unwrap().iter();
        let mut off: Vec<_> = locations
            .filter(|it| it["state"] == "disabled")
            .map(|it| it["agent"].clone())
            .collect();
        off.dedup();
        off
    };
    for (agent, file, key) in agents {
        home.run(&["disable", "brew", "--agent", agent]).success();
        assert!(home.read(file).contains(key), "{}", home.read(file));
        assert_eq!(disabled(), [agent]);
        home.run(&["enable", "brew", "--agent", agent]).success();
        assert!(!home.read(file).contains("brew"), "{}", home.read(file));
        assert_eq!(disabled(), [""; 0]);
    }
}

#[test]
fn a_selection_is_one_change_whose_undo_keeps_later_edits() {
    let home = with_skills(&[".claude/skills/brew", ".claude/skills/pour", ".codex/skills/whisk"]);
    let before = "\u{feff}{\r\n\t// Mine\r\n\t\"model\": \"small\"\r\n}";
    home.write(CLAUDE, before);
    assert_snapshot!(home.run(&["disable", "brew", "pour", "whisk"]), @r#"
    exit: 0
    Done: Disable 3 skills in Claude Code, Codex
      modify  ~/.claude/settings.json
        + skillOverrides.brew = "off"
        + skillOverrides.pour = "off"
      create  ~/.codex/config.toml
        + skills.config[] = {"path":"~/.codex/skills/whisk/SKILL.md","enabled":false}
    stderr: hint: `skillmark undo 1` takes it back.
    "#);
    home.replace(CLAUDE, "small", "large");
    home.run(&["undo", "--yes"]).success();
    assert_eq!(home.read(CLAUDE), before.replace("small", "large"));
    assert!(!home.path(CODEX).exists());
}

#[test]
fn a_dry_run_and_a_repeat_change_nothing() {
    let home = with_skills(&[".claude/skills/brew"]);
    let dry = home.json(&["disable", "brew", "--dry-run"]);
    assert_eq!(
        [&dry["applied"], &dry["files"][0]["keys"]],
        [&json!(false), &json!(["skillOverrides.brew"])]
    );
    assert!(!home.path(CLAUDE).exists());
    let real = home.json(&["disable", "brew"]);
    assert_eq!([&real["files"], &real["operation"]], [&dry["files"], &json!(1)]);
    let again = home.run(&["disable", "brew", "--json"]).success().json();
    assert_eq!(
        (column(&again["unchanged"], "name"), &again["operation"]),
        (vec!["brew"], &Value::Null)
    );
}

#[test]
fn a_preview_shows_nothing_else_of_the_file() {
    let home = with_skills(&[".claude/skills/brew"]);
    home.write(CLAUDE, r#"{"skillOverrides": {"brew": "on"}, "apiKey": "hunter2"}"#);
    let answer = home.json(&["disable", "brew", "--dry-run"]);
    assert_eq!(
        answer["files"][0]["diff"],
        "- skillOverrides.brew = \"on\"\n+ skillOverrides.brew = \"off\""
    );
    assert!(!answer.to_string().contains("hunter2"));
}

#[test]
fn name_only_and_manual_only_are_for_claude_code() {
    let home = with_skills(&[".claude/skills/brew", ".codex/skills/whisk"]);
    for (flag, word, limit) in [
        ("--name-only", "name-only", "name_only"),
        ("--manual-only", "user-invocable-only", "manual_only"),
    ] {
        home.run(&["enable", "brew", flag]).success();
        assert_eq!(settings(&home, CLAUDE), json!({"skillOverrides": {"brew": word}}));
        assert_eq!(location(named(&home.json(&["list"]), "brew"), "claude-code")["limit"], limit);
        home.run(&["disable", "whisk", flag])
            .exits(1)
            .prints("Codex can only turn a skill on or off");
    }
}

#[test]
fn a_project_gets_the_users_local_settings_and_not_the_teams() {
    let home = with_skills(&[".claude/skills/brew", ".codex/skills/whisk"]);
    home.write("app/.claude/settings.json", "{}");
    home.run(&["disable", "brew", "--project", "app"]).success();
    assert_eq!(settings(&home, LOCAL), json!({"skillOverrides": {"brew": "off"}}));
    assert_eq!(home.read("app/.claude/settings.json"), "{}");
    assert!(!home.path(CLAUDE).exists());

    home.run(&["disable", "brew"]).success();
    home.run(&["enable", "brew", "--project", "app"]).success();
    assert_eq!(settings(&home, LOCAL), json!({"skillOverrides": {"brew": "on"}}));
    home.run(&["folder", "add", "app"]).success();
    home.run(&["enable", "brew", "--name-only"]).success().complains("settings.local.json decides");

    home.run(&["disable", "whisk", "--project", "app"]).exits(1).prints("only for all of them");
    assert!(!home.path(CODEX).exists());
}

#[test]
fn a_projects_own_skill_is_switched_in_that_project() {
    let home = with_skills(&["app/.claude/skills/brew", "other/.claude/skills/brew"]);
    home.run(&["folder", "add", "app"]).success();
    home.run(&["folder", "add", "other"]).success();
    home.run(&["disable", "brew"]).exits(2).complains("Several skills are named brew");
    home.run(&["disable", "app/.claude/skills/brew"]).success();
    let report = home.json(&["list"]);
    let states = ["app", "other"]
        .map(|it| state(&report, &format!("~/{it}/.claude/skills/brew"), "claude-code"));
    assert_eq!(states, ["disabled", "active"]);
}

#[test]
fn a_plugins_skills_switch_together_and_the_siblings_are_named() {
    let home = TestHome::new();
    install_plugin(&home, json!({"scope": "user"}));
    home.skill(&format!("{INSTALLED}/skills/pour"));
    home.run(&["disable", "tea:brew", "--name-only"]).exits(1).prints("together with their plugin");
    home.run(&["disable", "tea:brew"]).success().prints("These switch too").prints("tea:pour");
    assert_eq!(settings(&home, CLAUDE), json!({"enabledPlugins": {"tea@shop": false}}));
    assert_eq!(column(&home.json(&["enable", "tea:pour"])["siblings"], "name"), ["tea:brew"]);
    assert_eq!(state(&home.json(&["list"]), "tea:brew", "claude-code"), "active");
}

#[test]
fn an_agent_with_no_switch_says_whom_a_move_would_affect() {
    let home = with_skills(&[".claude/skills/brew"]);
    home.folder(".cursor");
    assert_snapshot!(home.run(&["disable", "brew", "--agent", "cursor"]), @r"
    exit: 1
    Not switched
      brew  Cursor
        Cursor has no switch that Skillmark can set. To hide the skill from it, move ~/.claude/skills/brew out of its folder. It would then be gone from Claude Code too.
    ");
    let answer = home.run(&["disable", "brew", "--json"]).exits(1).json();
    assert_eq!(column(&answer["switched"], "agent"), ["claude-code"]);
    assert_eq!(answer["blocked"][0]["move_affects"], json!(["Claude Code"]));
}

#[test]
fn settings_that_cannot_be_parsed_are_never_overwritten() {
    let home = with_skills(&[".claude/skills/brew", ".codex/skills/whisk"]);
    for (skill, file, text, cause) in [
        ("brew", CLAUDE, &b"{\n  \"a\": 1,\n  \"b\": }"[..], "line 3"),
        ("brew", CLAUDE, b"{\n  \"a\": 1\n  \"b\": 2 }", "line 2"),
        ("brew", CLAUDE, b"\xFF\xFE{\0}\0", "not UTF-8"),
        ("whisk", CODEX, b"a = 1\n[skills\n", "line 2"),
    ] {
        home.write(file, text);
        home.run(&["disable", skill]).exits(1).prints(file).prints(cause);
        assert_eq!(std::fs::read(home.path(file)).unwrap(), text);
    }
}

#[test]
fn a_stronger_rule_is_named_and_a_wider_one_gets_an_exception() {
    let home = with_skills(&[
        ".claude/skills/brew",
        ".codex/skills/whisk",
        ".config/opencode/skills/sift",
    ]);
    home.write_json(
        "etc/claude-code/managed-settings.json",
        json!({"skillOverrides": {"brew": "off"}}),
    );
    home.run(&["enable", "brew", "--agent", "claude"])
        .exits(1)
        .prints("managed-settings.json would win");
    assert!(!home.path(CLAUDE).exists());

    let opencode = ".config/opencode/opencode.json";
    let all_denied =
        json!({"permissions": [{"action": "skill", "resource": "*", "effect": "deny"}]});
    for (skill, agent, file, text) in [
        ("whisk", "codex", CODEX, "[[skills.config]]\nname = 'whisk'\nenabled = false\n"),
        ("sift", "opencode", opencode, r#"{"permission": {"skill": "deny"}}"#),
        ("sift", "opencode", opencode, &all_denied.to_string()),
    ] {
        home.write(file, text);
        assert_eq!(state(&home.json(&["list"]), skill, agent), "disabled");
        home.run(&["enable", skill]).success();
        assert_eq!(state(&home.json(&["list"]), skill, agent), "active");
    }
}

#[test]
fn the_users_linked_settings_stay_linked_and_a_projects_may_not_lead_out() {
    let home = with_skills(&[".codex/skills/whisk", ".claude/skills/brew"]);
    home.write("dotfiles/codex", "# Mine\n");
    home.link(CODEX, "dotfiles/codex");
    home.run(&["disable", "whisk"]).success();
    assert!(
        home.path(CODEX).is_symlink() && home.read("dotfiles/codex").contains("enabled = false")
    );
    home.replace("dotfiles/codex", "Mine", "Ours");
    home.run(&["undo", "--yes"]).success();
    assert_eq!(home.read(CODEX), "# Ours\n");

    home.write("elsewhere.json", "{}");
    home.link(LOCAL, "elsewhere.json");
    home.run(&["disable", "brew", "--project", "app"]).exits(1).prints("is not inside ~/app");
    assert_eq!(home.read("elsewhere.json"), "{}");
}

#[test]
fn a_mistake_in_the_arguments_switches_nothing() {
    let home = with_skills(&[".claude/skills/brew"]);
    home.run(&["disable", "brew", "brow"]).exits(2).complains("No installed skill is named brow");
    home.run(&["disable", "brew", "--agent", "clod"]).exits(2).complains("claude-code, codex");
    home.run(&["disable", "brew", "--project", "gone"]).exits(2).complains("gone");
    home.run(&["disable", "brew", "--agent", "codex"]).exits(1).prints("Codex does not load it");
    assert!(!home.path(CLAUDE).exists());
}

#[test]
fn a_renamed_copy_goes_by_the_name_that_context_shows() {
    let home = with_skills(&[".claude/skills/brew", "kit/skills/whisk"]);
    home.copy(home.path(".claude/skills/brew"), ".claude/skills/brew-old");
    home.append(".claude/skills/brew-old/SKILL.md", "Warm the pot.\n");
    let both = home.json(&["disable", "brew", "brew-old", "--agent", "claude", "--dry-run"]);
    assert_eq!(column(&both["switched"], "name"), ["brew", "brew-old"]);
    home.run(&["usage"]).success().prints("skills/brew-old");
    home.run(&["disable", "brew-old", "--agent", "claude"]).success().prints("Disable brew-old in");

    home.write("kit/.claude-plugin/plugin.json", r#"{"name": "kit"}"#);
    home.link(".codex/skills/whisk", "kit/skills/whisk");
    let context = home.json(&["context", "--agent", "codex"]);
    assert_eq!(column(&context["skills"], "name"), ["kit:whisk"]);
    home.run(&["disable", "kit:whisk", "--agent", "codex"]).success().prints("Disable kit:whisk");
}
