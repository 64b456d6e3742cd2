//! The plugin line: is a plugin fit to release?

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::Value;
use skillmark_messages::{Join, tr};
use skillmark_skill::names::is_evidence;

use crate::{Level, Severity};

pub struct PluginFiles {
    /// Its text, or why that could not be read.
    pub manifest: Result<String, String>,
    pub changelog: Option<String>,
    pub helpers: Vec<Helper>,
}

/// A file of one of the plugin's skills for which [`is_helper`] holds.
pub struct Helper {
    /// Anything that tells its skill from the others.
    pub skill: usize,
    /// Relative to the plugin.
    pub path: String,
    pub sha256: String,
}

#[derive(Debug, Serialize)]
pub struct PluginLine {
    pub name: Option<String>,
    pub version: Option<String>,
    pub changelog_has_version: bool,
    pub duplicates: Vec<Duplicates>,
    pub findings: Vec<PluginFinding>,
    /// `None` where the skills were not scored.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub superplugin: Option<bool>,
}

#[derive(Debug, Serialize)]
pub struct Duplicates {
    pub files: Vec<String>,
}

/// Unlike a skill's finding, it belongs to no level.
#[derive(Debug, Serialize)]
pub struct PluginFinding {
    pub rule: &'static str,
    pub severity: Severity,
    pub message: String,
    pub fix: String,
}

/// Whether two skills that both have this file ought to share it. `path` is relative to the skill.
pub fn is_helper(path: &str, size: u64) -> bool {
    let is_own = [".md", ".json", ".gitkeep"].iter().any(|end| path.ends_with(end));
    size > 0 && !is_own && !is_evidence(path)
}

impl PluginLine {
    pub fn of(PluginFiles { manifest, changelog, helpers }: PluginFiles) -> Self {
        let mut findings = Vec::new();
        let mut report = |rule: &'static str, severity, message| {
            findings.push(PluginFinding {
                rule,
                severity,
                message,
                fix: tr!(&format!("{rule}-fix")),
            });
        };
        let manifest = manifest
            .and_then(|text| serde_json::from_str::<Value>(&text).map_err(|e| e.to_string()));
        let field = |key: &str| {
            let text = manifest.as_ref().ok()?[key].as_str()?;
            (!text.trim().is_empty()).then(|| text.to_owned())
        };
        let (name, version) = (field("name"), field("version"));
        match &manifest {
            Err(cause) => {
                report("plugin-manifest", Severity::Fail, tr!("plugin-manifest", cause = cause));
            }
            Ok(_) if version.is_none() => {
                report("plugin-version", Severity::Fail, tr!("plugin-version"));
            }
            Ok(_) => {}
        }

        let both = changelog.as_deref().zip(version.as_deref());
        let changelog_has_version = both.is_some_and(|(log, version)| has_heading(log, version));
        let fault = match both {
            _ if changelog.is_none() => Some(tr!("plugin-changelog-missing")),
            Some((_, version)) if !changelog_has_version => {
                Some(tr!("plugin-changelog-behind", version = version))
            }
            _ => None,
        };
        fault.into_iter().for_each(|message| report("plugin-changelog", Severity::Fail, message));

        let duplicates = duplicates(helpers);
        for Duplicates { files } in &duplicates {
            let message = tr!("plugin-shared-helpers", files = files.join_items());
            report("plugin-shared-helpers", Severity::Warn, message);
        }
        Self { name, version, changelog_has_version, duplicates, findings, superplugin: None }
    }

    /// With the verdict that the levels of its skills give.
    pub fn with_levels(self, mut levels: impl Iterator<Item = Level>) -> Self {
        let passes = self.findings.iter().all(|finding| finding.severity != Severity::Fail);
        Self { superplugin: Some(passes && levels.all(|level| level == Level::Superskill)), ..self }
    }
}

fn has_heading(changelog: &str, version: &str) -> bool {
    let headings = changelog.lines().filter_map(|line| line.strip_prefix('#'));
    headings.map(|heading| heading.trim_start_matches('#').trim_start()).any(|title| {
        let title = title.strip_prefix('[').unwrap_or(title);
        let rest = title
            .strip_prefix(version)
            .or(title.strip_prefix('v').and_then(|it| it.strip_prefix(version)));
        rest.is_some_and(|rest| !rest.starts_with(|c: char| c.is_alphanumeric() || c == '_'))
    })
}

fn duplicates(helpers: Vec<Helper>) -> Vec<Duplicates> {
    let mut by_content = BTreeMap::<_, Vec<_>>::new();
    for Helper { skill, path, sha256 } in helpers {
        by_content.entry(sha256).or_default().push((path, skill));
    }
    let shared =
        by_content.into_values().filter(|copies| copies.iter().any(|it| it.1 != copies[0].1));
    let mut groups: Vec<Vec<_>> =
        shared.map(|copies| copies.into_iter().map(|(path, _)| path).collect()).collect();
    groups.iter_mut().for_each(|files| files.sort());
    groups.sort();
    groups.into_iter().map(|files| Duplicates { files }).collect()
}

#[cfg(test)]
mod tests {
    use super::has_heading;

    #[test]
    fn a_heading_must_open_with_the_whole_version() {
        for log in ["## 1.2.0", "#1.2.0 (May)", "# Log\r\n### [v1.2.0] - 2026-05-01"] {
            assert!(has_heading(log, "1.2.0"), "{log}");
        }
        for log in ["1.2.0", "## 1.2.01", "## 11.2.0", "## 1x2x0", "## Release 1.2.0"] {
            assert!(!has_heading(log, "1.2.0"), "{log}");
        }
    }
}
