//! What the standard library leaves to each system's file calls.

use std::collections::HashSet;
use std::fs::{File, Metadata};
use std::io;
use std::path::Path;
use std::time::SystemTime;

/// What tells a file from one of the same size and time that took its place, as in git's index.
#[cfg(unix)]
pub fn identity(metadata: &Metadata) -> [i64; 3] {
    use std::os::unix::fs::MetadataExt;
    [metadata.ino().cast_signed(), metadata.ctime(), metadata.ctime_nsec()]
}

#[cfg(windows)]
pub fn identity(metadata: &Metadata) -> [i64; 3] {
    [0, std::os::windows::fs::MetadataExt::creation_time(metadata).cast_signed(), 0]
}

/// Makes renames and removals in `folder` survive a power cut. NTFS journals them by itself.
pub fn sync_folder(folder: &Path) -> io::Result<()> {
    if cfg!(unix) { File::open(folder)?.sync_all() } else { Ok(()) }
}

pub const CAN_SYNC_FILE_SYSTEM: bool = cfg!(target_os = "linux");

/// Syncs all of the file system that holds `folder`, unless it is among `synced_devices`.
#[cfg(target_os = "linux")]
pub fn sync_file_system(folder: &Path, synced_devices: &mut HashSet<u64>) -> io::Result<()> {
    if synced_devices.insert(std::os::unix::fs::MetadataExt::dev(&folder.metadata()?)) {
        rustix::fs::syncfs(File::open(folder)?)?;
    }
    Ok(())
}

#[cfg(not(target_os = "linux"))]
pub fn sync_file_system(_: &Path, _: &mut HashSet<u64>) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

/// Sets the time at which `folder` was last modified to now.
pub fn touch_folder(folder: &Path) -> io::Result<()> {
    let mut options = File::options();
    #[cfg(windows)]
    {
        use std::os::windows::fs::OpenOptionsExt;
        const FILE_WRITE_ATTRIBUTES: u32 = 0x100;
        /// Without it, no folder can be opened.
        const FILE_FLAG_BACKUP_SEMANTICS: u32 = 0x0200_0000;
        options.access_mode(FILE_WRITE_ATTRIBUTES).custom_flags(FILE_FLAG_BACKUP_SEMANTICS);
    }
    options.read(true).open(folder)?.set_modified(SystemTime::now())
}

/// Fails with `AlreadyExists` if `to` exists, and otherwise where the system cannot promise that.
#[cfg(any(target_os = "linux", target_os = "macos"))]
pub fn rename_unless_taken(from: &Path, to: &Path) -> io::Result<()> {
    use rustix::fs::{CWD, RenameFlags, renameat_with};
    Ok(renameat_with(CWD, from, CWD, to, RenameFlags::NOREPLACE)?)
}

#[cfg(not(any(target_os = "linux", target_os = "macos")))]
pub fn rename_unless_taken(_: &Path, _: &Path) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

/// Whether one call shows that no link or `..` lies on an absolute path, as far as it exists.
/// Resolving takes a call for each name, and an install asks about thousands of paths.
#[cfg(target_os = "linux")]
pub fn is_plainly_real(path: &Path) -> bool {
    use rustix::fs::{CWD, Mode, OFlags, ResolveFlags, openat2};
    let flags = OFlags::PATH | OFlags::CLOEXEC;
    let open = || openat2(CWD, path, flags, Mode::empty(), ResolveFlags::NO_SYMLINKS);
    path.components().all(|part| part != std::path::Component::ParentDir)
        && matches!(open(), Ok(_) | Err(rustix::io::Errno::NOENT))
}

#[cfg(not(target_os = "linux"))]
pub fn is_plainly_real(_: &Path) -> bool {
    false
}
