//! A full disk, and a kill, at every call by which the real program writes.
//!
//! strace injects each fault, so the program has no code for it.
#![cfg(target_os = "linux")]

use std::collections::BTreeMap;
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};

use serde_json::json;
use tempfile::TempDir;

use crate::install::sm;
use crate::support::TestHome;

/// A `?` allows a call that this processor does not have.
const WRITING_CALLS: &str = "write,fsync,fdatasync,?mkdir,mkdirat,?rename,?renameat,renameat2,\
    ?symlink,symlinkat,?unlink,unlinkat,?rmdir";
const KILL: &str = "signal=KILL";
const INSTALL: &str = "install ./catalog --agent claude,codex --project project --yes";
const UPDATE: &str = "update --project project --yes";
const REMOVE: &str = "remove brief --project project --yes";
const UNDO: &str = "undo --yes";

#[test]
fn an_install_is_whole_or_not_at_all() {
    survives_every_fault(&before_install(), INSTALL);
}

#[test]
fn an_update_is_whole_or_not_at_all() {
    survives_every_fault(&before_update(), UPDATE);
}

#[test]
fn a_removal_is_whole_or_not_at_all() {
    survives_every_fault(&after(before_install(), INSTALL), REMOVE);
}

#[test]
fn an_undo_is_whole_or_not_at_all() {
    survives_every_fault(&after(before_update(), UPDATE), UNDO);
    survives_every_fault(&after(after(before_install(), INSTALL), REMOVE), UNDO);
}

/// A catalog whose skill brings a folder, a link, a key, a marked block and a lock entry.
fn before_install() -> TestHome {
    let home = TestHome::new();
    let about =
        json!({ "name": "brief", "description": "Short.", "type": "hybrid", "version": "1" });
    let mut manifest = about.clone();
    manifest["author"] = json!("Acme");
    manifest["tools"] = json!(["claude", "codex"]);
    manifest["install"] = json!({
        "claude": { "mcpServers": { "counter": { "command": "count-words", "args": [] } } },
        "codex": { "prompt": "AGENTS.md", "append": true },
    });
    home.write_json("catalog/skills/index.json", json!([about]));
    home.write_json("catalog/skills/brief/skill.json", manifest);
    home.skill("catalog/skills/brief");
    home.write("catalog/skills/brief/old/notes.md", "Notes\n");
    home.write("project/AGENTS.md", "# Ours\n");
    home.write("project/.mcp.json", "{}\n");
    home
}

/// The user has edited the skill; the catalog has edited it, added a file and dropped a folder.
fn before_update() -> TestHome {
    let home = after(before_install(), INSTALL);
    home.append("project/.claude/skills/brief/SKILL.md", "\nMy own line.\n");
    home.replace("catalog/skills/brief/SKILL.md", "name: brief\n", "name: brief\nlicense: MIT\n");
    home.remove("catalog/skills/brief/old");
    home.write("catalog/skills/brief/new/notes.md", "New notes\n");
    home
}

fn after(home: TestHome, line: &str) -> TestHome {
    sm(&home, line).success();
    home
}

fn survives_every_fault(home: &TestHome, line: &str) {
    let saved = Saved::of(home);
    let old = state(home);
    let (status, calls) = traced(home, line, &format!("trace={WRITING_CALLS}"));
    let new = state(home);
    assert!(status.success() && new != old, "`{line}` does nothing");

    let mut counts = BTreeMap::<&str, u32>::new();
    let (mut kept_old, mut made_new) = (0, 0);
    for call in calls.lines() {
        let Some((name, arguments)) = call.split_once('(') else { continue };
        let nth = *counts.entry(name).and_modify(|count| *count += 1).or_insert(1);
        let is_printing =
            name == "write" && arguments.starts_with(['1', '2']) && &arguments[1..2] == ",";
        if is_printing || call.contains("= -1 ") {
            continue;
        }
        // A kill at a sync leaves the same files as one at the next call.
        let kill = (!name.contains("sync")).then_some(KILL);
        for fault in ["error=ENOSPC"].into_iter().chain(kill) {
            saved.restore();
            let (status, _) = traced(home, line, &format!("inject={name}:{fault}:when={nth}"));
            let at = format!("`{line}` with {fault} at {call}");
            assert!(matches!(status.code(), None | Some(0..=2)), "{at}: {status}");
            if fault == KILL {
                assert_eq!(status.code(), None, "{at} was not killed");
                // Any command recovers.
                sm(home, "snippet").success();
            }
            let left = state(home);
            if left == old {
                assert!(!status.success(), "{at} claims success");
                kept_old += 1;
                if name.starts_with("rename") && fault == KILL {
                    sm(home, line).success();
                    assert_eq!(state(home), new, "{at}, then again");
                }
            } else {
                assert_eq!(left, new, "{at}");
                made_new += 1;
            }
        }
    }
    println!("`{line}`: {kept_old} faults left it old, {made_new} new");
    assert!(kept_old > 20 && made_new > 0, "the faults missed the change");
}

/// Runs a command line under one strace expression, and gives the calls that were traced.
fn traced(home: &TestHome, line: &str, expression: &str) -> (ExitStatus, String) {
    let log = tempfile::NamedTempFile::new().unwrap();
    let ours = home.command(&Vec::from_iter(line.split(' ')));
    let mut strace = Command::new("strace");
    strace.env_clear().envs(ours.get_envs().filter_map(|(name, value)| Some((name, value?))));
    strace.env("PATH", std::env::var("PATH").unwrap()).current_dir(home.path(""));
    strace.arg("-o").arg(log.path()).args([
        "-e",
        &format!("trace={WRITING_CALLS}"),
        "-e",
        expression,
    ]);
    let status = strace.arg(ours.get_program()).args(ours.get_args()).output().unwrap().status;
    (status, fs::read_to_string(log.path()).unwrap())
}

/// Every file, link and folder of the project, and the records of what is installed.
fn state(home: &TestHome) -> BTreeMap<PathBuf, String> {
    let mut found = BTreeMap::new();
    let mut folders = vec![home.path("project"), home.path("data/installed")];
    while let Some(folder) = folders.pop() {
        for path in folder.read_dir().into_iter().flatten().map(|entry| entry.unwrap().path()) {
            let metadata = path.symlink_metadata().unwrap();
            let content = match path.read_link() {
                Ok(target) => format!("-> {}", target.display()),
                Err(_) => fs::read_to_string(&path).unwrap_or_default(),
            };
            found.insert(path.clone(), format!("{:o} {content}", metadata.permissions().mode()));
            folders.extend(metadata.is_dir().then_some(path));
        }
    }
    found
}

/// A copy of a home, to start each attempt from.
struct Saved<'a> {
    home: &'a TestHome,
    copy: TempDir,
}

impl<'a> Saved<'a> {
    fn of(home: &'a TestHome) -> Self {
        let saved = Self { home, copy: TempDir::new().unwrap() };
        saved.copy_all(&home.path(""), saved.copy.path());
        saved
    }

    fn restore(&self) {
        for folder in ["project", "data"].into_iter().filter(|it| self.home.path(it).exists()) {
            self.home.remove(folder);
        }
        self.copy_all(self.copy.path(), &self.home.path(""));
    }

    fn copy_all(&self, from: &Path, to: &Path) {
        let from = from.join(".");
        self.home.tool("cp", &["-a", from.to_str().unwrap(), to.to_str().unwrap()]).success();
    }
}
