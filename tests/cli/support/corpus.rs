use std::fs;
use std::io::{Write, stderr};
use std::path::PathBuf;

/// The folder of real skills that `SKILLMARK_CORPUS` names. Without it, says that `test` is skipped.
pub fn corpus(test: &str) -> Option<PathBuf> {
    let folder = std::env::var_os("SKILLMARK_CORPUS").filter(|folder| !folder.is_empty());
    if folder.is_none() {
        // Unlike `eprintln!`, this is not captured by the test runner.
        let _ = writeln!(stderr(), "skipped {test}: SKILLMARK_CORPUS is not set");
    }
    Some(fs::canonicalize(folder?).unwrap())
}
