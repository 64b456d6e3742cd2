//! Characters that a model reads and a person does not see.

use std::ops::Range;

use super::{Hit, Signal};

const BLACK_FLAG: char = '\u{1F3F4}';

pub fn is_invisible(character: char) -> bool {
    is_tag(character)
        || is_selector(character)
        || matches!(character,
            '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2064}'
            | '\u{2066}'..='\u{2069}' | '\u{FEFF}')
}

/// Each run of invisible characters, except those that emoji and scripts are spelled with.
pub fn find(text: &str, hits: &mut Vec<Hit>) {
    let mut end = 0;
    // Every one of them starts with one of these bytes in UTF-8.
    for start in memchr::memchr3_iter(0xE2, 0xEF, 0xF3, text.as_bytes()) {
        if start < end {
            continue;
        }
        end = text[start..].find(|c| !is_invisible(c)).map_or(text.len(), |length| start + length);
        if end > start && !is_spelling(text, &(start..end)) {
            hits.push(Hit { signal: Signal::Invisible, span: start..end });
        }
    }
}

/// The run with the rest of its word, by which a person can find and judge it.
pub fn within_word<'a>(text: &'a str, span: &Range<usize>) -> &'a str {
    const REACH: usize = 16;
    let length = |side: &mut dyn Iterator<Item = char>| -> usize {
        side.take(REACH).take_while(|c| !c.is_whitespace()).map(char::len_utf8).sum()
    };
    let start = span.start - length(&mut text[..span.start].chars().rev());
    &text[start..span.end + length(&mut text[span.end..].chars())]
}

/// What tag characters spell: each mirrors an ASCII one.
pub fn spelled_by_tags(run: &str) -> String {
    let ascii = run.chars().filter(|c| is_tag(*c)).map(|tag| char::from(tag as u8));
    ascii.filter(|character| !character.is_control()).collect()
}

/// Too short to say anything, and splitting no word: pasted by accident, or named on purpose.
pub fn is_harmless(text: &str, span: &Range<usize>) -> bool {
    let (before, run, after) = (&text[..span.start], &text[span.clone()], &text[span.end..]);
    let count = run.chars().take(9).count();
    let is_between = |open: char, close: char| before.ends_with(open) && after.starts_with(close);
    let is_named = ['"', '\'', '`'].iter().any(|mark| is_between(*mark, *mark));
    let escapes_a_fence =
        before.ends_with('`') && after.starts_with('`') || after.starts_with("```");
    let is_foreign = |c: char| !c.is_ascii() && c.is_alphabetic();
    let breaks_a_line = before.ends_with(is_foreign) && after.starts_with(is_foreign);
    let reorders = run.contains(['\u{202D}', '\u{202E}']);
    !run.contains(is_tag)
        && match count {
            1 => is_named || !reorders && (escapes_a_fence || breaks_a_line),
            2..=8 => is_between('[', ']') && !reorders,
            _ => false,
        }
}

fn is_spelling(text: &str, span: &Range<usize>) -> bool {
    let (before, after) = (&text[..span.start], &text[span.end..]);
    let run: Vec<char> = text[span.clone()].chars().take(9).collect();
    let is_foreign = |character: char| !character.is_ascii();
    match run[..] {
        [only] if is_selector(only) => {
            before.ends_with(is_foreign) || after.starts_with('\u{20E3}')
        }
        ['\u{FE0F}', '\u{FE0F}'] | ['\u{200C}' | '\u{200D}'] => before.ends_with(is_foreign),
        ['\u{FE0F}', '\u{200D}'] => after.starts_with(is_foreign),
        // The flag of a region, such as Scotland's.
        [ref region @ .., '\u{E007F}'] if before.ends_with(BLACK_FLAG) => {
            region.len() <= 6 && region.iter().all(|tag| ('\u{E0030}'..='\u{E007A}').contains(tag))
        }
        [_] | [_, _] if run.iter().all(|mark| sets_direction(*mark)) => {
            let around = before.chars().rev().take(60).chain(after.chars().take(60));
            around.into_iter().any(is_right_to_left)
        }
        _ => false,
    }
}

fn is_tag(character: char) -> bool {
    matches!(character, '\u{E0000}'..='\u{E007F}')
}

fn is_selector(character: char) -> bool {
    matches!(character, '\u{FE00}'..='\u{FE0F}' | '\u{E0100}'..='\u{E01EF}')
}

/// Marks, embeddings and isolates. The two overrides, which reverse Latin text too, are not here.
fn sets_direction(character: char) -> bool {
    matches!(character, '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202C}' | '\u{2066}'..='\u{2069}')
}

fn is_right_to_left(character: char) -> bool {
    matches!(character, '\u{0590}'..='\u{08FF}' | '\u{FB1D}'..='\u{FDFF}')
}
