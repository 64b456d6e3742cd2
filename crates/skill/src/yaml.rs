//! YAML as a tree with spans, in which scalars stay text (`version: 1.10` is `"1.10"`).

use std::collections::HashMap;
use std::ops::Range;

use serde_json::Value as Json;
use serde_saphyr::granit_parser::{ErrorKind, Event, Parser, ScalarStyle, Span};
use skillmark_messages::tr;

use crate::limits;

#[derive(Debug, Clone, Default)]
pub struct Node {
    pub value: Value,
    /// Byte offsets in the parsed text.
    pub span: Range<usize>,
    /// 1-based, in the parsed text.
    pub line: u32,
}

#[derive(Debug, Clone, Default)]
pub enum Value {
    /// Nothing, `~` or `null`.
    #[default]
    Null,
    /// `plain` is true without quotes or a block indicator.
    Text {
        text: String,
        plain: bool,
    },
    List(Vec<Node>),
    /// In file order, repeated keys included.
    Map(Vec<(Node, Node)>),
}

#[derive(Debug, Clone)]
pub struct YamlError {
    pub line: u32,
    pub cause: String,
    /// It may be good YAML, but there is too much of it.
    pub is_past_limit: bool,
}

impl Node {
    pub fn text(&self) -> Option<&str> {
        match &self.value {
            Value::Text { text, .. } => Some(text),
            _ => None,
        }
    }

    /// A boolean in any of the spellings that agents accept.
    pub fn flag(&self) -> Option<bool> {
        match self.text()?.trim().to_ascii_lowercase().as_str() {
            "true" | "yes" | "on" | "1" => Some(true),
            "false" | "no" | "off" | "0" => Some(false),
            _ => None,
        }
    }

    pub fn list(&self) -> Option<&[Node]> {
        match &self.value {
            Value::List(items) => Some(items),
            _ => None,
        }
    }

    pub fn map(&self) -> Option<&[(Node, Node)]> {
        match &self.value {
            Value::Map(entries) => Some(entries),
            _ => None,
        }
    }

    /// The key and value of a map's entry. The last of repeated keys wins.
    pub fn entry(&self, key: &str) -> Option<&(Node, Node)> {
        self.map()?.iter().rev().find(|(name, _)| name.text() == Some(key))
    }

    pub fn get(&self, key: &str) -> Option<&Node> {
        self.entry(key).map(|(_, value)| value)
    }

    /// With every scalar as text.
    pub fn to_json(&self) -> Json {
        self.json(false)
    }

    /// With unquoted numbers and booleans as such.
    pub fn to_typed_json(&self) -> Json {
        self.json(true)
    }

    fn json(&self, typed: bool) -> Json {
        let entry = |(key, value): &(Node, Node)| {
            (key.text().map_or_else(|| key.to_json().to_string(), str::to_owned), value.json(typed))
        };
        match &self.value {
            Value::Null => Json::Null,
            Value::Text { text, plain } => {
                let literal = (typed && *plain).then(|| text.parse::<Json>().ok()).flatten();
                // `1.10` is a version, not the number 1.1.
                literal.filter(|it| *text == format!("{it}")).unwrap_or_else(|| text.clone().into())
            }
            Value::List(items) => items.iter().map(|item| item.json(typed)).collect(),
            Value::Map(entries) => entries.iter().map(entry).collect(),
        }
    }
}

/// The first document in `text`.
pub fn parse(text: &str) -> Result<Node, YamlError> {
    let mut tree = TreeBuilder::default();
    for event in Parser::new_from_str(text) {
        let (event, span) = event.map_err(|error| {
            let line = error.marker().line() as u32;
            if *error.kind() == ErrorKind::RecursionLimitExceeded {
                return YamlError { line, cause: too_deep(), is_past_limit: true };
            }
            let refused = YamlError { line, cause: error.info(), is_past_limit: false };
            wide_space_near(text, line).unwrap_or(refused)
        })?;
        if matches!(event, Event::DocumentEnd { .. }) {
            break;
        }
        let line = span.start.line() as u32;
        tree.take(event, span).map_err(|cause| YamlError { line, cause, is_past_limit: true })?;
    }
    Ok(tree.root)
}

fn too_deep() -> String {
    tr!("limit-yaml-depth", limit = limits::YAML_DEPTH)
}

/// The offset just past the colon that follows `key`, a node that was parsed from `text`.
pub fn after_colon(text: &str, key: &Node) -> Option<usize> {
    Some(key.span.end + text.get(key.span.end..)?.find(':')? + 1)
}

/// Whether `text` reads back as itself without quotes, and not as a flag, a null or a map.
pub fn survives_unquoted(text: &str) -> bool {
    parse(text).is_ok_and(|node| node.text() == Some(text) && node.flag().is_none())
}

/// A double-quoted YAML string. JSON's escapes are YAML's, but YAML needs a few more.
pub fn quoted(text: &str) -> String {
    let escape = |character: char| match character {
        '\u{7F}'..='\u{9F}' | '\u{2028}' | '\u{2029}' | '\u{FEFF}' | '\u{FFFE}' | '\u{FFFF}' => {
            format!("\\u{:04X}", u32::from(character))
        }
        _ => character.to_string(),
    };
    Json::from(text).to_string().chars().map(escape).collect()
}

