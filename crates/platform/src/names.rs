//! The names of files and of variables.

use std::ffi::{OsStr, OsString};
use std::path::PathBuf;

/// A path as git prints it, which on Windows is always UTF-8.
#[cfg(unix)]
pub fn path_from(bytes: &[u8]) -> PathBuf {
    <OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(bytes).into()
}

#[cfg(windows)]
pub fn path_from(bytes: &[u8]) -> PathBuf {
    String::from_utf8_lossy(bytes).into_owned().into()
}

/// A variable's name in one spelling. To Windows, `Path` is `PATH`.
pub fn variable(name: impl Into<OsString>) -> OsString {
    let mut name = name.into();
    if cfg!(windows) {
        name.make_ascii_uppercase();
    }
    name
}

/// Whether writing to a file of this name would make a file of just this name.
pub fn is_plain(name: impl AsRef<OsStr>) -> bool {
    cfg!(unix) || is_plain_on_windows(&name.as_ref().to_string_lossy())
}

/// Windows drops a last dot or space, reads `:` as a drive or a stream, knows `.git` as `GIT~1` too,
/// and has its devices in every folder.
fn is_plain_on_windows(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or(name).trim_end().to_ascii_uppercase();
    let port = stem.strip_prefix("COM").or(stem.strip_prefix("LPT"));
    let is_device = matches!(&*stem, "CON" | "CONIN$" | "CONOUT$" | "PRN" | "AUX" | "NUL")
        || port.is_some_and(|port| matches!(port.as_bytes(), [b'1'..=b'9']));
    !(is_device || stem == "GIT~1" || name.ends_with(['.', ' ']) || name.contains(':'))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_that_windows_reads_as_something_else_are_told_apart() {
        for name in ["nul", "Aux.md", "com1.tar.gz", ".git.", ".. ", "git~1", "C:", "a.md:hidden"] {
            assert!(!is_plain_on_windows(name), "{name}");
        }
        for name in ["SKILL.md", ".gitignore", "console.js", "com10", "null.py", "茶.md"] {
            assert!(is_plain_on_windows(name), "{name}");
        }
    }
}
