//! A project's lock: what to install to get the same skills on another computer.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use skillmark_changes::{ChangeSet, Key};
use skillmark_messages::tr;
use skillmark_skill::limits::TREE_BYTES;
use skillmark_skill::names::SKILL_MD;
use skillmark_skill::paths;
use skillmark_skill::text::read_bytes;

use super::stored::{FORMAT, is_folder_name, is_plain_path, names_stray_path, read_json, to_json};
use super::{Activation, FileMarks, Installation, Provenance};
use crate::Result;
use crate::sources::{Address, SourcePlace};

pub const LOCK_FILE: &str = "skillmark-lock.json";

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct ProjectLock {
    format: u64,
    /// By the name of a skill's folders.
    pub skills: BTreeMap<String, Locked>,
    /// What a later release wrote and this one does not know.
    #[serde(flatten)]
    unknown: Map<String, Value>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Locked {
    /// An address. One inside the project starts with `./`.
    pub source: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub commit: Option<String>,
    pub path: String,
    pub skill: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub version: Option<String>,
    pub agents: Vec<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub copy: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub pinned: bool,
    /// The catalog's extras were installed too.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub extras: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub activation: Option<Activation>,
    pub files: FileMarks,
    #[serde(flatten)]
    unknown: Map<String, Value>,
}

impl ProjectLock {
    /// `None` only if the project has no lock.
    pub fn read(project: &Path) -> Result<Option<Self>> {
        let (path, hint) = (project.join(LOCK_FILE), || tr!("install-lock-broken-hint"));
        let lock: Option<Self> = read_json(&path, hint)?;
        let mut skills = lock.iter().flat_map(|lock| &lock.skills);
        match skills.find_map(|(name, skill)| skill.stray_path(name)) {
            None => Ok(lock),
            Some(stray) => Err(names_stray_path(&path, stray).with_hint(hint())),
        }
    }

    /// Gives each name its record's entry, or none. The last entry takes the file with it.
    pub(super) fn change(
        set: &mut ChangeSet,
        project: &Path,
        changes: &[(&str, Option<&Installation>)],
    ) -> Result<()> {
        let path = project.join(LOCK_FILE);
        let saved = read_bytes(&path, TREE_BYTES).ok();
        let mut lock = Self::read(project)?.unwrap_or_default();
        let mut keys = Vec::new();
        for &(name, record) in changes {
            let before = lock.skills.remove(name);
            let unknown = before.as_ref().map(|it| it.unknown.clone()).unwrap_or_default();
            let after = record.and_then(|record| Locked::of(record, project, unknown));
            if after != before {
                keys.push(Key::field(&["skills", name]));
            }
            lock.skills.extend(after.map(|entry| (name.to_owned(), entry)));
        }
        if keys.is_empty() {
            return Ok(());
        }
        let is_emptied = lock.skills.is_empty() && lock.unknown.is_empty();
        let text = to_json(&Self { format: FORMAT, ..lock }, &path)?;
        if is_emptied && !path.is_symlink() {
            set.delete(project, LOCK_FILE)?;
        } else if saved.as_deref().is_some_and(|bytes| str::from_utf8(bytes).is_err()) {
            // Saved as UTF-16, in which single keys cannot be edited.
            set.write(project, LOCK_FILE, text.into())?;
        } else {
            set.rewrite_keys(project, &path, &text, &keys)?;
        }
        // Another install may have added an entry since it was read.
        Ok(set.planned_from(project, LOCK_FILE, saved.as_deref())?)
    }
}

impl Locked {
    /// `None` for one that no source could give again, such as an adopted skill of unknown version.
    fn of(record: &Installation, project: &Path, unknown: Map<String, Value>) -> Option<Self> {
        let Provenance { address, commit, path, skill, version } = record.source.clone()?;
        if !record.files.contains_key(SKILL_MD) || address.url().is_some() && commit.is_none() {
            return None;
        }
        Some(Self {
            source: portable(&address, project),
            commit,
            path,
            skill,
            version,
            agents: record.agents(),
            copy: record.by_copy,
            pinned: record.pinned,
            extras: !record.extras.is_empty(),
            activation: record.activation,
            files: record.files.clone(),
            unknown,
        })
    }

    pub fn provenance(&self, project: &Path) -> Result<Provenance> {
        let address = match self.source.strip_prefix("./") {
            Some(inside) => {
                PathBuf::from_iter(project.join(inside).iter()).to_string_lossy().parse()
            }
            None => self.source.parse::<Address>(),
        };
        let Self { commit, path, skill, version, .. } = self.clone();
        Ok(Provenance { address: address?, commit, path, skill, version })
    }

    fn stray_path<'a>(&'a self, name: &'a String) -> Option<&'a String> {
        let leaves = |source: &&String| {
            source.starts_with('.')
                && !(source.starts_with("./") && paths::confine(source).is_some())
        };
        let name = Some(name).filter(|name| !is_folder_name(name));
        let path = Some(&self.path).filter(|path| !path.is_empty() && !is_plain_path(path));
        let file = self.files.keys().find(|path| !is_plain_path(path));
        name.or(path).or(file).or(Some(&self.source).filter(leaves))
    }
}

/// Whether only this computer can install from `address`.
pub fn is_only_here(address: &Address, project: &Path) -> bool {
    let source = portable(address, project);
    source.starts_with("file:") || Path::new(&source).is_absolute()
}

/// Without this computer's path to the project, and without a password or token.
fn portable(address: &Address, project: &Path) -> String {
    let text = address.to_string();
    match (&address.place, text.split_once("://")) {
        (SourcePlace::Folder(path) | SourcePlace::Archive(path), _) => {
            paths::relative(path, project).map_or(text, |inside| format!("./{inside}"))
        }
        (_, Some((scheme @ ("http" | "https"), rest))) => {
            let host_end = rest.find('/').unwrap_or(rest.len());
            let start = rest[..host_end].rfind('@').map_or(0, |at| at + 1);
            format!("{scheme}://{}", &rest[start..])
        }
        _ => text,
    }
}
