//! What reaches a terminal or a pipe.

use std::io::Read;

use serde_json::json;

use crate::support::samples::{APPROVAL, DESCRIPTION, LATEST, OUTPUT, skill_md};
use crate::support::{APPROVER, Run, TestHome, named};

/// Clears the screen in two ways, rings, reverses the text, and hides a letter.
const ACTIVE: &str = "\u{1b}[2J\u{9b}2J\u{7}\u{202E}\u{E0041}";

#[track_caller]
fn assert_inert(run: &Run) {
    let shown = run.to_string();
    let is_active = |c: char| (c.is_control() && c != '\n') || "\u{202E}\u{E0041}".contains(c);
    assert!(!shown.contains(is_active), "{shown:?}");
}

#[test]
fn a_skills_text_stays_text_in_every_field() {
    let home = TestHome::new();
    home.skill_awaiting_approval();
    let (folder, golden) = (format!(".claude/skills/a{ACTIVE}"), format!("g{ACTIVE}"));
    let quoted = "\"a\\e[2J\\x9b2J\\a\\u202E\\U000E0041\"";
    home.append(OUTPUT, ACTIVE);
    home.write_json(
        APPROVAL,
        json!({"approved_by": ACTIVE, "approved_at": "2031-03-01", "note": ACTIVE}),
    );
    home.edit_json(LATEST, |record| record["model"] = json!(ACTIVE));
    home.write("brew/SKILL.md", skill_md(quoted).replace(DESCRIPTION, quoted));
    home.write("brew/MISSES.md", format!("## m1 · 2031-01-01 · open\n- What happened: {ACTIVE}\n"));
    home.write(&format!("brew/{ACTIVE}.md"), format!("cat /Users/kettle7/{ACTIVE}\n"));
    home.copy("brew/goldens/sencha", &format!("brew/goldens/{golden}"));
    home.copy("brew", &folder);
    home.link(&format!(".claude/skills/link{ACTIVE}"), ACTIVE);
    let lock = json!({"skills": {format!("a{ACTIVE}"): {"source": ACTIVE}}});
    home.write_json(".agents/.skill-lock.json", lock);
    assert_inert(&home.approve(&folder, &golden).prints("\\u{1b}[2J").prints(APPROVER));

    let commands: [&[&str]; 7] = [
        &["list"],
        &["show", &folder],
        &["doctor", "--level", "superskill"],
        &["fresh"],
        &["inbox"],
        &["history"],
        &["undo", "--dry-run"],
    ];
    for command in commands {
        assert_inert(&home.terminal(command).finish().prints("\\u{1b}[2J"));
        assert_inert(&home.run(&[command, &["--json"]].concat()).prints("\\u001b[2J"));
    }
    assert_inert(&home.terminal(&["seal", "statement", &folder, &golden]).finish().success());
    assert_inert(&home.run(&["revoke", &folder, "unknown"]).exits(1));
    assert_eq!(home.json(&["list"])["skills"][0]["description"], format!("a{ACTIVE}"));
}

#[test]
fn a_file_name_cannot_forge_a_verdict_line() {
    let home = TestHome::new();
    home.skill_awaiting_approval();
    home.write("brew/a\nverdict: current\n.md", "x");
    let run = home.run(&["fresh", "brew"]).exits(1);
    let verdicts: Vec<_> = run.stdout.lines().filter(|line| line.starts_with("verdict:")).collect();
    assert_eq!(verdicts, ["verdict: stale"]);
}

#[test]
fn a_path_is_printed_with_the_spaces_that_it_has() {
    let home = TestHome::new();
    let folder = "My  skills/お茶\u{3000}一覧/brew";
    home.skill(folder);
    home.run(&["list", "."]).prints(folder);
    home.run(&["folder", "add", folder]).prints(folder);
}

#[test]
fn a_large_report_is_whole_in_a_pipe_and_quiet_when_the_reader_leaves() {
    let home = TestHome::new();
    (0..600).for_each(|n| home.skill(&format!("kit/brew-{n}")));
    let run = home.run(&["doctor", "kit", "--json"]).success();
    assert!(run.stdout.len() > 512 * 1024);
    assert_eq!(named(&run.json(), "brew-599")["level"], "skill");
    for arguments in [&["doctor", "kit"][..], &["doctor", "kit", "--json"]] {
        let mut child = home.command(arguments).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), &*output.stderr), (Some(0), &b""[..]));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_report_that_cannot_be_written_is_an_error() {
    let home = TestHome::new();
    for arguments in [&["explain"][..], &["list"], &["list", "--json"]] {
        let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
        home.finish(home.command(arguments).stdout(full)).exits(2);
    }
}

#[test]
fn every_command_has_help() {
    let home = TestHome::new();
    home.run(&["--version"]).success().prints(env!("CARGO_PKG_VERSION"));
    let help = home.run(&["--help"]).success().prints("doctor").stdout;
    let rows = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    for command in rows.map_while(|row| row.split_whitespace().next()).filter(|it| *it != "help") {
        home.run(&[command, "-h"]).success().prints(&format!("Usage: skillmark {command}"));
    }
}
