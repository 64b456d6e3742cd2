//! Where each agent keeps its transcripts, which of their rows are uses of a skill, and
//! which are words that the user or the agent said.

mod claude_code;
mod codex;
mod gemini;

use std::fs;
use std::path::{Path, PathBuf};

use aho_corasick::AhoCorasick;
use jiff::Timestamp;
use serde_json::Value;

use crate::fingerprint;

/// Longer than any name that an agent accepts: what exceeds it is text, and must not be stored.
const LONGEST_NAME: usize = 256;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    ClaudeCode,
    Codex,
    Gemini,
}

pub(crate) struct Use {
    pub skill: String,
    /// In seconds since 1970.
    pub at: Option<i64>,
    /// The same in every row of one transcript that repeats this use.
    pub id: i64,
    /// The same in every transcript that a resumed or forked conversation copied it to.
    pub origin: i64,
}

/// What a row adds to a conversation. Context that the agent injects and tools' output are nothing.
pub(crate) enum Event {
    Request(String),
    /// A slash command, which may be one that no model sees.
    Command(String),
    Answer(String),
    /// A piece of an answer that is streamed.
    Fragment(String),
    /// By [`Use::id`].
    Used(i64),
}

/// Follows one transcript of any dialect: a file that a user names does not say whose it is.
#[derive(Default)]
pub(crate) struct Listener {
    claude_code: claude_code::Thread,
    gemini: gemini::Messages,
}

/// Finds the uses in one dialect's lines.
pub(crate) struct Recogniser {
    /// A line without one of these holds no use, and is not parsed.
    signs: AhoCorasick,
    uses_in: fn(&Value) -> Vec<Use>,
}

impl Dialect {
    /// The folders that hold transcripts, at any depth, given the agent's own folder.
    pub(crate) fn folders(self, home: &Path) -> Vec<PathBuf> {
        match self {
            Self::ClaudeCode => vec![home.join("projects")],
            Self::Codex => vec![home.join("sessions"), home.join("archived_sessions")],
            Self::Gemini => {
                let projects = fs::read_dir(home.join("tmp")).into_iter().flatten().flatten();
                projects.map(|project| project.path().join("chats")).collect()
            }
        }
    }

    pub(crate) fn recogniser(self) -> Recogniser {
        let (signs, uses_in): (_, fn(&Value) -> Vec<Use>) = match self {
            Self::ClaudeCode => (claude_code::SIGNS, claude_code::uses_in),
            Self::Codex => (codex::SIGNS, codex::uses_in),
            Self::Gemini => (gemini::SIGNS, gemini::uses_in),
        };
        Recogniser { signs: AhoCorasick::new(signs).expect("a few short words fit"), uses_in }
    }
}

impl Recogniser {
    pub fn uses(&self, line: &[u8]) -> Vec<Use> {
        if !self.signs.is_match(line) {
            return Vec::new();
        }
        parse(line).map(|row| (self.uses_in)(&row)).unwrap_or_default()
    }
}

impl Listener {
    pub fn events(&mut self, line: &[u8]) -> Vec<Event> {
        match parse(line) {
            None => Vec::new(),
            Some(row) if row["payload"].is_object() => {
                events(codex::said(&row), codex::uses_in(&row))
            }
            Some(row) if gemini::wrote(&row) => self.gemini.events(&row),
            Some(row) => events(self.claude_code.said(&row), claude_code::uses_in(&row)),
        }
    }
}

pub(crate) fn parse(line: &[u8]) -> Option<Value> {
    serde_json::from_slice(line.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(line)).ok()
}

fn events(said: Option<Event>, uses: Vec<Use>) -> Vec<Event> {
    said.into_iter().chain(uses.iter().map(|found| Event::Used(found.id))).collect()
}

/// The texts as one, unless they are blank.
fn joined<'a>(texts: impl Iterator<Item = &'a str>) -> Option<String> {
    let text = texts.collect::<Vec<_>>().join("\n").trim().replace("\r\n", "\n");
    (!text.is_empty()).then_some(text)
}

impl Use {
    /// `id` and `origin` are the fields that tell it from other uses of the skill.
    fn new(name: &str, time: &Value, id: &[&Value], origin: &[&Value]) -> Option<Self> {
        let skill = name.trim().trim_start_matches('/');
        let identify = |fields: &[&Value]| {
            fingerprint(fields.iter().map(ToString::to_string).chain([skill.to_owned()]))
        };
        (1..=LONGEST_NAME).contains(&skill.len()).then(|| Self {
            skill: skill.to_owned(),
            at: time.as_str().and_then(|time| time.parse().ok()).map(Timestamp::as_second),
            id: identify(id),
            origin: identify(origin),
        })
    }
}

pub(crate) fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

/// A message's text, which is one string or a list of blocks.
fn texts(content: &Value) -> impl Iterator<Item = &str> {
    content.as_str().into_iter().chain(items(content).filter_map(|block| block["text"].as_str()))
}

pub(crate) fn first_present<const N: usize>(fields: [&Value; N]) -> &Value {
    fields.into_iter().find(|field| !field.is_null()).unwrap_or(&Value::Null)
}

fn between<'a>(text: &'a str, open: &str, close: &str) -> Option<&'a str> {
    Some(text.split_once(open)?.1.split_once(close)?.0)
}
