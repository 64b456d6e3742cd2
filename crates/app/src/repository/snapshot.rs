//! Parts of a commit in a temporary folder, byte for byte: no attribute or filter applies.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use skillmark_git::{Blobs, EntryKind, TreeEntry, path_from};
use skillmark_platform::{links, modes};
use skillmark_skill::paths;
use tempfile::TempDir;

use super::{Commit, Repository};
use crate::{Error, Result, shown, tr};

/// Its files are deleted when it is dropped.
pub struct Snapshot {
    /// Stands for the repository's root, and has its name.
    pub root: PathBuf,
    repository: Repository,
    /// By path from the root. Submodules are left out.
    entries: BTreeMap<PathBuf, Entry>,
    _scratch: TempDir,
}

struct Entry {
    object: String,
    kind: EntryKind,
    is_restored: bool,
}

impl Snapshot {
    pub(super) fn new(repository: &Repository, commit: Option<&Commit>) -> Result<Self> {
        let tree = commit.map(|it| repository.git(&["ls-tree", "-r", "-z", it.id()]).output());
        let tree = tree.transpose()?.unwrap_or_default();
        let entries = TreeEntry::all_in(&tree).filter_map(entry).collect();
        let writing = |error| Error::writing(&std::env::temp_dir(), &error);
        let scratch = tempfile::Builder::new().prefix("skillmark-").tempdir().map_err(writing)?;
        let name = repository.root.file_name().unwrap_or("root".as_ref());
        let root = paths::real(scratch.path()).map_err(writing)?.join(name);
        // Eval nodes know a repository's root by this folder.
        fs::create_dir_all(root.join(".git")).map_err(writing)?;
        Ok(Self { root, repository: repository.clone(), entries, _scratch: scratch })
    }

    /// Every file and link of the commit, restored or not.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.entries.keys().map(PathBuf::as_path)
    }

    pub fn has_file(&self, path: &Path) -> bool {
        self.entries.contains_key(path)
    }

    pub fn files_in(&self, folder: &Path) -> impl Iterator<Item = &PathBuf> {
        let from = self.entries.range(folder.to_owned()..).map(|(path, _)| path);
        from.take_while(move |path| path.starts_with(folder))
    }

    /// Writes these files and folders below [`Self::root`], with whatever their links lead to in
    /// the repository. Paths are relative to the root; one that the commit lacks is passed over.
    pub fn restore(&mut self, wanted: impl IntoIterator<Item = PathBuf>) -> Result<()> {
        let mut wanted: Vec<_> = wanted.into_iter().collect();
        while !wanted.is_empty() {
            let mut batch = Vec::new();
            for path in &wanted {
                let below = self.files_in(path).cloned();
                let on_the_way: Vec<_> =
                    path.ancestors().map(Path::to_owned).chain(below).collect();
                for path in on_the_way {
                    if let Some(entry) = self.entries.get_mut(&path).filter(|it| !it.is_restored) {
                        entry.is_restored = true;
                        batch.push(path);
                    }
                }
            }
            wanted = self.write_all(&batch)?;
        }
        Ok(())
    }

    /// Makes a folder without its files, for code that asks whether it exists.
    pub fn make_folder(&self, folder: &Path) -> io::Result<()> {
        let mut path = self.root.clone();
        for name in folder {
            path.push(name);
            // A crafted commit can hold both a link and files below it.
            if path.is_symlink() {
                return Err(io::ErrorKind::NotADirectory.into());
            }
        }
        fs::create_dir_all(path)
    }

    /// Returns where the links among them lead.
    fn write_all(&self, batch: &[PathBuf]) -> Result<Vec<PathBuf>> {
        let mut targets = Vec::new();
        if batch.is_empty() {
            return Ok(targets);
        }
        let objects = batch.iter().map(|path| &*self.entries[path].object);
        let mut blobs = Blobs::ask(|arguments| self.repository.git(arguments), objects)?;
        for path in batch {
            let written = blobs.next_with(|mut contents| self.write(path, &mut contents))?;
            let written = written.ok_or_else(|| {
                Error::not_found(tr!("git-no-object", path = shown(path)))
                    .with_hint(tr!("git-no-object-hint"))
            })?;
            targets.extend(written.map_err(|e| Error::writing(&self.root.join(path), &e))?);
        }
        Ok(targets)
    }

    fn write(&self, path: &Path, contents: &mut impl Read) -> io::Result<Option<PathBuf>> {
        let folder = path.parent().unwrap_or(path);
        self.make_folder(folder)?;
        let kind = self.entries[path].kind;
        if kind != EntryKind::Link || !links::ARE_UNPACKED {
            let mut file = File::create_new(self.root.join(path))?;
            if kind == EntryKind::Executable {
                modes::set(&file, modes::PROGRAM)?;
            }
            return io::copy(contents, &mut file).map(|_| None);
        }
        let mut written = Vec::new();
        contents.read_to_end(&mut written)?;
        let target = paths::absolute(&self.repository.root.join(folder).join(path_from(&written)))?;
        let inside = target.strip_prefix(&self.repository.root).ok().map(Path::to_owned);
        let target = inside.as_ref().map_or(target, |inside| self.root.join(inside));
        links::make(&target, &self.root.join(path))?;
        Ok(inside)
    }
}

fn entry(TreeEntry { path, object, kind, .. }: TreeEntry) -> Option<(PathBuf, Entry)> {
    let entry = Entry { object, kind, is_restored: false };
    (kind != EntryKind::Submodule).then_some((path, entry))
}
