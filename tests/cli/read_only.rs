//! A home that cannot be written: what reads gives its usual answer, and what writes says why not.
#![cfg(target_os = "linux")]

use crate::install::sm;
use crate::support::{Model, TestHome};
use crate::usage::{SESSION, call};

const READING: [&str; 19] = [
    "list",
    "show brew",
    "inbox",
    "doctor",
    "audit",
    "accepted",
    "fresh",
    "collection",
    "context",
    "miss list brew",
    "case list brew",
    "compare brew --list",
    "eval runs",
    "update --check --offline",
    "history",
    "settings",
    "log",
    "disable brew --dry-run",
    "install ./shop --as other --dry-run",
];
/// They have something to read only once Skillmark has been able to write.
const READING_DATA: [&str; 7] = [
    "source list",
    "usage",
    "conversations brew",
    "changed pour",
    "search pour",
    "undo --dry-run",
    "remove pour --dry-run",
];
const WRITING: [&str; 11] = [
    "settings theme dark",
    "folder add shop",
    "miss brew Scalded",
    "trigger add brew Steep",
    "new whisk",
    "disable brew",
    "install ./shop --as other --yes",
    "source add ./.claude/skills",
    "export brew",
    "examples",
    "plan init --topic Tea --channel fast",
];

fn with_skills() -> TestHome {
    let home = TestHome::new();
    home.tested_skill();
    home.copy("brew", ".claude/skills/brew");
    home.remove("brew");
    home.skill("shop/pour");
    home
}

fn answers(home: &TestHome, lines: &[&str]) -> Vec<(i32, String)> {
    lines.iter().map(|line| sm(home, line)).map(|run| (run.code, run.stdout)).collect()
}

fn assert_writing_says_why_not(home: &TestHome, more: &[&str]) {
    for line in WRITING.iter().chain(more) {
        let run = sm(home, line).complains("cannot be written").complains("Read-only file system");
        assert!(matches!(run.code, 1 | 2), "{line}\n{run}");
    }
}

#[test]
fn before_skillmark_has_ever_written() {
    let (usual, mut home) = (with_skills(), with_skills());
    home.mount_read_only();
    for (line, answer) in READING.iter().zip(answers(&home, &READING)) {
        assert_eq!([answer], *answers(&usual, &[line]), "{line}");
    }
    let model = Model::start(|_| panic!("nothing may be spent on a run that cannot be kept"));
    assert_writing_says_why_not(&home, &[&format!("eval tasks brew {}", model.flags)]);
}

#[test]
fn after_it_has() {
    let mut home = with_skills();
    home.write(SESSION, call("brew", 1));
    for line in ["source add ./shop", "install ./shop --yes", "inbox", "usage", "search"] {
        sm(&home, line).success();
    }
    // The index no longer describes it.
    home.append(".claude/skills/pour/SKILL.md", "Warm the pot.\n");
    let lines = [&READING[..], &READING_DATA].concat();
    home.mount_read_only();
    let found = answers(&home, &lines);
    sm(&home, "usage").success().complains("new counts of use cannot be saved");
    assert_writing_says_why_not(&home, &["remove pour --yes --force"]);

    home.unmount();
    for (line, answer) in lines.iter().zip(found) {
        assert_eq!([answer], *answers(&home, &[line]), "{line}");
    }
}
