//! `context`. The listings themselves are held to the real agents in `tests/agents`.

use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::collection::describe;
use crate::plugins::{INSTALLED, install_plugin};
use crate::support::{TestHome, column, named};

const SETTINGS: &str = ".claude/settings.json";

/// Each line costs 206 characters in full and 4 by name. The built-in skills are switched off.
fn crowded(budget: usize) -> TestHome {
    let home = TestHome::new();
    for name in ["a", "b", "c", "d"] {
        describe(&home, &format!(".claude/skills/{name}"), &name.repeat(200));
    }
    let off = json!({"plugin-authoring": "off"});
    let env = json!({"SLASH_COMMAND_TOOL_CHAR_BUDGET": budget.to_string()});
    home.write_json(
        SETTINGS,
        json!({"disableBundledSkills": true, "skillOverrides": off, "env": env}),
    );
    home
}

fn record_uses(home: &TestHome, skills: &[&str]) {
    let call = |(id, skill)| {
        let block =
            json!({"type": "tool_use", "id": id, "name": "Skill", "input": {"skill": skill}});
        let row = json!({"type": "assistant", "timestamp": "2031-03-01T09:00:00Z", "message": {"content": [block]}});
        format!("{row}\n")
    };
    let rows: String = skills.iter().enumerate().map(call).collect();
    home.write(".claude/projects/-app/one.jsonl", rows);
}

/// The names of the skills with these ids.
fn names(report: &Value, ids: &Value) -> String {
    let rows = report["skills"].as_array().unwrap();
    let name =
        |id: &Value| rows.iter().find(|row| row["id"] == *id).unwrap()["name"].as_str().unwrap();
    ids.as_array().unwrap().iter().map(name).collect::<Vec<_>>().join(" ")
}

/// The position that the trim asks for, then its skills.
fn trim(report: &Value) -> String {
    let request = &report["trim"]["request"];
    format!("{} {}", request["position"].as_str().unwrap(), names(report, &request["skills"]))
}

