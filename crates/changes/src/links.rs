//! Making and removing a link itself, as part of a change set.

use std::path::{Path, PathBuf};
use std::{fs, io};

use serde::{Deserialize, Serialize};
use skillmark_platform::links;

use crate::{Action, ChangeSet, Error, FileEffect, Result, disk, paths};

/// Where a link leads before and after a change; `None` where there is no link.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct LinkChange {
    /// Its name in the real path of its folder.
    pub path: PathBuf,
    pub before: Option<PathBuf>,
    pub after: Option<PathBuf>,
}

impl ChangeSet {
    /// Makes a link, or points one elsewhere. `target` is kept as given, so it may be relative.
    pub fn link(&mut self, root: &Path, relative: &str, target: &Path) -> Result<&mut Self> {
        if target.to_str().is_none() {
            return Err(Error::PathNotUnicode { path: target.to_owned() });
        }
        self.relink(paths::resolve_name_inside(root, relative)?, Some(target.to_owned()))
    }

    /// Removes a link, if it exists, and leaves what it leads to.
    pub fn unlink(&mut self, root: &Path, relative: &str) -> Result<&mut Self> {
        self.relink(paths::resolve_name_inside(root, relative)?, None)
    }

    fn relink(&mut self, path: PathBuf, after: Option<PathBuf>) -> Result<&mut Self> {
        if self.edits.contains_key(&path) || self.file_and_folder(&path).is_some() {
            return Err(Error::FileAndFolder { path });
        }
        let before = target_of(&path)?;
        self.links.insert(path.clone(), LinkChange { path, before, after });
        Ok(self)
    }
}

impl LinkChange {
    pub fn has_effect(&self) -> bool {
        !self.is_same(&self.before, &self.after)
    }

    pub fn effect(&self) -> FileEffect {
        let action = Action::between(self.before.as_ref(), self.after.as_ref());
        FileEffect { path: self.path.clone(), action }
    }

    pub fn reversed(&self) -> Self {
        Self { path: self.path.clone(), before: self.after.clone(), after: self.before.clone() }
    }

    /// Fails unless the link is as the change found it.
    pub fn verify(&self) -> Result<()> {
        match target_of(&self.path) {
            Ok(target) if self.is_same(&target, &self.before) => Ok(()),
            Err(error @ Error::Read { .. }) => Err(error),
            _ => Err(Error::Changed { path: self.path.clone() }),
        }
    }

    pub fn make(&self) -> Result<()> {
        self.verify()?;
        let make = || {
            if self.before.is_some() {
                links::remove(&self.path)?;
            }
            self.after.as_ref().map_or(Ok(()), |target| links::make(target, &self.path))
        };
        make().map_err(Error::writing(&self.path))
    }

    /// Takes back a [`Self::make`] that may have stopped anywhere.
    pub fn restore(&self) -> Result<()> {
        let present = match target_of(&self.path) {
            Err(Error::NotALink { .. }) if self.before.is_none() => return Ok(()),
            present => present?,
        };
        if self.is_same(&present, &self.before) {
            return Ok(());
        }
        if present.is_some() && !self.is_same(&present, &self.after) {
            return Err(Error::Changed { path: self.path.clone() });
        }
        disk::create_folder_of(&self.path).map_err(Error::writing(&self.path))?;
        Self { before: present, ..self.reversed() }.make()
    }

    fn is_same(&self, one: &Option<PathBuf>, other: &Option<PathBuf>) -> bool {
        match (one, other) {
            (Some(one), Some(other)) => links::is_same_target(&self.path, one, other),
            _ => one == other,
        }
    }
}

fn target_of(link: &Path) -> Result<Option<PathBuf>> {
    let folder = link.parent().unwrap_or(link);
    if paths::real_path(folder)? != folder {
        return Err(Error::Changed { path: link.to_owned() });
    }
    match fs::symlink_metadata(link) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Ok(metadata) if !metadata.is_symlink() => Err(Error::NotALink { path: link.to_owned() }),
        _ => fs::read_link(link).map(Some).map_err(Error::reading(link)),
    }
}
