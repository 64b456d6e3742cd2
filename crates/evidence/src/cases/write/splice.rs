//! Where in a file's text an edit goes. JSON is YAML's bracketed style, so one splicer serves both.
//!
//! Each method gives the edited text, or `None` for a layout that it cannot follow.

use std::ops::Range;

use serde_json::{Value as Json, json};
use skillmark_skill::text::{line_end, line_start};
use skillmark_skill::yaml::{Node, Value, after_colon};

use super::document::{Document, members};
use super::layout::{Layout, indent_of};

type Member<'a> = (Option<&'a Node>, &'a Node);

pub struct Splicer<'a> {
    pub document: &'a Document,
    pub layout: Layout,
}

impl Splicer<'_> {
    pub fn replace(&self, path: &[usize], value: &Json) -> Option<String> {
        let Some((&last, parent)) = path.split_last() else {
            let written = self.layout.flow(None, value, Some(""));
            return self.with(self.document.root.span.clone(), &written);
        };
        let parent = self.document.at(parent);
        let member @ (key, old) = members(parent)[last];
        if self.is_bracketed(parent) {
            let indent = self.indent_before(key.unwrap_or(old).span.start);
            return self.with(old.span.clone(), &self.layout.flow(None, value, indent));
        }
        let (start, end) = (self.start_in_block(member)?, self.end_of(member)?);
        let written = match key {
            Some(_) => self.layout.after_key(value, &self.column_of(start)),
            None => self.layout.after_dash(value, &self.column_of(start)),
        };
        // A comment after the old value stays on the first line of the new one.
        let (first, more) = written.split_at(written.find('\n').unwrap_or(written.len()));
        let line_end = line_end(self.text(), end);
        let comment = &self.text()[end..line_end];
        let from = key.map_or(Some(start + 1), |key| after_colon(self.text(), key))?;
        self.with(from..line_end, &format!("{first}{comment}{more}"))
    }

    pub fn append(&self, path: &[usize], key: Option<&str>, value: &Json) -> Option<String> {
        let parent = self.document.at(path);
        let present = members(parent);
        let Some(&last) = present.last() else {
            return self
                .replace(path, &key.map_or_else(|| json!([value]), |key| json!({ key: value })));
        };
        let end = self.end_of(last)?;
        if self.is_bracketed(parent) {
            let start = last.0.unwrap_or(last.1).span.start;
            let Some(indent) = self.indent_before(start) else {
                return self.with(end..end, &format!(", {}", self.layout.flow(key, value, None)));
            };
            let is_one_to_a_line = last.1.map().is_some() && line_end(self.text(), start) >= end;
            let written = self.layout.flow(key, value, Some(indent).filter(|_| !is_one_to_a_line));
            return self.with(end..end, &format!(",\n{indent}{written}"));
        }
        let start = self.start_in_block(last)?;
        let is_spaced =
            present.len() > 1 && self.text()[..line_start(self.text(), start)].ends_with("\n\n");
        let (gap, indent) = (if is_spaced { "\n\n" } else { "\n" }, self.column_of(start));
        let written = self.layout.block_member(key, value, &indent);
        let at = line_end(self.text(), end);
        self.with(at..at, &format!("{gap}{indent}{written}"))
    }

    pub fn remove(&self, path: &[usize], position: usize) -> Option<String> {
        let parent = self.document.at(path);
        let present = members(parent);
        if self.is_bracketed(parent) {
            return self.remove_bracketed(parent, position);
        }
        let start = self.start_in_block(present[position])?;
        if self.indent_before(start).is_none() {
            // It shares its line with a dash, which the next key takes over.
            return self.with(start..self.start_in_block(*present.get(position + 1)?)?, "");
        }
        let above = self.text()[..line_start(self.text(), start)].trim_end_matches('\n').len();
        let lines = above..line_end(self.text(), self.end_of(present[position])?);
        if present.len() > 1 {
            return self.with(lines, "");
        }
        let empty = if parent.list().is_some() { "[]" } else { "{}" };
        let Some((&last, outer)) = path.split_last() else {
            return self.with(start..lines.end, empty);
        };
        let colon = after_colon(self.text(), members(self.document.at(outer))[last].0?)?;
        self.with(colon..lines.end, &format!(" {empty}{}", self.text().get(colon..above)?))
    }

    fn remove_bracketed(&self, parent: &Node, position: usize) -> Option<String> {
        let span =
            |member: &Member| Some(member.0.unwrap_or(member.1).span.start..self.end_of(*member)?);
        let spans: Vec<_> = members(parent).iter().map(span).collect::<Option<_>>()?;
        let gone = &spans[position];
        let (range, gap) = match (position.checked_sub(1), spans.get(position + 1)) {
            (Some(before), _) => (spans[before].end..gone.end, spans[before].end..gone.start),
            (None, Some(next)) => (gone.start..next.start, gone.end..next.start),
            (None, None) => return self.with(parent.span.start + 1..parent.span.end - 1, ""),
        };
        let gap = self.text().get(gap)?;
        self.with(range, &if gap.contains('#') { gap.replacen(',', "", 1) } else { String::new() })
    }

    fn text(&self) -> &str {
        &self.document.text
    }

    fn with(&self, range: Range<usize>, new: &str) -> Option<String> {
        Some([self.text().get(..range.start)?, new, self.text().get(range.end..)?].concat())
    }

    fn is_bracketed(&self, node: &Node) -> bool {
        let holds_first = members(node)
            .first()
            .is_none_or(|it| it.0.unwrap_or(it.1).span.start > node.span.start);
        self.text()[node.span.start..].starts_with(['[', '{']) && holds_first
    }

    /// Where a member's key or dash stands.
    fn start_in_block(&self, (key, value): Member) -> Option<usize> {
        if let Some(key) = key {
            return Some(key.span.start);
        }
        let before = self.text().get(..value.span.start)?;
        let mut dashes = before.rmatch_indices('-').map(|(offset, _)| offset);
        dashes.find(|&offset| self.indent_before(offset).is_some())
    }

    /// The span of an indented value runs on over the comments that follow it, so this looks inside.
    fn end_of(&self, (key, value): Member) -> Option<usize> {
        let written = self.text().get(value.span.clone())?;
        let is_nested = !written.starts_with('*') && !self.is_bracketed(value);
        if let Some(&last) = members(value).last().filter(|_| is_nested) {
            return self.end_of(last);
        }
        let is_blank = written.trim().is_empty()
            || matches!(value.value, Value::Null) && !written.starts_with(['~', 'n', 'N', '*']);
        match key {
            Some(key) if is_blank => after_colon(self.text(), key),
            _ => Some(self.text()[..value.span.end].trim_end().len()),
        }
    }

    /// The indentation of a line on which nothing else comes before `offset`.
    fn indent_before(&self, offset: usize) -> Option<&str> {
        let before = &self.text()[line_start(self.text(), offset)..offset];
        (indent_of(before) == before).then_some(before)
    }

    fn column_of(&self, offset: usize) -> String {
        " ".repeat(offset - line_start(self.text(), offset))
    }
}
