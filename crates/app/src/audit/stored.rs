//! Scorecards that an earlier audit wrote, ours or SkillGauntlet's, in the reader's language.

use std::collections::BTreeMap;
use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use skillmark_checks::audit::{AuditStatus, Capabilities, worded};
use skillmark_skill::limits::MIB;
use skillmark_skill::text::{Text, read_bytes};

use crate::{Error, Result, tr};

const SCHEMA: &str = "skillgauntlet/scorecard/2";
const LARGEST_FILE: u64 = 256 * MIB;

type Vars = BTreeMap<String, Value>;

#[derive(Debug, Serialize)]
pub struct StoredAudit {
    pub skills: Vec<StoredScorecard>,
}

/// SkillGauntlet writes fewer fields than we do. What is not read here passes through.
#[derive(Debug, Serialize, Deserialize)]
pub struct StoredScorecard {
    pub skill: String,
    #[serde(default)]
    pub path: String,
    pub groups: Vec<StoredGroup>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub capabilities: Option<Capabilities>,
    #[serde(flatten)]
    rest: Map<String, Value>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct StoredGroup {
    pub id: String,
    #[serde(default)]
    pub title: String,
    pub verdict: AuditStatus,
    pub checks: Vec<StoredCheck>,
    #[serde(flatten)]
    rest: Map<String, Value>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct StoredCheck {
    pub id: String,
    pub status: AuditStatus,
    detail_key: String,
    #[serde(default)]
    detail_vars: Option<Vars>,
    #[serde(default)]
    pub title: String,
    #[serde(default)]
    pub detail: String,
    #[serde(default)]
    pub hits: Vec<StoredHit>,
    #[serde(default)]
    pub more_hits: usize,
    #[serde(flatten)]
    rest: Map<String, Value>,
}

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct StoredHit {
    pub file: String,
    pub line: u32,
    #[serde(rename = "match")]
    pub text: String,
    pub status: Option<AuditStatus>,
    pub why: String,
    why_key: String,
    #[serde(skip_serializing_if = "Vars::is_empty")]
    why_vars: Vars,
    pub accepted: Option<Map<String, Value>>,
    #[serde(flatten)]
    rest: Map<String, Value>,
}

impl StoredAudit {
    /// Reads a report of `audit --json`, one scorecard, or several of either back to back.
    pub fn read(file: &Path) -> Result<Self> {
        let bytes = read_bytes(file, LARGEST_FILE).map_err(|error| Error::reading(file, &error))?;
        let mut skills = scorecards(&Text::decode(bytes).value)
            .map_err(|cause| Error::in_file(file, cause).with_hint(tr!("stored-audit-hint")))?;
        skills.iter_mut().flat_map(|skill| &mut skill.groups).for_each(StoredGroup::reword);
        Ok(Self { skills })
    }
}

fn scorecards(text: &str) -> Result<Vec<StoredScorecard>, String> {
    if text.trim().is_empty() {
        return Err(tr!("stored-audit-unknown"));
    }
    let mut found = Vec::new();
    for document in serde_json::Deserializer::from_str(text).into_iter::<Value>() {
        let mut document = document.map_err(|error| tr!("not-json", cause = error.to_string()))?;
        match document.get_mut("skills").map(Value::take) {
            Some(Value::Array(skills)) => found.extend(skills),
            _ => found.push(document),
        }
    }
    let read = |scorecard: Value| match scorecard["schema"] == SCHEMA {
        true => serde_json::from_value(scorecard).map_err(|error| error.to_string()),
        false => Err(tr!("stored-audit-unknown")),
    };
    found.into_iter().map(read).collect()
}

impl StoredGroup {
    fn reword(&mut self) {
        let none = Vars::new();
        reword(&mut self.title, &format!("group.{}", self.id), &none);
        for check in &mut self.checks {
            reword(&mut check.title, &format!("check.{}.title", check.id), &none);
            let vars = check.detail_vars.as_ref().unwrap_or(&none);
            reword(&mut check.detail, &check.detail_key, vars);
            check.hits.iter_mut().for_each(|hit| reword(&mut hit.why, &hit.why_key, &hit.why_vars));
        }
    }
}

/// A key from a later version keeps its stored words, or else stands for itself.
fn reword(text: &mut String, key: &str, vars: &Vars) {
    match worded(key, vars.iter().map(|(name, value)| (name.as_str(), value))) {
        Some(worded) => *text = worded,
        None if text.is_empty() => key.clone_into(text),
        None => {}
    }
}
