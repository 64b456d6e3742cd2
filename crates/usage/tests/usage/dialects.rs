//! What counts as a use in each agent's transcripts.

use super::*;

fn typed(text: &str, second: i64) -> Value {
    json!({"type": "user", "uuid": second, "timestamp": time(second), "message": {"content": text}})
}

#[test]
fn claude_code_counts_calls_and_slash_commands_in_sessions_and_subagents() {
    let scratch = Scratch::new(Dialect::ClaudeCode);
    let slash = "<command-message>brew</command-message>\n<command-name>/brew</command-name>";
    scratch.write("projects/app/one.jsonl", lines([call("brew", 30), typed(slash, 20)]));
    scratch.write(
        "projects/app/one/subagents/agent-1.jsonl",
        lines([call("brew", 10), call("tea:pour", 11)]),
    );
    assert_eq!(scratch.uses("tea:pour"), 1);
    assert_eq!(scratch.stored("brew"), Some(Count { uses: 3, last_used: Some(30) }));
}

#[test]
fn claude_code_rows_that_repeat_or_quote_a_use_are_none() {
    let scratch = Scratch::new(Dialect::ClaudeCode);
    let rows = [
        json!({"type": "call-started", "name": "Skill", "input": {"skill": "brew"}}),
        json!({"type": "api-request", "message": call("brew", 1)["message"]}),
        json!({"type": "assistant", "attributionSkill": "brew", "message": {"content": "\"Skill\""}}),
        typed("What does <command-name>/brew</command-name> mean?", 2),
        typed(&call("brew", 3).to_string(), 3),
    ];
    scratch.write("projects/app/one.jsonl", lines(rows));
    assert_eq!(scratch.uses("brew"), 0);
    assert!(scratch.is_covered());
}

#[test]
fn a_resumed_conversation_does_not_count_its_past_again() {
    let scratch = Scratch::new(Dialect::ClaudeCode);
    scratch.write("projects/app/one.jsonl", lines([call("brew", 1)]));
    scratch.write("projects/app/two.jsonl", lines([call("brew", 1), call("brew", 2)]));
    assert_eq!(scratch.uses("brew"), 2);
}

fn codex_reads(turn: &str, folder: &str, path: &str, exit_code: i32) -> Value {
    let item = json!({
        "type": "CommandExecution", "cwd": format!("file://{folder}"), "exit_code": exit_code,
        "parsed_cmd": [{"type": "read", "name": "SKILL.md", "path": path}],
    });
    json!({"type": "event_msg", "timestamp": time(5), "payload": {"turn_id": turn, "item": item}})
}

#[test]
fn codex_counts_each_turn_that_reads_a_skill_or_is_given_one() {
    let scratch = Scratch::new(Dialect::Codex);
    let content = json!([{"type": "input_text", "text": "<skill>\n<name>brew</name>\n…"}]);
    let given = json!({"type": "message", "id": "m", "role": "user", "content": content});
    let rows = [
        codex_reads("first", "/app", ".agents/skills/brew/SKILL.md", 0),
        codex_reads("first", "/app", "/skills/brew/SKILL.md", 0),
        codex_reads("second", "/skills/brew/scripts", "../SKILL.md", 0),
        codex_reads("failed", "/app", "brew/SKILL.md", 1),
        codex_reads("encoded", "/skills/th%C3%A9", "SKILL.md", 0),
        json!({"type": "response_item", "timestamp": time(9), "payload": given}),
    ];
    scratch.write("sessions/2031/03/01/rollout-1.jsonl", lines(rows));
    assert_eq!(scratch.uses("thé"), 1);
    assert_eq!(scratch.stored("brew"), Some(Count { uses: 3, last_used: Some(9) }));
}

#[test]
fn a_codex_session_counts_once_when_it_is_compressed_and_archived() {
    let scratch = Scratch::new(Dialect::Codex);
    let read = |turn| lines([codex_reads(turn, "/", "brew/SKILL.md", 0)]);
    scratch.write("sessions/rollout-1.jsonl", read("first"));
    assert_eq!(scratch.uses("brew"), 1);
    fs::remove_file(scratch.path("sessions/rollout-1.jsonl")).unwrap();
    let packed = zstd::encode_all((read("first") + &read("second")).as_bytes(), 0).unwrap();
    scratch.write("archived_sessions/rollout-1.jsonl.zst", packed);
    assert_eq!(scratch.uses("brew"), 2);
}

#[test]
fn gemini_counts_an_activation_once_however_often_its_row_is_written() {
    let scratch = Scratch::new(Dialect::Gemini);
    let message = |id: &str, status: &str| {
        let call = json!({"id": "c", "name": "activate_skill", "args": {"name": "brew"}, "status": status});
        json!({"id": id, "timestamp": time(7), "toolCalls": [call]})
    };
    let rows = [
        message("one", "success"),
        message("one", "success"),
        message("refused", "cancelled"),
        json!({"$set": {"messages": [message("one", "success"), message("two", "success")]}}),
    ];
    scratch.write("tmp/app/chats/session-1.jsonl", lines(rows));
    scratch.write("tmp/app/tool-outputs/other.jsonl", lines([message("three", "success")]));
    assert_eq!(scratch.uses("brew"), 2);
}
