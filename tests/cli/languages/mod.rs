//! Speaking English, Chinese and Japanese.

mod choosing;
mod layout;
mod sameness;
mod stored;

use skillmark_messages::{Language, in_english, in_language};

/// What `word` says in `language`, which must be a translation and not the fallback.
#[track_caller]
fn said(language: Language, word: impl Fn() -> String) -> String {
    let text = in_language(language, &word);
    assert!(language == Language::English || text != in_english(&word), "{text}");
    text
}
