//! `opencode run --format json`. It has no first or last event, and shows a call once it has ended.

use serde_json::Value;

use super::{sum, text};
use crate::Ending;
use crate::hosts::transcript::{CallKind, Transcript};

pub fn read(kind: &str, event: &Value, to: &mut Transcript) -> Option<()> {
    let part = &event["part"];
    match kind {
        "text" => to.said(text(&part["text"])),
        "tool_use" => call(part, to),
        "step_finish" => {
            let (tokens, spent) = (&part["tokens"], &mut to.seen.spent);
            let total = tokens["total"].as_u64().or(sum(tokens, &["input", "output", "reasoning"]));
            spent.tokens = spent.tokens.into_iter().chain(total).reduce(u64::saturating_add);
            // A model without a known price costs 0.
            let cost = part["cost"].as_f64().filter(|&cost| cost > 0.0);
            spent.cost_usd = spent.cost_usd.into_iter().chain(cost).reduce(|a, b| a + b);
            if part["reason"] != "tool-calls" {
                to.end(Ending::Done);
            }
        }
        "error" => {
            let error = &event["error"];
            let cause = error["data"]["message"].as_str().unwrap_or(text(&error["name"]));
            to.fail(error["data"]["statusCode"].as_u64(), cause);
        }
        "step_start" | "reasoning" => {}
        _ => return None,
    }
    Some(())
}

fn call(part: &Value, to: &mut Transcript) {
    let (id, tool, state) = (text(&part["id"]), text(&part["tool"]), &part["state"]);
    let kind = match tool {
        "skill" => CallKind::Loads(text(&state["input"]["name"])),
        "read" | "bash" => CallKind::MayRead,
        _ => CallKind::Other,
    };
    to.called(id, tool, &state["input"], kind);
    let failed = state["status"] == "error";
    to.answered(id, text(&state[if failed { "error" } else { "output" }]).to_owned(), failed);
}
