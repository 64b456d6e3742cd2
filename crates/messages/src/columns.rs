//! Text measured in a terminal's columns, of which a Han character takes two.

use std::borrow::Cow;

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

pub fn columns(text: &str) -> usize {
    text.width()
}

/// `text`, and the spaces that make it `width` wide.
pub fn padded(text: &str, width: usize) -> String {
    text.to_owned() + &" ".repeat(width.saturating_sub(text.width()))
}

/// `text` if it fits in `width`, and otherwise its start and an ellipsis.
pub fn clipped(text: &str, width: usize) -> Cow<'_, str> {
    if text.width() <= width {
        return Cow::Borrowed(text);
    }
    let mut taken = 0;
    let leaves_room = |character: &char| {
        taken += character.width().unwrap_or(0);
        taken < width
    };
    text.chars().take_while(leaves_room).chain(['…']).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wide_characters_count_twice_and_combining_ones_not_at_all() {
        assert_eq!(padded("茶e\u{301}", 5), "茶e\u{301}  ");
        assert_eq!(padded("too long", 3), "too long");
    }

    #[test]
    fn clipped_text_never_passes_the_width() {
        assert_eq!([6, 5, 4].map(|width| clipped("潮汐表", width)), ["潮汐表", "潮汐…", "潮…"]);
        assert_eq!(clipped("tides", 4), "tid…");
    }
}
