//! What is said to a model. Each text is a file in `prompts/`, and a result names the ones it used.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use regex::{Captures, Regex};
use skillmark_skill::hash;

use crate::literals::regex;

/// Each prompt's hash, by its name.
pub type PromptHashes = BTreeMap<String, String>;

static HOLE: LazyLock<Regex> = LazyLock::new(|| regex(r"\{\{(\w+)\}\}"));

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Prompt {
    pub name: &'static str,
    /// With `{{key}}` where a value goes.
    pub text: &'static str,
}

/// The prompt in `prompts/<name>.md`.
macro_rules! prompt {
    ($name:literal) => {
        $crate::prompts::Prompt {
            name: $name,
            text: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/prompts/", $name, ".md")),
        }
    };
}
pub(crate) use prompt;

impl Prompt {
    /// In one pass, so a value that holds `{{key}}` stays as it is.
    pub fn fill(&self, values: &[(&str, &str)]) -> String {
        let value = |hole: &Captures| {
            let found = values.iter().find(|(key, _)| *key == &hole[1]);
            debug_assert!(found.is_some(), "{} has no value for {}", self.name, &hole[0]);
            found.map_or("", |(_, value)| value)
        };
        HOLE.replace_all(&self.plain(), value).into_owned()
    }

    pub fn sha256(&self) -> String {
        hash::bytes(self.plain())
    }

    /// The same on a checkout with CRLF line ends.
    fn plain(&self) -> String {
        self.text.trim_end().replace("\r\n", "\n")
    }
}

pub fn hashes(prompts: &[Prompt]) -> PromptHashes {
    prompts.iter().map(|prompt| (prompt.name.to_owned(), prompt.sha256())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_cannot_open_a_hole() {
        let prompt = Prompt { name: "p", text: "{{a}} and {{b}}\n" };
        assert_eq!(prompt.fill(&[("a", "{{b}} $1"), ("b", "x")]), "{{b}} $1 and x");
    }

    #[test]
    fn the_hash_follows_the_words_and_not_the_line_ends() {
        let hash = |text| Prompt { name: "p", text }.sha256();
        assert_eq!(hash("a\r\nb\r\n"), hash("a\nb\n"));
        assert_ne!(hash("a\nb\n"), hash("a\nc\n"));
    }
}
