//! One thing that a good answer must do.

use skillmark_messages::tr;
use skillmark_skill::text::on_one_line;
use skillmark_skill::yaml::{Node, Value};

use super::PLACEHOLDER;
use super::standing::is_placeholder;
use super::tree::{first_text, flatten, items, tidy};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Expectation {
    /// Case-sensitive and untrimmed.
    Contains(String),
    /// JavaScript syntax and flags.
    Regex {
        pattern: String,
        flags: String,
    },
    FileExists(String),
    /// A statement for a grader.
    Judged(String),
    /// Another tool's check that has no equal here, such as `tool_order`.
    Foreign {
        kind: String,
        settings: String,
    },
}

pub const WORDING: &[&str] =
    &["text", "description", "check", "assertion", "criteria", "criterion"];
/// Where an object keeps what it looks for.
pub const SOUGHT: &[&str] = &["pattern", "value", "values", "path"];
const LONGEST_QUOTE: usize = 80;

impl Expectation {
    /// The same for any two spellings of one expectation.
    pub fn canonical(&self) -> String {
        match self {
            Self::Contains(text) => format!("contains:{text}"),
            Self::Regex { pattern, flags } => format!("regex:/{pattern}/{flags}"),
            Self::FileExists(path) => format!("file_exists:{path}"),
            Self::Judged(statement) => format!("judged:{statement}"),
            Self::Foreign { kind, settings } => format!("foreign:{kind} {settings}"),
        }
    }

    /// Why it would always pass or always fail.
    pub fn defect(&self) -> Option<String> {
        match self {
            Self::Contains(text) | Self::FileExists(text) | Self::Regex { pattern: text, .. }
                if text.is_empty() =>
            {
                Some(tr!("check-empty-expectation"))
            }
            Self::Regex { pattern, flags } => {
                let error = regress::Regex::with_flags(pattern, flags.as_str()).err()?;
                let mut quote: String = pattern.chars().take(LONGEST_QUOTE).collect();
                quote.extend((quote.len() < pattern.len()).then_some('…'));
                Some(tr!("check-bad-regex", pattern = quote, cause = error.to_string()))
            }
            _ => None,
        }
    }

    /// Whether it still has a template's text.
    pub(super) fn is_unfilled(&self) -> bool {
        match self {
            Self::Judged(text) => is_placeholder(text),
            Self::Contains(text) => text.starts_with(PLACEHOLDER),
            _ => false,
        }
    }

    /// An item of a case's list. An object with several `values` gives one expectation for each.
    pub(super) fn read(item: &Node) -> Vec<Self> {
        let Some(entries) = item.map() else {
            return item.text().and_then(Self::from_text).into_iter().collect();
        };
        let mechanical = Self::mechanical(item);
        if !mechanical.is_empty() {
            return mechanical;
        }
        let named = || first_text(item, &["name"]).filter(|_| entries.len() == 1);
        if let Some(statement) = first_text(item, WORDING).or_else(named) {
            return vec![Self::judged(&statement)];
        }
        match (first_text(item, &["type"]), entries) {
            (_, []) => Vec::new(),
            (Some(kind), [_, _, ..]) => vec![Self::foreign(kind, item, "")],
            // YAML reads an unquoted `Says why: briefly` as a map.
            _ => Self::from_text(&flatten(item)).into_iter().collect(),
        }
    }

    pub(super) fn judged(statement: &str) -> Self {
        Self::Judged(on_one_line(statement))
    }

    pub(super) fn regex(pattern: &str, flags: &str) -> Self {
        // Multiline changes nothing for a pattern without an anchor.
        let matters = |flag: &char| *flag != 'm' || pattern.contains(['^', '$']);
        let flags = "imsu".chars().filter(|flag| flags.contains(*flag)).filter(matters).collect();
        Self::Regex { pattern: pattern.to_owned(), flags }
    }

    pub(super) fn foreign(kind: String, check: &Node, body: &str) -> Self {
        let mut settings = check.clone();
        if let Value::Map(entries) = &mut settings.value {
            entries.retain(|(key, _)| !matches!(key.text(), Some("type" | "name" | "id")));
        }
        Self::Foreign { kind, settings: tidy(&format!("{}\n{}", flatten(&settings), body.trim())) }
    }

    pub(super) fn from_text(text: &str) -> Option<Self> {
        let prefixed = text.split_once(':').and_then(|(kind, value)| Self::of_kind(kind, value));
        prefixed.or_else(|| (!text.trim().is_empty()).then(|| Self::judged(text)))
    }

    /// A `type` that comes with nothing to look for is only a label on a judged statement.
    pub(super) fn mechanical(item: &Node) -> Vec<Self> {
        let implied = || item.get("pattern").map(|_| "regex".to_owned());
        let Some(kind) = first_text(item, &["type"]).or_else(implied) else { return Vec::new() };
        let values = SOUGHT.iter().flat_map(|key| items(item, key));
        values.filter_map(|value| Self::of_kind(&kind, value.text()?)).collect()
    }

    fn of_kind(kind: &str, value: &str) -> Option<Self> {
        match kind {
            "contains" | "contains_all" => Some(Self::Contains(value.replace("\r\n", "\n"))),
            "file_exists" => Some(Self::FileExists(tidy(value))),
            "regex" => {
                let inline = value.strip_prefix("(?").and_then(|rest| rest.split_once(')'));
                let inline = inline.filter(|(flags, _)| flags.chars().all(|c| "ims".contains(c)));
                let (flags, pattern) = inline.unwrap_or(("", value));
                Some(Self::regex(pattern, &format!("m{flags}")))
            }
            _ => None,
        }
    }
}
