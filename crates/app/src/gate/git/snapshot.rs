//! Parts of a commit in a temporary folder, byte for byte: no attribute or filter applies.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Seek, Write};
use std::path::{Component, Path, PathBuf};

use skillmark_skill::paths;
use tempfile::TempDir;

use super::command::{failed, path_from, records};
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
    is_link: bool,
    is_restored: bool,
}

impl Snapshot {
    pub(super) fn new(repository: &Repository, commit: Option<&Commit>) -> Result<Self> {
        let tree = commit.map(|it| repository.git(&["ls-tree", "-r", "-z", it.id()]).output());
        let entries = records(&tree.transpose()?.unwrap_or_default()).filter_map(entry).collect();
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
        let mut objects = BufReader::new(self.objects(batch)?);
        for path in batch {
            let mut header = String::new();
            objects.read_line(&mut header).map_err(failed)?;
            let size = header.split_whitespace().nth(2).and_then(|size| size.parse().ok());
            let size = size.ok_or_else(|| {
                Error::not_found(tr!("git-no-object", path = shown(path)))
                    .with_hint(tr!("git-no-object-hint"))
            })?;
            let written = self.write(path, &mut objects.by_ref().take(size));
            targets.extend(written.map_err(|e| Error::writing(&self.root.join(path), &e))?);
            objects.skip_until(b'\n').map_err(failed)?;
        }
        Ok(targets)
    }

    /// The answer of `git cat-file --batch`, in a file, as it may be large.
    fn objects(&self, batch: &[PathBuf]) -> Result<File> {
        let files = || -> io::Result<_> {
            let (mut ids, objects) = (tempfile::tempfile()?, tempfile::tempfile()?);
            let list: Vec<_> = batch.iter().map(|path| &*self.entries[path].object).collect();
            writeln!(ids, "{}", list.join("\n"))?;
            ids.rewind()?;
            Ok((ids, objects.try_clone()?, objects))
        };
        let (ids, output, mut objects) = files().map_err(failed)?;
        self.repository.git(&["cat-file", "--batch"]).between(ids, output).output()?;
        objects.rewind().map_err(failed)?;
        Ok(objects)
    }

    fn write(&self, path: &Path, contents: &mut impl Read) -> io::Result<Option<PathBuf>> {
        let folder = path.parent().unwrap_or(path);
        self.make_folder(folder)?;
        // Where git cannot make links, it too writes them as files.
        if !self.entries[path].is_link || cfg!(not(unix)) {
            return io::copy(contents, &mut File::create_new(self.root.join(path))?).map(|_| None);
        }
        let mut written = Vec::new();
        contents.read_to_end(&mut written)?;
        let target = paths::absolute(&self.repository.root.join(folder).join(path_from(&written)))?;
        let inside = target.strip_prefix(&self.repository.root).ok().map(Path::to_owned);
        #[cfg(unix)]
        std::os::unix::fs::symlink(
            inside.as_ref().map_or(target, |inside| self.root.join(inside)),
            self.root.join(path),
        )?;
        Ok(inside)
    }
}

/// Reads `<mode> blob <object>\t<path>`.
fn entry(record: &[u8]) -> Option<(PathBuf, Entry)> {
    let (about, path) = record.split_at(record.iter().position(|&byte| byte == b'\t')?);
    let (mode, object) = str::from_utf8(about).ok()?.split_once(" blob ")?;
    let path = path_from(&path[1..]);
    let stays_inside = path.components().all(|part| matches!(part, Component::Normal(_)));
    let entry = Entry { object: object.to_owned(), is_link: mode == "120000", is_restored: false };
    stays_inside.then_some((path, entry))
}
