//! The line that a finding is about.

use skillmark_app::audit::is_invisible;
use skillmark_app::gate::SourceLines;

use crate::terminal::{Page, SOFT};

const WIDEST: usize = 100;
/// How much of a long line is kept before the match.
const LEAD_IN: usize = 20;

/// `focus` is the part of the line that must be seen, if that is known.
pub fn show(
    page: &mut Page,
    indent: usize,
    source: &mut SourceLines,
    file: &str,
    line: u32,
    focus: &str,
) {
    // A finding about a whole file stands on its opening `---` or `{`, which says nothing.
    let says_something = |text: &&str| !text.chars().all(|it| it.is_ascii_punctuation());
    if let Some(text) = source.get(file, line).filter(says_something) {
        page.row(indent, &[(SOFT, &format!("{line} | {}", visible(&cut(text, focus))))]);
    }
}

/// Spelled as the terminal spells control characters.
pub fn visible(text: &str) -> String {
    let shown = |c: char| if is_invisible(c) { c.escape_unicode().to_string() } else { c.into() };
    text.chars().map(shown).collect()
}

fn cut(text: &str, focus: &str) -> String {
    let length = text.chars().count();
    let focus = focus.lines().next().and_then(|focus| text.find(focus)).unwrap_or(0);
    let start = text[..focus].chars().count().saturating_sub(LEAD_IN);
    let start = start.min(length.saturating_sub(WIDEST));
    let kept: String = text.chars().skip(start).take(WIDEST).collect();
    let mark = |is_cut| if is_cut { "…" } else { "" };
    format!("{}{kept}{}", mark(start > 0), mark(start + WIDEST < length))
}
