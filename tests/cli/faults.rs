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
const WRITING_CALLS: &str = "write,fsync,fdatasync,syncfs,?mkdir,mkdirat,?rename,?renameat,renameat2,\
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

/// Past 64 files a change is written by several threads, with one sync and a pack in the store.
#[test]
fn a_large_change_is_whole_or_not_at_all() {
    let mut home = before_install();
    (0..70).for_each(|n| home.write(&format!("catalog/skills/brief/many/{n}"), n.to_string()));
    // strace counts each thread's calls apart.
    home.set("RAYON_NUM_THREADS", "1");
    survives_faults_in_threads(&home, INSTALL);
    assert!(home.path("data/store/packs").exists());
    survives_faults_in_threads(&home, REMOVE);
}

#[test]
fn a_kill_while_indexing_changes_no_later_answer() {
    let home = TestHome::new();
    (0..20).for_each(|n| home.skill(&format!(".claude/skills/brew-{n}")));
    let mut kills = 0;
    // First as the index is made, and then as it is brought up to date.
    for _ in 0..2 {
        let saved = Saved::of(&home);
        let clean = sm(&home, "list --json").success().stdout;
        for call in ["pwrite64", "fsync", "ftruncate", "?unlink,unlinkat"] {
            for nth in (1..8).chain((8..).step_by(9)) {
                saved.restore();
                let kill = format!("inject={call}:{KILL}:when={nth}");
                if traced(&home, "list", &["-f", "-e", &kill]).0.success() {
                    break;
                }
                kills += 1;
                let next = sm(&home, "list --json").success();
                assert_eq!((&next.stdout, &*next.stderr), (&clean, ""), "after {kill}");
            }
        }
        (0..10).for_each(|n| {
            home.replace(&format!(".claude/skills/brew-{n}/SKILL.md"), "Use", "Use it")
        });
    }
    assert!(kills > 20, "only {kills} kills met the index");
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
    let (status, calls) = traced(home, line, &["-e", &format!("trace={WRITING_CALLS}")]);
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
            let (status, _) = injected(home, line, &[], &format!("{name}:{fault}:when={nth}"));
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

/// Fails and kills the first few calls of each kind, and then a sample. Leaves the change made.
fn survives_faults_in_threads(home: &TestHome, line: &str) {
    let (saved, old) = (Saved::of(home), state(home));
    sm(home, line).success();
    let (new, mut kept_old) = (state(home), 0);
    for call in ["write", "fsync", "syncfs", "?rename,?renameat,renameat2", "?unlink,unlinkat"] {
        for fault in ["error=ENOSPC", KILL] {
            for nth in (1..4).chain((4..).step_by(35)) {
                saved.restore();
                let at = format!("{call}:{fault}:when={nth}");
                let (status, calls) = injected(home, line, &["-f"], &at);
                if status.code().is_some() && !calls.contains("INJECTED") {
                    break;
                }
                sm(home, "snippet").success();
                let left = state(home);
                assert!(left == new || (left == old && !status.success()), "`{line}` with {at}");
                kept_old += u32::from(left == old);
            }
        }
    }
    assert!(kept_old > 10, "the faults missed the change");
}

fn injected(home: &TestHome, line: &str, options: &[&str], fault: &str) -> (ExitStatus, String) {
    let (trace, inject) = (format!("trace={WRITING_CALLS}"), format!("inject={fault}"));
    traced(home, line, &[options, &["-e", &trace, "-e", &inject]].concat())
}

/// Runs a command line under strace, and gives the calls that were traced.
fn traced(home: &TestHome, line: &str, options: &[&str]) -> (ExitStatus, String) {
    let log = tempfile::NamedTempFile::new().unwrap();
    let ours = home.command(&Vec::from_iter(line.split(' ')));
    let mut strace = Command::new("strace");
    strace.env_clear().envs(ours.get_envs().filter_map(|(name, value)| Some((name, value?))));
    strace.env("PATH", std::env::var("PATH").unwrap()).current_dir(home.path(""));
    strace.arg("-o").arg(log.path()).args(options);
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
