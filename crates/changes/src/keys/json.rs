//! JSON, with or without comments and trailing commas.

use jsonc_parser::common::Ranged;
use jsonc_parser::tokens::Token;
use jsonc_parser::{CollectOptions, ParseOptions, parse_to_ast};
use serde_json::{Value, json};
use skillmark_messages::tr;

use super::json_tree::{Group, Node, Style};
use super::{Field, Syntax};

/// The parser's other liberties would let through a file that its agent rejects.
const JSONC: ParseOptions = ParseOptions {
    allow_comments: true,
    allow_trailing_commas: true,
    allow_loose_object_property_names: false,
    allow_missing_commas: false,
    allow_single_quoted_strings: false,
    allow_hexadecimal_numbers: false,
    allow_unary_plus_numbers: false,
    allow_bare_decimal_point_numbers: false,
    allow_non_finite_numbers: false,
    allow_extended_string_escapes: false,
};

pub(super) struct Json {
    before: String,
    top: Node,
    after: String,
    style: Style,
}

impl Json {
    pub fn parse(text: &str) -> Result<Self, String> {
        let collect = CollectOptions { tokens: true, ..CollectOptions::default() };
        let parsed = parse_to_ast(text, &collect, &JSONC).map_err(|error| error.to_string())?;
        let Some(top) = parsed.value else {
            let line_end = if text.is_empty() || text.ends_with('\n') { "" } else { "\n" };
            return Self::parse(&format!("{text}{line_end}{{}}\n"));
        };
        let object = top.as_object().ok_or_else(|| tr!("change-cause-not-an-object"))?;
        let first = object.properties.first();
        let above_first = first.and_then(|it| text[top.start()..it.start()].rsplit_once('\n'));
        let step = above_first.map(|(_, indent)| indent).filter(|it| it.trim().is_empty());
        let is_tight = first.is_some_and(|it| text[..it.value.start()].ends_with(':'));
        let tokens = parsed.tokens.iter().flatten();
        let commas: Vec<_> =
            tokens.filter(|it| it.token == Token::Comma).map(|it| it.range.start).collect();
        Ok(Self {
            before: text[..top.start()].to_owned(),
            top: Node::cut(text, &top, &commas),
            after: text[top.end()..].to_owned(),
            style: Style {
                indent: Some(String::new()),
                step: step.unwrap_or("  ").to_owned(),
                space: if is_tight { "" } else { " " },
            },
        })
    }

    fn node(&self, path: &[String]) -> Option<&Node> {
        path.iter().try_fold(&self.top, |node, name| field(node, name))
    }

    fn list(&self, path: &[String]) -> Option<&Group> {
        match self.node(path)? {
            Node::Group(list) if !list.is_object => Some(list),
            _ => None,
        }
    }

    /// The group at `path` and the style of its place. What is missing is made, the last as `empty`.
    fn group_or_new(&mut self, path: &[String], empty: &Value) -> Option<(&mut Group, Style)> {
        let (mut node, mut style) = (&mut self.top, self.style.clone());
        for (depth, name) in (1..).zip(path) {
            let object = shaped_like(node, &json!({}))?;
            if position(object, name).is_none() {
                let new = if depth == path.len() { empty.clone() } else { json!({}) };
                object.append(Some(name), &new, &style);
            }
            style = object.inner_style(&style);
            let index = position(object, name)?;
            node = &mut object.members[index].value;
        }
        Some((shaped_like(node, empty)?, style))
    }
}

impl Syntax for Json {
    fn get(&self, path: &[String]) -> Option<Value> {
        self.node(path).map(Node::value)
    }

    fn has(&self, path: &[String]) -> bool {
        self.node(path).is_some()
    }

    fn set(&mut self, path: &[String], value: &Value) -> Option<()> {
        let (name, parent) = path.split_last()?;
        let (object, style) = self.group_or_new(parent, &json!({}))?;
        put(object, (name, Some(value)), &style);
        Some(())
    }

    fn remove(&mut self, path: &[String]) {
        if let Some((name, parent)) = path.split_last().filter(|_| self.has(path))
            && let Some((object, style)) = self.group_or_new(parent, &json!({}))
        {
            put(object, (name, None), &style);
        }
    }

    fn is_bare(&self, path: &[String]) -> bool {
        matches!(self.node(path), Some(Node::Group(group)) if group.is_bare())
    }

    fn matches(&self, list: &[String], matching: &Value) -> Vec<(usize, Value)> {
        let equals = |node: &Node, wanted: &Value| node.value() == *wanted;
        let is_match = |item: &Node| match matching.as_object() {
            Some(fields) => fields
                .iter()
                .all(|(name, value)| field(item, name).is_some_and(|it| equals(it, value))),
            None => equals(item, matching),
        };
        let items = self.list(list).into_iter().flat_map(|list| &list.members).map(|it| &it.value);
        items
            .enumerate()
            .filter(|(_, item)| is_match(item))
            .map(|(at, item)| (at, item.value()))
            .collect()
    }

    fn push(&mut self, list: &[String], item: &Value) -> Option<()> {
        let (list, style) = self.group_or_new(list, &json!([]))?;
        list.append(None, item, &style);
        Some(())
    }

    fn update_item(&mut self, list: &[String], index: usize, changes: &[Field]) -> Option<()> {
        let (list, style) = self.group_or_new(list, &json!([]))?;
        let style = list.inner_style(&style);
        let item = shaped_like(&mut list.members.get_mut(index)?.value, &json!({}))?;
        changes.iter().for_each(|&field| put(item, field, &style));
        Some(())
    }

    fn remove_item(&mut self, list: &[String], index: usize) {
        if let Some((list, _)) = self.group_or_new(list, &json!([])) {
            list.remove(index);
        }
    }

    fn render(&self) -> String {
        format!("{}{}{}", self.before, self.top, self.after)
    }
}

/// A name may be written twice. Agents take the last.
fn position(object: &Group, name: &str) -> Option<usize> {
    object.members.iter().rposition(|member| member.name.as_deref() == Some(name))
}

fn field<'a>(node: &'a Node, name: &str) -> Option<&'a Node> {
    let Node::Group(object) = node else { return None };
    Some(&object.members[position(object, name)?].value)
}

/// The node, if it is an object or an array as `example` is.
fn shaped_like<'a>(node: &'a mut Node, example: &Value) -> Option<&'a mut Group> {
    match node {
        Node::Group(group) if group.is_object == example.is_object() => Some(group),
        _ => None,
    }
}

fn put(object: &mut Group, (name, value): Field, style: &Style) {
    match (position(object, name), value) {
        (Some(index), Some(value)) => {
            object.members[index].value = Node::new(value, &object.inner_style(style))
        }
        (None, Some(value)) => object.append(Some(name), value, style),
        (_, None) => {
            while let Some(index) = position(object, name) {
                object.remove(index);
            }
        }
    }
}
