//! New values as text, in the manner of the file that they join.

use serde_json::Value as Json;
use skillmark_skill::yaml::{self, quoted};

use super::document::Document;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Quoting {
    WhereNeeded,
    Always,
}

pub struct Layout {
    /// One level of indentation.
    pub step: String,
    /// How far a YAML list's dashes stand in from its key.
    list_step: String,
    quoting: Quoting,
}

impl Layout {
    pub fn of(document: &Document, quoting: Quoting) -> Self {
        let lines = || document.text.lines().filter(|line| !line.trim_start().starts_with('#'));
        let indents = lines().filter(|line| !line.trim().is_empty()).map(indent_of);
        let step = indents.filter(|indent| !indent.is_empty()).min().unwrap_or("  ").to_owned();
        let is_flush = lines().any(|line| line.starts_with("- "));
        Self { list_step: if is_flush { String::new() } else { step.clone() }, step, quoting }
    }

    /// In brackets, as JSON is. With the `indent` of its line, each member gets a line of its own.
    pub fn flow(&self, key: Option<&str>, value: &Json, indent: Option<&str>) -> String {
        let inner = indent.map(|indent| format!("{indent}{}", self.step));
        let member = |key, value| self.flow(key, value, inner.as_deref());
        let enclose = |open, members: Vec<String>, close| match indent.zip(inner.as_ref()) {
            Some((indent, inner)) if !members.is_empty() => {
                format!("{open}\n{inner}{}\n{indent}{close}", members.join(&format!(",\n{inner}")))
            }
            _ => format!("{open}{}{close}", members.join(", ")),
        };
        let written = match value {
            Json::Array(items) => {
                enclose('[', items.iter().map(|it| member(None, it)).collect(), ']')
            }
            Json::Object(fields) => {
                enclose('{', fields.iter().map(|(key, it)| member(Some(key), it)).collect(), '}')
            }
            Json::String(text) => quoted(text),
            _ => value.to_string(),
        };
        key.map(|key| format!("{}: ", quoted(key))).unwrap_or_default() + &written
    }

    /// A YAML key or dash at `indent`, and its value.
    pub fn block_member(&self, key: Option<&str>, value: &Json, indent: &str) -> String {
        match key {
            Some(key) => format!("{}:{}", self.scalar(key), self.after_key(value, indent)),
            None => format!("-{}", self.after_dash(value, indent)),
        }
    }

    /// What follows the colon of a key at `indent`.
    pub fn after_key(&self, value: &Json, indent: &str) -> String {
        let inner =
            format!("{indent}{}", if value.is_array() { &self.list_step } else { &self.step });
        let member = |key, value| format!("\n{inner}{}", self.block_member(key, value, &inner));
        match value {
            Json::Array(items) if !items.is_empty() => {
                items.iter().map(|it| member(None, it)).collect()
            }
            Json::Object(fields) if !fields.is_empty() => {
                fields.iter().map(|(key, it)| member(Some(key), it)).collect()
            }
            Json::String(text) if text.contains('\n') && self.quoting == Quoting::WhereNeeded => {
                let line = |line: &str| match line {
                    "" => "\n".to_owned(),
                    _ => format!("\n{inner}{line}"),
                };
                format!(" |-{}", text.split('\n').map(line).collect::<String>())
            }
            Json::String(text) => format!(" {}", self.scalar(text)),
            _ => format!(" {}", self.flow(None, value, None)),
        }
    }

    /// What follows a dash at `indent`.
    pub fn after_dash(&self, value: &Json, indent: &str) -> String {
        let inner = format!("{indent}  ");
        match value {
            Json::Object(fields) if !fields.is_empty() => {
                let fields =
                    fields.iter().map(|(key, it)| self.block_member(Some(key), it, &inner));
                format!(" {}", fields.collect::<Vec<_>>().join(&format!("\n{inner}")))
            }
            Json::Array(_) => format!(" {}", self.flow(None, value, None)),
            _ => self.after_key(value, indent),
        }
    }

    /// Bare only where no YAML reader would take it for a number, a date, a flag or a map.
    fn scalar(&self, text: &str) -> String {
        let is_word = text.starts_with(char::is_alphabetic) && text.len() > 1;
        let is_printable = quoted(text).len() == Json::from(text).to_string().len();
        let is_bare = is_word && is_printable && !text.contains(char::is_control);
        if self.quoting == Quoting::WhereNeeded && is_bare && yaml::survives_unquoted(text) {
            return text.to_owned();
        }
        quoted(text)
    }
}

pub fn indent_of(line: &str) -> &str {
    &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
}
