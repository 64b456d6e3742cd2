//! Text as the terms by which a body is found.
//!
//! The index keeps which terms a body has, not where or how often, which makes it small and quick
//! to fill. Chinese and Japanese use no spaces, so there each character and each pair is a term.
//! FTS5 could fold case and accents and drop repeats too, but slowly and on one thread.

use std::hash::Hasher;
use std::mem;

use fnv::FnvHasher;
use unicode_normalization::UnicodeNormalization;

/// A shorter one would stand for thousands of terms.
const SHORTEST_PREFIX: usize = 3;
const RECENT_TERMS: usize = 4096;

/// The terms of `text` with spaces between, without most repeats.
pub fn distinct(text: &str) -> String {
    let (mut listed, mut recent) = (String::new(), vec![0; RECENT_TERMS]);
    split(text, |term| {
        let hash = fnv(term);
        if mem::replace(&mut recent[hash as usize % RECENT_TERMS], hash) != hash {
            push_folded(&mut listed, term);
            listed.push(' ');
        }
    });
    listed
}

/// An FTS5 query for the terms of a word, which may be unfinished. Nothing in the word
/// is an operator. `None` if it has no term.
pub fn query(word: &str) -> Option<String> {
    let mut terms = Vec::new();
    split(word, |term| push_folded(terms.push_mut(String::new()), term));
    terms.retain(|term| !term.is_empty());
    let ending = if terms.last()?.chars().count() < SHORTEST_PREFIX { "" } else { "*" };
    Some(format!("\"{}\"{ending}", terms.join("\" AND \"")))
}

/// ASCII comes out in lower case.
fn split(text: &str, mut take: impl FnMut(&str)) {
    let text = text.to_ascii_lowercase();
    // Where the present word starts, and the unspaced character just before that.
    let (mut start, mut previous) = (0, None);
    for (at, character) in text.char_indices() {
        let kind = Kind::of(character);
        if kind == Kind::InWord {
            previous = None;
            continue;
        }
        if start < at {
            take(&text[start..at]);
        }
        start = at + character.len_utf8();
        if kind == Kind::Unspaced {
            if let Some(previous) = previous {
                take(&text[previous..start]);
            }
            take(&text[at..start]);
        }
        previous = (kind == Kind::Unspaced).then_some(at);
    }
    if start < text.len() {
        take(&text[start..]);
    }
}

#[derive(PartialEq)]
enum Kind {
    InWord,
    Unspaced,
    Separator,
}

impl Kind {
    /// The commonest characters come first, to spare them the search of Unicode's tables.
    fn of(character: char) -> Self {
        match character {
            'a'..='z' | 'A'..='Z' | '0'..='9' => Self::InWord,
            '\0'..='\x7F' => Self::Separator,
            '\u{4E00}'..='\u{9FFF}' => Self::Unspaced,
            _ if is_accent(character) => Self::InWord,
            _ if !character.is_alphanumeric() => Self::Separator,
            '\u{2E80}'..='\u{4DFF}' | '\u{AC00}'..='\u{D7AF}' | '\u{20000}'..='\u{3FFFF}' => {
                Self::Unspaced
            }
            _ => Self::InWord,
        }
    }
}

/// Without case and accents.
fn push_folded(folded: &mut String, term: &str) {
    if term.is_ascii() || term.starts_with(|first| Kind::of(first) == Kind::Unspaced) {
        return folded.push_str(term);
    }
    // By way of upper case, ς becomes σ and ß becomes ss.
    let letters = term.nfd().filter(|it| !is_accent(*it)).flat_map(char::to_uppercase);
    folded.extend(letters.flat_map(char::to_lowercase));
}

fn is_accent(character: char) -> bool {
    matches!(character, '\u{300}'..='\u{36F}')
}

fn fnv(term: &str) -> u64 {
    let mut hasher = FnvHasher::default();
    hasher.write(term.as_bytes());
    hasher.finish()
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

    #[test]
    fn case_and_accents_are_folded_however_they_are_encoded() {
        assert_eq!(distinct("CAFÉS cafe\u{301}s İz Straße"), "cafes cafes iz strasse ");
        assert_eq!(query("ΟΔΌΣ"), query("οδος"));
        assert_eq!((distinct("ガ"), query("\u{301}")), ("ガ ".to_owned(), None));
    }

    /// FTS5 would refuse a term that it splits, and the index would be taken for damaged.
    #[test]
    fn the_tokenizer_splits_no_term() {
        let index = rusqlite::Connection::open_in_memory().unwrap();
        index.execute_batch(super::super::SCHEMA).unwrap();
        let letters = ('0'..=char::MAX).filter(|it| Kind::of(*it) == Kind::InWord);
        for (id, word) in (1_i64..).zip(Vec::from_iter(letters).chunks(500)) {
            let word = String::from_iter(word);
            let insert = "INSERT INTO bodies (rowid, terms) VALUES (?, ?)";
            index.execute(insert, (id, distinct(&word))).unwrap();
            let find = "SELECT max(rowid) FROM bodies WHERE bodies MATCH ?";
            assert_eq!(index.query_row(find, [query(&word)], |row| row.get(0)), Ok(id));
        }
    }
}
