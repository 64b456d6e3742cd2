//! Reading a repository through the system's git. Nothing here writes to it or uses the network.
//!
//! For a folder as it was at some ref: [`Repository::around`], [`Repository::commit`],
//! [`Repository::snapshot`], then [`Snapshot::restore`].

mod history;
mod snapshot;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use skillmark_git::{Git, path_from, records};
use skillmark_skill::paths;

use crate::{Error, Result, shown, tr};
pub use history::PastCommit;
pub use snapshot::Snapshot;

#[derive(Debug, Clone)]
pub struct Repository {
    /// The real folder at the top of the working tree.
    pub root: PathBuf,
}

/// A commit's full id. Only git makes one, so it is never taken for an option.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Commit(String);

impl Commit {
    pub fn id(&self) -> &str {
        &self.0
    }
}

impl Repository {
    pub fn around(folder: &Path) -> Result<Self> {
        let top = Git::at(folder, &["rev-parse", "--show-toplevel"]).attempt()?;
        let top = top.map_err(|cause| {
            Error::invalid(tr!("git-no-repository", path = shown(folder), cause = cause))
        })?;
        let top = path_from(top.strip_suffix(b"\n").unwrap_or(&top));
        Ok(Self { root: paths::real(&top).map_err(|error| Error::reading(&top, &error))? })
    }

    /// `None` before the first commit.
    pub fn head(&self) -> Result<Option<Commit>> {
        self.find("HEAD")
    }

    pub fn commit(&self, name: &str) -> Result<Commit> {
        match self.find(name)? {
            Some(commit) => Ok(commit),
            None => Err(self.lacks(tr!("git-no-ref", name = name), tr!("git-no-ref-hint"))),
        }
    }

    /// Where `HEAD` left the history of `other`, which the user knows as `name`.
    pub fn merge_base(&self, other: &Commit, name: &str) -> Result<Commit> {
        self.ask_for_commit(&["merge-base", other.id(), "HEAD"])?.ok_or_else(|| {
            self.lacks(tr!("git-no-merge-base", name = name), tr!("git-no-merge-base-hint"))
        })
    }

    /// What was committed since `since`, edited, deleted or not yet added, relative to the root.
    /// A rename gives both of its paths.
    pub fn changed_since(&self, since: Option<&Commit>) -> Result<BTreeSet<PathBuf>> {
        const EXACT: [&str; 3] = ["-z", "--no-renames", "--ignore-submodules=dirty"];
        // Unlike `git diff HEAD`, this leaves the index as it is.
        let status = [&["status", "--porcelain", "--untracked-files=all"], &EXACT[..]].concat();
        let status = self.git(&status).without_filters()?.output()?;
        let after_code = records(&status).filter_map(|record| record.get("XY ".len()..));
        let mut changed: BTreeSet<_> = after_code.map(path_from).collect();
        if let Some(since) = since {
            let diff =
                [&["diff-tree", "-r", "--name-only"], &EXACT[..], &[since.id(), "HEAD", "--"]];
            changed.extend(records(&self.git(&diff.concat()).output()?).map(path_from));
        }
        Ok(changed)
    }

    /// With no commit, it is empty.
    pub fn snapshot(&self, commit: Option<&Commit>) -> Result<Snapshot> {
        Snapshot::new(self, commit)
    }

    /// The way from the root to an absolute path. Links inside the repository are left as they are.
    pub fn relative(&self, path: &Path) -> Option<PathBuf> {
        let below = |path: &Path, root: &Path| Some(path.strip_prefix(root).ok()?.to_owned());
        below(path, &self.root).or_else(|| {
            let downwards: Vec<_> = path.ancestors().collect();
            downwards.into_iter().rev().find_map(|above| {
                let entry = below(&paths::real(above).ok()?, &self.root)?;
                Some(entry.components().chain(below(path, above)?.components()).collect())
            })
        })
    }

    fn find(&self, name: &str) -> Result<Option<Commit>> {
        let name = format!("{name}^{{commit}}");
        self.ask_for_commit(&["rev-parse", "--verify", "--quiet", "--end-of-options", &name])
    }

    fn ask_for_commit(&self, arguments: &[&str]) -> Result<Option<Commit>> {
        let id = self.git(arguments).attempt()?.unwrap_or_default();
        let id = String::from_utf8_lossy(&id).trim().to_owned();
        Ok((!id.is_empty() && id.bytes().all(|it| it.is_ascii_hexdigit())).then_some(Commit(id)))
    }

    /// In a shallow clone, the missing history is the likely cause.
    fn lacks(&self, message: String, hint: String) -> Error {
        let answer = self.git(&["rev-parse", "--is-shallow-repository"]).output();
        let is_shallow = answer.is_ok_and(|answer| answer.starts_with(b"true"));
        Error::not_found(message).with_hint(if is_shallow { tr!("git-shallow-hint") } else { hint })
    }

    fn git(&self, arguments: &[&str]) -> Git {
        Git::at(&self.root, arguments)
    }
}
