//! toml_edit keeps a comment with what follows it, and would remove the two together.

use toml_edit::visit_mut::{VisitMut, visit_table_mut};
use toml_edit::{Array, DocumentMut, RawString, Table};

/// Hands the comments above and inside a removed table to whatever followed it.
pub(super) fn keep_comments_of(removed: &Table, document: &mut DocumentMut) {
    let mut spaces = vec![removed.decor().suffix()];
    for (keys, value) in removed.get_values() {
        spaces.extend([
            keys.last().and_then(|key| key.leaf_decor().prefix()),
            value.decor().suffix(),
        ]);
    }
    let above = split_after_comments(text_of(removed.decor().prefix())).0;
    let inside = spaces.into_iter().map(text_of).filter(|space| space.contains('#'));
    let comments = inside.fold(above.to_owned(), |all, it| all + it.trim() + "\n");
    if comments.is_empty() {
        return;
    }
    let mut next = None;
    each_header(document, |table| {
        if table.position() > removed.position() && (next.is_none() || table.position() < next) {
            next = table.position();
        }
    });
    if next.is_none() {
        let closing = text_of(Some(document.trailing()));
        return document.set_trailing(format!("{comments}{closing}"));
    }
    each_header(document, |table| {
        if table.position() == next {
            let prefix = format!("{comments}{}", text_of(table.decor().prefix()));
            table.decor_mut().set_prefix(prefix);
        }
    });
}

pub(super) fn remove_keeping_comments(items: &mut Array, index: usize) {
    let removed = items.remove(index);
    let spaces = [removed.decor().prefix(), removed.decor().suffix()].map(text_of);
    let comments: String = spaces
        .iter()
        .filter(|it| it.contains('#'))
        .map(|it| it.trim_end_matches([' ', '\t']))
        .collect();
    if comments.is_empty() {
        return;
    }
    let before = |space: &str| format!("{comments}{}", space.trim_start_matches(['\r', '\n']));
    match items.get_mut(index).map(toml_edit::Value::decor_mut) {
        Some(next) => next.set_prefix(before(text_of(next.prefix()))),
        None => items.set_trailing(before(text_of(Some(items.trailing())))),
    }
}

/// The lines up to the last comment, and the blank ones after it.
pub(super) fn split_after_comments(space: &str) -> (&str, &str) {
    let line_end = |from| space[from..].find('\n').map_or(space.len(), |at| from + at + 1);
    space.split_at(space.rfind('#').map_or(0, line_end))
}

pub(super) fn text_of(raw: Option<&RawString>) -> &str {
    raw.and_then(RawString::as_str).unwrap_or_default()
}

/// Visits each table that has a `[header]`.
fn each_header(document: &mut DocumentMut, visit: impl FnMut(&mut Table)) {
    struct Headers<F>(F);
    impl<F: FnMut(&mut Table)> VisitMut for Headers<F> {
        fn visit_table_mut(&mut self, table: &mut Table) {
            if !table.is_implicit() && !table.is_dotted() {
                self.0(table);
            }
            visit_table_mut(self, table);
        }
    }
    Headers(visit).visit_document_mut(document);
}
