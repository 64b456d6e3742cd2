//! Lays a stranger's files out in the cache: within limits, inside one folder, and all or nothing.

use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use skillmark_messages::tr;
use skillmark_platform::{links, modes};
use skillmark_skill::limits::{MIB, TREE_BYTES};
use skillmark_skill::names::is_junk;
use skillmark_skill::paths;
use tempfile::TempDir;

use super::naming::{folder_name, name_at};
use crate::{Error, Result};

const MOST_FILES: usize = 200_000;
const LONGEST_LINK: u64 = 4096;

pub(super) struct Unpacking {
    staging: TempDir,
    files: PathBuf,
    /// Made last, so that no file is written through one.
    links: Vec<(PathBuf, PathBuf)>,
    bytes_left: u64,
}

/// Checks what a source says of itself before any of it is written.
pub(super) fn check_size(sizes: impl ExactSizeIterator<Item = u64>) -> Result<()> {
    if sizes.len() > MOST_FILES {
        return Err(Error::refused(tr!("source-too-many-files", limit = MOST_FILES)));
    }
    if sizes.fold(0, u64::saturating_add) > TREE_BYTES { Err(too_large()) } else { Ok(()) }
}

fn too_large() -> Error {
    Error::refused(tr!("source-too-large", limit = TREE_BYTES / MIB))
}

/// The folder that [`Unpacking::finish`] left in `destination`.
pub(super) fn root_in(destination: &Path) -> Option<PathBuf> {
    paths::real(&only_folder(destination)?).ok()
}

fn only_folder(folder: &Path) -> Option<PathBuf> {
    let entries = fs::read_dir(folder).ok()?.flatten();
    let mut entries = entries.filter(|entry| !is_junk(&entry.file_name().to_string_lossy()));
    let only = entries.next().filter(|_| entries.next().is_none())?;
    only.file_type().ok()?.is_dir().then(|| only.path())
}

impl Unpacking {
    pub fn beside(destination: &Path) -> Result<Self> {
        let parent = destination.parent().unwrap_or(destination);
        let make = || {
            modes::create_private_folder(parent)?;
            let staging = tempfile::Builder::new().prefix(".unpacking-").tempdir_in(parent)?;
            let files = paths::real(staging.path())?.join("files");
            fs::create_dir(&files)?;
            Ok(Self { staging, files, links: Vec::new(), bytes_left: TREE_BYTES })
        };
        make().map_err(|error: io::Error| Error::writing(parent, &error))
    }

    /// `path` is relative and has no `..` in it.
    pub fn file(
        &mut self,
        path: &Path,
        contents: &mut dyn Read,
        is_executable: bool,
    ) -> Result<()> {
        if is_gits_own(path) {
            return Ok(());
        }
        let file = self.files.join(path);
        let mut write = || {
            file.parent().map_or(Ok(()), fs::create_dir_all)?;
            let mode = if is_executable { modes::PROGRAM } else { modes::PLAIN };
            let mut output = modes::creating(mode).write(true).create_new(true).open(&file)?;
            io::copy(&mut contents.take(self.bytes_left + 1), &mut output)
        };
        let written = write().map_err(|error| self.cannot_unpack(path, &error))?;
        self.bytes_left = self.bytes_left.checked_sub(written).ok_or_else(too_large)?;
        Ok(())
    }

    pub fn link(&mut self, path: &Path, target: &mut dyn Read) -> Result<()> {
        if !links::ARE_UNPACKED || is_gits_own(path) {
            return self.file(path, target, false);
        }
        let mut written = Vec::new();
        let read = target.take(LONGEST_LINK).read_to_end(&mut written);
        read.map_err(|error| self.cannot_unpack(path, &error))?;
        self.links.push((path.to_owned(), skillmark_git::path_from(&written)));
        Ok(())
    }

    /// Returns the source's root, which is called `name` unless it is itself a skill.
    pub fn finish(self, destination: &Path, name: &str) -> Result<PathBuf> {
        self.make_links()?;
        self.move_to(&self.files, destination, name)
    }

    /// For an archive, which as a rule wraps everything in one folder.
    pub fn finish_unwrapped(self, destination: &Path, name: &str) -> Result<PathBuf> {
        self.make_links()?;
        let has_meaning =
            |it: &PathBuf| paths::file_name(it).starts_with('.') || it.ends_with("skills");
        match only_folder(&self.files).filter(|it| !has_meaning(it)) {
            Some(wrapper) => self.move_to(&wrapper, destination, &paths::file_name(&wrapper)),
            None => self.move_to(&self.files, destination, name),
        }
    }

    fn make_links(&self) -> Result<()> {
        for (path, target) in &self.links {
            let link = self.files.join(path);
            let make = || {
                if path.ancestors().skip(1).any(|above| self.files.join(above).is_symlink()) {
                    return Err(io::ErrorKind::NotADirectory.into());
                }
                link.parent().map_or(Ok(()), fs::create_dir_all)?;
                links::make(target, &link)
            };
            make().map_err(|error| self.cannot_unpack(path, &error))?;
        }
        Ok(())
    }

    fn move_to(&self, root: &Path, destination: &Path, name: &str) -> Result<PathBuf> {
        // A skill's folder has the skill's name, here as where it will be installed.
        let name = name_at(root).or_else(|| folder_name(name));
        let holder = self.staging.path().join("holder");
        let moved = fs::create_dir(&holder)
            .and_then(|()| fs::rename(root, holder.join(name.as_deref().unwrap_or("source"))))
            .and_then(|()| {
                // What is there without a root was damaged from outside.
                if destination.exists() && root_in(destination).is_none() {
                    fs::remove_dir_all(destination)?;
                }
                fs::rename(&holder, destination)
            });
        // Another process may have been quicker, with the same files.
        root_in(destination).ok_or_else(|| {
            Error::writing(destination, &moved.err().unwrap_or(io::ErrorKind::NotFound.into()))
        })
    }

    fn cannot_unpack(&self, path: &Path, error: &io::Error) -> Error {
        use io::ErrorKind::{PermissionDenied, QuotaExceeded, ReadOnlyFilesystem, StorageFull};
        if matches!(
            error.kind(),
            StorageFull | QuotaExceeded | ReadOnlyFilesystem | PermissionDenied
        ) {
            return Error::writing(self.staging.path().parent().unwrap_or(&self.files), error);
        }
        let path = path.display().to_string();
        Error::invalid(tr!("source-cannot-unpack", path = path, cause = error.to_string()))
    }
}

/// Git would read such a folder's settings if it were run there.
fn is_gits_own(path: &Path) -> bool {
    path.iter().any(|part| part.eq_ignore_ascii_case(".git"))
}
