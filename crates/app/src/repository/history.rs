//! The versions of a folder that a repository holds.

use std::path::{Path, PathBuf};

use skillmark_git::{path_from, records};

use super::{Commit, Repository};
use crate::Result;

const MOST_LISTED: &str = "15";

pub struct PastCommit {
    /// Abbreviated.
    pub id: String,
    pub day: String,
    pub subject: String,
}

impl Commit {
    pub fn short_id(&self) -> &str {
        self.id().get(..7).unwrap_or(self.id())
    }
}

impl Repository {
    /// The latest that changed a path, newest first.
    pub fn commits_of(&self, path: &Path) -> Result<Vec<PastCommit>> {
        let format = "--format=%h%x09%cs%x09%s";
        let listed =
            self.git(&["rev-list", "-n", MOST_LISTED, format, "HEAD", "--", &literal(path)]);
        let commit = |line: &str| {
            let mut parts = line.splitn(3, '\t').map(str::to_owned);
            Some(PastCommit { id: parts.next()?, day: parts.next()?, subject: parts.next()? })
        };
        Ok(String::from_utf8_lossy(&listed.output()?).lines().filter_map(commit).collect())
    }

    /// The latest branches and tags.
    pub fn ref_names(&self) -> Result<Vec<String>> {
        let options = ["--count", MOST_LISTED, "--sort=-creatordate", "--format=%(refname:short)"];
        let arguments = [&["for-each-ref"], &options[..], &["refs/heads", "refs/tags"]].concat();
        let listed = self.git(&arguments).output()?;
        Ok(String::from_utf8_lossy(&listed).lines().map(str::to_owned).collect())
    }

    /// The files and whole folders below a path that git is told to leave alone.
    pub fn ignored_in(&self, path: &Path) -> Result<Vec<PathBuf>> {
        let options = ["-z", "--others", "--ignored", "--exclude-standard", "--directory", "--"];
        let path = literal(path);
        let listed = self.git(&[&["ls-files"], &options[..], &[&path]].concat()).output()?;
        Ok(records(&listed).map(path_from).collect())
    }
}

fn literal(path: &Path) -> String {
    format!(":(literal){}", Path::new(".").join(path).display())
}
