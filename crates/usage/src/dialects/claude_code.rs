//! A use is a call of the Skill tool, or a slash command.

use serde_json::Value;

use super::{Use, between, first_present, items, texts};

pub(super) const SIGNS: &[&str] = &["\"Skill\"", "<command-name>"];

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

fn slash_command(row: &Value, text: &str) -> Option<Use> {
    // Further into a message, the tag is something that was pasted or summarised.
    if !text.trim_start().starts_with("<command-") {
        return None;
    }
    let name = between(text, "<command-name>", "</command-name>")?;
    let time = &row["timestamp"];
    Use::new(
        name,
        time,
        &[first_present([&row["uuid"], time])],
        &[first_present([time, &row["uuid"]])],
    )
}
