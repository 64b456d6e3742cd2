//! Past a limit: a message that names it, never a pass, and the other skills carry on.

use crate::support::samples::skill_md;
use crate::support::{TestHome, column, named};

const MIB: usize = 1024 * 1024;

#[track_caller]
fn assert_over_limit(home: &TestHome, limit: &str) {
    home.skill("kit/small");
    let report = home.run(&["doctor", "kit", "--json"]).exits(1).json();
    assert_eq!(named(&report, "small")["level"], "skill");
    let big = named(&report, "big");
    assert_eq!(big["level"], "none");
    assert!(column(&big["next"], "message").concat().contains(limit), "{big:#}");
}

#[test]
fn main_file() {
    let home = TestHome::new();
    home.write("kit/big/SKILL.md", skill_md("big") + &"a".repeat(4 * MIB));
    assert_over_limit(&home, "4 MiB");
}

#[test]
fn frontmatter() {
    let home = TestHome::new();
    home.write("kit/big/SKILL.md", skill_md("big").replace("tea", &"a".repeat(MIB / 4)));
    assert_over_limit(&home, "256 KiB");
}

#[test]
fn one_text_file() {
    let home = TestHome::new();
    home.skill("kit/big");
    home.write("kit/big/notes.md", "a".repeat(16 * MIB + 1));
    assert_over_limit(&home, "16 MiB");
}

#[test]
fn files_in_a_skill() {
    let home = TestHome::new();
    home.skill("kit/big");
    (0..20_000).for_each(|n| home.write(&format!("kit/big/A{n}"), ""));
    assert_over_limit(&home, "20000");
}

#[test]
fn search_depth() {
    let home = TestHome::new();
    home.skill(&format!("kit/{}twelve", "a/".repeat(11)));
    home.skill(&format!("kit/{}thirteen", "b/".repeat(12)));
    let report = home.json(&["list", "kit"]);
    assert_eq!(column(&report["skills"], "name"), ["twelve"]);
    assert!(column(&report["problems"], "message").concat().contains("12"), "{report:#}");
}

#[test]
fn pipes_are_never_opened() {
    let home = TestHome::new();
    home.skill(".claude/skills/brew");
    let in_skill = "notes.md MISSES.md eval.md evals/evals.json evals/results/latest.json \
        goldens/a/input.md goldens/a/APPROVAL.json .claude-plugin/plugin.json";
    in_skill.split(' ').for_each(|file| home.pipe(&format!(".claude/skills/brew/{file}")));
    [".claude/skills/piped/SKILL.md", ".claude/settings.json"].iter().for_each(|it| home.pipe(it));
    let report = home.json(&["list"]);
    assert_eq!(column(&report["skills"], "name"), ["brew", "piped"]);
    assert!(column(&report["problems"], "path").contains(&"~/.claude/settings.json"));
    home.run(&["doctor"]).exits(1).prints("not a regular file");
    home.run(&["fresh"]).exits(1).complains("not a regular file");
    home.run(&["show", "brew"]).success();
    home.run(&["fresh", "--hash-file", ".claude/settings.json"]).exits(2);
    home.run(&["doctor", "--signers", ".claude/settings.json"]).exits(2);
}
