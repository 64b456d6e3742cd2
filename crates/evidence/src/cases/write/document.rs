//! A JSON or YAML file that is edited in place, one value at a time.
//!
//! Each edit is a splice of the text, and is kept only if the result parses to the old tree with
//! that one difference.

use serde_json::Value as Json;
use skillmark_messages::tr;
use skillmark_skill::yaml::{Node, Value};

use super::layout::{Layout, Quoting};
use super::splice::Splicer;
use crate::cases::{entries, json_tree};
use crate::json::BrokenFile;

type Result<T = ()> = std::result::Result<T, BrokenFile>;

/// A path is the position of a value in each list or map on the way to it.
pub struct Document {
    pub file: String,
    pub text: String,
    pub root: Node,
}

impl Document {
    pub fn parse(file: &str, text: String) -> Result<Self> {
        Ok(Self { root: entries::parse_text(file, &text)?, file: file.to_owned(), text })
    }

    pub fn is_yaml(&self) -> bool {
        !self.file.ends_with(".json")
    }

    pub fn at(&self, path: &[usize]) -> &Node {
        path.iter().fold(&self.root, |node, &step| members(node)[step].1)
    }

    /// The path of a map's value. The last of repeated keys wins.
    pub fn field(&self, map: &[usize], key: &str) -> Option<Vec<usize>> {
        let position = self.at(map).map()?.iter().rposition(|(name, _)| name.text() == Some(key));
        Some([map, &[position?]].concat())
    }

    /// The key under which a value stands, or nothing for an item of a list.
    pub fn key_of(&self, path: &[usize]) -> &str {
        let key = path.split_last().and_then(|(&last, parent)| members(self.at(parent))[last].0);
        key.and_then(Node::text).unwrap_or_default()
    }

    pub fn replace(&mut self, path: &[usize], value: &Json) -> Result {
        let mut expected = self.root.clone();
        *at_mut(&mut expected, path) = tree(value);
        self.attempt(path, &expected, |splicer| splicer.replace(path, value))
    }

    pub fn set(&mut self, map: &[usize], key: &str, value: &Json) -> Result<Vec<usize>> {
        match self.field(map, key) {
            Some(path) => self.replace(&path, value).map(|()| path),
            None => self.append(map, Some(key), value),
        }
    }

    pub fn unset(&mut self, map: &[usize], key: &str) -> Result {
        self.field(map, key).map_or(Ok(()), |path| self.remove(&path))
    }

    pub fn push(&mut self, list: &[usize], value: &Json) -> Result<Vec<usize>> {
        self.append(list, None, value)
    }

    /// The list under `key`, which is made if it is missing. A single value becomes its first item.
    pub fn list(&mut self, map: &[usize], key: &str) -> Result<Vec<usize>> {
        let held = self.at(map).get(key);
        match (self.field(map, key), held.map(|node| &node.value)) {
            (Some(path), Some(Value::List(_))) => Ok(path),
            (_, None | Some(Value::Null)) => self.set(map, key, &Json::Array(Vec::new())),
            _ => self.set(map, key, &held.into_iter().map(Node::to_typed_json).collect()),
        }
    }

    pub fn remove(&mut self, path: &[usize]) -> Result {
        let Some((&last, parent)) = path.split_last() else { return Err(self.stuck(path)) };
        let mut expected = self.root.clone();
        match &mut at_mut(&mut expected, parent).value {
            Value::List(items) => drop(items.remove(last)),
            Value::Map(entries) => drop(entries.remove(last)),
            _ => {}
        }
        self.attempt(path, &expected, |splicer| splicer.remove(parent, last))
    }

    /// For an edit that would have had some other effect as well.
    pub fn stuck(&self, path: &[usize]) -> BrokenFile {
        let line = self.at(path).line.max(1);
        BrokenFile { line, ..BrokenFile::new(&self.file, tr!("form-other-effect")) }
    }

    fn append(&mut self, parent: &[usize], key: Option<&str>, value: &Json) -> Result<Vec<usize>> {
        let mut expected = self.root.clone();
        let added = [parent, &[members(self.at(parent)).len()]].concat();
        match (&mut at_mut(&mut expected, parent).value, key) {
            (Value::List(items), None) => items.push(tree(value)),
            (Value::Map(entries), Some(key)) => entries.push((tree(&key.into()), tree(value))),
            _ => return Err(self.stuck(parent)),
        }
        self.attempt(parent, &expected, |splicer| splicer.append(parent, key, value))?;
        Ok(added)
    }

    fn attempt(
        &mut self,
        path: &[usize],
        expected: &Node,
        splice: impl Fn(&Splicer) -> Option<String>,
    ) -> Result {
        let edited = [Quoting::WhereNeeded, Quoting::Always].into_iter().find_map(|quoting| {
            let text = splice(&Splicer { document: self, layout: Layout::of(self, quoting) })?;
            Self::parse(&self.file, text).ok().filter(|edited| same(&edited.root, expected))
        });
        *self = edited.ok_or_else(|| self.stuck(path))?;
        Ok(())
    }
}

/// The keys, if any, and the values of a map or a list.
pub fn members(node: &Node) -> Vec<(Option<&Node>, &Node)> {
    match &node.value {
        Value::List(items) => items.iter().map(|item| (None, item)).collect(),
        Value::Map(entries) => entries.iter().map(|(key, value)| (Some(key), value)).collect(),
        _ => Vec::new(),
    }
}

fn at_mut<'a>(node: &'a mut Node, path: &[usize]) -> &'a mut Node {
    let is_leaf = matches!(node.value, Value::Null | Value::Text { .. });
    let Some((&step, rest)) = path.split_first().filter(|_| !is_leaf) else { return node };
    match &mut node.value {
        Value::List(items) => at_mut(&mut items[step], rest),
        Value::Map(entries) => at_mut(&mut entries[step].1, rest),
        _ => unreachable!("a leaf was returned above"),
    }
}

fn tree(value: &Json) -> Node {
    json_tree::parse("", &value.to_string()).unwrap_or_default()
}

fn same(a: &Node, b: &Node) -> bool {
    match (&a.value, &b.value) {
        (Value::Null, Value::Null) => true,
        // A block of text that ended the file gains a line end when something follows it.
        (Value::Text { text: a, .. }, Value::Text { text: b, .. }) => {
            a.trim_end_matches('\n') == b.trim_end_matches('\n')
        }
        (Value::List(a), Value::List(b)) => {
            a.len() == b.len() && a.iter().zip(b).all(|(a, b)| same(a, b))
        }
        (Value::Map(a), Value::Map(b)) => {
            a.len() == b.len() && a.iter().zip(b).all(|(a, b)| same(&a.0, &b.0) && same(&a.1, &b.1))
        }
        _ => false,
    }
}
