//! The data folder: what is the user's and cannot be rebuilt. `docs/data.md` gives the formats.

mod data_file;

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use skillmark_checks::Deadline;
use skillmark_evidence::goldens::KnownApproval;
use skillmark_evidence::results::KeptRecords;
use skillmark_skill::Environment;
use skillmark_skill::agents::Agent;
use skillmark_trials::hosts::HostId;

use crate::changed::LastSeen;
use crate::views::{Ownership, Preferences};
use crate::{Error, Result, tr};
pub use data_file::DataFile;

pub struct DataFolder {
    pub path: PathBuf,
    pub settings: DataFile<Settings>,
    pub approvals: DataFile<Approvals>,
    pub seen: DataFile<Seen>,
    pub last_seen: DataFile<LastSeen>,
    pub results: DataFile<KeptResults>,
    pub key: PathBuf,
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
            let base = if cfg!(windows) {
                environment.folder("APPDATA")
            } else if cfg!(target_os = "macos") {
                environment.home().map(|home| home.join("Library/Application Support"))
            } else {
                let default = || Some(environment.home()?.join(".local/share"));
                environment.folder("XDG_DATA_HOME").or_else(default)
            };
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
        errors.map(Error::into_sentences).collect()
    }
}
