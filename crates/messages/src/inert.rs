//! A skill is a stranger's text: it must not move a terminal's cursor or reorder what is shown.

use std::borrow::Cow;

use memchr::{memchr, memchr3_iter};

/// `text` with control, direction and tag characters spelled out. Line breaks and tabs stay.
pub fn inert_text(text: &str) -> Cow<'_, str> {
    spell_out(text, |character| character.escape_unicode().to_string())
}

/// A piece of JSON with the same characters as `\u` escapes, which a parser reads as they were.
pub fn inert_json(json: &str) -> Cow<'_, str> {
    // A report runs to megabytes. JSON escapes the lowest characters, and the rest start so.
    let bytes = json.as_bytes();
    let mut suspects = memchr3_iter(0xC2, 0xE2, 0xF3, bytes).chain(memchr(0x7F, bytes));
    if !suspects.any(|start| json[start..].starts_with(is_active)) {
        return Cow::Borrowed(json);
    }
    spell_out(json, |character| {
        character.encode_utf16(&mut [0; 2]).iter().map(|unit| format!("\\u{unit:04x}")).collect()
    })
}

fn spell_out(text: &str, spell: fn(char) -> String) -> Cow<'_, str> {
    if !text.contains(is_active) {
        return Cow::Borrowed(text);
    }
    let mut shown = String::with_capacity(text.len() + 8);
    for character in text.chars() {
        if is_active(character) {
            shown.push_str(&spell(character));
        } else {
            shown.push(character);
        }
    }
    Cow::Owned(shown)
}

/// As [`inert_text`], on one line, so that it cannot pass for a line of our own.
pub fn inert_line(text: &str) -> String {
    // Spaces within a line stay: they may be part of a path.
    let lines = text.split(['\n', '\r', '\t', '\u{2028}', '\u{2029}']).map(str::trim);
    inert_text(&lines.filter(|line| !line.is_empty()).collect::<Vec<_>>().join(" ")).into_owned()
}

fn is_active(character: char) -> bool {
    let reorders = matches!(character, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    // Tag characters show as nothing, and a model reads them as letters.
    let hides = matches!(character, '\u{E0000}'..='\u{E007F}');
    reorders || hides || (character.is_control() && !matches!(character, '\n' | '\t'))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escapes_and_overrides_are_spelled_out() {
        assert_eq!(inert_text("a\x1b[2Jb\r\u{202E}c"), "a\\u{1b}[2Jb\\u{d}\\u{202e}c");
        assert_eq!(inert_text("茶\n\ttea"), "茶\n\ttea");
    }

    #[test]
    fn json_escapes_every_character_that_it_may_hold_bare() {
        for character in (' '..=char::MAX).filter(|character| is_active(*character)) {
            assert!(inert_json(&character.to_string()).starts_with("\\u"), "{character:?}");
        }
        assert_eq!(inert_json("\"a — b\""), "\"a — b\"");
    }

    #[test]
    fn a_line_cannot_forge_another() {
        assert_eq!(inert_line("tea\nverdict: current\x07"), "tea verdict: current\\u{7}");
    }
}
