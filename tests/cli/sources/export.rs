//! `export`.

use std::fs;

use super::*;
use crate::install::is_executable;
use crate::support::samples::PNG;

#[test]
fn an_export_installs_elsewhere_with_its_bytes_modes_and_level() {
    let home = TestHome::new();
    home.tested_skill();
    home.write("brew/assets/茶.png", PNG);
    home.write("brew/steep.sh", "#!/bin/sh\r\n");
    home.tool("chmod", &["755", "brew/steep.sh"]).success();
    sm(&home, "export brew").success().prints("Wrote ~/brew.zip with 5 files.");

    let other = TestHome::new();
    other.copy(home.path("brew.zip"), "gift.skill");
    sm(&other, "install gift.skill --agent claude --yes").success();
    assert_eq!(fs::read(other.path(".claude/skills/brew/assets/茶.png")).unwrap(), PNG);
    assert!(is_executable(&other, ".claude/skills/brew/steep.sh"));
    assert_eq!(named(&other.json(&["list"]), "brew")["level"], "tested");

    sm(&other, "export brew --output out/").success();
    let bytes = |home: &TestHome, path| fs::read(home.path(path)).unwrap();
    assert_eq!(bytes(&other, "out/brew.zip"), bytes(&home, "brew.zip"));
}

#[test]
fn what_is_private_stays_out() {
    let home = TestHome::new();
    home.skill("brew");
    for file in ["SKILL.local.md", ".env", ".env.example", ".git/config", "../private.txt"] {
        home.write(&format!("brew/{file}"), "Mine");
    }
    home.link("brew/outside.txt", "private.txt");
    home.link("brew/alias.md", "brew/SKILL.local.md");
    for _ in 0..2 {
        let run = sm(&home, "export brew --output brew --force --json").success();
        let exported = run.complains("SKILL.local.md was left out").json();
        assert_eq!(exported["files"], serde_json::json!([".env.example", "SKILL.md"]));
    }
    let archive = zip::ZipArchive::new(fs::File::open(home.path("brew/brew.zip")).unwrap());
    assert_eq!(archive.unwrap().len(), 2);
}

#[test]
fn a_file_is_replaced_only_by_force_and_undo_brings_it_back() {
    let home = TestHome::new();
    home.skill("brew");
    sm(&home, "export brew --dry-run").success().prints("SKILL.md");
    assert!(!exists(&home, "brew.zip"));

    home.write("brew.zip", "Mine");
    sm(&home, "export brew").exits(1).complains("--force");
    assert_eq!(home.read("brew.zip"), "Mine");
    sm(&home, "export brew --force").success();
    sm(&home, "undo --yes").success();
    assert_eq!(home.read("brew.zip"), "Mine");
}
