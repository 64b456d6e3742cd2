use std::fs;
use std::io::{Write, stderr};
use std::path::{Path, PathBuf};

/// The folder of real skills that `SKILLMARK_CORPUS` names. Without it, says that `test` is skipped.
pub fn corpus(test: &str) -> Option<PathBuf> {
    let folder = std::env::var_os("SKILLMARK_CORPUS").filter(|folder| !folder.is_empty());
    if folder.is_none() {
        // Unlike `eprintln!`, this is not captured by the test runner.
        let _ = writeln!(stderr(), "skipped {test}: SKILLMARK_CORPUS is not set");
    }
    Some(fs::canonicalize(folder?).unwrap())
}

/// At any depth. Links are not followed.
pub fn files_under(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let children = fs::read_dir(folder).unwrap().map(Result::unwrap);
    let found = children.flat_map(|child| match child.file_type().unwrap().is_dir() {
        true => files_under(&child.path(), extension),
        false => vec![child.path()],
    });
    found.filter(|path| path.extension().is_some_and(|it| it == extension)).collect()
}
