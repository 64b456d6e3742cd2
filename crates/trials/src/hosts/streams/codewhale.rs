//! `codewhale exec --output-format stream-json`.

use serde_json::Value;

use super::{owned, text};
use crate::Ending;
use crate::hosts::transcript::{CallKind, Transcript};

pub fn read(kind: &str, event: &Value, to: &mut Transcript) -> Option<()> {
    match kind {
        "metadata" => to.seen.facts.model = owned(&event["meta"]["model"]),
        "content" => to.went_on(text(&event["content"])),
        "tool_use" => match (text(&event["name"]), text(&event["input"]["name"])) {
            // Searching or listing skills is how it reads its listing, so it is no move.
            ("load_skill", "" | "list") => {}
            (tool, name) => {
                let kind =
                    if tool == "load_skill" { CallKind::Loads(name) } else { CallKind::Other };
                to.called(text(&event["id"]), tool, &event["input"], kind);
            }
        },
        "tool_result" => {
            let failed = event["status"] == "error";
            to.answered(text(&event["id"]), text(&event["output"]).to_owned(), failed);
        }
        "error" => to.fail(None, text(&event["error"])),
        "done" => to.end(Ending::Done),
        _ => return None,
    }
    Some(())
}
