//! Codex has no skill tool. A use is a turn that reads a `SKILL.md`, or is given one for `$name`.

use percent_encoding::percent_decode_str;
use serde_json::Value;

use super::{Event, Use, between, first_present, items, joined, texts};

pub(super) const SIGNS: &[&str] = &["\"SKILL.md\"", "<skill>"];

pub(super) fn uses_in(row: &Value) -> Vec<Use> {
    let (payload, time) = (&row["payload"], &row["timestamp"]);
    let item = &payload["item"];
    let names: Vec<_> = if item["type"] == "CommandExecution" {
        skills_read(item).collect()
    } else if payload["type"] == "message" && payload["role"] == "user" {
        texts(&payload["content"]).filter_map(skill_given).collect()
    } else {
        return Vec::new();
    };
    // A long skill is read in several commands, and a fork gives its copied rows new times.
    let turn = [first_present([
        &payload["turn_id"],
        &payload["internal_chat_message_metadata_passthrough"]["turn_id"],
        &payload["id"],
        time,
    ])];
    names.iter().filter_map(|name| Use::new(name, time, &turn, &turn)).collect()
}

/// Only events count: among the rows with a `role`, injected context looks like a request.
pub(super) fn said(row: &Value) -> Option<Event> {
    let (payload, item) = (&row["payload"], &row["payload"]["item"]);
    match (payload["type"].as_str()?, item["type"].as_str()) {
        ("item_completed", Some("UserMessage")) => {
            joined(texts(&item["content"])).map(Event::Request)
        }
        ("item_completed", Some("AgentMessage")) => {
            joined(texts(&item["content"])).map(Event::Answer)
        }
        ("user_message", _) => joined(texts(&payload["message"])).map(Event::Request),
        ("agent_message", _) => joined(texts(&payload["message"])).map(Event::Answer),
        _ => None,
    }
}

fn skill_given(text: &str) -> Option<String> {
    between(text.strip_prefix("<skill>")?, "<name>", "</name>").map(str::to_owned)
}

/// The name of the folder of each `SKILL.md` that a command read.
fn skills_read(command: &Value) -> impl Iterator<Item = String> {
    let has_failed = command["exit_code"].as_i64().is_some_and(|code| code != 0);
    let reads = items(&command["parsed_cmd"])
        .filter(move |part| !has_failed && part["type"] == "read" && part["name"] == "SKILL.md");
    reads.filter_map(|read| {
        let working_url = command["cwd"].as_str().unwrap_or_default();
        let working_folder = percent_decode_str(working_url).decode_utf8_lossy();
        let path = format!("{working_folder}/{}", read["path"].as_str()?);
        let mut folders = Vec::new();
        for part in path.split(['/', '\\']) {
            match part {
                "" | "." | "SKILL.md" => {}
                ".." => drop(folders.pop()),
                _ => folders.push(part),
            }
        }
        folders.pop().map(str::to_owned)
    })
}
