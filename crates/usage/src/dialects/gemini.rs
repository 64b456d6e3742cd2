//! A use is a call of `activate_skill`. A message is written again each time that it grows.

use serde_json::Value;

use super::{Use, first_present, items};

pub(super) const SIGNS: &[&str] = &["\"activate_skill\""];

pub(super) fn uses_in(row: &Value) -> Vec<Use> {
    let messages = items(&row["$set"]["messages"]).chain([row]);
    messages
        .flat_map(|message| items(&message["toolCalls"]).filter_map(|it| activation(message, it)))
        .collect()
}

fn activation(message: &Value, call: &Value) -> Option<Use> {
    let has_failed = matches!(call["status"].as_str(), Some("error" | "cancelled"));
    if call["name"] != "activate_skill" || has_failed {
        return None;
    }
    let time = first_present([&call["timestamp"], &message["timestamp"]]);
    let id = [&message["id"], &call["id"]];
    Use::new(call["args"]["name"].as_str()?, time, &id, &id)
}
