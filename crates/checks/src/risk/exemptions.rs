//! The lines that a skill's author has marked as not to be checked.

use std::ops::Range;

use crate::page::Page;

pub const MARKER: &str = "superskill-ignore";

pub struct Exemptions<'a> {
    page: &'a Page<'a>,
    /// Sorted.
    lines: Vec<u32>,
}

impl<'a> Exemptions<'a> {
    pub fn of(page: &'a Page) -> Self {
        let markers = memchr::memmem::find_iter(page.text.as_bytes(), MARKER);
        Self { page, lines: markers.map(|offset| page.line_at(offset)).collect() }
    }

    /// Whether any line of `span` is marked.
    pub fn cover(&self, span: &Range<usize>) -> bool {
        let next = self.lines.partition_point(|line| *line < self.page.line_at(span.start));
        self.lines.get(next).is_some_and(|line| *line <= self.page.line_at(span.end - 1))
    }
}
