//! Where each agent looks, which skill wins a name, and how one is turned off.

use serde_json::json;

use crate::support::samples::skill_md;
use crate::support::{TestHome, column, location, named, state};

fn home_with(skills: &[&str]) -> TestHome {
    let home = TestHome::new();
    skills.iter().for_each(|folder| home.skill(folder));
    home
}

/// The agents that are said to read the skill in `folder`.
fn readers(home: &TestHome, folder: &str) -> String {
    let report = home.json(&["list"]);
    let skills = report["skills"].as_array().unwrap().iter();
    let found = skills.filter(|skill| skill["path"] == format!("~/{folder}"));
    found.flat_map(|skill| column(&skill["locations"], "agent")).collect::<Vec<_>>().join(" ")
}

#[test]
fn each_folder_reaches_its_agents() {
    let expected = [
        (".claude", "claude-code opencode cursor"),
        (".agents", "codex gemini opencode cursor copilot cline windsurf"),
        (".codex", "codex cursor"),
        (".gemini", "gemini"),
        (".config/opencode", "opencode"),
        (".cursor", "cursor"),
        (".copilot", "copilot"),
        (".cline", "cline"),
        (".codeium/windsurf", "windsurf"),
        (".config/goose", "goose"),
        ("etc/codex", "codex"),
        ("etc/claude-code/.claude", "claude-code"),
        ("app/.claude", "claude-code opencode cursor copilot cline"),
        ("app/.github", "copilot"),
        ("app/.clinerules", "cline"),
    ];
    for (root, agents) in expected {
        let folder = format!("{root}/skills/brew");
        let home = home_with(&[&folder]);
        home.folder("app");
        home.run(&["folder", "add", "app"]).success();
        assert_eq!(readers(&home, &folder), agents, "{root}");
    }
}

#[test]
fn every_smaller_agents_user_folder_is_searched() {
    let roots = ".adal .aider-desk .augment .autohand .bob .codeartsdoer .codebuddy .codemaker \
        .codestudio .commandcode .continue .forge .grok .hermes .iflow .inferencesh .jazz .junie \
        .kiro .kode .lingma .mcpjam .minimax .moxby .mux .neovate .ona .openhands .pochi \
        .posit/assistant .qoder .qwen .reasonix .roo .rovodev .tabnine/agent .terramind .tinycloud \
        .trae .vibe .zcode .zencoder .config/agents .gemini/antigravity .gemini/antigravity-cli \
        .deepagents/agent .factory .firebender .kilo .config/devin .config/crush \
        .config/kimchi/harness .snowflake/cortex .qoder-cn .trae-cn .openclaw .clawdbot .moltbot \
        .astrbot/data .kilocode .pi/agent .kimi-code .gemini/config";
    let home = TestHome::new();
    roots.split(' ').for_each(|root| home.skill(&format!("{root}/skills/brew")));
    let report = home.json(&["list"]);
    for root in roots.split(' ') {
        let skill = named(&report, &format!("~/{root}/skills/brew"));
        assert_eq!(skill["locations"][0]["scope"], "user", "{root}");
    }
}

#[test]
fn an_agent_that_is_not_on_the_computer_is_not_in_use() {
    let report = home_with(&[".claude/skills/brew"]).json(&["list"]);
    assert_eq!(location(named(&report, "brew"), "claude-code")["in_use"], true);
    assert_eq!(location(named(&report, "brew"), "cursor")["in_use"], false);
}

#[test]
fn a_variable_moves_an_agents_folder() {
    let moves = [
        ("CLAUDE_CONFIG_DIR", "claude-code", ".claude", "moved"),
        ("CODEX_HOME", "codex", ".codex", "moved"),
        ("GEMINI_CLI_HOME", "gemini", ".gemini", "moved/.gemini"),
        ("GEMINI_CLI_HOME", "gemini", ".agents", "moved/.agents"),
        ("XDG_CONFIG_HOME", "opencode", ".config/opencode", "moved/opencode"),
        ("OPENCODE_CONFIG_DIR", "opencode", ".config/opencode", "moved"),
        ("COPILOT_HOME", "copilot", ".copilot", "moved"),
        ("COPILOT_HOME", "copilot", ".agents", "moved"),
        ("AUTOHAND_HOME", "autohand", ".autohand", "moved"),
        ("GROK_HOME", "grok", ".grok", "moved"),
        ("HERMES_HOME", "hermes", ".hermes", "moved"),
        ("VIBE_HOME", "vibe", ".vibe", "moved"),
        ("KIMI_CODE_HOME", "kimi", ".kimi-code", "moved"),
    ];
    for (variable, agent, old, new) in moves {
        let (old, new) = (format!("{old}/skills/old"), format!("{new}/skills/new"));
        let mut home = home_with(&[&old, &new]);
        assert!(readers(home.set(variable, ""), &old).contains(agent), "empty {variable}");
        home.set(variable, "~/moved");
        assert!(readers(&home, &new).contains(agent), "{variable}");
        assert!(!readers(&home, &old).contains(agent), "{variable}");
    }
}

