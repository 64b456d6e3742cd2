//! The data folder: what is the user's and cannot be rebuilt. `docs/data.md` gives the formats.

mod data_file;

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::sync::OnceLock;

use serde::{Deserialize, Serialize};
use skillmark_checks::Deadline;
use skillmark_evidence::goldens::KnownApproval;
use skillmark_evidence::results::KeptRecords;
use skillmark_platform::folders;
use skillmark_platform::modes::create_private_folder;
use skillmark_skill::Environment;
use skillmark_skill::agents::Agent;
use skillmark_trials::hosts::HostId;

use crate::changed::LastSeen;
use crate::views::{Ownership, Preferences};
use crate::{App, Error, Result, shown, tr};
pub use data_file::DataFile;

pub struct DataFolder {
    pub path: PathBuf,
    pub settings: DataFile<Settings>,
    pub approvals: DataFile<Approvals>,
    pub seen: DataFile<Seen>,
    pub last_seen: DataFile<LastSeen>,
    pub results: DataFile<KeptResults>,
    pub key: PathBuf,
    /// Why it cannot be written, once that has been noted.
    unwritable: OnceLock<String>,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub preferences: Preferences,
    /// The projects and folders that the user added.
    pub folders: Vec<String>,
    /// Entries for the agent table.
    pub agents: Vec<Agent>,
    /// `allowed_signers` lines, copied when accepted: a later edit of their file adds no trust.
    pub signers: Vec<String>,
    /// The user's overrides, by a skill's real folder.
    pub ownership: BTreeMap<String, Ownership>,
    /// Until when each Inbox row sleeps, in seconds since 1970.
    pub snoozed: BTreeMap<String, i64>,
    /// Where a host's program is, in place of a search.
    pub host_programs: BTreeMap<HostId, PathBuf>,
    /// The base URL of the `api` host.
    pub api_endpoint: Option<String>,
}

/// The result records of skills whose own folder cannot take them.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct KeptResults {
    /// By a skill's real folder.
    pub records: BTreeMap<String, KeptRecords>,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Approvals {
    /// The name given last time.
    pub approver: Option<String>,
    /// Oldest first.
    pub approvals: Vec<RememberedApproval>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct RememberedApproval {
    #[serde(flatten)]
    pub known: KnownApproval,
    /// Each approved file's bytes in the content store, by its path in the golden.
    pub files: BTreeMap<String, String>,
}

/// What was current when last looked at, so that going stale is told once, even after a restart.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Seen {
    /// Each result as its folder and kind.
    pub current: BTreeSet<(String, String)>,
    /// Each eval node's suite as last measured, in the content store.
    pub suites: BTreeMap<String, String>,
    /// The keys of the new risks that the user has been told of.
    pub risks: BTreeSet<String>,
    /// The superskills' folders, each with when time alone will lower its level.
    pub deadlines: BTreeMap<String, Deadline>,
}

impl DataFolder {
    pub fn find(environment: &Environment) -> Result<Self> {
        let usual = || {
            let base = folders::user_data(environment.home(), |name| environment.folder(name));
            Some(base?.join("skillmark"))
        };
        let path = environment.folder("SKILLMARK_HOME").or_else(usual);
        let path =
            path.ok_or_else(|| Error::invalid(tr!("no-home")).with_hint(tr!("no-home-hint")))?;
        Ok(Self {
            settings: DataFile::new(path.join("settings.json")),
            approvals: DataFile::new(path.join("approvals.json")),
            seen: DataFile::new(path.join("seen.json")),
            last_seen: DataFile::new(path.join("last-seen.json")),
            results: DataFile::new(path.join("results.json")),
            key: path.join("keys/id_ed25519"),
            unwritable: OnceLock::new(),
            path,
        })
    }

    pub fn problems(&self) -> Vec<String> {
        let errors = [
            self.settings.read().err(),
            self.approvals.read().err(),
            self.seen.read().err(),
            self.last_seen.read().err(),
            self.results.read().err(),
        ];
        let errors = errors.into_iter().flatten().chain(self.stored_key().err());
        let unwritable = self.unwritable.get();
        let unwritable =
            unwritable.map(|cause| tr!("data-unwritable", path = shown(&self.path), cause = cause));
        unwritable.into_iter().chain(errors.map(Error::into_sentences)).collect()
    }
}

impl App {
    /// Has [`App::warnings`] say from now on what cannot be saved.
    pub fn note_unwritable_data(&self, cause: &std::io::Error) {
        // Without the name of whatever file was tried.
        self.data.unwritable.get_or_init(|| cause.kind().to_string());
    }

    /// After a write has failed: whether the whole folder is the cause, which is then noted.
    pub(crate) fn is_data_unwritable(&self) -> bool {
        let folder = &self.data.path;
        let tried = create_private_folder(folder).and_then(|()| tempfile::tempfile_in(folder));
        tried.inspect_err(|cause| self.note_unwritable_data(cause)).is_err()
    }
}
