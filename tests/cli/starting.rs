//! `new`, `init` and `conversations`.

use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::support::{TestHome, column};

const EVALS: &str = "brew/evals/evals.json";

fn transcript(request: &str, day: u32) -> String {
    let at = format!("2031-03-{day:02}T09:00:00Z");
    let row = |role, content: Value| json!({"type": role, "timestamp": at, "message": {"role": role, "content": content}});
    let rows = [
        row("user", request.into()),
        row(
            "assistant",
            json!([{"type": "tool_use", "id": "t", "name": "Skill", "input": {"skill": "brew"}}]),
        ),
        row("user", json!([{"type": "tool_result", "content": "Launching"}])),
        row("assistant", json!([{"type": "text", "text": "Two minutes."}])),
    ];
    rows.map(|row| format!("{row}\n")).concat()
}

fn tasks(home: &TestHome) -> Value {
    serde_json::from_str::<Value>(&home.read(EVALS)).unwrap()["evals"].take()
}

#[test]
fn a_new_skill_holds_the_first_level_and_can_be_undone() {
    let home = TestHome::new();
    let description = "Times tea: \"any\" kind #1.\nUse when asked.";
    home.run(&["new", "no", "--description", description, "--dir", "kit"])
        .success()
        .prints("~/kit/no");
    let scored = &home.json(&["doctor", "kit/no"])["skills"][0];
    assert!(
        scored["findings"].as_array().unwrap().iter().all(|it| it["level"] != "skill"),
        "{scored}"
    );
    assert_eq!(
        home.json(&["list", "kit"])["skills"][0]["description"],
        description.replace('\n', " ")
    );
    home.run(&["new", "no", "--dir", "kit"]).exits(1).complains("Choose another name");
    home.run(&["undo", "--yes"]).success();
    assert!(!home.path("kit").exists());
}

#[test]
fn a_new_skill_that_would_fall_short_is_not_made() {
    let home = TestHome::new();
    home.run(&["new", "../Brew"]).exits(2).complains("cannot be a skill’s name");
    home.run(&["new", "claude-brew"]).exits(2).complains("claude");
    home.run(&["new", "brew", "--description", "Use for <tea>."]).exits(2).complains("<tea>");
    home.run(&["new", "brew", "--from-session", "gone.jsonl"]).exits(2).complains("gone.jsonl");
    assert!(!home.path("brew").exists() && !home.path("claude-brew").exists());
}

#[test]
fn init_makes_what_is_missing_and_keeps_the_rest() {
    let home = TestHome::new();
    home.skill("brew");
    home.write("brew/MISSES.md", "Mine");
    assert_snapshot!(home.run(&["init", "brew"]), @r"
    exit: 0
    created  evals/evals.json
    created  evals/triggers.json
    created  goldens/.gitkeep
    kept     MISSES.md
    ");
    assert_eq!((&tasks(&home)[0]["id"], home.read("brew/MISSES.md").as_str()), (&json!(1), "Mine"));
    assert_eq!(home.json(&["case", "list", "brew"])["progress"]["tasks"]["count"], 0);
    let again = home.json(&["init", "brew"]);
    assert_eq!([&again["created"], &again["applied"]["operation"]], [&json!([]), &Value::Null]);

    home.skill("pour");
    home.write("pour/evals/cases.yaml", "should_trigger: [a]\ncapability: [{scenario: b}]\n");
    assert_eq!(home.json(&["init", "pour"])["kept"], json!(["evals/cases.yaml"]));
}

#[test]
fn a_transcript_becomes_a_task_and_an_unapproved_golden() {
    let home = TestHome::new();
    let saved = format!("\u{FEFF}{}", transcript("Time my 茶", 1).replace('\n', "\r\n"));
    home.write("talk.jsonl", saved.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    assert_eq!(home.json(&["new", "brew", "--from-session", "talk.jsonl"])["case"], "s1");
    assert_eq!(home.read("brew/goldens/s1/input.md"), "Time my 茶\n");
    assert_eq!(home.read("brew/goldens/s1/output.md"), "Two minutes.\n");
    assert_eq!(home.json(&["golden", "list", "brew"])["goldens"][0]["state"], "unapproved");

    home.folder("brew/goldens/s2");
    home.write("ask.txt", " And Assam?\n");
    home.run(&["init", "brew", "--from-session", "ask.txt"]).prints("added to  evals/evals.json");
    assert_eq!(column(&tasks(&home), "id"), ["s1", "s3"]);
    assert_eq!(column(&tasks(&home), "prompt"), ["Time my 茶", "And Assam?"]);
    assert_eq!(home.read("brew/goldens/s3/output.md"), "");
}

#[test]
fn a_transcript_or_an_eval_file_that_cannot_be_used_changes_nothing() {
    let home = TestHome::new();
    home.skill("brew");
    home.write("empty.jsonl", "{\"type\": \"summary\"}\nnot JSON\n");
    home.write("picture.png", b"\x89PNG\0");
    home.pipe("pipe.jsonl");
    for (file, cause) in
        [("empty.jsonl", "No request"), ("picture.png", "not a text"), ("pipe.jsonl", "regular")]
    {
        home.run(&["init", "brew", "--from-session", file]).exits(2).complains(cause);
    }
    home.write("talk.jsonl", transcript("Brew", 1));
    home.write(EVALS, "[\n{");
    home.run(&["init", "brew", "--from-session", "talk.jsonl"]).exits(1).complains("Line 2");
    assert!(home.read(EVALS) == "[\n{" && !home.path("brew/goldens").exists());
}

#[test]
fn a_past_conversation_is_picked_by_its_id() {
    let home = TestHome::new();
    home.skill("brew");
    home.skill("pour");
    home.run(&["init", "brew"]).success();
    home.write(".claude/projects/app/old.jsonl", transcript("Sencha?\nLoose leaf.", 1));
    home.write(".claude/projects/app/new.jsonl", transcript("Assam?", 2));
    home.run(&["conversations", "brew"]).prints("2031-03-02  claude-code  Assam?");
    let listed = &home.json(&["conversations", "brew"])["conversations"];
    assert_eq!(column(listed, "opening"), ["Assam?", "Sencha?"]);

    let id = column(listed, "id")[1];
    home.run(&["conversations", "brew", id]).prints("Two minutes.");
    home.run(&["conversations", "pour", id, "--add"]).exits(2).complains("no conversation");
    home.run(&["conversations", "brew", id, "--add"]).success();
    assert_eq!(column(&tasks(&home), "prompt"), ["Sencha?\nLoose leaf."]);
    home.run(&["conversations", "brew", id, "--add"]).exits(1).complains("s1 says the same");

    home.run(&["settings", "read-usage", "false"]).success();
    assert_eq!(
        home.json(&["conversations", "brew"]),
        json!({"enabled": false, "conversations": []})
    );
    home.run(&["conversations", "brew", id]).exits(1).complains("switched off");
}
