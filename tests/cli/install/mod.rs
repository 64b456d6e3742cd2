//! `install`, `remove`, `also-use` and `reconcile`.

mod extras;
mod locked;
mod names;
mod placing;
mod refusing;
mod removing;
mod sharing;

use std::collections::BTreeMap;
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use crate::support::upstream::Upstream;
use crate::support::{Run, TestHome};

const CLAUDE: &str = ".claude/skills/pdf";
const SHARED: &str = ".agents/skills/pdf";
const PICTURE: &[u8] = b"\x89PNG\r\n\x1a\n\0\xff\xfe\r\n";

/// `acme/skills`, with `pdf` and `tides`.
fn acme(home: &TestHome) -> Upstream<'_> {
    let acme = home.upstream("acme/skills");
    acme.skill("skills/pdf").skill("skills/tides");
    acme.write("skills/pdf/assets/logo.png", PICTURE).write("skills/pdf/forms.md", "One\r\ntwo");
    acme.executable("skills/pdf/scripts/fill.sh", "#!/bin/sh\necho filled\n").publish();
    acme
}

/// A home with `pdf` installed for Claude Code and Codex.
fn with_pdf() -> TestHome {
    let home = TestHome::with_git();
    acme(&home);
    sm(&home, "install acme/skills --skill pdf --agent claude --agent codex --yes").success();
    home
}

/// Runs a command line that has no argument with a space in it.
pub fn sm(home: &TestHome, line: &str) -> Run {
    home.run(&Vec::from_iter(line.split(' ')))
}

pub fn exists(home: &TestHome, path: &str) -> bool {
    home.path(path).symlink_metadata().is_ok()
}

pub fn is_executable(home: &TestHome, path: &str) -> bool {
    home.path(path).metadata().unwrap().permissions().mode() & 0o111 != 0
}

/// Every file and link below some folders: its bytes and mode, or its target.
fn contents(home: &TestHome, folders: &[&str]) -> BTreeMap<String, String> {
    fn add(path: &Path, name: String, found: &mut BTreeMap<String, String>) {
        let Ok(metadata) = path.symlink_metadata() else { return };
        if metadata.is_symlink() {
            found.insert(name, format!("-> {}", path.read_link().unwrap().display()));
        } else if metadata.is_file() {
            let (mode, bytes) = (metadata.permissions().mode() & 0o100, fs::read(path).unwrap());
            found.insert(name, format!("{mode:o} {}", bytes.escape_ascii()));
        } else {
            for entry in path.read_dir().unwrap().map(Result::unwrap) {
                add(&entry.path(), format!("{name}/{}", entry.file_name().display()), found);
            }
        }
    }
    let mut found = BTreeMap::new();
    for (index, folder) in folders.iter().enumerate() {
        add(&home.path(folder), index.to_string(), &mut found);
    }
    found
}

/// All that an install for the user could touch.
pub fn everything(home: &TestHome) -> BTreeMap<String, String> {
    let folders = [".agents", ".claude", ".claude.json", ".codex", ".cursor", ".gemini"];
    contents(home, &[&folders[..], &["data/installed", "project"]].concat())
}
