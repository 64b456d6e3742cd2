use std::collections::BTreeMap;
use std::ops::Bound::{Excluded, Unbounded};
use std::path::{Path, PathBuf};

use crate::key_edits::KeyRecord;
use crate::{Action, Error, FileEffect, OnUndo, Result, disk, paths};

/// Changes to a user's files, as data. Building one reads the disk and writes nothing.
#[derive(Debug, Clone)]
pub struct ChangeSet {
    pub(crate) kind: String,
    pub(crate) summary: String,
    pub(crate) on_undo: OnUndo,
    /// By real path.
    pub(crate) edits: BTreeMap<PathBuf, Edit>,
    /// Files that are only read, with their hashes.
    pub(crate) inputs: Vec<(PathBuf, String)>,
    pub(crate) undoes: Option<u64>,
    /// Removed afterwards if they are empty. Outermost first.
    pub(crate) spare_folders: Vec<PathBuf>,
}

#[derive(Debug, Clone)]
pub(crate) struct Edit {
    /// The hash that the file must still have; `None` if it must not exist.
    pub expected: Option<String>,
    /// `None` deletes it.
    pub bytes: Option<Vec<u8>>,
    /// For a file that does not exist yet. One that does keeps its own.
    pub mode: Option<u32>,
    /// If only single keys change.
    pub keys: Option<KeyRecord>,
}

impl ChangeSet {
    /// `kind` is a fixed word for programs, such as `approve`; `summary` is a line for people.
    pub fn new(kind: &str, summary: String) -> Self {
        Self {
            kind: kind.to_owned(),
            summary,
            on_undo: OnUndo::default(),
            edits: BTreeMap::new(),
            inputs: Vec::new(),
            undoes: None,
            spare_folders: Vec::new(),
        }
    }

    /// Creates or replaces a file. Links are followed, as long as they end inside `root`.
    pub fn write(&mut self, root: &Path, relative: &str, bytes: Vec<u8>) -> Result<&mut Self> {
        self.edit(paths::resolve_inside(root, relative)?, Some(bytes))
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
        let mode = disk::mode(&model.metadata().map_err(Error::reading(model))?);
        self.edit(path.clone(), Some(bytes))?;
        self.edits.entry(path).and_modify(|edit| edit.mode = mode.map(|it| it & 0o777 | 0o600));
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

    /// Afterwards, removes the folders between `root` and this file that are left empty.
    pub fn remove_emptied_folders(&mut self, root: &Path, relative: &str) -> Result<&mut Self> {
        let (path, root) = (paths::resolve_inside(root, relative)?, paths::real_path(root)?);
        let folders = path.ancestors().skip(1).take_while(|folder| *folder != root);
        self.spare_folders.extend(folders.map(Path::to_owned));
        self.spare_folders.sort();
        Ok(self)
    }

    /// Deletes a file, if it exists. A link is refused.
    pub fn delete(&mut self, root: &Path, relative: &str) -> Result<&mut Self> {
        let path = paths::resolve_inside(root, relative)?;
        let named = root.join(relative);
        if named.is_symlink() {
            return Err(Error::LinkNotDeleted { path: named });
        }
        self.edit(path, None)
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
        self.edits.iter().filter(|(_, edit)| edit.new_hash() != edit.expected).map(effect).collect()
    }

    fn edit(&mut self, path: PathBuf, bytes: Option<Vec<u8>>) -> Result<&mut Self> {
        if let Some(earlier) = self.edits.get_mut(&path) {
            (earlier.bytes, earlier.keys) = (bytes, None);
            return Ok(self);
        }
        if let Some(both) = self.file_and_folder(&path) {
            return Err(Error::FileAndFolder { path: both.to_owned() });
        }
        let expected = disk::snapshot(&path)?.map(|file| file.version.sha256);
        self.edits.insert(path, Edit { expected, bytes, mode: None, keys: None });
        Ok(self)
    }

    /// The path that would have to be both, if `path` joined the set.
    fn file_and_folder<'a>(&self, path: &'a Path) -> Option<&'a Path> {
        // Paths sort by component, so whatever is inside `path` comes straight after it.
        let next = self.edits.range::<Path, _>((Excluded(path), Unbounded)).next();
        if next.is_some_and(|(next, _)| next.starts_with(path)) {
            return Some(path);
        }
        path.ancestors().find(|folder| self.edits.contains_key(*folder))
    }
}

impl Edit {
    pub fn new_hash(&self) -> Option<String> {
        self.bytes.as_deref().map(disk::sha256)
    }
}
