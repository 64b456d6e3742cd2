//! Gathers the words that bear on a span: its sentence, its block and what introduces that.

use std::ops::Range;

use super::wording;
use crate::page::{Page, PageKind};
use crate::prose::{self, BlockKind};

/// The words around a span of prose.
pub struct Surroundings<'a> {
    /// The rest of its sentence, on each side.
    pub before: &'a str,
    pub after: &'a str,
    pub block: &'a str,
    /// What leads into it from above, nearest first.
    pub introductions: Vec<&'a str>,
    pub is_code: bool,
    pub is_quoted: bool,
}

impl<'a> Surroundings<'a> {
    pub fn of(page: &'a Page, span: &Range<usize>) -> Self {
        let text = page.text;
        let outline = (page.kind == PageKind::Markdown).then(|| page.outline());
        let block = outline.and_then(|outline| outline.block_at(span.start));
        let in_sample = block.is_some_and(|block| block.kind == BlockKind::Code);
        let line = page.line_span(span.start);
        let bounds = match block {
            Some(block) if !in_sample => &block.span,
            None if page.kind == PageKind::PlainText => &(0..text.len()),
            _ => &line,
        };
        let sentence = prose::sentence(text, bounds, span);
        let ending = |span: &Range<usize>| &text[prose::near(text, span, &(span.end..span.end))];

        let mut introductions = Vec::new();
        if let Some(block) = block {
            let above = ending(&(block.span.start.min(line.start)..line.start)).lines().rev();
            introductions.extend(above.filter(|line| in_sample && is_comment(line)).take(1));
            let outer = [&block.table_head, &block.lead_in, &block.heading];
            introductions.extend(outer.into_iter().flatten().map(ending));
        }
        let before = &text[sentence.start..span.start];
        let lists_examples = |table_head: &Option<Range<usize>>| {
            table_head.as_ref().is_some_and(|head| wording::names_examples(ending(head)))
        };
        let whole = prose::near(text, bounds, span);
        let is_code = outline.is_some_and(|outline| outline.is_code(span.start));
        Self {
            before,
            after: &text[span.end..sentence.end],
            introductions,
            is_code,
            is_quoted: is_code
                || block.is_some_and(|block| block.in_quote || lists_examples(&block.table_head))
                || wording::is_in_quotes(&text[whole.start..span.start]),
            block: &text[whole],
        }
    }

    /// The nearest words that take a side decide.
    pub fn warn(&self) -> bool {
        if wording::leads_to_warning(self.before) {
            return true;
        }
        if !self.is_quoted || wording::asks(self.before) {
            return false;
        }
        let takes_a_side = |text: &&&str| wording::has_warning(text) || wording::asks(text);
        let introduction = self.introductions.iter().find(takes_a_side);
        wording::follows_with_warning(self.after)
            || introduction.is_some_and(|text| wording::leads_to_warning(text))
    }
}

/// A line of code that is nothing but a comment.
pub fn is_comment(line: &str) -> bool {
    let line = line.trim_start();
    (line.starts_with('#') && !line.starts_with("#!")) || line.starts_with("//")
}
