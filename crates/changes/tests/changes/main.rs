#![cfg(unix)]

mod apply;
mod journal;
mod keys;
mod links;
mod modes;
mod regions;
mod retention;
mod store;
mod undo;

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use skillmark_changes::{ChangeSet, Changes, Operation, Result};
use tempfile::TempDir;

const NOW: Timestamp = Timestamp::constant(1_800_000_000, 0);

/// A skill that holds `SKILL.md`, beside an empty folder and a data folder.
struct Scratch {
    _folder: TempDir,
    skill: PathBuf,
    outside: PathBuf,
    data: PathBuf,
    changes: Changes,
}

impl Scratch {
    fn new() -> Self {
        let folder = TempDir::new().unwrap();
        let real = folder.path().canonicalize().unwrap();
        let [skill, outside, data] = ["skill", "outside", "data"].map(|name| real.join(name));
        fs::create_dir(&skill).unwrap();
        fs::create_dir(&outside).unwrap();
        fs::write(skill.join("SKILL.md"), "original").unwrap();
        Self { _folder: folder, changes: Changes::new(&data), skill, outside, data }
    }

    fn writing(&self, relative: &str, text: &str) -> ChangeSet {
        let mut set = empty_set();
        set.write(&self.skill, relative, text.into()).unwrap();
        set
    }

    fn write(&self, relative: &str, text: &str) -> Operation {
        self.changes.apply(&self.writing(relative, text), NOW).unwrap()
    }

    fn undo(&self, id: Option<u64>) -> Result<Operation> {
        self.changes.undo(&self.changes.plan_undo(id)?, NOW)
    }

    fn read(&self, relative: &str) -> Option<String> {
        fs::read_to_string(self.skill.join(relative)).ok()
    }
}

fn empty_set() -> ChangeSet {
    ChangeSet::new("edit", "Edit the skill".into())
}

fn mode(path: &Path) -> u32 {
    fs::metadata(path).unwrap().permissions().mode() & 0o777
}

fn set_mode(path: &Path, mode: u32) {
    fs::set_permissions(path, fs::Permissions::from_mode(mode)).unwrap();
}

fn names(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names: Vec<_> =
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}
