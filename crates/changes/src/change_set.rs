use std::collections::{BTreeMap, BTreeSet};
use std::ops::Bound::{Excluded, Unbounded};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use skillmark_platform::modes;

use crate::disk::Mode;
use crate::key_edits::KeyRecord;
use crate::links::LinkChange;
use crate::regions::RegionChange;
use crate::{Action, Error, FileEffect, OnUndo, Result, disk, paths};

/// Changes to a user's files, as data. Building one reads the disk and writes nothing.
#[derive(Debug, Clone)]
pub struct ChangeSet {
    pub(crate) kind: String,
    pub(crate) summary: String,
    pub(crate) on_undo: OnUndo,
    /// By real path.
    pub(crate) edits: BTreeMap<PathBuf, Edit>,
    pub(crate) links: BTreeMap<PathBuf, LinkChange>,
    /// Files that are only read, with their hashes.
    pub(crate) inputs: Vec<(PathBuf, String)>,
    pub(crate) undoes: Option<u64>,
    /// Removed afterwards if they are empty.
    pub(crate) spare_folders: BTreeSet<PathBuf>,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Edit {
    /// The hash that the file must still have; `None` if it must not exist.
    pub expected: Option<String>,
    /// `None` deletes it.
    pub bytes: Option<Arc<[u8]>>,
    pub mode: Mode,
    /// If only single keys change.
    pub keys: Option<KeyRecord>,
    /// If only marked blocks change.
    pub regions: Option<Vec<RegionChange>>,
}

impl ChangeSet {
    /// `kind` is a fixed word for programs, such as `approve`; `summary` is a line for people.
    pub fn new(kind: &str, summary: String) -> Self {
        Self {
            kind: kind.to_owned(),
            summary,
            on_undo: OnUndo::default(),
            edits: BTreeMap::new(),
            links: BTreeMap::new(),
            inputs: Vec::new(),
            undoes: None,
            spare_folders: BTreeSet::new(),
        }
    }

    /// Creates or replaces a file. Links are followed, as long as they end inside `root`.
    pub fn write(&mut self, root: &Path, relative: &str, bytes: Vec<u8>) -> Result<&mut Self> {
        self.edit(paths::resolve_inside(root, relative)?, Some(bytes.into()))?;
        Ok(self)
    }

    /// As [`Self::write`], and makes the file one that can be run, or one that cannot.
    pub fn write_file(
        &mut self,
        root: &Path,
        relative: &str,
        bytes: impl Into<Arc<[u8]>>,
        is_executable: bool,
    ) -> Result<&mut Self> {
        let path = paths::resolve_inside(root, relative)?;
        let edit = self.edit(path.clone(), Some(bytes.into()))?;
        let present = edit.expected.as_ref().and_then(|_| modes::of(&path.metadata().ok()?));
        edit.mode = match (present, is_executable) {
            // Whoever may read it may run it.
            (Some(mode), true) if mode & 0o111 == 0 => Mode::Changed(mode | (mode & 0o444) >> 2),
            (Some(mode), false) if mode & 0o111 != 0 => Mode::Changed(mode & !0o111),
            (_, true) => Mode::Executable,
            (_, false) => Mode::Usual,
        };
        Ok(self)
    }

    /// As [`Self::write`]. A new file can be run if `model` can, and is always the user's to edit.
    pub fn write_like(
        &mut self,
        root: &Path,
        relative: &str,
        bytes: Vec<u8>,
        model: &Path,
    ) -> Result<&mut Self> {
        let path = paths::resolve_inside(root, relative)?;
        let mode = modes::of(&model.metadata().map_err(Error::reading(model))?);
        self.edit(path, Some(bytes.into()))?.mode =
            mode.map_or(Mode::Usual, |mode| Mode::Exactly(mode & 0o777 | 0o600));
        Ok(self)
    }

    /// Fails unless the set found the file as the caller did when it worked out the edit.
    pub fn planned_from(&self, root: &Path, relative: &str, bytes: Option<&[u8]>) -> Result<()> {
        let path = paths::resolve_inside(root, relative)?;
        match self.edits.get(&path) {
            Some(edit) if edit.expected == bytes.map(disk::sha256) => Ok(()),
            _ => Err(Error::Changed { path }),
        }
    }

