//! Text as the terms by which a body is found.
//!
//! The index keeps which terms a body has, not where or how often, which makes it small and quick
//! to fill. Chinese and Japanese use no spaces, so there each character and each pair is a term.

use std::mem;

/// A shorter one would stand for thousands of terms.
const SHORTEST_PREFIX: usize = 3;
const RECENT_TERMS: usize = 4093;

/// The terms of `text` with spaces between, without most repeats. FTS5 would drop those too, but
/// slowly and on one thread.
pub fn distinct(text: &str) -> String {
    let (text, mut listed) = (text.to_ascii_lowercase(), String::new());
    let mut recent = vec![""; RECENT_TERMS];
    split(&text, |term| {
        let hash =
            term.bytes().fold(0, |hash: usize, byte| hash.wrapping_mul(31) ^ usize::from(byte));
        if mem::replace(&mut recent[hash % RECENT_TERMS], term) != term {
            listed.extend([term, " "]);
        }
    });
    listed
}

/// An FTS5 query for the terms of a word, which may be unfinished. Nothing in the word
/// is an operator. `None` if it has no term.
pub fn query(word: &str) -> Option<String> {
    let mut terms = Vec::new();
    split(word, |term| terms.push(term));
    let ending = if terms.last()?.chars().count() < SHORTEST_PREFIX { "" } else { "*" };
    Some(format!("\"{}\"{ending}", terms.join("\" AND \"")))
}

fn split<'a>(text: &'a str, mut take: impl FnMut(&'a str)) {
    for word in text.split(|it: char| !is_in_word(it)) {
        // Where the rest of the word starts, and the unspaced character just before that.
        let (mut rest, mut previous) = (0, None);
        let unspaced = (!word.is_ascii()).then(|| word.match_indices(is_unspaced));
        for (at, character) in unspaced.into_iter().flatten() {
            let end = at + character.len();
            if rest < at {
                take(&word[rest..at]);
            } else if let Some(previous) = previous {
                take(&word[previous..end]);
            }
            take(character);
            (rest, previous) = (end, Some(at));
        }
        if rest < word.len() {
            take(&word[rest..]);
        }
    }
}

/// As `is_alphanumeric`, whose search of Unicode's tables the commonest characters are spared.
fn is_in_word(character: char) -> bool {
    match character {
        '\0'..='\x7F' => character.is_ascii_alphanumeric(),
        '\u{4E00}'..='\u{9FFF}' => true,
        _ => character.is_alphanumeric(),
    }
}

fn is_unspaced(character: char) -> bool {
    matches!(character, '\u{2E80}'..='\u{9FFF}' | '\u{AC00}'..='\u{D7AF}' | '\u{20000}'..='\u{3FFFF}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_characters_and_pairs_are_terms() {
        assert_eq!(distinct("Tea, TEA-pot: 煎茶は80度。"), "tea pot 煎 煎茶 茶 茶は は 80 度 ");
        assert_eq!(query("tea-pot").unwrap(), r#""tea" AND "pot"*"#);
        assert_eq!((query("c++").unwrap(), query("*")), (r#""c""#.to_owned(), None));
    }

    /// FTS5 would refuse a term that it splits, and the index would be taken for damaged.
    #[test]
    fn the_tokenizer_splits_no_term() {
        let index = rusqlite::Connection::open_in_memory().unwrap();
        index.execute_batch(super::super::SCHEMA).unwrap();
        let letters = ('0'..=char::MAX).filter(|it| it.is_alphanumeric() && !is_unspaced(*it));
        for (id, word) in (1_i64..).zip(Vec::from_iter(letters).chunks(500)) {
            let word = String::from_iter(word);
            let insert = "INSERT INTO bodies (rowid, terms) VALUES (?, ?)";
            index.execute(insert, (id, distinct(&word))).unwrap();
            let find = "SELECT max(rowid) FROM bodies WHERE bodies MATCH ?";
            assert_eq!(index.query_row(find, [query(&word)], |row| row.get(0)), Ok(id));
        }
    }
}
