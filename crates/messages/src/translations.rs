//! A stored text's other languages, so that whoever opens the file can read it in their own.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Language, in_language, language};

/// By language tag. The text itself is kept beside them.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct Translations(BTreeMap<String, String>);

impl Translations {
    /// What `word` says in each language but English.
    pub fn of(word: impl Fn() -> Option<String>) -> Self {
        let others = Language::ALL.into_iter().filter(|it| *it != Language::English);
        Self(others.filter_map(|it| Some((it.tag().into(), in_language(it, &word)?))).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The one in the language that is spoken now, or else `text`.
    pub fn or<'a>(&'a self, text: &'a str) -> &'a str {
        let spoken = self.0.iter().find(|(tag, _)| Language::of_locale(tag) == Some(language()));
        spoken.map_or(text, |(_, translated)| translated)
    }
}
