//! Symbolic links, and the junctions that stand in for them where Windows allows none.

use std::path::Path;
use std::{fs, io};

/// Whether a link in a repository or an archive is unpacked as one. Where it is not, it becomes a
/// file that holds its target, as it does in git.
pub const ARE_UNPACKED: bool = cfg!(unix);

#[cfg(unix)]
pub fn make(target: &Path, link: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(target, link)
}

/// A symbolic link needs Developer Mode or an administrator. Anyone may make a junction, but only
/// to a folder, and by its absolute path.
#[cfg(windows)]
pub fn make(target: &Path, link: &Path) -> io::Result<()> {
    use std::os::windows::fs::{symlink_dir, symlink_file};
    const ERROR_PRIVILEGE_NOT_HELD: i32 = 1314;

    // A target with `/` in it would be stored, but never followed.
    let target: std::path::PathBuf = target.components().collect();
    let destination = destination(link, &target)?;
    if destination.is_file() {
        return symlink_file(target, link);
    }
    match symlink_dir(target, link) {
        Err(error) if error.raw_os_error() == Some(ERROR_PRIVILEGE_NOT_HELD) => {
            // It starts as an empty folder, which a file system without junctions leaves behind.
            junction::create(destination, link).inspect_err(|error| {
                if error.kind() != io::ErrorKind::AlreadyExists {
                    let _ = fs::remove_dir(link);
                }
            })
        }
        made => made,
    }
}

/// Removes the link itself.
pub fn remove(link: &Path) -> io::Result<()> {
    #[cfg(windows)]
    if std::os::windows::fs::FileTypeExt::is_symlink_dir(&link.symlink_metadata()?.file_type()) {
        return fs::remove_dir(link);
    }
    fs::remove_file(link)
}

/// Whether `link` would be the same with either target.
#[cfg(unix)]
pub fn is_same_target(_link: &Path, one: &Path, other: &Path) -> bool {
    one == other
}

/// A junction reads back as an absolute path, whatever [`make`] was given.
#[cfg(windows)]
pub fn is_same_target(link: &Path, one: &Path, other: &Path) -> bool {
    let [here, there] = [one, other].map(|target| destination(link, target).ok());
    one == other || here.is_some() && here == there
}

#[cfg(windows)]
fn destination(link: &Path, target: &Path) -> io::Result<std::path::PathBuf> {
    let folder = dunce::canonicalize(link.parent().ok_or(io::ErrorKind::InvalidInput)?)?;
    std::path::absolute(folder.join(dunce::simplified(target)))
}

/// Gives `file` a second name, through which writes reach it too.
pub fn share_file(file: &Path, name: &Path) -> io::Result<()> {
    if cfg!(windows) { fs::hard_link(file, name) } else { make(file, name) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_to_a_folder_is_followed_recognised_and_removed_alone() {
        let scratch = tempfile::tempdir().unwrap();
        let [skill, link] = ["store/brew", "agent/brew"].map(|path| scratch.path().join(path));
        fs::create_dir_all(&skill).unwrap();
        fs::create_dir(scratch.path().join("agent")).unwrap();
        fs::write(skill.join("SKILL.md"), "Boil.").unwrap();
        let target = Path::new("../store/brew");

        make(target, &link).unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read_to_string(link.join("SKILL.md")).unwrap(), "Boil.");
        let found = link.read_link().unwrap();
        assert!(is_same_target(&link, &found, target));
        assert!(!is_same_target(&link, &found, Path::new("../store/steep")));

        remove(&link).unwrap();
        assert!(link.symlink_metadata().is_err() && skill.join("SKILL.md").is_file());
    }
}
