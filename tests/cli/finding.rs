//! Which folders are skills.

use insta::assert_snapshot;

use crate::support::samples::skill_md;
use crate::support::{TestHome, column, named};

#[test]
fn links_are_followed_and_bad_ones_reported() {
    let home = TestHome::new();
    home.skill("source/linked-folder");
    home.link("kit/linked-folder", "source/linked-folder");
    home.write("source/file.md", skill_md("linked-file"));
    home.link("kit/linked-file/SKILL.md", "source/file.md");
    home.link("kit/dangling", "gone");
    home.link("kit/lost/SKILL.md", "gone.md");
    home.link("kit/loop", "kit");
    home.link("kit/self", "kit/self");
    let report = home.run(&["list", "kit", "--json"]).success().json();
    assert_eq!(column(&report["skills"], "name"), ["linked-file", "linked-folder"]);
    assert_eq!(
        column(&report["problems"], "path"),
        ["~/kit/dangling", "~/kit/loop", "~/kit/lost/SKILL.md", "~/kit/self"]
    );
}

#[test]
fn one_real_folder_is_one_entry_with_all_its_locations() {
    let home = TestHome::new();
    home.skill(".agents/skills/brew");
    home.link(".claude/skills/brew", ".agents/skills/brew");
    let report = home.json(&["list"]);
    let locations = &named(&report, "brew")["locations"];
    let paths = column(locations, "path");
    assert!(paths.contains(&"~/.claude/skills/brew") && paths.contains(&"~/.agents/skills/brew"));
    assert!(column(locations, "state").iter().all(|state| *state == "active"), "{locations:#}");
    assert_eq!(column(&home.json(&["doctor"])["skills"], "name"), ["brew"]);
}

#[test]
fn a_skill_inside_another_is_shown_under_it() {
    let home = TestHome::new();
    ["all/kit", "all/kit/examples/x", "all/kit-two"].iter().for_each(|folder| home.skill(folder));
    assert_eq!(named(&home.json(&["list", "all"]), "x")["parent"], "~/all/kit");
    assert_snapshot!(home.run(&["list", "all"]), @r"
    exit: 0
    kit      Skill  No result  ~/all/kit
    └ x      Skill  No result  ~/all/kit/examples/x
    kit-two  Skill  No result  ~/all/kit-two
    3 skills
    ");
    home.run(&["show", "all/kit"]).prints("some agents load too\n  ~/all/kit/examples/x");
    assert_eq!(column(&home.json(&["doctor", "all/kit"])["skills"], "name"), ["kit"]);
}

#[test]
fn a_miscased_file_is_a_skill_only_outside_another() {
    let home = TestHome::new();
    home.skill("kit/brew");
    home.write("kit/brew/templates/skill.md", skill_md("template"));
    home.write("kit/stray/Skill.md", skill_md("stray"));
    let report = home.json(&["list", "kit"]);
    assert_eq!(column(&report["skills"], "name"), ["brew", "stray"]);
    assert_eq!(column(&named(&report, "stray")["locations"], "state"), ["unloadable"]);
    home.run(&["doctor", "kit/stray"]).exits(1).prints("Skill.md");
}

#[test]
fn tool_folders_are_skipped_and_other_dot_folders_are_not() {
    let home = TestHome::new();
    let skipped = [".git", "node_modules", ".venv", "env", "target", "x-workspace/skill-snapshot"];
    skipped.iter().for_each(|folder| home.skill(&format!("repo/{folder}/inner/copy")));
    home.write("repo/env/pyvenv.cfg", "");
    home.skill("repo/.hidden/brew");
    home.skill("repo/skills/build");
    assert_eq!(column(&home.json(&["list", "repo"])["skills"], "name"), ["brew", "build"]);
}

#[test]
fn an_unreadable_folder_or_file_is_reported() {
    let home = TestHome::new();
    ["kit/closed", "kit/open", "kit/secret"].iter().for_each(|folder| home.skill(folder));
    home.tool("chmod", &["000", "kit/closed", "kit/secret/SKILL.md"]).success();
    let run = home.run_unprivileged(&["list", "kit", "--json"]);
    home.tool("chmod", &["700", "kit/closed"]).success();
    let report = run.success().json();
    assert_eq!(column(&report["problems"], "path"), ["~/kit/closed"]);
    assert_eq!(column(&report["skills"], "level"), ["skill", "none"]);
}

#[test]
#[cfg(target_os = "linux")]
fn a_folder_name_that_is_not_unicode_sinks_no_report() {
    use std::os::unix::ffi::OsStrExt;

    let home = TestHome::new();
    home.skill("kit/brew");
    let latin_1 = std::ffi::OsStr::from_bytes(b"th\xE9");
    std::fs::rename(home.path("kit/brew"), home.path("kit").join(latin_1)).unwrap();
    for command in ["list", "list", "doctor"] {
        assert_eq!(column(&home.json(&[command, "kit"])["skills"], "path"), ["~/kit/th\u{FFFD}"]);
    }
}

#[test]
fn copies_say_whether_they_have_drifted() {
    let home = TestHome::new();
    [".claude", ".codex", ".gemini"].iter().for_each(|at| home.skill(&format!("{at}/skills/brew")));
    home.append(".gemini/skills/brew/SKILL.md", "Warm the pot.\n");
    let page = home.json(&["show", ".claude/skills/brew"]);
    assert_eq!(column(&page["identical_copies"], "path"), ["~/.codex/skills/brew"]);
    assert_eq!(column(&page["drifted_copies"], "path"), ["~/.gemini/skills/brew"]);
    home.run(&["show", "brew"]).exits(2).complains("Several skills are named brew");
}

#[test]
fn an_added_folder_is_listed_until_it_is_removed() {
    let home = TestHome::new();
    home.skill("work/kit/brew");
    assert_snapshot!(home.run(&["list"]), @r"
    exit: 0
    0 skills
    stderr: hint: Name a folder to search, or try `skillmark examples`.
    ");
    home.run(&["folder", "add", "work"]).success();
    home.run(&["folder", "add", "./work/"]).success();
    assert_eq!(column(&home.json(&["folder", "list"])["folders"], "path"), ["~/work"]);
    assert_eq!(column(&home.json(&["list"])["skills"], "name"), ["brew"]);
    home.remove("work");
    assert_eq!(column(&home.json(&["list"])["problems"], "path"), ["~/work"]);
    home.run(&["folder", "remove", "work"]).success();
    assert_eq!(home.json(&["list"]), serde_json::json!({"skills": [], "problems": []}));
}

#[test]
fn the_examples_show_every_level_and_are_labelled() {
    let home = TestHome::new();
    home.run(&["examples"]).success().prints("~/data/examples").complains("skillmark list");
    let report = home.json(&["list"]);
    for level in ["none", "skill", "tested", "superskill"] {
        assert!(column(&report["skills"], "level").contains(&level), "{level}");
    }
    home.run(&["show", "tide-table"]).prints("sample data");
}
