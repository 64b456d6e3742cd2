//! Mechanical remedies for findings. Each changes as little as it can, so comments and key order
//! survive. Apply one, then ask again: its ranges refer to the skill as it was given.

mod contents;
mod fields;
mod file;
mod metadata;
#[cfg(test)]
mod property_tests;

use std::ops::Range;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use skillmark_skill::Skill;
use skillmark_skill::document::Document;
use ts_rs::TS;

pub use skillmark_skill::yaml::quoted;

pub use self::fields::as_scalar;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct Fix {
    /// Names it while other fixes move its line.
    pub key: String,
    /// With `file` and `line`, the finding that it mends.
    pub rule: String,
    pub file: String,
    pub line: u32,
    pub safety: Safety,
    pub summary: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
pub enum Safety {
    /// The skill says what it said before.
    Safe,
    /// It changes a value or a body, which something else may rely on.
    NeedsReview,
}

/// What to do to the fix's file.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Remedy {
    /// Its new text.
    Rewrite(String),
    /// Save it as UTF-8 with no byte-order mark.
    Recode,
    Rename(String),
}

/// The rules that have a fix.
pub const FIXABLE_RULES: [&str; 5] =
    [FRONTMATTER_VALID, NAME_FORMAT, NAME_MATCHES_FOLDER, metadata::RULE, contents::RULE];

const FRONTMATTER_VALID: &str = "frontmatter-valid";
const NAME_FORMAT: &str = "name-format";
const NAME_MATCHES_FOLDER: &str = "name-matches-folder";

/// Lazy, as most callers stop at the first that they want.
pub fn fixes(skill: &Skill) -> impl Iterator<Item = (Fix, Remedy)> {
    let in_fields =
        fields::quotes(skill).chain(fields::name(skill)).chain(metadata::as_text(skill));
    let in_fields = in_fields.filter_map(|edit| edit.checked(&skill.document));
    file::fixes(skill).into_iter().chain(in_fields).chain(contents::fixes(skill))
}

/// A replacement in the frontmatter of the main file.
struct FieldEdit {
    fix: Fix,
    range: Range<usize>,
    text: String,
    /// The top-level field whose value it means to change.
    changes: Option<String>,
}

impl FieldEdit {
    /// YAML has many corners, so an edit counts only if reading it back shows no other effect.
    fn checked(self, before: &Document) -> Option<(Fix, Remedy)> {
        let source = &before.text.value;
        let (above, below) = (source.get(..self.range.start)?, source.get(self.range.end..)?);
        let after = Document::of([above, &self.text, below].concat());
        let other_fields = |document: &Document| -> Vec<(Value, Value)> {
            let entries = document.fields.map().unwrap_or_default().iter();
            let others = entries.filter(|(key, _)| key.text() != self.changes.as_deref());
            others.map(|(key, value)| (key.to_json(), value.to_json())).collect()
        };
        let is_sound = (after.fault.is_none() || before.fault.is_some())
            && after.body() == before.body()
            && after.text.value != *source
            && other_fields(&after) == other_fields(before);
        is_sound.then_some((self.fix, Remedy::Rewrite(after.text.value)))
    }
}

impl Fix {
    /// A safe fix at the top of the main file.
    fn new(skill: &Skill, rule: &str, key: String, summary: String) -> Self {
        let file = skill.main_file.clone();
        Self { key, rule: rule.to_owned(), file, line: 1, safety: Safety::Safe, summary }
    }
}
