//! `codex exec --json`. It has no event for a skill: use shows as a command that reads one.

use serde_json::{Value, json};

use super::{sum, text};
use crate::Ending;
use crate::hosts::transcript::{CallKind, Transcript};

pub fn read(kind: &str, event: &Value, to: &mut Transcript) -> Option<()> {
    match kind {
        "item.started" => item(&event["item"], to),
        "item.completed" => {
            item(&event["item"], to);
            completed(&event["item"], to);
        }
        "turn.completed" => {
            to.seen.spent.tokens = sum(&event["usage"], &["input_tokens", "output_tokens"]);
            to.end(Ending::Done);
        }
        "turn.failed" => to.fail(None, text(&event["error"]["message"])),
        // An `error` announces a retry, or is repeated by `turn.failed`.
        "thread.started" | "turn.started" | "item.updated" | "error" => {}
        _ => return None,
    }
    Some(())
}

fn item(item: &Value, to: &mut Transcript) {
    let (id, kind) = (text(&item["id"]), text(&item["type"]));
    let fields = |names: &[&str]| Value::from_iter(names.iter().map(|&it| (it, item[it].clone())));
    match kind {
        "command_execution" => {
            to.called(id, kind, &json!({"command": item["command"]}), CallKind::MayRead);
        }
        "file_change" => to.called(id, kind, &fields(&["changes"]), CallKind::Other),
        "web_search" => to.called(id, kind, &fields(&["query"]), CallKind::Other),
        "mcp_tool_call" | "collab_tool_call" => {
            to.called(id, kind, &fields(&["tool", "arguments"]), CallKind::Other);
        }
        "agent_message" | "user_message" | "reasoning" | "agent_reasoning" | "todo_list"
        | "error" => {}
        unknown => to.skipped(unknown),
    }
}

fn completed(item: &Value, to: &mut Transcript) {
    match text(&item["type"]) {
        "agent_message" => to.said(text(&item["text"])),
        "error" => to.seen.facts.notes.push(text(&item["message"]).to_owned()),
        _ => {
            let failed = matches!(text(&item["status"]), "failed" | "declined");
            to.answered(text(&item["id"]), text(&item["aggregated_output"]).to_owned(), failed);
        }
    }
}
