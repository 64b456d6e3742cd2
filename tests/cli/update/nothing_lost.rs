//! Random runs of installs, edits, updates, removals and undos, in which no byte is ever lost.
//!
//! Everything that the user writes carries a mark of its own. The oracle reads the disk before and
//! after each command, and knows nothing of merges or records.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use fastrand::Rng;

use super::*;

const STEPS_PER_SEED: usize = 70;
const FOLDERS: [&str; 2] = [".agents/skills/brew", ".claude/skills/brew"];
const FILES: [&str; 7] = [
    "SKILL.md",
    "SKILL.md",
    "references/leaves.md",
    "notes.md",
    "logo.bin",
    "goldens/a/output.md",
    "SKILL.local.md",
];
const COMMANDS: [&str; 19] = [
    "update",
    "update",
    "update",
    "update --keep-mine",
    "update --keep-both",
    "update --take-theirs",
    "update --force",
    "update --discard-edits --force",
    "remove brew",
    "remove brew --agent codex",
    "remove brew --agent claude",
    "remove brew --force",
    "also-use .claude/skills/brew --agent codex",
    "reconcile .claude/skills/brew",
    "reconcile .agents/skills/brew --force",
    "install acme/skills --agent claude --agent codex",
    "undo",
    "undo",
    "undo ANY",
];

/// `SKILLMARK_SEEDS=1000..2000` tries others.
#[test]
fn no_byte_that_the_user_wrote_is_ever_lost() {
    let seeds = std::env::var("SKILLMARK_SEEDS").unwrap_or_else(|_| "0..6".into());
    let (first, end) = seeds.split_once("..").unwrap();
    let mut seen = BTreeMap::new();
    for seed in first.parse().unwrap()..end.parse().unwrap() {
        let home = TestHome::with_git();
        let (acme, rng) = (acme(&home), Rng::with_seed(seed));
        let log = vec![format!("seed {seed}")];
        let mut world = World { home: &home, acme, rng, marks: 0, erased: BTreeSet::new(), log };
        for _ in 0..STEPS_PER_SEED {
            world.step().into_iter().for_each(|event| *seen.entry(event).or_insert(0) += 1);
        }
    }
    println!("{seen:?}");
    for event in
        ["merged", "conflict", "discarded and restored", "removed", "undone", "undo refused"]
    {
        assert!(
            seen.contains_key(event),
            "no run came to {event:?}, so it proves too little: {seen:?}"
        );
    }
}

struct World<'a> {
    home: &'a TestHome,
    acme: Upstream<'a>,
    rng: Rng,
    marks: u32,
    /// The marks that the user has deleted. A copy that `reconcile` made of one may go.
    erased: BTreeSet<String>,
    log: Vec<String>,
}

impl World<'_> {
    fn step(&mut self) -> Vec<&'static str> {
        let folder = self.rng.choice(FOLDERS).unwrap();
        let is_installed = FOLDERS.iter().any(|it| self.home.path(it).join("SKILL.md").exists());
        match self.rng.u8(..10) {
            0..3 if self.home.path(folder).is_dir() => {
                let before = marks(&everything(self.home), true);
                self.edit(folder, "mine");
                let after = marks(&everything(self.home), true);
                self.erased.extend(before.difference(&after).map(|(_, mark)| mark.clone()));
            }
            3..5 => {
                self.edit("upstream/acme/skills/skills/brew", "theirs");
                self.acme.publish();
            }
            5..8 if !is_installed => {
                let how = if self.rng.bool() { " --copy" } else { "" };
                return self
                    .command(&format!("install acme/skills --agent claude --agent codex{how}"));
            }
            _ => {
                let command = self.rng.choice(COMMANDS).unwrap();
                let earlier = self.rng.usize(1..=self.log.len().div_ceil(3));
                return self.command(&command.replace("ANY", &earlier.to_string()));
            }
        }
        Vec::new()
    }

    /// Adds, replaces or deletes a line, deletes the file, or saves it with CRLF.
    fn edit(&mut self, folder: &str, author: &str) {
        let path = format!("{folder}/{}", self.rng.choice(FILES).unwrap());
        let text = fs::read_to_string(self.home.path(&path)).unwrap_or_default();
        let mut lines: Vec<_> = text.lines().map(str::to_owned).collect();
        let is_main = path.ends_with("SKILL.md");
        let at = self.rng.usize(if is_main { lines.len().min(4) } else { 0 }..=lines.len());
        self.marks += 1;
        let mark =
            format!("<{author} {}>{}", self.marks, if path.ends_with(".bin") { "\0" } else { "" });
        let (how, mut end) = (self.rng.u8(..10), if text.contains('\r') { "\r\n" } else { "\n" });
        self.log.push(format!("edit {how} of {path} at {at}: {mark}"));
        match how {
            0 if !is_main && !text.is_empty() => return self.home.remove(&path),
            1 => end = "\r\n",
            2 if at < lines.len() => drop(lines.remove(at)),
            3..6 if at < lines.len() => lines[at] = mark,
            _ => lines.insert(at, mark),
        }
        self.home.write(&path, lines.join(end) + end);
    }

    fn command(&mut self, command: &str) -> Vec<&'static str> {
        let before = everything(self.home);
        let run = sm(self.home, &format!("{command} --yes"));
        let after = everything(self.home);
        self.log.push(format!("{command}: exit {}", run.code));
        let story = || format!("{}\n{run}", self.log.join("\n"));
        assert!(
            run.code <= 2 && (run.code == 0 || before == after),
            "a failure changed files\n{}",
            story()
        );

        // An update leaves each mark in its file. A removal for one agent may move the folder.
        let by_file = command.starts_with("update");
        let mut lost = &marks(&before, by_file) - &marks(&after, by_file);
        lost.retain(|(_, mark)| !self.erased.contains(mark));
        let mut events = Vec::new();
        if !lost.is_empty() {
            assert!(command.contains("--force"), "lost {lost:?}\n{}", story());
            sm(self.home, "undo --yes").success();
            assert_eq!(everything(self.home), before, "undo did not restore {lost:?}\n{}", story());
            events.push("discarded and restored");
            if self.rng.bool() {
                sm(self.home, &format!("{command} --yes")).success();
            }
        }
        let (is_done, is_undo) = (before != after, command.starts_with("undo"));
        let happened = [
            ("merged", is_done && run.stdout.contains("Merged with your edits")),
            ("conflict", run.stdout.contains("Conflict in")),
            ("removed", is_done && command.starts_with("remove")),
            ("undone", is_undo && is_done),
            ("undo refused", is_undo && run.code == 1),
        ];
        events.extend(happened.into_iter().filter(|it| it.1).map(|it| it.0));
        events
    }
}

/// The user's marks on disk, each with its file or with none.
fn marks(files: &BTreeMap<String, String>, by_file: bool) -> BTreeSet<(String, String)> {
    let mut marks = BTreeSet::new();
    for (path, text) in files {
        let found = text.split("<mine ").skip(1).filter_map(|rest| Some(rest.split_once('>')?.0));
        marks.extend(
            found.map(|mark| (if by_file { path.clone() } else { String::new() }, mark.to_owned())),
        );
    }
    marks
}
