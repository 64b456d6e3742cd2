//! Where a source is, in the one spelling that records and locks hold.

use std::fmt;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use skillmark_skill::paths;

use super::spelling;
use crate::{Error, Result};

pub(super) const GITHUB: &str = "https://github.com/";
pub const BUILT_IN: &str = "built-in";

/// Written as `owner/repo[/path][#ref]`, `URL[#ref[:path]]`, an absolute path or `built-in`.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Address {
    pub place: SourcePlace,
    /// The part of a repository that is meant. Empty for all of it.
    pub path: String,
    /// A branch, a tag or a commit. `None` follows the default branch.
    pub reference: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum SourcePlace {
    /// A URL, as git is given it.
    Git(String),
    Folder(PathBuf),
    Archive(PathBuf),
    BuiltIn,
}

impl Address {
    pub fn of(place: SourcePlace) -> Self {
        Self { place, path: String::new(), reference: None }
    }

    /// The source that it is a part of.
    pub fn whole(&self) -> Self {
        Self { path: String::new(), ..self.clone() }
    }

    pub fn with_reference(&self, reference: Option<String>) -> Self {
        Self { reference, ..self.clone() }
    }

    /// Whether both lead to one repository, folder or archive, by whichever protocol.
    pub fn same_place(&self, other: &Self) -> bool {
        self.place.identity() == other.place.identity()
    }

    pub fn url(&self) -> Option<&str> {
        match &self.place {
            SourcePlace::Git(url) => Some(url),
            _ => None,
        }
    }

    pub fn is_folder(&self) -> bool {
        matches!(self.place, SourcePlace::Folder(_))
    }

    /// Whether fetching it contacts another computer.
    pub fn is_remote(&self) -> bool {
        self.url().is_some_and(|url| !url.starts_with("file://"))
    }

    /// The host and the repository's path on it, such as `github.com` and `owner/repo`.
    pub fn hosted_at(&self) -> Option<(&str, &str)> {
        self.url().filter(|_| self.is_remote()).and_then(host_and_path)
    }

    /// The last part of its location, without an extension.
    pub fn short_name(&self) -> String {
        let stem = |path: &Path| paths::file_name(&path.with_extension(""));
        match &self.place {
            SourcePlace::Git(url) => {
                bare(url).rsplit(['/', ':', '\\']).next().unwrap_or_default().to_owned()
            }
            SourcePlace::Folder(path) => paths::file_name(path),
            SourcePlace::Archive(path) => stem(path),
            SourcePlace::BuiltIn => BUILT_IN.to_owned(),
        }
    }
}

impl SourcePlace {
    fn identity(&self) -> String {
        match self {
            Self::Git(url) => match (url.strip_prefix("file://"), host_and_path(url)) {
                (Some(path), _) => path.trim_end_matches('/').to_owned(),
                (_, Some((host, path))) => format!("{host}/{path}").to_lowercase(),
                _ => url.clone(),
            },
            Self::Folder(path) | Self::Archive(path) => path.display().to_string(),
            Self::BuiltIn => BUILT_IN.to_owned(),
        }
    }
}

fn bare(url: &str) -> &str {
    let url = url.trim_end_matches('/');
    url.strip_suffix(".git").unwrap_or(url).trim_end_matches('/')
}

/// Reads `scheme://[user@]host/path` and `[user@]host:path`.
fn host_and_path(url: &str) -> Option<(&str, &str)> {
    let (authority, path) = match bare(url).split_once("://") {
        Some((_, rest)) => rest.split_once('/')?,
        None => bare(url).split_once(':')?,
    };
    Some((authority.rsplit('@').next()?, path.trim_start_matches('/')))
}

impl fmt::Display for Address {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let url = match &self.place {
            SourcePlace::Git(url) => url,
            SourcePlace::Folder(path) | SourcePlace::Archive(path) => {
                return path.display().fmt(out);
            }
            SourcePlace::BuiltIn => return out.write_str(BUILT_IN),
        };
        let (path, reference) = (&self.path, self.reference.as_deref().unwrap_or_default());
        let short = url.strip_prefix(GITHUB).map(bare).filter(|_| !path.contains('#'));
        out.write_str(short.unwrap_or(url))?;
        match (short.is_some(), path.is_empty(), reference.is_empty()) {
            (_, true, true) => Ok(()),
            (_, true, false) => write!(out, "#{reference}"),
            (true, false, true) => write!(out, "/{path}"),
            (true, false, false) => write!(out, "/{path}#{reference}"),
            (false, false, _) => write!(out, "#{reference}:{path}"),
        }
    }
}

impl FromStr for Address {
    type Err = Error;

    /// For what was stored. What a person typed goes through [`Address::typed`].
    fn from_str(text: &str) -> Result<Self> {
        spelling::stored(text)
    }
}

impl TryFrom<String> for Address {
    type Error = Error;

    fn try_from(text: String) -> Result<Self> {
        text.parse()
    }
}

impl From<Address> for String {
    fn from(address: Address) -> Self {
        address.to_string()
    }
}
