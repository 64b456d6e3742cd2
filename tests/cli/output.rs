//! What reaches a terminal or a pipe.

use std::io::Read;

use crate::support::{TestHome, named};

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
fn a_narrow_terminal_gets_the_same_words_in_lines_that_fit() {
    let home = TestHome::new();
    home.skill("brew");
    home.replace("brew/SKILL.md", "name: brew", "name: steep");
    let piped = home.run(&["doctor", "brew"]);
    let narrow = home.terminal_of_width(60, &["doctor", "brew"]).finish().stdout;
    let too_long = |text: &str| {
        text.lines().filter(|it| it.starts_with(' ') && it.chars().count() > 60).count()
    };
    assert!(too_long(&piped.stdout) > 0 && too_long(&narrow) == 0, "{narrow}");
    let words = |text: &str| text.split_whitespace().map(str::to_owned).collect::<Vec<_>>();
    // Hints come last, where a long report cannot scroll them away.
    assert_eq!(words(&narrow), words(&(piped.stdout + &piped.stderr)));
}

#[test]
fn a_narrow_list_keeps_to_one_line_a_skill_and_ends_with_its_hint() {
    let home = TestHome::new();
    home.skill(".claude/skills/brew");
    let shown = |width| home.terminal_of_width(width, &["list"]).finish().success().stdout;
    assert!(shown(200).contains("~/.claude/skills/brew"));
    assert!(shown(80).starts_with("brew  Skill  No result  claude-code\n1 skill\nhint: "));
}

#[test]
fn a_name_does_for_a_folder_and_a_slip_gets_a_suggestion() {
    let home = TestHome::new();
    home.skill(".claude/skills/tide-table");
    for command in ["doctor", "audit", "fresh"] {
        home.run(&[command, "tide-table"]).prints("~/.claude/skills/tide-table");
        home.run(&[command, "tide-tabel"]).exits(2).complains("does not exist");
    }
    home.run(&["show", "tide-tabel"]).exits(2).complains("tide-table");
    home.skill("tide-table");
    home.run(&["doctor", "tide-table"]).prints("~/tide-table");
}
