//! File operations that are safe to interrupt.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use sha2::{Digest, Sha256};
use skillmark_platform::files::{CAN_SYNC_FILE_SYSTEM, sync_file_system, sync_folder};
use skillmark_platform::modes::{self, create_private_folder, open_private};

use crate::entry::Version;
use crate::{Error, Result, paths};

/// Scans and watchers skip names that start with this.
pub(crate) const STAGING_PREFIX: &str = ".skillmark-";

/// Replaces `path` atomically and durably with a file that only its owner can read.
///
/// For Skillmark's own data. A user's files change through a [`crate::ChangeSet`].
pub fn write_private(path: &Path, bytes: &[u8]) -> io::Result<()> {
    fill_private(path, |mut file| file.write_all(bytes))
}

/// As [`write_private`], for bytes that come in parts.
pub(crate) fn fill_private(
    path: &Path,
    fill: impl FnOnce(&File) -> io::Result<()>,
) -> io::Result<()> {
    // Settings are often linked from a dotfiles folder, and the link must survive.
    let path = dunce::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().ok_or(io::ErrorKind::IsADirectory)?;
    create_private_folder(folder)?;
    let staged = tempfile::Builder::new().prefix(STAGING_PREFIX).tempfile_in(folder)?;
    fill(staged.as_file())?;
    staged.as_file().sync_all()?;
    staged.persist(&path)?;
    sync_folder(folder)
}

/// Opens the lock file of one of Skillmark's own folders, making both if need be.
pub(crate) fn lock_file(folder: &Path) -> io::Result<File> {
    create_private_folder(folder)?;
    open_private(&folder.join("lock"))
}

/// The permissions that a file is written with.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Mode {
    /// The user's default, for a new file.
    #[default]
    Usual,
    /// The user's default for a program, for a new file.
    Executable,
    /// For a new file.
    Exactly(u32),
    /// In place of an existing file's own.
    Changed(u32),
}

impl Mode {
    /// A file that exists keeps its own mode, unless that is what changes.
    pub fn given(self, existing: Option<u32>) -> Self {
        self.changed().or(existing).map_or(self, Self::Exactly)
    }

    pub fn changed(self) -> Option<u32> {
        if let Self::Changed(mode) = self { Some(mode) } else { None }
    }
}

/// When written bytes are made to survive a power cut.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Durability {
    EachFile,
    /// One sync of the whole file system. It also waits for other programs' writes, which costs
    /// less than thousands of syncs and more than a few.
    AllAtOnce,
}

impl Durability {
    pub fn for_count(files: usize) -> Self {
        if CAN_SYNC_FILE_SYSTEM && files > 64 { Self::AllAtOnce } else { Self::EachFile }
    }

    /// Makes the names in these folders durable, and any file that was not synced when written.
    pub fn sync<'a>(self, folders: impl IntoIterator<Item = &'a Path>) -> Result<()> {
        let mut synced = HashSet::new();
        folders.into_iter().try_for_each(|folder| {
            let done = match self {
                Self::EachFile => sync_folder(folder),
                Self::AllAtOnce => sync_file_system(folder, &mut synced),
            };
            done.map_err(Error::writing(folder))
        })
    }
}

/// Writes a file that must not exist yet.
pub(crate) fn write_new(
    path: &Path,
    bytes: &[u8],
    mode: Mode,
    durability: Durability,
) -> io::Result<()> {
    let mut options = modes::creating(match mode {
        Mode::Usual => 0o666,
        Mode::Executable => 0o777,
        Mode::Exactly(mode) | Mode::Changed(mode) => mode,
    });
    let mut file = options.write(true).create_new(true).open(path)?;
    file.write_all(bytes)?;
    // The umask may have cleared bits. A file system without modes refuses, and loses nothing.
    if let Mode::Exactly(mode) | Mode::Changed(mode) = mode {
        let _ = modes::set(&file, mode);
    }
    if durability == Durability::EachFile { file.sync_all() } else { Ok(()) }
}

pub(crate) fn create_folder_of(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}

pub(crate) fn remove_if_present(path: &Path) -> io::Result<()> {
    match fs::remove_file(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        result => result,
    }
}

/// Removes `folder` only if it is empty, and is still where its real path once was.
/// One that may not be removed, such as a mount point, is left too.
pub(crate) fn remove_empty_folder(folder: &Path) -> io::Result<()> {
    use io::ErrorKind::{
        DirectoryNotEmpty, NotADirectory, NotFound, PermissionDenied, ResourceBusy,
    };
    if !paths::real_path(folder).is_ok_and(|real| real == folder) {
        return Ok(());
    }
    fs::remove_dir(folder).or_else(|error| match error.kind() {
        DirectoryNotEmpty | NotADirectory | NotFound | PermissionDenied | ResourceBusy => Ok(()),
        _ => Err(error),
    })
}

pub(crate) fn sha256(bytes: &[u8]) -> String {
    hex::encode(Sha256::digest(bytes))
}

pub(crate) fn is_sha256(text: &str) -> bool {
    text.len() == 64 && text.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f'))
}

pub(crate) struct Snapshot {
    pub bytes: Vec<u8>,
    pub version: Version,
}

/// The regular file at the real path `path`, or `None` if nothing is there.
pub(crate) fn snapshot(path: &Path) -> Result<Option<Snapshot>> {
    if paths::real_path(path)? != path {
        return Err(Error::Changed { path: path.to_owned() });
    }
    let metadata = match fs::symlink_metadata(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        metadata => metadata.map_err(Error::reading(path))?,
    };
    if !metadata.is_file() {
        return Err(Error::NotAFile { path: path.to_owned() });
    }
    let bytes = fs::read(path).map_err(Error::reading(path))?;
    let version = Version { sha256: sha256(&bytes), mode: modes::of(&metadata) };
    Ok(Some(Snapshot { bytes, version }))
}

/// As [`snapshot`], but fails with [`Error::Changed`] unless the hash is `expected`.
pub(crate) fn verified_snapshot(path: &Path, expected: Option<&str>) -> Result<Option<Snapshot>> {
    match snapshot(path) {
        Ok(found) if found.as_ref().map(|file| file.version.sha256.as_str()) == expected => {
            Ok(found)
        }
        Err(error @ Error::Read { .. }) => Err(error),
        _ => Err(Error::Changed { path: path.to_owned() }),
    }
}
