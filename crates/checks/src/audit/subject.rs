//! A skill as an audit sees it.

use std::ops::Range;

use memchr::memmem;
use skillmark_skill::document::Fault;
use skillmark_skill::text::line_at;
use skillmark_skill::yaml::{self, Node, Value};
use skillmark_skill::{Skill, SkillFile};

use super::findings::Found;
use super::{AuditStatus, Place, Why};
use crate::page::Page;
use crate::prose::Link;
use crate::risk::is_program;

pub struct Subject<'a> {
    pub skill: &'a Skill,
    /// `SKILL.md`.
    pub main: Page<'a>,
    pub others: Vec<Page<'a>>,
    pub description: &'a str,
}

impl<'a> Subject<'a> {
    pub fn new(skill: &'a Skill) -> Self {
        let document = &skill.document;
        let others = skill.files.iter().filter(|file| file.path != skill.main_file);
        Self {
            skill,
            main: Page::new(&skill.main_file, &document.text.value, document.body_start),
            others: others
                .filter_map(|file| Some(Page::new(&file.path, file.text()?, 0)))
                .collect(),
            description: document.field("description").unwrap_or_default(),
        }
    }

    pub fn code_files(&self) -> impl Iterator<Item = &'a SkillFile> + use<'a> {
        self.skill.files.iter().filter(|file| {
            is_program(&file.path) || file.text().is_some_and(|text| text.starts_with("#!"))
        })
    }

    /// The Markdown links of `SKILL.md` to files beyond the folder, which the audit does not read.
    pub fn links_upward(&self) -> impl Iterator<Item = &Link> {
        let openings = ["../", "~/", "file:"];
        // Parsing Markdown costs more than all the searches together.
        let text = self.main.text;
        let mut starts = openings.iter().flat_map(|it| memmem::find_iter(text.as_bytes(), it));
        let may_have = starts.any(|start| may_open_destination(&text[..start]));
        let links = may_have.then(|| &self.main.outline().links).into_iter().flatten();
        links.filter(move |link| {
            openings.iter().any(|it| link.destination.trim_start_matches("./").starts_with(it))
        })
    }

    /// Every value of a field, however its name is cased or joined, and even in frontmatter that
    /// YAML refuses: agents differ in what they forgive.
    pub fn values_of(&self, name: &str) -> Vec<Node> {
        let is_named = |key: &str| {
            let letters = key.bytes().filter(u8::is_ascii_alphanumeric);
            letters.map(|letter| letter.to_ascii_lowercase()).eq(name.bytes())
        };
        let document = &self.skill.document;
        let header = match document.fault {
            Some(Fault::Unclosed) => self.main.text,
            Some(Fault::Yaml { .. } | Fault::TooLarge | Fault::NotAMap) => {
                &self.main.text[..document.body_start]
            }
            _ => {
                let fields = document.fields.map().unwrap_or_default().iter();
                let named = fields.filter(|(key, _)| key.text().is_some_and(is_named));
                return named.map(|(_, value)| value.clone()).collect();
            }
        };
        // Each costs a pass over the header, and no agent honours more than one.
        const MOST_REPEATS: usize = 8;
        let blocks = blocks(header, is_named).into_iter().rev().take(MOST_REPEATS);
        blocks.rev().map(|block| salvage(header, block)).collect()
    }

    /// A finding about `SKILL.md` that is bound to `text` alone.
    pub fn found(&self, check: &'static str, line: u32, text: &'a str, why: Why) -> Found<'a> {
        let (status, place, file) = (AuditStatus::Info, Place::Package, self.main.path);
        Found { check, status, place, file, line, text, context: "", why }
    }
}

/// Whether a link's destination can follow `before`, perhaps on the next line of a quotation.
fn may_open_destination(before: &str) -> bool {
    let before = before.trim_end_matches("./");
    before.ends_with('<')
        || before.trim_end_matches(|c: char| c.is_whitespace() || c == '>').ends_with(['(', ':'])
}

/// Each top-level `key:` line with a wanted name, and the indented or listed lines below it.
fn blocks(header: &str, is_named: impl Fn(&str) -> bool) -> Vec<Range<usize>> {
    let mut blocks: Vec<Range<usize>> = Vec::new();
    let mut end = 0;
    for line in header.split_inclusive('\n') {
        let start = end;
        end += line.len();
        if line.starts_with([' ', '\t', '\n', '#']) || line.starts_with("- ") {
            blocks.last_mut().into_iter().filter(|it| it.end == start).for_each(|it| it.end = end);
        } else if line.split_once(':').is_some_and(|(key, _)| is_named(key)) {
            blocks.push(start..end);
        }
    }
    blocks
}

/// The block's value as YAML if it is valid by itself, and otherwise as plain text.
fn salvage(header: &str, block: Range<usize>) -> Node {
    // Blanking what comes before keeps spans and lines true to the file.
    let blank = header[..block.start].bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' });
    let alone: String = blank.chain(header[block.clone()].chars()).collect();
    let parsed = yaml::parse(&alone).ok().and_then(|root| Some(root.map()?.first()?.1.clone()));
    parsed.unwrap_or_else(|| {
        let text = header[block.clone()].split_once(':').unwrap_or_default().1.trim().to_owned();
        let line = line_at(header, block.start);
        Node { value: Value::Text { text, plain: true }, span: block, line }
    })
}

/// Every piece of text in a value, at any depth.
pub fn scalars(node: &Node) -> Vec<&Node> {
    match &node.value {
        Value::Null => Vec::new(),
        Value::Text { .. } => vec![node],
        Value::List(items) => items.iter().flat_map(scalars).collect(),
        Value::Map(entries) => entries.iter().flat_map(|(_, value)| scalars(value)).collect(),
    }
}
