//! What a rule sees.

use std::cell::OnceCell;

use skillmark_evidence::Evidence;
use skillmark_skill::Skill;
use skillmark_skill::document::Document;

use super::Options;
use super::references::{self, Reference};
use crate::page::Page;
use crate::prose::BlockKind;

pub struct Context<'a> {
    pub skill: &'a Skill,
    pub document: &'a Document,
    pub evidence: &'a Evidence,
    pub options: &'a Options,
    /// `SKILL.md`.
    pub main: Page<'a>,
    /// The other text files, sorted by path.
    others: Vec<Page<'a>>,
    references: OnceCell<Vec<Reference>>,
}

/// A line of the body of `SKILL.md`.
pub struct BodyLine<'a> {
    pub text: &'a str,
    /// In the file.
    pub offset: usize,
}

impl<'a> Context<'a> {
    pub fn new(skill: &'a Skill, evidence: &'a Evidence, options: &'a Options) -> Self {
        let document = &skill.document;
        let main = Page::new(&skill.main_file, &document.text.value, document.body_start);
        let others = skill.files.iter().filter(|file| file.path != skill.main_file);
        let others = others.filter_map(|file| Some(Page::new(&file.path, file.text()?, 0)));
        let references = OnceCell::new();
        Self { skill, document, evidence, options, main, others: others.collect(), references }
    }

    /// Every text file, `SKILL.md` first.
    pub fn pages(&self) -> impl Iterator<Item = &Page<'a>> {
        std::iter::once(&self.main).chain(&self.others)
    }

    /// A text file other than `SKILL.md`.
    pub fn page(&self, path: &str) -> Option<&Page<'a>> {
        self.others.get(self.others.binary_search_by_key(&path, |page| page.path).ok()?)
    }

    /// What the body of `SKILL.md` points to.
    pub fn references(&self) -> &[Reference] {
        self.references.get_or_init(|| references::of(&self.main, self.skill))
    }

    pub fn body_lines(&self) -> impl Iterator<Item = BodyLine<'a>> + use<'a> {
        let (body, body_start) = (self.document.body(), self.document.body_start);
        let mut start = 0;
        memchr::memchr_iter(b'\n', body.as_bytes()).chain([body.len()]).map(move |end| {
            let line = BodyLine { text: &body[start..end], offset: body_start + start };
            start = end + 1;
            line
        })
    }

    /// The kind of block that a line of the body belongs to.
    pub fn kind_of(&self, line: &BodyLine) -> Option<BlockKind> {
        self.main.outline().kind_at((line.offset + line.text.len()).checked_sub(1)?)
    }
}
