//! Which hosts there are, what each can do, and what a run records of its host.

use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;

use reqwest::Url;
use serde::{Deserialize, Serialize};
use skillmark_messages::{Join, tr};
use ts_rs::TS;

use crate::Failure;

#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, TS,
)]
#[serde(rename_all = "lowercase")]
#[ts(export)]
pub enum HostId {
    #[default]
    #[serde(rename = "claude-code", alias = "claude")]
    ClaudeCode,
    Codex,
    Gemini,
    OpenCode,
    CodeBuddy,
    Codewhale,
    Api,
}

/// Every host can answer a question without tools.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct HostAbilities {
    pub triggers: bool,
    pub tasks: bool,
    /// A task may leave files.
    pub files: bool,
    /// A trial can be run among the user's other skills.
    pub neighbours: bool,
    pub reports_cost: bool,
    /// Without such events, use is inferred from reads of `SKILL.md`, and is a lower bound.
    pub shows_skill_events: bool,
    /// Skillmark's tests run the real program.
    pub is_tested: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(export)]
pub struct HostChoice {
    pub host: HostId,
    pub model: Option<String>,
    /// A base URL, for Claude Code or `api`.
    pub backend: Option<String>,
    pub program: Option<PathBuf>,
}

/// What a result depends on, as far as it is known before a trial. It holds no secret.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(export)]
pub struct HostConditions {
    pub host: HostId,
    pub version: Option<String>,
    /// As chosen for the run or in the host's settings. `None` leaves it to the host.
    pub model: Option<String>,
    pub backend: String,
    pub lists_descriptions: Option<bool>,
}

impl HostId {
    pub const ALL: [Self; 7] = [
        Self::ClaudeCode,
        Self::Codex,
        Self::Gemini,
        Self::OpenCode,
        Self::CodeBuddy,
        Self::Codewhale,
        Self::Api,
    ];

    pub fn as_str(self) -> &'static str {
        match self {
            Self::ClaudeCode => "claude-code",
            Self::Codex => "codex",
            Self::Gemini => "gemini",
            Self::OpenCode => "opencode",
            Self::CodeBuddy => "codebuddy",
            Self::Codewhale => "codewhale",
            Self::Api => "api",
        }
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::ClaudeCode => "Claude Code",
            Self::Codex => "Codex",
            Self::Gemini => "Gemini CLI",
            Self::OpenCode => "OpenCode",
            Self::CodeBuddy => "CodeBuddy",
            Self::Codewhale => "Codewhale",
            Self::Api => "API",
        }
    }

    pub(super) fn program_name(self) -> &'static str {
        if self == Self::ClaudeCode { "claude" } else { self.as_str() }
    }

    pub fn abilities(self) -> HostAbilities {
        let is_tested = !matches!(self, Self::CodeBuddy | Self::Codewhale);
        let is_agent = self != Self::Api;
        HostAbilities {
            triggers: is_agent,
            tasks: is_tested,
            files: is_agent && is_tested,
            neighbours: is_agent && is_tested,
            reports_cost: matches!(self, Self::ClaudeCode | Self::OpenCode),
            shows_skill_events: is_agent && self != Self::Codex,
            is_tested,
        }
    }
}

impl fmt::Display for HostId {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(self.as_str())
    }
}

impl FromStr for HostId {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let is_named = |host: &Self| name == host.as_str() || name == host.program_name();
        Self::ALL.into_iter().find(is_named).ok_or_else(|| {
            tr!("host-unknown", name = name, known = Self::ALL.map(Self::as_str).join_items())
        })
    }
}

/// A base URL that the user chose. It is archived, so it may hold nothing secret.
pub(super) fn checked_backend(text: &str) -> Result<Url, Failure> {
    let url = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
    let url = url.ok_or_else(|| Failure::other(tr!("host-bad-url"), tr!("host-url-advice")))?;
    if !url.username().is_empty() || url.password().is_some() || url.query().is_some() {
        return Err(Failure::other(tr!("host-url-has-secret"), tr!("host-url-advice")));
    }
    Ok(url)
}

/// A URL's host and port: how a backend is recorded.
pub(super) fn backend_name(url: &str) -> Option<String> {
    let url = Url::parse(url).ok()?;
    let host = url.host_str()?;
    Some(url.port().map_or_else(|| host.to_owned(), |port| format!("{host}:{port}")))
}
