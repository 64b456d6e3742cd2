use std::str::FromStr;

use serde::{Deserialize, Serialize};
use skillmark_messages::tr;
use ts_rs::TS;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
pub enum Level {
    None,
    Skill,
    Tested,
    Superskill,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
pub enum Severity {
    Info,
    Warn,
    Fail,
}

/// What a rule found. The terminal, JSON and the window all show this one value.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct Finding {
    pub rule: String,
    pub severity: Severity,
    pub message: String,
    /// What to do about it.
    pub fix: String,
    /// Relative to the skill. It may name a file that is still to be written.
    pub file: String,
    /// 1-based, counted from the start of the file.
    pub line: u32,
    /// The level that the rule belongs to.
    pub level: Level,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct Score {
    pub level: Level,
    /// The to-do list: what fails at the level above.
    pub next: Vec<Finding>,
    pub findings: Vec<Finding>,
}

/// A rule in plain words, for `explain` and the window's help.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[ts(export)]
pub struct Explanation {
    pub rule: String,
    pub level: Level,
    /// The worst that the rule reports.
    pub severity: Severity,
    pub summary: String,
    pub why: String,
    pub advice: String,
    /// `doctor --fix` can mend some of its findings.
    pub has_fix: bool,
    /// An example that the rule flags, and the same one mended.
    pub bad: String,
    pub good: String,
}

impl Level {
    pub const ALL: [Self; 4] = [Self::None, Self::Skill, Self::Tested, Self::Superskill];

    pub fn as_str(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Skill => "skill",
            Self::Tested => "tested",
            Self::Superskill => "superskill",
        }
    }

    pub fn label(self) -> String {
        tr!(&format!("level-{}", self.as_str()))
    }
}

impl FromStr for Level {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let level = Self::ALL.into_iter().find(|level| level.as_str() == name);
        level.ok_or_else(|| tr!("check-unknown-level", name = name))
    }
}

impl Severity {
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Info => "info",
            Self::Warn => "warn",
            Self::Fail => "fail",
        }
    }
}
