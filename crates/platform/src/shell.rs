//! The system's shell, and bash.

use std::ffi::{OsStr, OsString};
use std::path::PathBuf;
use std::process::Command;

pub const PROGRAM: &str = if cfg!(windows) { "cmd.exe" } else { "/bin/sh" };

/// What makes [`PROGRAM`] run `line`.
pub fn arguments(line: &str) -> Vec<String> {
    if cfg!(windows) {
        // No start-up commands from the registry, and only the outer quotes are taken off.
        vec!["/D".into(), "/S".into(), "/C".into(), format!("\"{line}\"")]
    } else {
        vec!["-c".into(), line.into()]
    }
}

/// Adds arguments, quoted as the command's program expects. `cmd.exe` takes its own as they are.
/// For a `.cmd` shim, such as npm installs, the standard library escapes them, and refuses one with
/// a line break.
pub fn add_arguments(command: &mut Command, arguments: &[OsString]) {
    #[cfg(windows)]
    if command.get_program() == PROGRAM {
        for argument in arguments {
            std::os::windows::process::CommandExt::raw_arg(command, argument);
        }
        return;
    }
    command.args(arguments);
}

/// On Windows it is git's, which is not on the `PATH`. A `bash` that is would start WSL.
pub fn bash(path_variable: Option<&OsStr>) -> PathBuf {
    let folders = path_variable.filter(|_| cfg!(windows)).into_iter();
    let of_git = folders.flat_map(std::env::split_paths).filter(|it| it.join("git.exe").is_file());
    let mut beside = of_git.filter_map(|folder| Some(folder.parent()?.join(r"bin\bash.exe")));
    beside.find(|it| it.is_absolute() && it.is_file()).unwrap_or_else(|| "bash".into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_keeps_its_quotes_and_operators() {
        let scratch = tempfile::tempdir().unwrap();
        let line = arguments(r#"mkdir "a b" && mkdir "c&d""#);
        let mut command = crate::processes::command(PROGRAM);
        add_arguments(&mut command, &line.into_iter().map(OsString::from).collect::<Vec<_>>());
        assert!(command.current_dir(&scratch).status().unwrap().success());
        assert!(["a b", "c&d"].iter().all(|name| scratch.path().join(name).is_dir()));
    }
}
