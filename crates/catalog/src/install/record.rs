//! What Skillmark put on this computer for one skill. Ownership is recorded here, never inferred.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use skillmark_changes::{Key, Store};
use skillmark_platform::links::is_same_target;
use skillmark_skill::paths;
use skillmark_skill::tree::{Tree, TreeFile};

use super::Activation;
use crate::sources::{Address, Offer};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Installation {
    /// The name of its folders.
    pub name: String,
    /// A real path. `None` for a skill that is the user's in every project.
    pub project: Option<PathBuf>,
    /// `None` for a skill that was here already and was only given to more agents.
    pub source: Option<Provenance>,
    /// The files as they were installed: the base of a merge.
    pub files: FileMarks,
    pub places: Vec<Place>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub extras: Vec<Extra>,
    /// The files and folders around its extras that no one had made before. Once empty, they go.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub made: BTreeSet<PathBuf>,
    /// What was there but empty before an extra went in. Once empty again, it stays.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub filled: BTreeSet<Filled>,
    /// The catalog's activation mode, if it offers any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub activation: Option<Activation>,
    /// Further agents get copies of their own, not links.
    #[serde(default)]
    pub by_copy: bool,
    /// Updates pass it over.
    #[serde(default)]
    pub pinned: bool,
    /// Another installer put it here, and its lock is kept true.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub adopted: Option<crate::update::Adopted>,
    pub installed_at: Timestamp,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Provenance {
    /// The whole source, with the branch or tag that updates follow.
    pub address: Address,
    /// A git id, or an archive's digest. `None` for a folder.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub commit: Option<String>,
    /// The skill's folder below the source's root; empty for the root itself.
    pub path: String,
    /// What the source calls it.
    pub skill: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub version: Option<String>,
}

/// By relative path, with `/` separators.
pub type FileMarks = BTreeMap<String, FileMark>;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct FileMark {
    pub sha256: String,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub executable: bool,
}

/// A copy or a link in a folder that agents read.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    /// Absolute, and ending in the skill's name.
    pub path: PathBuf,
    /// A link's target, as it is stored in the link. `None` for a copy.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub link: Option<PathBuf>,
    /// The ids of the agents that it was made for. Others may read it too.
    pub agents: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Filled {
    pub file: PathBuf,
    /// The way to a table or a list in it. Empty if the file itself held no value.
    pub names: Vec<String>,
}

/// Something outside the skill's folder that its catalog asked for.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Extra {
    pub agent: String,
    /// The project, the home folder or the agent's own folder.
    pub root: PathBuf,
    /// Below `root`.
    pub file: String,
    #[serde(flatten)]
    pub what: ExtraPart,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum ExtraPart {
    /// The whole file: a supporting file, or one of a bundle.
    File(FileMark),
    /// One key of a shared settings file: an MCP server or a hook.
    Key { key: Key, value: Value },
    /// The skill's marked block in a shared text file.
    Block { sha256: String },
    /// The catalog asks that this file be run in `folder`, below `root`, before a removal.
    RemoveScript { folder: String },
}

impl Installation {
    /// One that has no places yet.
    pub fn new(
        name: String,
        project: Option<PathBuf>,
        source: Option<Provenance>,
        files: FileMarks,
        installed_at: Timestamp,
    ) -> Self {
        Self {
            name,
            project,
            source,
            files,
            places: Vec::new(),
            extras: Vec::new(),
            made: BTreeSet::new(),
            filled: BTreeSet::new(),
            activation: None,
            by_copy: false,
            pinned: false,
            adopted: None,
            installed_at,
        }
    }

    /// The real folders that Skillmark made. A link shows one of these, or a folder of the user's.
    pub fn copies(&self) -> impl Iterator<Item = &Path> {
        self.places.iter().filter(|place| place.link.is_none()).map(|place| place.path.as_path())
    }

    /// Sorted, each once.
    pub fn agents(&self) -> Vec<String> {
        let mut agents: Vec<_> = self.places.iter().flat_map(|it| it.agents.clone()).collect();
        agents.sort();
        agents.dedup();
        agents
    }

    /// The files as they were installed.
    pub fn base(&self, store: &Store) -> skillmark_changes::Result<Tree> {
        let file = |(path, mark): (&String, &FileMark)| {
            let bytes = store.get(&mark.sha256)?.into();
            Ok((path.clone(), TreeFile { bytes, is_executable: mark.executable }))
        };
        self.files.iter().map(file).collect()
    }
}

impl Provenance {
    pub fn of(offer: &Offer) -> Self {
        Self {
            address: offer.checkout.address.whole(),
            commit: offer.checkout.commit.clone(),
            path: offer.path.clone(),
            skill: offer.name.clone(),
            version: offer.version.clone(),
        }
    }

    /// Whatever their versions.
    pub fn is_same_skill(&self, other: &Self) -> bool {
        self.address.same_place(&other.address) && self.path == other.path
    }
}

impl Place {
    /// The folder that an agent sees here.
    pub fn shown_folder(&self) -> PathBuf {
        let target = self.link.as_ref().map(|target| self.parent().join(target));
        target.and_then(|it| paths::absolute(&it).ok()).unwrap_or_else(|| self.path.clone())
    }

    /// The folder of skills that it lies in.
    pub fn parent(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }

    /// It is still the link, or the real folder, that was recorded.
    pub fn is_as_recorded(&self) -> bool {
        match &self.link {
            Some(target) => {
                self.path.read_link().is_ok_and(|now| is_same_target(&self.path, &now, target))
            }
            None => self.path.symlink_metadata().is_ok_and(|it| it.is_dir()),
        }
    }
}

impl FileMark {
    pub fn of(file: &TreeFile) -> Self {
        Self { sha256: file.sha256(), executable: file.is_executable }
    }
}

pub fn marks_of(tree: &Tree) -> FileMarks {
    tree.iter().map(|(path, file)| (path.clone(), FileMark::of(file))).collect()
}