#[test]
fn variables_that_add_or_stop_shared_folders() {
    let (shared, claude) = (".agents/skills/shared", ".claude/skills/own");
    let mut home = home_with(&[shared, claude, "one/first", "two/second"]);
    home.set("CODEX_HOME", "~/moved").set("COPILOT_SKILLS_DIRS", "~/one, ~/two");
    assert!(readers(&home, shared).contains("codex"));
    assert_eq!([readers(&home, "one/first"), readers(&home, "two/second")], ["copilot"; 2]);
    home.set("OPENCODE_DISABLE_CLAUDE_CODE_SKILLS", "1");
    assert!(!readers(&home, claude).contains("opencode"));
    assert!(readers(&home, shared).contains("opencode"));
    assert!(
        !readers(home.set("OPENCODE_DISABLE_EXTERNAL_SKILLS", "1"), shared).contains("opencode")
    );
}

#[test]
fn each_agent_settles_a_clash_its_own_way() {
    let clashes = [
        ("claude-code", ".claude/skills", "app/.claude/skills", "shadowed"),
        ("claude-code", "etc/claude-code/.claude/skills", ".claude/skills", "shadowed"),
        ("claude-code", "app/.claude/skills", ".claude/skills/synced", "active"),
        ("claude-code", ".claude/skills", ".claude/skills/synced", "shadowed"),
        ("codex", "app/.agents/skills", ".agents/skills", "active"),
        ("gemini", ".agents/skills", ".gemini/skills", "shadowed"),
        // A project's skill wins only there, so the user's still loads everywhere else.
        ("gemini", "app/.gemini/skills", ".gemini/skills", "active"),
        ("opencode", ".config/opencode/skills", ".agents/skills", "shadowed"),
        ("opencode", ".agents/skills", ".claude/skills", "shadowed"),
        ("copilot", "app/.github/skills", "app/.claude/skills", "shadowed"),
        ("cline", ".cline/skills", "app/.cline/skills", "shadowed"),
    ];
    for (agent, winner, loser, losers_state) in clashes {
        let home = home_with(&[&format!("{winner}/brew"), &format!("{loser}/brew")]);
        home.folder("app");
        home.run(&["folder", "add", "app"]).success();
        let report = home.json(&["list"]);
        let states = [winner, loser].map(|root| state(&report, &format!("~/{root}/brew"), agent));
        assert_eq!(states, ["active", losers_state], "{agent}: {winner} against {loser}");
    }
}

#[test]
fn a_project_named_on_the_command_line_still_meets_the_users_skills() {
    let report =
        home_with(&[".claude/skills/brew", "app/.claude/skills/brew"]).json(&["list", "app"]);
    let shadowed = location(named(&report, "brew"), "claude-code");
    assert_eq!(shadowed["reason"], "~/.claude/skills/brew has the same name and wins.");
}

