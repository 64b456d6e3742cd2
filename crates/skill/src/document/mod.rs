//! A Markdown file with YAML frontmatter, such as `SKILL.md`.

mod recover;

use std::collections::HashSet;
use std::ops::Range;

use skillmark_messages::tr;

use crate::limits::{self, KIB};
use crate::text::{Text, line_at};
use crate::yaml::{Node, Value};

#[derive(Debug, Clone, Default)]
pub struct Document {
    pub text: Text,
    /// The frontmatter, with spans and lines counted from the start of the file. When there is a
    /// `fault`, this holds what could be salvaged for display.
    pub fields: Node,
    /// The byte offset of the body: 0 when there is no frontmatter.
    pub body_start: usize,
    pub fault: Option<Fault>,
    pub slips: Vec<Slip>,
}

/// Why the frontmatter cannot be used.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Fault {
    Unreadable {
        cause: String,
    },
    Absent,
    /// Blank lines come before the opening `---`.
    NotFirst {
        line: u32,
    },
    Unclosed,
    TooLarge,
    Yaml {
        line: u32,
        cause: String,
    },
    NotAMap,
}

/// An ordinary mistake in frontmatter that was read anyway.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Slip {
    pub kind: SlipKind,
    pub key: String,
    pub line: u32,
    /// The value as its author meant it.
    pub meant: String,
    /// Where that value is written.
    pub span: Range<usize>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SlipKind {
    /// `description: Use when: asked`
    UnquotedColon,
    /// `argument-hint: [from] [to]`: text that opens with a character YAML reserves.
    UnquotedSymbol,
    /// `description: Reviews PR #12`: YAML, and so every agent, drops the rest as a comment.
    CutByHash,
    RepeatedKey,
}

impl Document {
    pub fn parse(text: Text) -> Self {
        let mut document = Self { text, ..Self::default() };
        document.fault = document.read_frontmatter().err();
        document
    }

    /// For text that is decoded already.
    pub fn of(text: impl Into<String>) -> Self {
        Self::parse(Text { value: text.into(), ..Text::default() })
    }

    pub fn unreadable(cause: String) -> Self {
        Self { fault: Some(Fault::Unreadable { cause }), ..Self::default() }
    }

    pub fn body(&self) -> &str {
        &self.text.value[self.body_start..]
    }

    /// A top-level field's trimmed text. A blank, a list and a map count as absent.
    pub fn field(&self, key: &str) -> Option<&str> {
        self.fields.get(key)?.text().map(str::trim).filter(|text| !text.is_empty())
    }

    /// The line of a top-level key.
    pub fn field_line(&self, key: &str) -> Option<u32> {
        self.fields.entry(key).map(|(key, _)| key.line)
    }

    fn read_frontmatter(&mut self) -> Result<(), Fault> {
        let source = self.text.value.as_str();
        let mut offset = 0;
        let mut lines = source.split_inclusive('\n').map(|line| {
            offset += line.len();
            (offset - line.len()..offset, line)
        });
        let opening = lines.find(|(_, line)| !line.trim().is_empty());
        let (opening, _) = opening.filter(|(_, line)| line.trim() == "---").ok_or(Fault::Absent)?;
        // An indented `---` is text inside a block scalar, unless nothing else closes the block.
        let mut fences = lines.filter(|(_, line)| line.trim() == "---");
        let first = fences.next().ok_or(Fault::Unclosed)?;
        let in_block_scalar =
            first.1.starts_with(' ') && opens_block_scalar(&source[..first.0.start]);
        let unindented = in_block_scalar.then(|| fences.find(|(_, line)| line.starts_with('-')));
        let (closing, _) = unindented.flatten().unwrap_or(first);
        self.body_start = closing.end;
        if (closing.start - opening.end) as u64 > limits::FRONTMATTER_BYTES {
            return Err(Fault::TooLarge);
        }

        // Blanking the fence keeps spans and lines true to the file.
        let blank =
            source[..opening.end].bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' });
        let block: String = blank.chain(source[opening.end..closing.start].chars()).collect();
        let read = recover::read(&block);
        self.fields = read.root;
        self.slips = read.slips;
        self.slips.extend(silent_slips(&self.fields, source));
        self.slips.sort_by_key(|slip| slip.line);
        if opening.start > 0 {
            return Err(Fault::NotFirst { line: line_at(source, opening.start) });
        }
        match (read.error, &self.fields.value) {
            (Some(error), _) => Err(Fault::Yaml { line: error.line, cause: error.cause }),
            (None, Value::Map(_) | Value::Null) => Ok(()),
            (None, _) => Err(Fault::NotAMap),
        }
    }
}

/// Whether the last top-level key in `yaml` has a `|` or `>` value.
fn opens_block_scalar(yaml: &str) -> bool {
    let last_key = yaml.lines().rev().find(|line| line.starts_with(|c: char| !c.is_whitespace()));
    let value = last_key.and_then(|line| line.split_once(':'));
    value.is_some_and(|(_, value)| value.trim_start().starts_with(['|', '>']))
}

/// Mistakes that YAML accepts without a word.
fn silent_slips(fields: &Node, source: &str) -> Vec<Slip> {
    let mut slips = Vec::new();
    let mut seen = HashSet::new();
    for (key, value) in fields.map().unwrap_or_default() {
        let Some(name) = key.text() else { continue };
        let mut slip = |kind, line, meant, end| {
            slips.push(Slip { kind, key: name.into(), line, meant, span: value.span.start..end });
        };
        if !seen.insert(name) {
            let meant = value.text().unwrap_or_default().to_owned();
            slip(SlipKind::RepeatedKey, key.line, meant, value.span.end);
        }
        if let ("description" | "when_to_use", Value::Text { text, plain: true }) =
            (name, &value.value)
        {
            let rest = source.get(value.span.end..).and_then(|rest| rest.lines().next());
            if let Some(cut) = rest.filter(|rest| rest.trim_start().starts_with('#')) {
                let (line, cut) = (line_at(source, value.span.end), cut.trim_end());
                slip(SlipKind::CutByHash, line, format!("{text}{cut}"), value.span.end + cut.len());
            }
        }
    }
    slips
}

impl Fault {
    pub fn line(&self) -> u32 {
        match self {
            Self::NotFirst { line } | Self::Yaml { line, .. } => *line,
            _ => 1,
        }
    }

    pub fn message(&self) -> String {
        match self {
            Self::Unreadable { cause } => tr!("frontmatter-unreadable", cause = cause),
            Self::Absent => tr!("frontmatter-absent"),
            Self::NotFirst { .. } => tr!("frontmatter-not-first"),
            Self::Unclosed => tr!("frontmatter-unclosed"),
            Self::TooLarge => tr!("limit-frontmatter", limit = limits::FRONTMATTER_BYTES / KIB),
            Self::Yaml { line, cause } => tr!("frontmatter-not-yaml", line = line, cause = cause),
            Self::NotAMap => tr!("frontmatter-not-a-map"),
        }
    }
}