#[test]
fn the_report_leads_with_what_is_lost() {
    let home = crowded(500);
    record_uses(&home, &["a", "a", "d"]);
    home.skill(".claude/skills/group/deep");
    assert_snapshot!(home.run(&["context"]), @r"
    exit: 0
    2 of your 4 skills reach Claude Code without a description
      420 of 500 characters (set by SLASH_COMMAND_TOOL_CHAR_BUDGET)
      In full it would take 824.
      An estimate. The budget depends on the model, and who keeps a description depends on recent use. Slash commands take room too, and are not counted.

    Listing
      a  206  described  2 uses
      b  206  described  never used
      c  4    name only  never used  There is no room left in the budget.
      d  4    name only  1 use       There is no room left in the budget.

    Not loading
      deep  It is nested deeper than this agent looks (one folder).  ~/.claude/skills/group/deep

    Costly and never used
      b  206
      c  206

    List 2 skills by name only
      No use of any of them was found in the transcripts of Claude Code.
      The listing goes from 824 to 420 characters, within its budget.
    stderr: hint: Add --trim to preview this. It asks before it changes anything.
    ");
}

#[test]
fn an_empty_home_and_bad_arguments_get_plain_answers() {
    let home = TestHome::new();
    home.run(&["context"]).success().prints("No skill of yours reaches Claude Code");
    home.run(&["context", "--trim"]).success().prints("Nothing to trim");
    home.run(&["context", "--agent", "nobody"]).exits(2).complains("nobody");
    home.run(&["context", "--project", "gone"]).exits(2).complains("gone");
    home.write(SETTINGS, "{");
    home.skill(".claude/skills/brew");
    home.run(&["context"]).success().prints("brew").complains("settings.json");
}

#[test]
fn the_context_window_is_a_setting() {
    let home = TestHome::new();
    let limits = || {
        ["claude", "codex", "gemini"]
            .map(|it| home.json(&["context", "--agent", it])["budget"]["limit"].as_u64())
    };
    assert_eq!(limits(), [Some(30_000), Some(21_760), None]);
    home.run(&["settings", "context-window", "200000"]).success();
    assert_eq!(limits(), [Some(8000), Some(16_000), None]);
    home.run(&["context"]).prints("1% of a context window of 200,000 tokens");
}

#[test]
fn unknown_use_is_not_taken_for_none() {
    let home = crowded(500);
    let report = home.json(&["context"]);
    assert_eq!(
        (&named(&report, "a")["usage"]["kind"], &report["unused"]),
        (&json!("unknown"), &json!([]))
    );
    assert!(report["trim"]["basis"].as_str().unwrap().contains("unknown"));

    record_uses(&home, &["b"]);
    describe(&home, ".claude/skills/d", &"d".repeat(300));
    let report = home.json(&["context"]);
    assert_eq!(names(&report, &report["unused"]), "d a c");
}

#[test]
fn a_trim_takes_the_least_used_and_no_more_than_it_must() {
    let home = crowded(500);
    record_uses(&home, &["a", "a", "a", "b", "b", "d"]);
    assert_eq!(trim(&home.json(&["context"])), "name_only c d");
    assert_eq!(crowded(824).json(&["context"])["trim"], Value::Null);
    assert_eq!(trim(&crowded(823).json(&["context"])), "name_only a");
    assert_eq!(trim(&crowded(10).json(&["context"])), "manual_only a b c d");
}

#[test]
fn an_unused_plugin_goes_whole_before_a_skill_in_use_is_touched() {
    let home = crowded(900);
    record_uses(&home, &["a", "b", "c", "d"]);
    install_plugin(&home, json!({"scope": "user"}));
    describe(&home, &format!("{INSTALLED}/skills/pour"), &"p".repeat(200));
    assert_eq!(trim(&home.json(&["context"])), "off tea:brew tea:pour");
    home.run(&["context", "--trim", "--yes"]).success();
    assert_eq!(home.json(&["context"])["over_budget"], false);
}

#[test]
fn a_trim_changes_nothing_unasked_and_can_be_undone() {
    let home = crowded(500);
    let settings = home.read(SETTINGS);
    home.run(&["context", "--trim", "--dry-run"]).success().prints("skillOverrides.a");
    home.run(&["context", "--trim"]).exits(1).complains("--yes");
    assert_eq!(home.read(SETTINGS), settings);

    let promised = home.json(&["context"])["trim"]["after"]["wanted"].take();
    let mut terminal = home.terminal(&["context", "--trim"]);
    terminal.answer("[y/N]", "y");
    terminal.finish().success();
    let report = home.json(&["context"]);
    assert_eq!((&report["wanted"], &report["over_budget"]), (&promised, &json!(false)));
    home.run(&["undo", "--yes"]).success();
    assert_eq!(home.read(SETTINGS), settings);
}

#[test]
fn a_trim_in_a_project_is_written_to_that_project() {
    let home = crowded(900);
    let settings = home.read(SETTINGS);
    home.folder("app/.git");
    home.folder("app/web");
    describe(&home, "app/.claude/skills/e", &"e".repeat(300));
    home.run(&["context", "--project", "app/web", "--trim", "--yes"]).success();
    assert_eq!(home.json(&["context", "--project", "app/web"])["over_budget"], false);
    assert_eq!(home.read(SETTINGS), settings);
}

#[test]
fn a_budget_that_no_switch_can_meet_is_refused() {
    let mut home = TestHome::new();
    home.skill(".claude/skills/brew");
    home.set("SLASH_COMMAND_TOOL_CHAR_BUDGET", "100");
    home.run(&["context", "--trim", "--yes"]).exits(1).complains("No switch");
    assert!(!home.path(SETTINGS).exists());
}

#[test]
fn a_trim_that_an_administrator_overrides_is_not_called_done() {
    let home = crowded(500);
    home.write_json(
        "etc/claude-code/managed-settings.json",
        json!({"skillOverrides": {"a": "on"}}),
    );
    home.run(&["context", "--trim", "--yes"]).success();
    assert_eq!(home.json(&["context"])["over_budget"], false);
}

#[test]
fn each_agent_settles_a_clash_by_its_own_rule() {
    let home = TestHome::new();
    for root in [".claude", ".agents", "app/.claude", "app/.agents"] {
        home.skill(&format!("{root}/skills/brew"));
    }
    let clash =
        |agent| home.json(&["context", "--agent", agent, "--project", "app"])["clashes"][0].take();
    assert_eq!(clash("claude")["winner"]["path"], "~/.claude/skills/brew");
    assert_eq!(clash("claude")["reason"], "Claude Code prefers your own skill to a project's.");
    assert_eq!(clash("gemini")["winner"]["path"], "~/app/.agents/skills/brew");
    assert_eq!(
        (&clash("codex")["winner"], column(&clash("codex")["others"], "path").len()),
        (&Value::Null, 2)
    );
    assert_eq!(home.json(&["context"])["clashes"], json!([]));
}

#[test]
fn a_project_sees_its_own_skills_and_switches_and_not_anothers() {
    let home = TestHome::new();
    for folder in [".claude/skills/brew", "app/.claude/skills/deploy", "site/.claude/skills/post"] {
        home.skill(folder);
    }
    home.write_json("app/.claude/settings.json", json!({"skillOverrides": {"brew": "off"}}));
    home.link("shortcut", "app");
    for folder in ["app", "site"] {
        home.run(&["folder", "add", folder]).success();
    }
    assert_eq!(column(&home.json(&["context"])["skills"], "name"), ["brew"]);
    for project in ["app", "shortcut"] {
        let report = home.json(&["context", "--project", project]);
        assert_eq!(
            [column(&report["skills"], "name"), column(&report["disabled"], "name")],
            [["deploy"], ["brew"]]
        );
    }
}

#[test]
fn a_context_window_of_nothing_is_refused() {
    TestHome::new().run(&["settings", "context-window", "0"]).exits(2).complains("set it to null");
}
