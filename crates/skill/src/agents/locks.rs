//! Provenance, from the lock files of `npx skills`.
//!
//! Their hashes describe the source, not the installed copy, so a mismatch proves nothing and they
//! are not used here.

use std::path::{Path, PathBuf};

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
    let path = skills_lock_path(project, environment)?;
    let lock = config.read(&path);
    let skills = lock["skills"].as_object()?;
    let respelled = || {
        let found = skills.iter().find(|(key, _)| skills_lock_folder(key) == folder_name);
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

pub fn skills_lock_path(project: Option<&Path>, environment: &Environment) -> Option<PathBuf> {
    Some(match (project, environment.folder("XDG_STATE_HOME")) {
        (Some(project), _) => project.join("skills-lock.json"),
        (None, Some(state)) => state.join("skills/.skill-lock.json"),
        (None, None) => environment.home()?.join(".agents/.skill-lock.json"),
    })
}

/// The lock is keyed by the skill's name; its folder gets a lower-case, hyphenated form.
pub fn skills_lock_folder(key: &str) -> String {
    let key = key.to_lowercase();
    let words = key.split(|it: char| !it.is_ascii_alphanumeric() && it != '.' && it != '_');
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    words.join("-").trim_matches(['.', '-']).to_owned()
}
