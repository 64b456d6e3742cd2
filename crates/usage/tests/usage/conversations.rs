//! Reading back what was asked and answered.

use skillmark_usage::Exchange;

use super::*;

fn said(role: &str, content: impl Into<Value>) -> Value {
    json!({"type": role, "message": {"role": role, "content": content.into()}})
}

fn flagged(mut row: Value, flag: &str) -> Value {
    row[flag] = true.into();
    row
}

fn spanning(rows: impl IntoIterator<Item = Value>) -> Option<[String; 2]> {
    let found = Exchange::spanning(format!("{{broken\n{}", lines(rows)).as_bytes()).unwrap();
    found.map(|it| [it.request, it.answer])
}

#[test]
fn claude_codes_own_rows_are_neither_request_nor_answer() {
    let blocks =
        json!([{"type": "text", "text": "<ide_selection>x"}, {"type": "text", "text": "Brew"}]);
    let rows = [
        flagged(said("user", "Caveat"), "isMeta"),
        said("user", "<command-name>/clear</command-name>"),
        said("user", "<local-command-stdout></local-command-stdout>"),
        json!({"type": "api-request", "message": {"role": "user", "content": "Repeated"}}),
        said("user", blocks),
        said("assistant", "Looking."),
        said(
            "user",
            json!([{"type": "tool_result", "content": "x"}, {"type": "text", "text": "y"}]),
        ),
        said("assistant", "Two minutes."),
        flagged(said("assistant", "A subagent's"), "isSidechain"),
        flagged(said("assistant", "API Error"), "isApiErrorMessage"),
    ];
    assert_eq!(spanning(rows).unwrap(), ["Brew", "Two minutes."]);
    let slash = "<command-name>/brew</command-name>\n<command-args>sencha</command-args>";
    assert_eq!(
        spanning([said("user", slash), said("assistant", "Two.")]).unwrap()[0],
        "/brew sencha"
    );
    assert_eq!(spanning([said("assistant", "Hello")]), None);
}

#[test]
fn codex_is_read_by_its_events() {
    let item = |kind, text| json!({"payload": {"type": "item_completed", "item": {"type": kind, "content": [{"text": text}]}}});
    let injected = json!({"payload": {"type": "message", "role": "user", "content": [{"text": "# AGENTS.md"}]}});
    let older = json!({"payload": {"type": "agent_message", "message": "Three."}});
    let rows = [injected, item("UserMessage", "Brew"), item("AgentMessage", "Two.")];
    assert_eq!(spanning(rows.clone()).unwrap(), ["Brew", "Two."]);
    assert_eq!(spanning(rows.into_iter().chain([older])).unwrap()[1], "Three.");
}

#[test]
fn geminis_context_and_replayed_rows_are_passed_over() {
    let row = |id, kind, text| json!({"id": id, "type": kind, "content": [{"text": text}]});
    let rows = [
        json!({"$set": {"messages": [row("0", "user", "<session_context>\nHere")]}}),
        row("1", "user", "Brew"),
        row("2", "gemini", "Looking."),
        row("3", "gemini", "Two"),
        row("3", "gemini", "Two minutes."),
        json!({"$set": {"messages": [row("1", "user", "Brew"), row("2", "gemini", "Looking.")]}}),
    ];
    assert_eq!(spanning(rows).unwrap(), ["Brew", "Two minutes."]);
}

#[test]
fn plain_rows_are_read_and_a_streamed_answer_is_joined() {
    let piece =
        |text| json!({"type": "message", "role": "assistant", "content": text, "delta": true});
    let rows = [
        json!({"role": "user", "content": "Brew"}),
        piece("Wait."),
        json!({"type": "tool_use"}),
        piece("Two "),
        piece("minutes."),
    ];
    assert_eq!(spanning(rows).unwrap(), ["Brew", "Two minutes."]);
}

#[test]
fn a_conversation_is_the_turn_in_which_the_skill_was_used() {
    let scratch = Scratch::new(Dialect::ClaudeCode);
    let turn = |request: &str, second| {
        [
            said("user", request),
            call("brew", second),
            call("brew", second + 1),
            said("assistant", format!("At {second}")),
        ]
    };
    let first = lines([said("user", "Hello")]) + &lines(turn("Sencha\nplease", 10));
    scratch.write(
        "projects/a/one.jsonl",
        first.clone() + &lines([said("user", "Thanks"), said("assistant", "Bye")]),
    );
    scratch.write("projects/a/resumed.jsonl", first + &lines(turn("Assam", 20)));
    scratch.write("projects/a/deleted.jsonl", lines(turn("Oolong", 30)));
    scratch.read();
    fs::remove_file(scratch.path("projects/a/deleted.jsonl")).unwrap();

    let (sources, names) = ([scratch.source.clone()], ["brew".to_owned()]);
    let found = scratch.ledger.conversations(&sources, &names, 9).unwrap();
    let listed: Vec<_> = found.iter().map(|it| (it.opening.as_str(), it.at.unwrap())).collect();
    assert_eq!(listed, [("Assam", 20), ("Sencha", 10)]);
    let exchange = scratch.ledger.exchange(&sources, &names, &found[1].id).unwrap().unwrap();
    assert_eq!([exchange.request, exchange.answer], ["Sencha\nplease", "At 10"]);
    assert_eq!(scratch.ledger.exchange(&sources, &["pour".into()], &found[1].id).unwrap(), None);
    let stored = fs::read(scratch.ledger.path()).unwrap();
    assert!(!String::from_utf8_lossy(&stored).contains("Sencha"));
}
