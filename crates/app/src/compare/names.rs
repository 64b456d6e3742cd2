//! How a version is named.

use std::fmt;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::{App, Error, shown, tr};

/// As text: `working`, `git:<ref>`, `run:<id>`, `kept:<hash>` or `copy:<skill id>`. No text stands
/// for a path, so the window cannot name one.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum VersionName {
    Working,
    Git(String),
    /// What that run measured.
    Run(String),
    /// In the content store.
    Kept(String),
    /// Another skill of the library.
    Copy(String),
    Path(PathBuf),
}

impl VersionName {
    pub fn head() -> Self {
        Self::Git("HEAD".to_owned())
    }

    /// Files on disk, as opposed to a version that is past or was offered.
    pub(crate) fn is_editable(&self) -> bool {
        matches!(self, Self::Working | Self::Copy(_) | Self::Path(_))
    }
}

impl App {
    /// For the command line, where the prefix may be left out: a path, a run, or else a git ref.
    pub fn version_named(&self, text: &Path) -> VersionName {
        let word = text.to_string_lossy();
        let is_path = text.is_absolute() || text.starts_with(".") || text.starts_with("..");
        match word.parse() {
            Ok(name) => name,
            _ if self.locate_run(text).is_ok() => VersionName::Run(word.into_owned()),
            _ if is_path || text.exists() => VersionName::Path(text.to_owned()),
            _ => VersionName::Git(word.into_owned()),
        }
    }
}

impl FromStr for VersionName {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Ok(match text.split_once(':') {
            None if text == "working" => Self::Working,
            Some(("git", name)) if !name.is_empty() => Self::Git(name.to_owned()),
            Some(("run", id)) if is_plain(id) => Self::Run(id.to_owned()),
            Some(("kept", hash)) if is_plain(hash) => Self::Kept(hash.to_owned()),
            Some(("copy", id)) if is_plain(id) => Self::Copy(id.to_owned()),
            _ => return Err(Error::invalid(tr!("compare-bad-version", text = text))),
        })
    }
}

/// Whether an id is safe as a folder's name.
pub(super) fn is_plain(id: &str) -> bool {
    id.chars().all(|it| it.is_ascii_alphanumeric() || it == '-')
}

impl fmt::Display for VersionName {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Working => write!(out, "working"),
            Self::Git(name) => write!(out, "git:{name}"),
            Self::Run(id) => write!(out, "run:{id}"),
            Self::Kept(hash) => write!(out, "kept:{hash}"),
            Self::Copy(id) => write!(out, "copy:{id}"),
            Self::Path(path) => write!(out, "{}", shown(path)),
        }
    }
}

impl TryFrom<String> for VersionName {
    type Error = Error;

    fn try_from(text: String) -> Result<Self, Error> {
        text.parse()
    }
}

impl From<VersionName> for String {
    fn from(name: VersionName) -> Self {
        name.to_string()
    }
}
