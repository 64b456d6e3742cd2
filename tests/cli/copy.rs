//! `copy`.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;

use crate::support::TestHome;
use crate::support::samples::skill_md;

const CACHED: &str = ".codex/plugins/cache/shop/tea/1.0.0/skills/brew";

#[test]
fn a_plugins_skill_is_changed_in_a_copy() {
    let home = TestHome::new();
    home.skill(CACHED);
    home.write(&format!("{CACHED}/steep.sh"), "true\n");
    fs::set_permissions(home.path(CACHED).join("steep.sh"), Permissions::from_mode(0o555)).unwrap();
    home.write("diary.txt", "private");
    home.link(&format!("{CACHED}/notes.txt"), "diary.txt");
    home.run(&["miss", "tea:brew", "x"]).exits(1).complains("skillmark copy");

    home.run(&["copy", "tea:brew"])
        .prints("~/.agents/skills/brew")
        .complains("notes.txt is a link");
    let mode = home.path(".agents/skills/brew/steep.sh").metadata().unwrap().permissions().mode();
    assert_eq!(mode & 0o777, 0o755);
    assert!(!home.path(".agents/skills/brew/notes.txt").exists());
    home.run(&["miss", "brew", "x"]).success();
    home.run(&["copy", "tea:brew"]).exits(1).complains("exists already");
}

#[test]
fn a_copy_takes_its_new_name_and_is_undone_whole() {
    let home = TestHome::new();
    home.skill("brew");
    home.run(&["copy", "brew", "--name", "../up"]).exits(2).complains("cannot be a skill’s name");
    home.run(&["copy", "brew", "--to", "kit/skills", "--name", "steep"]).success();
    assert_eq!(home.read("kit/skills/steep/SKILL.md"), skill_md("steep"));
    home.run(&["undo", "--yes"]).success();
    assert!(!home.path("kit").exists());
}

#[test]
fn a_skill_whose_name_is_not_valid_is_copied_under_its_folders() {
    let home = TestHome::new();
    home.write("brew/SKILL.md", skill_md("Brew Tea"));
    home.run(&["copy", "brew", "--to", "mine"]).success();
    assert_eq!(home.read("mine/brew/SKILL.md"), skill_md("brew"));
}
