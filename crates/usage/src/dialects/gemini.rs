//! A use is a call of `activate_skill`. A message is written again each time that it grows.

use std::collections::HashSet;

use serde_json::Value;

use super::{Event, Use, events, first_present, items, joined, texts};
use crate::fingerprint;

pub(super) const SIGNS: &[&str] = &["\"activate_skill\""];

pub(super) fn uses_in(row: &Value) -> Vec<Use> {
    items(&row["$set"]["messages"]).chain([row]).flat_map(activations).collect()
}

/// How the context opens that Gemini CLI sends as the user's first message.
const INJECTED: &[&str] = &["<session_context>", "This is the Gemini CLI."];

pub(super) fn wrote(row: &Value) -> bool {
    let is_message = matches!(row["type"].as_str(), Some("user" | "gemini"));
    row["$set"].is_object() || is_message && row["id"].is_string() && row["message"].is_null()
}

/// The messages met so far. Only the newest can still grow; any other that comes again is a replay.
#[derive(Default)]
pub(super) struct Messages {
    seen: HashSet<i64>,
    newest: i64,
}

impl Messages {
    pub fn events(&mut self, row: &Value) -> Vec<Event> {
        let messages = items(&row["$set"]["messages"]).chain([row]);
        messages.flat_map(|message| events(self.said(message), activations(message))).collect()
    }

    fn said(&mut self, message: &Value) -> Option<Event> {
        let id = fingerprint([message["id"].as_str()?]);
        let is_new = self.seen.insert(id);
        if is_new {
            self.newest = id;
        }
        // `content` also holds the text of each file that the user named with `@`.
        let content = first_present([&message["displayContent"], &message["content"]]);
        let spoken = items(content).filter(|part| part["thought"] != true);
        let spoken = spoken.flat_map(|part| texts(&part["text"]));
        let text = joined(content.as_str().into_iter().chain(spoken))?;
        let is_typed = !INJECTED.iter().any(|opening| text.starts_with(opening))
            && items(&message["content"]).all(|part| part["functionResponse"].is_null());
        match message["type"].as_str()? {
            "user" if is_new && is_typed && text.starts_with('/') => Some(Event::Command(text)),
            "user" if is_new && is_typed => Some(Event::Request(text)),
            "gemini" if id == self.newest => Some(Event::Answer(text)),
            _ => None,
        }
    }
}

fn activations(message: &Value) -> Vec<Use> {
    items(&message["toolCalls"]).filter_map(|call| activation(message, call)).collect()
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
