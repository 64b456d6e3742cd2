//! Provenance, from the lock files of `npx skills`.
//!
//! Their hashes describe the source, not the installed copy, so a mismatch proves nothing and they
//! are not used.

use std::path::Path;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::config::{ConfigFiles, text};
use crate::Environment;

/// Where an installed skill came from.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct Origin {
    /// `owner/repo`, an address, or `plugin@marketplace`.
    pub source: String,
    pub url: Option<String>,
    /// A version or a git ref.
    pub version: Option<String>,
    pub updated_at: Option<String>,
    /// The lock file or plugin list that says so.
    pub recorded_in: String,
}

/// The origin of the skill installed as `folder_name`, in a project or for the user.
pub(super) fn origin(
    folder_name: &str,
    project: Option<&Path>,
    environment: &Environment,
    config: &mut ConfigFiles,
) -> Option<Origin> {
    let path = match (project, environment.folder("XDG_STATE_HOME")) {
        (Some(project), _) => project.join("skills-lock.json"),
        (None, Some(state)) => state.join("skills/.skill-lock.json"),
        (None, None) => environment.home()?.join(".agents/.skill-lock.json"),
    };
    let lock = config.read(&path);
    let skills = lock["skills"].as_object()?;
    // The lock is keyed by the skill's name; its folder gets a lower-case, hyphenated form.
    let respelled = || {
        let plain = |c: char| {
            if c.is_ascii_alphanumeric() || c == '.' || c == '_' {
                c.to_ascii_lowercase()
            } else {
                '-'
            }
        };
        let found = skills.iter().find(|(name, _)| name.chars().map(plain).eq(folder_name.chars()));
        found.map(|(_, entry)| entry)
    };
    let entry = skills.get(folder_name).or_else(respelled)?;
    let source = text(&entry["source"])?;
    let on_github =
        (entry["sourceType"] == "github").then(|| format!("https://github.com/{source}"));
    Some(Origin {
        url: text(&entry["sourceUrl"]).or(on_github),
        version: text(&entry["version"]).or(text(&entry["ref"])),
        updated_at: text(&entry["updatedAt"]).or(text(&entry["installedAt"])),
        recorded_in: path.display().to_string(),
        source,
    })
}
