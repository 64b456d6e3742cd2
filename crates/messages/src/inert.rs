//! A skill is a stranger's text: it must not move a terminal's cursor or reorder what is shown.

use std::borrow::Cow;

/// `text` with control and direction characters spelled out. Line breaks and tabs stay.
pub fn inert_text(text: &str) -> Cow<'_, str> {
    if !text.contains(is_active) {
        return Cow::Borrowed(text);
    }
    let mut shown = String::with_capacity(text.len() + 8);
    for character in text.chars() {
        if is_active(character) {
            shown.extend(character.escape_unicode());
        } else {
            shown.push(character);
        }
    }
    Cow::Owned(shown)
}

/// As [`inert_text`], on one line, so that it cannot pass for a line of our own.
pub fn inert_line(text: &str) -> String {
    inert_text(&text.split_whitespace().collect::<Vec<_>>().join(" ")).into_owned()
}

fn is_active(character: char) -> bool {
    let reorders = matches!(character, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    reorders || (character.is_control() && !matches!(character, '\n' | '\t'))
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
    fn a_line_cannot_forge_another() {
        assert_eq!(inert_line("tea\nverdict: current\x07"), "tea verdict: current\\u{7}");
    }
}
