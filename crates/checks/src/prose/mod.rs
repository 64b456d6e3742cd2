//! Reading what people write: Markdown's structure, sentences, and words that set a condition.

pub mod cues;
mod outline;

use std::ops::Range;

pub use outline::{BlockKind, Link, Outline};

/// How far a judgement looks around a spot, in bytes. It keeps work linear on a huge line.
const REACH: usize = 400;

/// `bounds`, cut to what is near `spot`.
pub fn near(text: &str, bounds: &Range<usize>, spot: &Range<usize>) -> Range<usize> {
    let start = bounds.start.max(spot.start.saturating_sub(REACH)).min(spot.start);
    let end = bounds.end.min(spot.end + REACH).max(spot.end);
    text.ceil_char_boundary(start)..text.floor_char_boundary(end)
}

/// The sentence around `spot`, within `bounds`. A line break ends it only before a capital or a
/// bullet, since other lines are taken to be wrapped.
pub fn sentence(text: &str, bounds: &Range<usize>, spot: &Range<usize>) -> Range<usize> {
    let bounds = near(text, bounds, spot);
    let ends = |span: Range<usize>| {
        text[span.clone()].char_indices().filter_map(move |(offset, character)| {
            let end = span.start + offset + character.len_utf8();
            let next = text[end..].chars().next().unwrap_or(' ');
            let is_end = match character {
                '。' | '！' | '？' => true,
                '.' | '!' | '?' => next.is_whitespace() && !is_no_full_stop(&text[..end]),
                '\n' => next.is_uppercase() || "-*\n".contains(next),
                _ => false,
            };
            is_end.then_some(end)
        })
    };
    let start = ends(bounds.start..spot.start).next_back().unwrap_or(bounds.start);
    start..ends(spot.end..bounds.end).next().unwrap_or(bounds.end)
}

fn is_no_full_stop(text: &str) -> bool {
    ["e.g.", "i.e.", "etc.", "vs.", ".."].iter().any(|end| text.ends_with(end))
}

/// Lower case, without emphasis, quote, heading and bullet marks, and with single spaces.
pub fn normalise(text: &str) -> String {
    let mut normal = String::with_capacity(text.len());
    for word in text.split_whitespace() {
        let length = normal.len();
        let kept = word.chars().filter(|c| !matches!(c, '*' | '_' | '`' | '>' | '#' | '-'));
        normal.extend(kept);
        if normal.len() > length {
            normal.push(' ');
        }
    }
    normal.pop();
    normal.to_lowercase()
}

/// The start of `text` on one line, to quote in a message.
pub fn excerpt(text: &str) -> String {
    const LENGTH: usize = 80;
    let words = text.split_whitespace().flat_map(|word| std::iter::once(' ').chain(word.chars()));
    let mut characters = words.skip(1);
    let mut excerpt: String = characters.by_ref().take(LENGTH).collect();
    excerpt.extend(characters.next().map(|_| '…'));
    excerpt
}
