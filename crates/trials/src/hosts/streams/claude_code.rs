//! `--output-format stream-json`, which CodeBuddy has taken over.

use serde_json::Value;

use super::{owned, sum, text};
use crate::Ending;
use crate::hosts::transcript::{CallKind, Transcript};

const TOKENS: [&str; 4] =
    ["input_tokens", "output_tokens", "cache_read_input_tokens", "cache_creation_input_tokens"];

pub fn read(kind: &str, event: &Value, to: &mut Transcript) -> Option<()> {
    let blocks = event["message"]["content"].as_array().into_iter().flatten();
    match (kind, text(&event["subtype"])) {
        ("system", "init") => start(event, to),
        // Numbers from two models are never pooled.
        ("system", "model_fallback") => to.fail(None, text(&event["content"])),
        // An API error, dressed as a message. The result repeats it.
        ("assistant", _) if event["error"].is_string() => {}
        ("assistant", _) => blocks.for_each(|block| step(block, event, to)),
        ("user", _) => {
            for block in blocks.filter(|block| block["type"] == "tool_result") {
                let failed = block["is_error"] == true;
                to.answered(text(&block["tool_use_id"]), output(&block["content"]), failed);
            }
        }
        ("result", _) => finish(event, to),
        ("system" | "stream_event" | "rate_limit_event" | "tool_progress", _) => {}
        _ => return None,
    }
    Some(())
}

fn start(event: &Value, to: &mut Transcript) {
    let names = |key| Some(event[key].as_array()?.iter().filter_map(owned).collect());
    let facts = &mut to.seen.facts;
    facts.model = owned(&event["model"]);
    facts.version = owned(&event["claude_code_version"]);
    facts.api_key_source = owned(&event["apiKeySource"]);
    (facts.skills, facts.tools) = (names("skills"), names("tools"));
}

fn step(block: &Value, event: &Value, to: &mut Transcript) {
    let (tool, input) = (text(&block["name"]), &block["input"]);
    match text(&block["type"]) {
        "text" if event["parent_tool_use_id"].is_null() => to.said(text(&block["text"])),
        "tool_use" => {
            let kind = match tool {
                "Skill" => CallKind::Loads(text(&input["skill"])),
                "Read" | "Bash" => CallKind::MayRead,
                _ => CallKind::Other,
            };
            to.called(text(&block["id"]), tool, input, kind);
        }
        _ => {}
    }
}

fn output(content: &Value) -> String {
    match content.as_array() {
        Some(parts) => parts.iter().map(|part| text(&part["text"])).collect::<Vec<_>>().join("\n"),
        None => text(content).to_owned(),
    }
}

fn finish(event: &Value, to: &mut Transcript) {
    to.seen.spent.tokens = sum(&event["usage"], &TOKENS);
    to.seen.spent.cost_usd = event["total_cost_usd"].as_f64();
    if event["subtype"] == "error_max_turns" {
        to.end(Ending::TurnLimit);
    } else if event["is_error"] == false {
        to.seen.answer = text(&event["result"]).to_owned();
        to.end(Ending::Done);
    } else {
        let said = [&event["result"], &event["errors"][0], &event["subtype"]];
        let cause = said.into_iter().find_map(Value::as_str).unwrap_or_default();
        to.fail(event["api_error_status"].as_u64(), cause);
    }
}
