//! What an agent's model is told about its skills.
//!
//! Each format was worked out from the requests that the real program sends, and `tests/agents`
//! holds Claude Code's and Codex's to them.

mod claude_code;
mod codex;
mod plain;

use std::path::Path;

use serde::Serialize;
use skillmark_skill::agents::{Scope, SwitchPosition, Traits};
use ts_rs::TS;

pub use claude_code::{ClaudeCode, LONGEST_TEXT};
pub use codex::Codex;

/// How one agent, as it is set up, words its listing and keeps it within a budget.
#[derive(Debug, Clone, PartialEq)]
pub enum Format {
    ClaudeCode(ClaudeCode),
    Codex(Codex),
    /// Gemini CLI's and OpenCode's.
    Xml,
    /// Taken to be a name and a description for each skill.
    Unknown,
}

/// A skill that the agent loads.
#[derive(Debug, Clone)]
pub struct Candidate<'a> {
    /// As the agent knows it, with its plugin's prefix.
    pub name: String,
    pub plugin: Option<&'a str>,
    pub description: Option<&'a str>,
    pub traits: &'a Traits,
    /// As the agent reaches it.
    pub folder: &'a Path,
    pub scope: Scope,
    /// The most that the user's switch lets through.
    pub allowed: Allowed,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Allowed {
    Everything,
    Name,
    Nothing,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
pub enum ListedAs {
    Described,
    /// With the start of its description.
    Cut,
    NameOnly,
    /// Left out for want of room.
    Dropped,
    /// Left out on purpose, such as a skill that only the user may start.
    Hidden,
}

/// Why a skill is not described in full.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    Budget,
    /// The description has more characters than this.
    TooLong(usize),
    Switch,
    ManualOnly,
    WaitsForFiles,
    NoDescription,
    /// The agent sends no description for any skill.
    NamesOnly,
    ListingOff,
}

/// One skill's part of the listing. Costs are in characters as the agent counts them.
#[derive(Debug, Clone, PartialEq)]
pub struct Line {
    /// Its place among the candidates.
    pub candidate: usize,
    pub listed: ListedAs,
    pub cause: Option<Cause>,
    pub text: Option<String>,
    pub cost: usize,
    /// The cost if there were room.
    pub wanted: usize,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct SkillListing {
    /// One for each candidate, in the agent's order.
    pub lines: Vec<Line>,
    /// The cost of the skills that are built into the agent's program.
    pub reserved: usize,
    /// Their cost if there were room.
    pub reserved_wanted: usize,
}

impl Format {
    pub fn list(&self, candidates: &[Candidate]) -> SkillListing {
        match self {
            Self::ClaudeCode(format) => format.list(candidates),
            Self::Codex(format) => format.list(candidates),
            Self::Xml => plain::list(candidates, plain::xml_entry),
            Self::Unknown => plain::list(candidates, plain::bare_entry),
        }
    }

    /// In characters. `None` when it is unknown.
    pub fn budget(&self) -> Option<usize> {
        match self {
            Self::ClaudeCode(format) => Some(format.budget),
            Self::Codex(format) => Some(format.budget()),
            Self::Xml | Self::Unknown => None,
        }
    }
}

impl From<SwitchPosition> for Allowed {
    fn from(position: SwitchPosition) -> Self {
        match position {
            SwitchPosition::On => Self::Everything,
            SwitchPosition::NameOnly => Self::Name,
            SwitchPosition::ManualOnly | SwitchPosition::Off => Self::Nothing,
        }
    }
}

impl SkillListing {
    pub fn used(&self) -> usize {
        self.reserved + self.lines.iter().map(|line| line.cost).sum::<usize>()
    }

    pub fn wanted(&self) -> usize {
        self.reserved_wanted + self.lines.iter().map(|line| line.wanted).sum::<usize>()
    }

    /// The lines that lost something to the budget.
    pub fn squeezed(&self) -> impl Iterator<Item = &Line> {
        self.lines.iter().filter(|line| line.cause == Some(Cause::Budget))
    }
}

impl Line {
    fn new(candidate: usize, text: String, cost: usize) -> Self {
        let listed = ListedAs::Described;
        Self { candidate, listed, cause: None, text: Some(text), cost, wanted: cost }
    }

    fn hidden(candidate: usize, cause: Cause) -> Self {
        let listed = ListedAs::Hidden;
        Self { candidate, listed, cause: Some(cause), text: None, cost: 0, wanted: 0 }
    }

    fn marked(self, listed: ListedAs, cause: Cause) -> Self {
        Self { listed, cause: Some(cause), ..self }
    }

    fn squeeze(&mut self, listed: ListedAs, text: Option<String>, cost: usize) {
        *self = Self { listed, cause: Some(Cause::Budget), text, cost, ..*self };
    }
}

/// The candidates with their places, sorted by `key`.
fn in_order<'a, Key: Ord>(
    candidates: &'a [Candidate<'a>],
    key: impl Fn(&'a Candidate) -> Key,
) -> Vec<(usize, &'a Candidate<'a>)> {
    let mut ordered: Vec<_> = candidates.iter().enumerate().collect();
    ordered.sort_by_cached_key(|(_, candidate)| key(candidate));
    ordered
}

/// The start of `text` and then `mark`, `limit` characters in all. `None` if it fits as it is.
fn shortened(text: &str, limit: usize, mark: &str) -> Option<String> {
    text.chars().nth(limit)?;
    let kept = text.chars().take(limit.saturating_sub(mark.chars().count()));
    Some(kept.chain(mark.chars()).collect())
}
