//! A journal entry as it is kept on disk.

use std::path::{Path, PathBuf};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::key_edits::KeyRecord;
use crate::links::LinkChange;
use crate::regions::RegionChange;
use crate::{Error, Result, disk};

/// Each entry carries its own, so a new kind of change raises it only where that kind is used.
const WHOLE_FILES: u64 = 1;
const SINGLE_KEYS: u64 = 2;
const LINKS_MODES_REGIONS: u64 = 3;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Entry {
    pub format: u64,
    pub id: u64,
    pub time: Timestamp,
    pub kind: String,
    pub summary: String,
    pub on_undo: OnUndo,
    pub undoes: Option<u64>,
    pub files: Vec<FileRecord>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub links: Vec<LinkChange>,
    /// Outermost first.
    pub created_folders: Vec<PathBuf>,
    /// If any, the operation never finished, and was taken back everywhere but here.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unrestored: Vec<PathBuf>,
}

/// What undoing a change does.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum OnUndo {
    /// Puts every file back as it was.
    #[default]
    Restore,
    /// Deletes what was written, and never brings old bytes back.
    Remove,
    /// Nothing, for this reason: a whole sentence.
    Refuse(String),
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct FileRecord {
    pub path: PathBuf,
    /// `None` where there was no file. The bytes are in the store.
    pub before: Option<Version>,
    /// The hash of what was written; `None` for a deletion.
    pub after: Option<String>,
    /// If only single keys were changed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub keys: Option<KeyRecord>,
    /// If only marked blocks were changed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub regions: Option<Vec<RegionChange>>,
    /// If a file that existed was given another mode.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub new_mode: Option<u32>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Version {
    pub sha256: String,
    pub mode: Option<u32>,
}

impl Entry {
    pub fn parse(path: &Path, json: &[u8]) -> Result<Self> {
        #[derive(Deserialize)]
        struct Header {
            format: u64,
        }
        let damaged = |error: serde_json::Error| Error::DamagedEntry {
            path: path.to_owned(),
            cause: error.to_string(),
        };
        let Header { format } = serde_json::from_slice(json).map_err(damaged)?;
        if format > LINKS_MODES_REGIONS {
            return Err(Error::NewerFormat { path: path.to_owned(), format });
        }
        serde_json::from_slice(json).map_err(damaged)
    }

    /// The oldest format that can hold it.
    pub fn oldest_format(&self) -> u64 {
        let needed = |file: &FileRecord| match file {
            FileRecord { regions: Some(_), .. } | FileRecord { new_mode: Some(_), .. } => {
                LINKS_MODES_REGIONS
            }
            FileRecord { keys: Some(_), .. } => SINGLE_KEYS,
            _ => WHOLE_FILES,
        };
        let links = self.links.iter().map(|_| LINKS_MODES_REGIONS);
        self.files.iter().map(needed).chain(links).max().unwrap_or(WHOLE_FILES)
    }

    /// Of its files and links.
    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        let files = self.files.iter().map(|file| file.path.as_path());
        files.chain(self.links.iter().map(|link| link.path.as_path()))
    }

    pub fn finished(&self) -> bool {
        self.unrestored.is_empty()
    }

    /// Where new bytes wait beside `file`. Recovery derives the same name to clear it away.
    pub fn staging_path(&self, file: &Path) -> PathBuf {
        let seed = format!("{} {} {}", self.id, self.time, file.display());
        let name = format!("{}{:.16}", disk::STAGING_PREFIX, disk::sha256(seed.as_bytes()));
        file.with_file_name(name)
    }
}

impl FileRecord {
    pub fn hash_before(&self) -> Option<&str> {
        self.before.as_ref().map(|version| version.sha256.as_str())
    }
}
