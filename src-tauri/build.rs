//! Builds the window's page if it is missing, as it is under `cargo install`, and then runs Tauri's
//! own build step.

use std::path::Path;
use std::process::{Command, Stdio};
use std::{fs, io};

/// On Windows npm is a script, and only `.exe` is added to a name.
const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

fn main() {
    println!("cargo::rerun-if-changed=../ui/dist");
    let ui = Path::new("../ui");
    let built = if ui.join("dist/index.html").exists() { Ok(()) } else { build_page(ui) };
    match built {
        Ok(()) => tauri_build::build(),
        Err(complaint) => complaint.lines().for_each(|line| println!("cargo::error={line}")),
    }
}

/// In place, as Tauri too writes into the checkout. Cargo keeps that, so a commit is built once.
fn build_page(ui: &Path) -> Result<(), String> {
    let packages = ui.join("node_modules");
    // npm writes this file last.
    if packages.join(".package-lock.json").exists() {
        return npm(ui, &["run", "build"]);
    }
    let built = npm(ui, &["ci", "--include=dev", "--engine-strict", "--no-audit", "--no-fund"])
        .and_then(|()| npm(ui, &["run", "build"]));
    // They would fill hundreds of megabytes of Cargo's cache.
    let _ = fs::remove_dir_all(packages);
    built
}

fn npm(ui: &Path, arguments: &[&str]) -> Result<(), String> {
    let ended = Command::new(NPM).args(arguments).current_dir(ui).stdin(Stdio::null()).output();
    let ended = ended.map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => "Building the window needs npm, which is not on the PATH. \
                                    It comes with Node.js: https://nodejs.org"
            .to_owned(),
        _ => format!("Cannot start npm: {error}"),
    })?;
    if ended.status.success() {
        return Ok(());
    }
    let printed = String::from_utf8_lossy(&[ended.stdout, ended.stderr].concat()).into_owned();
    Err(format!("`npm {}` failed in ui/:\n{}", arguments.join(" "), printed.trim()))
}
