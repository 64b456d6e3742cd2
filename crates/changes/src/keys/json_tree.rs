//! A JSON text cut into pieces that join up to the same bytes.
//!
//! jsonc-parser's own editable tree spreads a one-line object over several lines when it gains a
//! key, and drops the comment beside a key that it loses.

use std::fmt;

use jsonc_parser::ast;
use jsonc_parser::common::Ranged;
use serde_json::Value;

pub(super) enum Node {
    Scalar { text: String, value: Value },
    Group(Group),
}

/// An object or an array.
pub(super) struct Group {
    pub is_object: bool,
    pub members: Vec<Member>,
    /// The space and comments before the closing bracket.
    closing: String,
}

pub(super) struct Member {
    /// The space and comments before it.
    lead: String,
    pub name: Option<String>,
    /// The name as it is written, up to the value.
    label: String,
    pub value: Node,
    /// What stands between the value and its comma, if it has one.
    comma: Option<String>,
}

/// How to lay out new text in one place.
#[derive(Clone)]
pub(super) struct Style {
    /// Of the line that holds the place. `None` where members share a line.
    pub indent: Option<String>,
    /// One more level of indentation.
    pub step: String,
    /// What follows a colon, or a comma within a line.
    pub space: &'static str,
}

impl Node {
    /// `commas` are the offsets of all the commas of `text`'s syntax, in order.
    pub fn cut(text: &str, parsed: &ast::Value, commas: &[usize]) -> Self {
        let members: Vec<_> = match parsed {
            ast::Value::Object(object) => {
                let properties = object.properties.iter();
                properties.map(|it| (it.start(), Some(it.name.as_str()), &it.value)).collect()
            }
            ast::Value::Array(list) => {
                list.elements.iter().map(|it| (it.start(), None, it)).collect()
            }
            _ => {
                let text = text[parsed.start()..parsed.end()].to_owned();
                return Self::Scalar { text, value: parsed.clone().into() };
            }
        };
        let (mut cursor, close) = (parsed.start() + 1, parsed.end() - 1);
        let member = |(start, name, value): (usize, Option<&str>, &ast::Value)| {
            let next_comma = commas.get(commas.partition_point(|&at| at < value.end()));
            let comma = next_comma.copied().filter(|&at| at < close);
            let lead = text[cursor..start].to_owned();
            cursor = comma.map_or(value.end(), |at| at + 1);
            Member {
                lead,
                name: name.map(str::to_owned),
                label: text[start..value.start()].to_owned(),
                value: Self::cut(text, value, commas),
                comma: comma.map(|at| text[value.end()..at].to_owned()),
            }
        };
        let members = members.into_iter().map(member).collect();
        let is_object = matches!(parsed, ast::Value::Object(_));
        Self::Group(Group { is_object, members, closing: text[cursor..close].to_owned() })
    }

    pub fn new(value: &Value, style: &Style) -> Self {
        let mut group =
            Group { is_object: value.is_object(), members: Vec::new(), closing: String::new() };
        match value {
            Value::Object(fields) => {
                fields.iter().for_each(|(name, it)| group.append(Some(name), it, style))
            }
            Value::Array(items) => items.iter().for_each(|item| group.append(None, item, style)),
            _ => return Self::Scalar { text: value.to_string(), value: value.clone() },
        }
        Self::Group(group)
    }

    pub fn value(&self) -> Value {
        match self {
            Self::Scalar { value, .. } => value.clone(),
            Self::Group(Group { is_object: true, members, .. }) => {
                members.iter().filter_map(|it| Some((it.name.clone()?, it.value.value()))).collect()
            }
            Self::Group(list) => list.members.iter().map(|it| it.value.value()).collect(),
        }
    }
}

impl Group {
    pub fn is_bare(&self) -> bool {
        self.members.is_empty() && self.closing.trim().is_empty()
    }

    /// The style of its members, given that of its own place.
    pub fn inner_style(&self, outer: &Style) -> Style {
        let of_members = self.members.iter().rev().find_map(|it| Some(last_break(&it.lead)?.1));
        let is_spread =
            self.closing.contains('\n') || self.members.is_empty() && outer.indent.is_some();
        let deeper = || format!("{}{}", outer.indent.as_deref().unwrap_or_default(), outer.step);
        Style {
            indent: of_members.map(str::to_owned).or_else(|| is_spread.then(deeper)),
            ..outer.clone()
        }
    }

    /// The new member follows the group's closing comments, which stay beside what they describe.
    pub fn append(&mut self, name: Option<&str>, value: &Value, outer: &Style) {
        let style = self.inner_style(outer);
        let comments =
            last_break(&self.closing).map_or(self.closing.trim_end(), |(above, _)| above);
        let mut lead: String = self.closing.drain(..comments.len()).collect();
        match &style.indent {
            Some(indent) => lead.push_str(&format!("\n{indent}")),
            None if self.members.is_empty() => {}
            None => lead.push_str(style.space),
        }
        if self.members.is_empty() && style.indent.is_some() && !self.closing.contains('\n') {
            self.closing = format!("\n{}", outer.indent.as_deref().unwrap_or_default());
        }
        let had_comma = self.members.last().is_some_and(|last| last.comma.is_some());
        if let Some(last) = self.members.last_mut() {
            last.comma.get_or_insert_default();
        }
        self.members.push(Member {
            lead,
            name: name.map(str::to_owned),
            label: name
                .map(|it| format!("{}:{}", Value::from(it), style.space))
                .unwrap_or_default(),
            value: Node::new(value, &style),
            comma: had_comma.then(String::new),
        });
    }

    /// The comments before and after the member stay.
    pub fn remove(&mut self, index: usize) {
        let Member { lead, comma, .. } = self.members.remove(index);
        let is_last = index == self.members.len();
        let next = if is_last { &mut self.closing } else { &mut self.members[index].lead };
        let after = format!("{}{next}", comma.as_deref().unwrap_or_default());
        let ended_its_line = after.split_once('\n').is_some_and(|(rest, _)| rest.trim().is_empty());
        *next = match last_break(&lead) {
            Some((above, _)) if ended_its_line => format!("{above}{after}"),
            None if ended_its_line || is_last => format!("{}{after}", lead.trim_end()),
            _ => format!("{lead}{}", after.trim_start()),
        };
        if comma.is_none()
            && let Some(before_comma) = self.members.last_mut().and_then(|last| last.comma.take())
        {
            self.closing.insert_str(0, &before_comma);
        }
        if self.is_bare() {
            self.closing.clear();
        }
    }
}

/// What precedes the last line break and what follows it, if that is only indentation.
fn last_break(space: &str) -> Option<(&str, &str)> {
    let (above, indent) = space.rsplit_once('\n').filter(|(_, indent)| indent.trim().is_empty())?;
    Some((above.trim_end_matches('\r'), indent))
}

impl fmt::Display for Node {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Group { is_object, members, closing } = match self {
            Self::Scalar { text, .. } => return out.write_str(text),
            Self::Group(group) => group,
        };
        let (open, close) = if *is_object { ('{', '}') } else { ('[', ']') };
        write!(out, "{open}")?;
        for Member { lead, label, value, comma, .. } in members {
            write!(out, "{lead}{label}{value}")?;
            comma.iter().try_for_each(|before| write!(out, "{before},"))?;
        }
        write!(out, "{closing}{close}")
    }
}
