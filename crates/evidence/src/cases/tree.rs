//! Lenient access to a parsed file: dialects differ in their keys and in when they use a list.

use skillmark_messages::tr;
use skillmark_skill::yaml::{self, Node, Value};

use crate::json::BrokenFile;

pub fn parse_yaml(file: &str, text: &str) -> Result<Node, BrokenFile> {
    yaml::parse(text).map_err(|error| BrokenFile {
        line: error.line.max(1),
        ..BrokenFile::new(file, tr!("cases-not-yaml", cause = error.cause))
    })
}

/// The text under the first of `keys` that has any.
pub fn first_text(map: &Node, keys: &[&str]) -> Option<String> {
    keys.iter().find_map(|key| tidy_text(map.get(key)?))
}

/// The key that [`first_text`] reads, or else the first of `keys` that is there at all.
pub fn first_key(map: &Node, keys: &[&'static str]) -> Option<&'static str> {
    let present = || keys.iter().copied().filter(|key| map.get(key).is_some());
    present().find(|key| first_text(map, &[key]).is_some()).or_else(|| present().next())
}

pub fn tidy_text(node: &Node) -> Option<String> {
    node.text().map(tidy).filter(|text| !text.is_empty())
}

/// Trimmed, with LF line ends: JSON can hold a carriage return that decoding the file never saw.
pub fn tidy(text: &str) -> String {
    text.trim().replace("\r\n", "\n")
}

/// The items under `key`, where a single value is a list of one.
pub fn items<'a>(map: &'a Node, key: &str) -> &'a [Node] {
    match map.get(key) {
        None | Some(Node { value: Value::Null, .. }) => &[],
        Some(node) => node.list().unwrap_or(std::slice::from_ref(node)),
    }
}

/// A value on one line, the same for every order of its keys.
pub fn flatten(node: &Node) -> String {
    match &node.value {
        Value::Null => String::new(),
        Value::Text { text, .. } => tidy(text),
        Value::List(items) => items.iter().map(flatten).collect::<Vec<_>>().join(", "),
        Value::Map(entries) => {
            let pair =
                |(key, value): &(Node, Node)| format!("{}: {}", flatten(key), flatten(value));
            let mut pairs: Vec<_> = entries.iter().map(pair).collect();
            pairs.sort();
            pairs.join(", ")
        }
    }
}
