//! `gemini -o stream-json`.

use serde_json::Value;

use super::{owned, text};
use crate::Ending;
use crate::hosts::transcript::{CallKind, Transcript};

pub fn read(kind: &str, event: &Value, to: &mut Transcript) -> Option<()> {
    let id = text(&event["tool_id"]);
    match kind {
        "init" => to.seen.facts.model = owned(&event["model"]),
        "message" if event["role"] == "assistant" => to.went_on(text(&event["content"])),
        "message" => {}
        "tool_use" => {
            let (tool, input) = (text(&event["tool_name"]), &event["parameters"]);
            let kind = match tool {
                "activate_skill" => CallKind::Loads(text(&input["name"])),
                "read_file" | "run_shell_command" => CallKind::MayRead,
                _ => CallKind::Other,
            };
            to.called(id, tool, input, kind);
        }
        "tool_result" => {
            to.answered(id, text(&event["output"]).to_owned(), event["status"] != "success");
        }
        "error" => to.seen.facts.notes.push(text(&event["message"]).to_owned()),
        "result" => {
            to.seen.spent.tokens = event["stats"]["total_tokens"].as_u64();
            match (text(&event["status"]), text(&event["error"]["type"])) {
                ("success", _) => to.end(Ending::Done),
                (_, "FatalTurnLimitedError") => to.end(Ending::TurnLimit),
                _ => to.fail(None, text(&event["error"]["message"])),
            }
        }
        _ => return None,
    }
    Some(())
}
