//! The standard's measure of a listing. [`crate::listing`] has what each agent really does.

use serde::Serialize;
use skillmark_skill::text::utf16_len;

use super::Member;
use crate::listing::LONGEST_TEXT;

const HARNESSES: [&str; 2] = ["claude-code", "codex"];
const USUAL_LIMIT: usize = 8000;

#[derive(Debug, Serialize)]
pub struct ListingSize {
    pub skills: Vec<SizedSkill>,
    pub total_chars: usize,
    pub budgets: Vec<Budget>,
    pub truncated: Vec<Truncation>,
}

#[derive(Debug, Serialize)]
pub struct SizedSkill {
    pub name: String,
    pub path: String,
    pub chars: usize,
    /// As `chars`, without what is cut off.
    pub listed_chars: usize,
    pub description_chars: usize,
}

#[derive(Debug, Serialize)]
pub struct Budget {
    pub harness: &'static str,
    pub limit: usize,
    pub used: usize,
    pub over: bool,
}

#[derive(Debug, Serialize)]
pub struct Truncation {
    pub name: String,
    pub chars: usize,
    /// How many of them are lost.
    pub cut: usize,
}

impl ListingSize {
    pub fn of(members: &[Member], limit: Option<usize>) -> Self {
        let skills: Vec<_> = members.iter().map(SizedSkill::of).collect();
        let used = skills.iter().map(|skill| skill.listed_chars).sum();
        let limit = limit.unwrap_or(USUAL_LIMIT);
        let budgets = HARNESSES.map(|harness| Budget { harness, limit, used, over: used > limit });
        let truncated =
            skills.iter().filter(|it| it.listed_chars < it.chars).map(|it| Truncation {
                name: it.name.clone(),
                chars: it.description_chars,
                cut: it.chars - it.listed_chars,
            });
        Self { truncated: truncated.collect(), skills, total_chars: used, budgets: budgets.into() }
    }

    pub fn fits(&self) -> bool {
        self.truncated.is_empty() && self.budgets.iter().all(|budget| !budget.over)
    }
}

impl SizedSkill {
    fn of(Member { name, path, description, when_to_use }: &Member) -> Self {
        let text = utf16_len(format!("{description} {when_to_use}").trim());
        let label = utf16_len(name) + ": ".len();
        Self {
            name: name.clone(),
            path: path.clone(),
            chars: label + text,
            listed_chars: label + text.min(LONGEST_TEXT),
            description_chars: text,
        }
    }
}
