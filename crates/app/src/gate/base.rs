//! The settings of a ratchet. They are read at the tip of the base, so neither an edit nor
//! branching from an older commit loosens them.

use std::path::{Path, PathBuf};

use skillmark_evidence::goldens::AllowedSigner;
use skillmark_skill::paths;

use super::change::Change;
use super::project::{PROJECT_FILE, Project, ProjectFile};
use crate::goldens::read_signers;
use crate::repository::{Commit, Snapshot};
use crate::{Error, Result, disk, shown, tr};

pub struct Base<'a> {
    name: &'a str,
    tip: Snapshot,
    change: &'a Change,
    /// What the change edits to no effect, and what the base could not supply.
    pub notes: Vec<String>,
}

impl<'a> Base<'a> {
    pub fn new(name: &'a str, tip: Option<&Commit>, change: &'a Change) -> Result<Self> {
        Ok(Self { name, tip: change.repository.snapshot(tip)?, change, notes: Vec::new() })
    }

    /// `folder` is the project's, from the repository's root.
    pub fn project(&mut self, folder: &Path) -> Result<Option<Project>> {
        let root: PathBuf = self.change.repository.root.iter().chain(folder).collect();
        // Once merged, a broken file would stop every later run.
        Project::read(&root)?;
        let is_edited = self.restore(&folder.join(PROJECT_FILE))?;
        let past = self.tip.root.join(folder);
        let signers = ProjectFile::read(&past).ok().flatten().unwrap_or_default().signers;
        for file in signers {
            self.restore(&folder.join(file.0))?;
        }
        match Project::read(&past).map_err(|error| self.in_base(error)) {
            // Otherwise no change could ever mend it.
            Err(error) if is_edited => {
                self.notes.push(tr!("gate-base-broken", cause = error.message));
                Ok(None)
            }
            project => Ok(project?.map(|project| Project { root, ..project })),
        }
    }

    /// A file in the repository is read at the base, and any other as it is.
    pub fn signers(&mut self, file: &Path) -> Result<Vec<AllowedSigner>> {
        let absolute = disk::absolute(file)?;
        let Some(inside) = self.change.repository.relative(&absolute) else {
            return read_signers(file);
        };
        self.restore(&inside)?;
        let past = self.tip.root.join(&inside);
        if !past.exists() {
            read_signers(file)?;
            self.notes.push(tr!("gate-not-in-base", file = shown(&inside), base = self.name));
            return Ok(Vec::new());
        }
        read_signers(&past).map_err(|error| self.in_base(error))
    }

    /// Says whether the change edits the file.
    fn restore(&mut self, file: &Path) -> Result<bool> {
        self.tip.restore([file.to_owned()])?;
        let today = self.change.repository.root.join(file);
        let is_edited = self.change.covers(&today)
            || paths::real(&today).is_ok_and(|real| self.change.covers(&real));
        let note = tr!("gate-edits-settings", file = shown(file), base = self.name);
        if is_edited && !self.notes.contains(&note) {
            self.notes.push(note);
        }
        Ok(is_edited)
    }

    /// Names a file as git does, and not by its temporary copy.
    fn in_base(&self, error: Error) -> Error {
        let (copy, name) = (shown(&self.tip.root.join("")), format!("{}:", self.name));
        Error { message: error.message.replace(&copy, &name), ..error }
    }
}