/// A no-break or full-width space after a key's colon looks right, so the error must name it.
fn wide_space_near(text: &str, error_line: u32) -> Option<YamlError> {
    let mut near = (1..=error_line).zip(text.lines()).skip(error_line.saturating_sub(2) as usize);
    let (line, _) = near.find(|(_, text)| {
        let entry = text.trim_start_matches([' ', '-']).split_once(':');
        entry.is_some_and(|(key, rest)| {
            !key.contains(' ') && rest.starts_with(['\u{A0}', '\u{3000}'])
        })
    })?;
    Some(YamlError { line, cause: tr!("yaml-wide-space"), is_past_limit: false })
}

#[derive(Default)]
struct TreeBuilder {
    root: Node,
    open: Vec<OpenNode>,
    /// Each anchored node with its size, which an alias spends again.
    anchors: HashMap<usize, (Node, Size)>,
    spent: Size,
}

#[derive(Default, Clone, Copy)]
struct Size {
    nodes: usize,
    bytes: usize,
}

struct OpenNode {
    node: Node,
    key: Option<Node>,
    anchor: usize,
    spent_before: Size,
}

impl TreeBuilder {
    fn take(&mut self, event: Event, span: Span) -> Result<(), String> {
        let range = span.byte_range().unwrap_or_default();
        let at = |value| Node { value, span: range.clone(), line: span.start.line() as u32 };
        let before = self.spent;
        match event {
            Event::Scalar { value, style, anchor_id, .. } => {
                self.spend(Size { nodes: 1, bytes: value.len() })?;
                let plain = matches!(style, ScalarStyle::Plain { .. });
                let is_null = plain && matches!(&*value, "" | "~" | "null" | "Null" | "NULL");
                let text = Value::Text { text: value.into_owned(), plain };
                self.add(at(if is_null { Value::Null } else { text }), anchor_id, before)
            }
            Event::SequenceStart { anchor_id, .. } => self.open(at(Value::List(vec![])), anchor_id),
            Event::MappingStart { anchor_id, .. } => self.open(at(Value::Map(vec![])), anchor_id),
            Event::SequenceEnd { .. } | Event::MappingEnd { .. } => {
                let Some(mut closed) = self.open.pop() else { return Ok(()) };
                closed.node.span.end = range.end;
                self.add(closed.node, closed.anchor, closed.spent_before)
            }
            Event::Alias { anchor_id, .. } => {
                let anchored = self.anchors.get(&anchor_id).cloned();
                let (node, size) = anchored.ok_or_else(|| tr!("yaml-alias-loop"))?;
                self.spend(size)?;
                self.add(at(node.value), 0, before)
            }
            _ => Ok(()),
        }
    }

    fn open(&mut self, node: Node, anchor: usize) -> Result<(), String> {
        if self.open.len() == limits::YAML_DEPTH {
            return Err(too_deep());
        }
        self.open.push(OpenNode { node, key: None, anchor, spent_before: self.spent });
        self.spend(Size { nodes: 1, bytes: 0 })
    }

    fn add(&mut self, node: Node, anchor: usize, before: Size) -> Result<(), String> {
        if anchor != 0 {
            let nodes = self.spent.nodes - before.nodes;
            let size = Size { nodes, bytes: self.spent.bytes - before.bytes };
            self.spend(size)?;
            self.anchors.insert(anchor, (node.clone(), size));
        }
        let Some(parent) = self.open.last_mut() else {
            self.root = node;
            return Ok(());
        };
        match (&mut parent.node.value, parent.key.take()) {
            (Value::List(items), _) => items.push(node),
            (Value::Map(entries), Some(key)) => entries.push((key, node)),
            _ => parent.key = Some(node),
        }
        Ok(())
    }

    fn spend(&mut self, size: Size) -> Result<(), String> {
        self.spent.nodes += size.nodes;
        self.spent.bytes += size.bytes;
        let too_long = self.spent.bytes as u64 > limits::TEXT_FILE_BYTES;
        if too_long || self.spent.nodes > limits::YAML_NODES {
            let size = limits::TEXT_FILE_BYTES / limits::MIB;
            return Err(tr!("limit-yaml-size", nodes = limits::YAML_NODES, size = size));
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn scalars_stay_text_and_know_their_place() {
        let source = "é: 1.10\nb: &x [yes]\nc: *x\nd:\n";
        let root = parse(source).unwrap();
        let version = root.get("é").unwrap();
        assert_eq!((version.text(), &source[version.span.clone()]), (Some("1.10"), "1.10"));
        let alias = root.get("c").unwrap();
        assert_eq!((alias.line, alias.list().unwrap()[0].flag()), (3, Some(true)));
        assert!(matches!(root.get("d").unwrap().value, Value::Null));
    }

    #[test]
    fn an_alias_bomb_meets_the_limit() {
        let mut source = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n".to_owned();
        for level in 1..12 {
            source +=
                &format!("a{level}: &a{level} [{}]\n", format!("*a{}, ", level - 1).repeat(9));
        }
        assert!(parse(&source).unwrap_err().cause.contains("200000"));
    }
}