    /// Afterwards, removes the folders between `root` and this file or link that are left empty.
    pub fn remove_emptied_folders(&mut self, root: &Path, relative: &str) -> Result<&mut Self> {
        let (path, root) = (paths::resolve_name_inside(root, relative)?, paths::real_path(root)?);
        let folders = path.ancestors().skip(1).take_while(|folder| *folder != root);
        self.spare_folders.extend(folders.map(Path::to_owned));
        Ok(self)
    }

    /// Deletes a file, if it exists. A link is refused.
    pub fn delete(&mut self, root: &Path, relative: &str) -> Result<&mut Self> {
        let path = paths::resolve_inside(root, relative)?;
        let named = root.join(relative);
        if named.is_symlink() {
            return Err(Error::LinkNotDeleted { path: named });
        }
        self.edit(path, None)?;
        Ok(self)
    }

    /// Applying fails unless the file at `path` still has this hash then.
    pub fn require_unchanged(
        &mut self,
        path: impl Into<PathBuf>,
        sha256: impl Into<String>,
    ) -> &mut Self {
        self.inputs.push((path.into(), sha256.into()));
        self
    }

    /// For a summary that depends on what the set came to hold.
    pub fn summarise(&mut self, summary: String) -> &mut Self {
        self.summary = summary;
        self
    }

    pub fn on_undo(&mut self, on_undo: OnUndo) -> &mut Self {
        self.on_undo = on_undo;
        self
    }

    /// What applying would do, sorted by path. Files that are already as wanted are left out.
    pub fn preview(&self) -> Vec<FileEffect> {
        let effect = |(path, edit): (&PathBuf, &Edit)| FileEffect {
            path: path.clone(),
            action: Action::between(edit.expected.as_ref(), edit.bytes.as_ref()),
        };
        let files = self.edits.iter().filter(|(_, edit)| edit.has_effect()).map(effect);
        let links = self.links.values().filter(|link| link.has_effect()).map(LinkChange::effect);
        let mut effects: Vec<_> = files.chain(links).collect();
        effects.sort_by(|a, b| a.path.cmp(&b.path));
        effects
    }

    /// Whether everything is as wanted already.
    pub fn is_empty(&self) -> bool {
        !self.edits.values().any(Edit::has_effect)
            && !self.links.values().any(LinkChange::has_effect)
    }

    fn edit(&mut self, path: PathBuf, bytes: Option<Arc<[u8]>>) -> Result<&mut Edit> {
        let expected = match (self.edits.get(&path), self.file_and_folder(&path)) {
            (Some(earlier), _) => earlier.expected.clone(),
            (None, Some(both)) => return Err(Error::FileAndFolder { path: both.to_owned() }),
            (None, None) if self.links.contains_key(&path) => {
                return Err(Error::FileAndFolder { path });
            }
            (None, None) => disk::snapshot(&path)?.map(|file| file.version.sha256),
        };
        let edit = self.edits.entry(path).or_default();
        *edit = Edit { expected, bytes, mode: edit.mode, keys: None, regions: None };
        Ok(edit)
    }

    /// The path that would have to be both, if `path` joined the set.
    pub(crate) fn file_and_folder<'a>(&self, path: &'a Path) -> Option<&'a Path> {
        // Paths sort by component, so whatever is inside `path` comes straight after it.
        let after = (Excluded(path), Unbounded);
        let next_file = self.edits.range::<Path, _>(after).next().map(|(next, _)| next);
        let next_link = self.links.range::<Path, _>(after).next().map(|(next, _)| next);
        if next_file.into_iter().chain(next_link).any(|next| next.starts_with(path)) {
            return Some(path);
        }
        let is_named = |it: &&Path| self.edits.contains_key(*it) || self.links.contains_key(*it);
        path.ancestors().skip(1).find(is_named)
    }
}

impl Edit {
    /// One that so far leaves the file at the real path `path` as it is.
    pub fn leaving(path: &Path) -> Result<Self> {
        let (expected, bytes) =
            disk::snapshot(path)?.map(|it| (it.version.sha256, it.bytes.into())).unzip();
        Ok(Self { expected, bytes, ..Self::default() })
    }

    pub fn new_hash(&self) -> Option<String> {
        self.bytes.as_deref().map(disk::sha256)
    }

    fn has_effect(&self) -> bool {
        match self.expected {
            None => self.bytes.is_some(),
            Some(_) => self.mode.changed().is_some() || self.new_hash() != self.expected,
        }
    }
}
