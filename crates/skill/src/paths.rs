//! Paths on disk, and those that other people's files name.

use std::path::{Component, Path, PathBuf};
use std::{fs, io};

use serde::Serializer;
use skillmark_platform::names;

/// The path with every link resolved, in the form that people write on this platform.
pub fn real(path: &Path) -> io::Result<PathBuf> {
    dunce::canonicalize(path)
}

/// As [`real`], or the path as it was given if it leads nowhere.
pub fn real_or_given(path: &Path) -> PathBuf {
    real(path).unwrap_or_else(|_| path.to_owned())
}

/// An absolute path without `.` and `..`, with links left as they are.
pub fn absolute(path: &Path) -> io::Result<PathBuf> {
    let mut clean = PathBuf::new();
    for component in std::path::absolute(path)?.components() {
        if component == Component::ParentDir {
            // `link/..` is the parent of the link's target.
            if clean.is_symlink() {
                clean = real(&clean)?;
            }
            clean.pop();
        } else {
            clean.push(component);
        }
    }
    Ok(clean)
}

/// A relative path in one spelling (`a/b`; the root itself is empty), or `None` if it leaves its root.
pub fn confine(path: &str) -> Option<String> {
    let has_drive = |it: &str| matches!(it.as_bytes(), [c, b':', ..] if c.is_ascii_alphabetic());
    if has_drive(path) || path.starts_with(['/', '\\']) {
        return None;
    }
    let mut parts = Vec::new();
    for part in path.split(['/', '\\']) {
        match part {
            "" | "." => {}
            ".." => drop(parts.pop()?),
            name if names::is_plain(name) => parts.push(name),
            _ => return None,
        }
    }
    Some(parts.join("/")).filter(|path| !has_drive(path))
}

/// `path` below `root` with `/` separators.
pub fn relative(path: &Path, root: &Path) -> Option<String> {
    let parts: Vec<_> = path.strip_prefix(root).ok()?.iter().map(|p| p.to_string_lossy()).collect();
    Some(parts.join("/"))
}

/// The last component, as text.
pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

/// The names of a folder's direct children.
pub fn child_names(folder: &Path) -> io::Result<Vec<String>> {
    let name = |entry: fs::DirEntry| entry.file_name().to_string_lossy().into_owned();
    fs::read_dir(folder)?.map(|entry| entry.map(name)).collect()
}

/// Whether `error` says only that nothing has the path, even if a file stands on the way to it.
pub fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}

/// Serde refuses a path that is not UTF-8; one odd folder name must not sink a whole report.
pub fn serialize_lossy<S: Serializer>(path: &Path, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&path.to_string_lossy())
}

#[cfg(test)]
mod tests {
    use super::confine;

    #[test]
    fn spellings_of_one_path_agree() {
        for spelling in ["a/b.md", "./a/b.md", "a\\b.md", "a//c/../b.md"] {
            assert_eq!(confine(spelling).as_deref(), Some("a/b.md"));
        }
    }

    #[test]
    fn paths_that_leave_the_root_are_refused() {
        for path in
            ["../a", "a/../../b", "/etc/passwd", "C:\\a", "./C:/a", "a/../C:b", "\\\\host\\a"]
        {
            assert_eq!(confine(path), None, "{path}");
        }
    }
}
