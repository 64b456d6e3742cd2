//! The answer of an audit. Its JSON is a promise: fields are only ever added.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use serde::{Deserialize, Serialize};
use skillmark_messages::tr;
use ts_rs::TS;

use super::{Capabilities, Vars};
use crate::risk::Place;

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct Scorecard {
    pub schema: &'static str,
    pub skill: String,
    pub path: String,
    pub stats: AuditStats,
    /// A to E. They answer different questions, so they are never summed.
    pub groups: Vec<AuditGroup>,
    pub capabilities: Capabilities,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export)]
pub struct AuditStats {
    pub files: usize,
    pub code_files: usize,
    #[ts(type = "number")]
    pub bytes: u64,
    pub size: String,
    pub skill_md_chars: usize,
    pub skill_md_tokens: usize,
    pub description_chars: usize,
    pub allowed_tools: Option<String>,
    pub disable_model_invocation: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export)]
pub struct AuditGroup {
    pub id: &'static str,
    pub title_key: String,
    pub title: String,
    /// Never `info`: facts leave a group at `pass`.
    pub verdict: AuditStatus,
    pub checks: Vec<AuditCheck>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export)]
pub struct AuditCheck {
    pub id: &'static str,
    pub status: AuditStatus,
    pub detail_key: &'static str,
    #[ts(type = "Record<string, string | number>")]
    pub detail_vars: Vars,
    pub title: String,
    pub detail: String,
    /// Worst first, accepted ones after those that still count.
    pub hits: Vec<AuditHit>,
    /// How many hits a very long list leaves out. They count towards the status all the same.
    pub more_hits: usize,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct AuditHit {
    /// Relative to the skill.
    pub file: String,
    pub line: u32,
    /// As it stands in the file, invisible characters included.
    #[serde(rename = "match")]
    pub text: String,
    /// What it would count as. Accepting it does not change this.
    pub status: AuditStatus,
    pub place: Place,
    pub why: String,
    /// With `why_vars`, what gives `why` in another language.
    #[serde(rename = "whyKey")]
    #[ts(skip)]
    pub why_key: String,
    #[serde(rename = "whyVars", skip_serializing_if = "Vars::is_empty")]
    #[ts(skip)]
    pub why_vars: Vars,
    /// Stands for the skill's name, the check, the file and the text, and changes with any of them.
    pub key: String,
    pub accepted: Option<Acceptance>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
pub enum AuditStatus {
    Pass,
    Info,
    Warn,
    Fail,
}

/// A person's decision to live with a finding.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[ts(export)]
pub struct Acceptance {
    pub reason: String,
    /// RFC 3339.
    pub at: String,
    /// The project whose file holds it; `None` for the user's own.
    pub project: Option<String>,
}

/// By the key of the hit.
pub type Acceptances = BTreeMap<String, Acceptance>;

/// A finding that earns a card its badge.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct Risk {
    pub key: String,
    pub status: AuditStatus,
    /// Two or three words.
    pub label: String,
    pub file: String,
    pub line: u32,
}

impl Scorecard {
    pub fn checks(&self) -> impl Iterator<Item = &AuditCheck> {
        self.groups.iter().flat_map(|group| &group.checks)
    }

    /// The unaccepted warnings and failures of groups C and D, and a wide scope. Worst first.
    pub fn risks(&self) -> Vec<Risk> {
        let mut risks: Vec<_> = self.checks().flat_map(AuditCheck::risks).collect();
        risks.sort_by_key(|risk| Reverse(risk.status));
        risks
    }
}

impl AuditCheck {
    /// Whether it is about danger, as opposed to cost or wording.
    pub fn is_about_risk(&self) -> bool {
        self.id == "B2" || self.id.starts_with(['C', 'D'])
    }

    fn risks(&self) -> Vec<Risk> {
        if !self.is_about_risk() {
            return Vec::new();
        }
        let risk = |hit: &AuditHit| Risk {
            key: hit.key.clone(),
            status: hit.status,
            label: tr!(&format!("check-{}-badge", self.id)),
            file: hit.file.clone(),
            line: hit.line,
        };
        let mut seen = HashSet::new();
        let open = self.hits.iter().filter(|hit| hit.is_open() && seen.insert(&hit.key));
        // What was left out may be as bad as the last one shown, and no key of those accepts it.
        let unlisted = self.hits.last().filter(|last| self.more_hits > 0 && last.is_open());
        open.map(risk).chain(unlisted.map(|hit| Risk { key: String::new(), ..risk(hit) })).collect()
    }
}

impl AuditHit {
    /// A warning or failure that nobody has accepted.
    pub fn is_open(&self) -> bool {
        self.status >= AuditStatus::Warn && self.accepted.is_none()
    }
}
