use serde_json::{Value, json};

use super::Planning;
use crate::support::TestHome;

const SETTINGS: &str = ".claude/settings.json";
const OURS: &str = "⧗ deep · tides   ◷ <1m\n  ▱▱▱\n  0/1 done\n";

fn with_run() -> TestHome {
    let mut home = TestHome::new();
    home.set("NO_COLOR", "1").folder("my app");
    home.run(&["plan", "init", "--topic", "tides", "--channel", "deep", "--dir", "my app"])
        .success();
    home.run(&["plan", "task", "1", "--name", "a", "--dir", "my app"]).success();
    home
}

/// Runs the command in `settings` as Claude Code does, for a session in `folder`.
fn shown(home: &TestHome, settings: &str, folder: &str) -> String {
    let settings: Value = serde_json::from_str(&home.read(settings)).unwrap();
    let folder = home.path(folder);
    let session = json!({ "session_id": "s", "cwd": folder, "model": { "display_name": "Opus" },
        "workspace": { "current_dir": folder, "project_dir": folder } });
    home.write("session.json", session.to_string());
    let command = settings["statusLine"]["command"].as_str().unwrap();
    home.tool("sh", &["-c", "sh -c \"$0\" < session.json", command]).success().stdout
}

#[test]
fn it_is_previewed_added_and_undone() {
    let home = with_run();
    home.plan("statusline --dry-run").success().prints("+ statusLine =");
    home.plan("statusline").exits(1);
    assert!(!home.path(SETTINGS).exists());
    home.plan("statusline --yes").success();
    assert_eq!([shown(&home, SETTINGS, "my app"), shown(&home, SETTINGS, "")], [OURS, ""]);
    assert_eq!(home.plan_json("statusline --yes")["applied"], false);
    home.run(&["undo", "--yes"]).success();
    assert!(!home.path(SETTINGS).exists());
}

#[test]
fn an_existing_line_still_gets_its_input_and_shows_first() {
    let home = with_run();
    let own = r#"printf '[%s]' "$(grep -o 'Op[a-z]*')"; exit 3 # it's mine"#;
    let line = json!({ "type": "command", "command": own, "padding": 2 });
    home.write_json(SETTINGS, json!({ "model": "opus", "statusLine": line }));
    let before = home.read(SETTINGS);
    home.plan("statusline --yes").success().prints("keeps running");
    assert_eq!(shown(&home, SETTINGS, "my app"), format!("[Opus]\n{OURS}"));
    assert_eq!(shown(&home, SETTINGS, ""), "[Opus]\n");
    home.plan("statusline --yes").prints("as asked already");
    home.plan("statusline --remove --yes").success();
    assert_eq!(home.read(SETTINGS), before);

    home.plan("statusline --yes").success();
    home.replace(SETTINGS, "\"opus\"", "\"haiku\"");
    home.run(&["undo", "--yes"]).success();
    assert_eq!(home.read(SETTINGS), before.replace("\"opus\"", "\"haiku\""));
}

#[test]
fn a_project_with_its_own_line_is_named_and_can_have_ours_too() {
    let home = with_run();
    let line = json!({ "statusLine": { "type": "command", "command": "echo team" } });
    home.write_json("my app/.claude/settings.json", line);
    home.run(&["folder", "add", "my app"]).success();
    home.plan("statusline --dry-run").prints("~/my app has a status line of its own");
    home.run(&["plan", "statusline", "--project", "my app", "--yes"]).success();
    assert_eq!(
        shown(&home, "my app/.claude/settings.local.json", "my app"),
        format!("team\n{OURS}")
    );
    home.run(&["plan", "statusline", "--project", "my app", "--remove", "--yes"]).success();
    assert!(!home.read("my app/.claude/settings.local.json").contains("statusLine"));
}

#[test]
fn settings_that_cannot_be_understood_are_left_alone() {
    let home = with_run();
    for text in ["{ \"model\": ", "{ \"statusLine\": \"plain\" }"] {
        home.write(SETTINGS, text);
        home.plan("statusline --yes").exits(1).complains("settings.json");
        assert_eq!(home.read(SETTINGS), text);
    }
}
