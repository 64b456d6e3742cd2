//! Git as people have it set up.

use super::{BASE, PIPE, repository, repository_with};
use crate::support::TestHome;

const DOCTOR: [&str; 4] = ["doctor", "--changed", BASE[0], BASE[1]];

#[test]
fn no_git_no_repository_and_a_bad_ref_are_errors() {
    TestHome::new().run(&DOCTOR).exits(2).complains("not in a git repository");
    let mut home = repository();
    for name in ["mian", "--output=scratch", "-h", "main..work", "^main", ""] {
        home.run(&["doctor", &format!("--base={name}")]).exits(2).complains("names no commit");
    }
    let elsewhere = TestHome::new();
    let outside = elsewhere.path("");
    home.run(&["audit", "skills", outside.to_str().unwrap(), "--changed"]).exits(2);
    home.git(&["checkout", "-q", "--orphan", "alone"]);
    home.git(&["commit", "-qm", "Alone"]);
    home.run(&DOCTOR).exits(2).complains("no commit in common");
    home.set("PATH", "~/bin").run(&DOCTOR).exits(2).complains("Install git");
}

#[test]
fn a_shallow_clone_is_told_what_to_fetch() {
    let home = repository();
    home.commit();
    let address = format!("file://{}", home.path("").display());
    home.git(&["clone", "-q", "--depth=1", "--no-single-branch", &address, "scratch"]);
    let doctor = || home.run(&["doctor", "scratch", "--base", "origin/main"]);
    doctor().exits(2).complains("git fetch --unshallow").complains("fetch-depth: 0");
    home.git(&["-C", "scratch", "fetch", "-q", "--unshallow"]);
    doctor().success();
}

#[test]
fn no_program_that_the_repository_names_is_run_and_its_index_stays() {
    let home = repository_with(|home| home.write(".gitattributes", "*.md filter=a=b diff=tea\n"));
    let mark = home.path("bin/ran");
    home.script("bin/spy", &format!("touch '{}'; cat", mark.display()));
    let spy = home.path("bin/spy");
    for key in ["filter.a=b.clean", "filter.a=b.smudge", "diff.tea.textconv", "core.fsmonitor"] {
        home.git(&["config", key, spy.to_str().unwrap()]);
    }
    home.git(&["config", "filter.a=b.required", "true"]);
    home.copy("bin/spy", ".git/hooks/post-index-change");
    home.replace("skills/brew/SKILL.md", "leaf", "herb");
    home.tool("touch", &["-d", "2001-01-01", "skills/pour/SKILL.md"]).success();
    let index = || std::fs::read(home.path(".git/index")).unwrap();
    let before = index();
    home.run(&DOCTOR).success().prints("1 skill:");
    assert!(index() == before);
    assert!(!mark.exists());
    home.git(&["-c", "core.fsmonitor=false", "diff", "--name-only"]);
    assert!(mark.exists());
}

#[test]
fn a_moved_submodule_touches_its_skills_even_if_git_is_told_to_ignore_it() {
    let inner = repository();
    let home = repository_with(|home| {
        let address = inner.path("").display().to_string();
        home.git(&["-c", "protocol.file.allow=always", "submodule", "-q", "add", &address, "kit"]);
        home.git(&["config", "-f", ".gitmodules", "submodule.kit.ignore", "all"]);
    });
    home.run(&DOCTOR).success().prints("touches no skill");
    home.append("kit/skills/brew/SKILL.md", PIPE);
    home.git(&["-C", "kit", "commit", "-qam", "Change"]);
    home.run(&DOCTOR).exits(1);
    home.git(&["update-index", "kit"]);
    let tree = home.git(&["write-tree"]).stdout;
    let commit = home.git(&["commit-tree", tree.trim(), "-p", "HEAD", "-m", "Move"]).stdout;
    home.git(&["update-ref", "HEAD", commit.trim()]);
    home.run(&DOCTOR).exits(1);
}

#[test]
fn attributes_do_not_change_the_baseline() {
    let home = repository_with(|home| {
        home.write(".gitattributes", "skills export-ignore\n*.md text eol=crlf\n");
        home.append("skills/brew/SKILL.md", PIPE);
    });
    home.write("skills/brew/SKILL.md", home.read("skills/brew/SKILL.md").replace('\n', "\r\n"));
    home.append("skills/brew/SKILL.md", "More.\r\n");
    home.run(&DOCTOR).success();
    home.run(&["audit", "--base", "main"]).success();
}

#[test]
fn the_hooks_stop_a_commit_in_a_worktree() {
    let home = repository();
    let hooks = include_str!("../../../.pre-commit-hooks.yaml");
    let hooks: Vec<serde_json::Value> = serde_saphyr::from_str(hooks).unwrap();
    home.link("bin/skillmark", env!("CARGO_BIN_EXE_skillmark"));
    home.git(&["worktree", "add", "-q", "scratch"]);
    let commit = || home.tool("git", &["-C", "scratch", "commit", "-qam", "Change"]);
    for hook in hooks {
        let entry = hook["entry"].as_str().unwrap();
        home.script(".git/hooks/pre-commit", &format!("\"$HOME\"/bin/{entry} skills"));
        home.append("scratch/skills/brew/SKILL.md", "More.\n");
        commit().success().complains("Nothing is worse than in HEAD.");
        home.append("scratch/skills/pour/SKILL.md", PIPE);
        commit().exits(1).complains("Worse than in HEAD:");
        home.git(&["-C", "scratch", "restore", "."]);
    }
}
