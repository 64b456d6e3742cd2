//! What the last check found. Cards and the Inbox read this, and never the network.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use skillmark_catalog::install::{FileMarks, Installation, Package, Provenance};
use skillmark_skill::hash;

use crate::data::DataFile;
use crate::{App, Result, shown, tr};

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Checks {
    /// By project, name and source.
    skills: BTreeMap<String, Check>,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Check {
    /// Seconds since 1970.
    pub at: i64,
    pub problem: Option<String>,
    /// From the last check that worked.
    pub latest: Option<Provenance>,
    digest: String,
    /// The digests of the versions that `latest` is newer than. An undo may bring one back.
    older: BTreeSet<String>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct WaitingUpdate {
    /// A sentence.
    pub text: String,
    /// Of the files that the source has.
    pub digest: String,
}

impl Checks {
    pub(super) fn of(&self, record: &Installation) -> Option<&Check> {
        self.skills.get(&key(record))
    }

    pub(super) fn note(&mut self, record: &Installation, found: Result<&Package, String>, at: i64) {
        let check = self.skills.entry(key(record)).or_default();
        (check.at, check.problem) = (at, found.as_ref().err().cloned());
        if let Ok(Package { files, source, .. }) = found {
            (check.digest, check.latest) = (digest(files), Some(source.clone()));
            check.older.insert(digest(&record.files));
            check.older.remove(&check.digest);
        }
    }
}

impl Check {
    pub fn has_update_for(&self, record: &Installation) -> bool {
        self.older.contains(&digest(&record.files))
    }

    pub fn has_seen(&self, record: &Installation) -> bool {
        self.digest == digest(&record.files) || self.has_update_for(record)
    }
}

impl App {
    pub(crate) fn checks_file(&self) -> DataFile<Checks> {
        DataFile::new(self.data.path.join("updates.json"))
    }

    /// By real folder.
    pub(crate) fn waiting_updates(&self) -> HashMap<PathBuf, WaitingUpdate> {
        let (checks, mut waiting) = (self.checks_file().read_or_default(), HashMap::new());
        if checks.skills.is_empty() {
            return waiting;
        }
        for record in self.records().readable().0.iter().filter(|record| !record.pinned) {
            let check = checks.of(record).filter(|check| check.has_update_for(record));
            let Some(Check { latest: Some(latest), digest, .. }) = check else { continue };
            let source = latest.address.to_string();
            let text = match version_label(latest) {
                Some(version) => tr!("update-step-version", source = source, version = version),
                None => tr!("update-step", source = source),
            };
            let update = WaitingUpdate { text, digest: digest.clone() };
            waiting.extend(record.copies().map(|copy| (copy.to_owned(), update.clone())));
        }
        waiting
    }

    /// Forgets the checks of skills that are no longer installed.
    pub(super) fn change_checks(&self, change: impl FnOnce(&mut Checks)) -> Result<()> {
        let installed: BTreeSet<_> = self.records().readable().0.iter().map(key).collect();
        self.checks_file().update(|checks| {
            checks.skills.retain(|key, _| installed.contains(key));
            change(checks);
            Ok(())
        })
    }
}

pub(super) fn version_label(source: &Provenance) -> Option<String> {
    let commit = source.commit.as_ref().map(|commit| format!("{commit:.7}"));
    match (&source.version, commit) {
        (Some(version), Some(commit)) => Some(format!("{version} ({commit})")),
        (version, commit) => version.clone().or(commit),
    }
}

pub(super) fn digest(files: &FileMarks) -> String {
    let mode = |is_executable| if is_executable { "x" } else { "-" };
    hash::parts(files.iter().flat_map(|(path, it)| [path, &it.sha256, mode(it.executable)]))
}

fn key(record: &Installation) -> String {
    let project = record.project.as_deref().map(shown).unwrap_or_default();
    let source = record.source.as_ref().map(|it| it.address.to_string()).unwrap_or_default();
    format!("{project}/{} {source}", record.name)
}
