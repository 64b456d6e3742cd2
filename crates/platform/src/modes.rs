//! Permission bits. Windows has none: there a new file inherits who may use its folder.

use std::fs::{DirBuilder, File, Metadata, OpenOptions, Permissions};
use std::io;
#[cfg(unix)]
use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt, PermissionsExt};
use std::path::Path;

/// Whether a file on disk can say that it is a program.
pub const HAS_EXECUTE_BIT: bool = cfg!(unix);

pub const PLAIN: u32 = 0o644;
pub const PROGRAM: u32 = 0o755;
pub const PRIVATE_FOLDER: u32 = 0o700;

#[cfg(unix)]
pub fn of(metadata: &Metadata) -> Option<u32> {
    Some(metadata.permissions().mode() & 0o7777)
}

#[cfg(windows)]
pub fn of(_: &Metadata) -> Option<u32> {
    None
}

#[cfg(unix)]
pub fn permissions(mode: u32) -> Option<Permissions> {
    Some(Permissions::from_mode(mode))
}

#[cfg(windows)]
pub fn permissions(_: u32) -> Option<Permissions> {
    None
}

/// Options that give a new file `mode`, less the umask.
#[cfg(unix)]
pub fn creating(mode: u32) -> OpenOptions {
    File::options().mode(mode).clone()
}

#[cfg(windows)]
pub fn creating(_: u32) -> OpenOptions {
    File::options()
}

pub fn set(file: &File, mode: u32) -> io::Result<()> {
    permissions(mode).map_or(Ok(()), |permissions| file.set_permissions(permissions))
}

pub fn is_executable(metadata: &Metadata) -> bool {
    of(metadata).is_some_and(|mode| mode & 0o111 != 0)
}

pub fn make_executable(file: &Path) -> io::Result<()> {
    permissions(PROGRAM).map_or(Ok(()), |permissions| std::fs::set_permissions(file, permissions))
}

/// Opens a file for writing, and makes it, for its owner alone, if need be.
pub fn open_private(file: &Path) -> io::Result<File> {
    creating(0o600).create(true).truncate(false).write(true).open(file)
}

/// Makes `folder`, and those above it, for their owner alone.
pub fn create_private_folder(folder: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    builder.mode(PRIVATE_FOLDER);
    builder.recursive(true).create(folder)
}