#[test]
fn each_off_switch_turns_off_one_skill_in_one_agent() {
    let switches = [
        ("claude-code", ".claude/settings.json", r#"{"skillOverrides": {"brew": "off"}}"#),
        ("codex", ".codex/config.toml", "[[skills.config]]\nname = 'brew'\nenabled = false"),
        ("codex", ".codex/config.toml", "[[skills.config]]\npath = '<file>'\nenabled = false"),
        ("gemini", ".gemini/settings.json", "{ // mine\n\"skills\": {\"disabled\": [\"brew\"]}}"),
        ("copilot", ".copilot/settings.json", r#"{"disabledSkills": ["brew"]}"#),
        (
            "opencode",
            ".config/opencode/opencode.json",
            r#"{"permissions": [{"action": "skill", "resource": "br*", "effect": "deny"}]}"#,
        ),
    ];
    for (agent, file, settings) in switches {
        let root = if agent == "claude-code" { ".claude/skills" } else { ".agents/skills" };
        let home = home_with(&[&format!("{root}/brew"), &format!("{root}/roast")]);
        let main_file = home.path(root).join("brew/SKILL.md");
        home.write(file, settings.replace("<file>", main_file.to_str().unwrap()));
        let report = home.json(&["list"]);
        let off = location(named(&report, "brew"), agent);
        assert_eq!(off["state"], "disabled", "{settings}");
        assert_eq!(off["reason"], format!("It is turned off in ~/{file}."));
        assert_eq!(
            [state(&report, "roast", agent), state(&report, "brew", "cursor")],
            ["active"; 2]
        );
    }
}

#[test]
fn claude_code_knows_a_skill_by_its_folder_and_local_settings_win() {
    let home = TestHome::new();
    home.write("app/.claude/skills/brew/SKILL.md", skill_md("label"));
    let now = || state(&home.json(&["list", "app"]), "label", "claude-code").to_owned();
    home.write_json(".claude/settings.json", json!({"skillOverrides": {"label": "off"}}));
    assert_eq!(now(), "active");
    home.write_json("app/.claude/settings.json", json!({"skillOverrides": {"brew": "off"}}));
    assert_eq!(now(), "disabled");
    home.write_json("app/.claude/settings.local.json", json!({"skillOverrides": {"brew": "on"}}));
    assert_eq!(now(), "active");
}

#[test]
fn codex_takes_the_last_rule_and_none_from_a_project() {
    let home = home_with(&["app/.agents/skills/brew"]);
    let rule = |enabled| format!("[[skills.config]]\nname = 'brew'\nenabled = {enabled}\n");
    home.write("app/.codex/config.toml", rule(false));
    home.write(".codex/config.toml", rule(false) + &rule(true));
    assert_eq!(state(&home.json(&["list", "app"]), "brew", "codex"), "active");
}

#[test]
fn codex_skips_dot_folders_but_not_its_bundled_skills() {
    let deep = ".agents/skills/1/2/3/4/5/6/deep";
    let home = home_with(&[".agents/skills/.old/brew", ".codex/skills/.system/plan", deep]);
    let report = home.json(&["list"]);
    let states = ["brew", "deep", "plan"].map(|skill| state(&report, skill, "codex"));
    assert_eq!(states, ["unloadable", "unloadable", "active"]);
    assert_eq!(named(&report, "plan")["ownership"], "installed");
}

#[test]
fn an_agents_broken_settings_are_reported_and_hide_no_skill() {
    let home = home_with(&[".claude/skills/brew"]);
    home.write(".claude/settings.json", "{\"skillOverrides\": ");
    home.write(".codex/config.toml", "[[skills.config\n");
    let report = home.run(&["list", "--json"]).success().json();
    assert_eq!(state(&report, "brew", "claude-code"), "active");
    assert_eq!(
        column(&report["problems"], "path"),
        ["~/.claude/settings.json", "~/.codex/config.toml"]
    );
}

#[test]
fn settings_add_an_agent_or_replace_one() {
    let home = home_with(&[".kettle/skills/brew", ".gemini/skills/old", "elsewhere/new"]);
    let agents = json!([
        {"id": "kettle", "home": "~/.kettle", "folders": ["$AGENT/skills"]},
        {"id": "gemini", "folders": ["~/elsewhere"]},
    ]);
    home.write_json("data/settings.json", json!({"format": 1, "agents": agents}));
    let report = home.json(&["list"]);
    assert_eq!(column(&report["skills"], "name"), ["brew", "new"]);
    assert_eq!([state(&report, "brew", "kettle"), state(&report, "new", "gemini")], ["active"; 2]);
}

#[test]
fn opencodes_settings_add_folders() {
    for skills in [json!(["~/team", "https://example.com/skills"]), json!({"paths": ["~/team"]})] {
        let home = TestHome::new();
        home.skill("team/drinks/brew");
        home.write_json(".config/opencode/opencode.json", json!({"skills": skills}));
        assert_eq!(state(&home.json(&["list"]), "brew", "opencode"), "active");
    }
}
