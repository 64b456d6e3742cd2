//! A use is a call of the Skill tool, or a slash command.

use serde_json::Value;

use super::{Event, Use, between, first_present, items, joined, texts};

pub(super) const SIGNS: &[&str] = &["\"Skill\"", "<command-name>"];

/// How the texts open that Claude Code itself adds to the user's side.
const INJECTED: &[&str] = &[
    "<system-reminder>",
    "<local-command-",
    "<bash-",
    "<ide_",
    "<task-notification>",
    "<user-prompt-submit-hook>",
    "[Request interrupted",
];
const NOT_SAID: &[&str] = &["isMeta", "isSynthetic", "isCompactSummary", "isApiErrorMessage"];

/// The conversation that a file opens with. Subagents' rows may lie between its own.
#[derive(Default)]
pub(super) struct Thread {
    is_subagent: Option<bool>,
}

impl Thread {
    /// This also reads the plain `{role, content}` rows that many other tools write.
    pub fn said(&mut self, row: &Value) -> Option<Event> {
        let message = if row["message"].is_object() { &row["message"] } else { row };
        let is_message =
            matches!(row["type"].as_str(), None | Some("user" | "assistant" | "message"));
        if !is_message
            || NOT_SAID.iter().any(|flag| row[flag] == true)
            || message["model"] == "<synthetic>"
        {
            return None;
        }
        let is_subagent = row["isSidechain"] == true || row["parent_tool_use_id"].is_string();
        if *self.is_subagent.get_or_insert(is_subagent) != is_subagent {
            return None;
        }
        let content = &message["content"];
        match first_present([&message["role"], &row["type"]]).as_str()? {
            "user" => request(content),
            "assistant" if row["delta"] == true => Some(Event::Fragment(texts(content).collect())),
            "assistant" => joined(texts(content)).map(Event::Answer),
            _ => None,
        }
    }
}

fn request(content: &Value) -> Option<Event> {
    if items(content).any(|block| block["type"] == "tool_result") {
        return None;
    }
    let is_typed = |text: &&str| !INJECTED.iter().any(|tag| text.trim_start().starts_with(tag));
    let text = joined(texts(content).filter(is_typed))?;
    let Some(name) = command_name(&text) else { return Some(Event::Request(text)) };
    let arguments = between(&text, "<command-args>", "</command-args>").unwrap_or_default();
    Some(Event::Command(format!("{name} {arguments}").trim().to_owned()))
}

/// Rows of other types, such as `call-started` and `progress`, repeat what these say.
pub(super) fn uses_in(row: &Value) -> Vec<Use> {
    let content = &row["message"]["content"];
    match row["type"].as_str() {
        Some("assistant") => items(content).filter_map(|block| tool_call(row, block)).collect(),
        Some("user") => texts(content).filter_map(|text| slash_command(row, text)).collect(),
        _ => Vec::new(),
    }
}

fn tool_call(row: &Value, block: &Value) -> Option<Use> {
    if block["type"] != "tool_use" || block["name"] != "Skill" {
        return None;
    }
    let name = first_present([&block["input"]["skill"], &block["input"]["command"]]).as_str()?;
    let (call, time) = (&block["id"], &row["timestamp"]);
    // Some providers number their calls from 1 in each conversation. A copy keeps its time.
    Use::new(name, time, &[call, &row["message"]["id"]], &[call, time])
}

fn command_name(text: &str) -> Option<&str> {
    // Further into a message, the tag is something that was pasted or summarised.
    if !text.trim_start().starts_with("<command-") {
        return None;
    }
    between(text, "<command-name>", "</command-name>")
}

fn slash_command(row: &Value, text: &str) -> Option<Use> {
    let name = command_name(text)?;
    let time = &row["timestamp"];
    Use::new(
        name,
        time,
        &[first_present([&row["uuid"], time])],
        &[first_present([time, &row["uuid"]])],
    )
}
