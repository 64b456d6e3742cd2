//! The graders of a `claude plugin eval` case.

use skillmark_skill::yaml::Node;

use super::Expectation;
use super::sources::name_words;
use super::tree::first_text;

pub enum Grader {
    Check(Expectation),
    SkillCall(SkillCall),
}

/// A grader that counts calls of the `Skill` tool.
pub struct SkillCall {
    pub input_match: Option<String>,
    pub is_wanted: bool,
}

impl Grader {
    /// `body` is the text below a grader file's frontmatter: its pattern or its criteria.
    pub fn read(fields: &Node, body: &str) -> Option<Self> {
        let body = body.trim();
        let field = |key| first_text(fields, &[key]);
        let or_body = |key| field(key).or_else(|| (!body.is_empty()).then(|| body.to_owned()));
        let is_default = |key, default| {
            fields.get(key).is_none_or(|value| value.text().is_some_and(|text| text == default))
        };
        let kind = field("type")?;
        let check = match kind.as_str() {
            "tool_used" if field("tool").as_deref() == Some("Skill") => {
                let is_wanted = field("max").as_deref() != Some("0");
                let input_match = field("input_match");
                return Some(Self::SkillCall(SkillCall { input_match, is_wanted }));
            }
            "regex" if is_default("target", "last_message") && is_default("match", "contains") => {
                Expectation::regex(&or_body("pattern")?, &field("flags").unwrap_or_default())
            }
            "llm" if is_default("focus", "last_message") => {
                Expectation::judged(&or_body("criteria")?)
            }
            "file_exists" if fields.get("exists").and_then(Node::flag) != Some(false) => {
                Expectation::FileExists(field("path")?)
            }
            _ => Expectation::foreign(kind, fields, body),
        };
        Some(Self::Check(check))
    }
}

impl SkillCall {
    /// `None` when a call of any skill would do.
    pub fn is_about(&self, names: &[String]) -> Option<bool> {
        // The match is a regular expression, in which `\bpdf\-forms` names `pdf-forms`.
        let pattern = self.input_match.as_ref()?.replace("\\-", "-").replace("\\b", " ");
        Some(name_words(&pattern).any(|word| names.iter().any(|name| name == word)))
    }
}
