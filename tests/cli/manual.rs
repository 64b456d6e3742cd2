//! What is generated: parts of the manual, the help, man pages and completions.

use crate::support::TestHome;

#[test]
fn the_rules_page_is_current() {
    let generated = TestHome::new().run(&["explain", "--markdown"]).success().stdout;
    let advice = "docs/rules.md is stale. Run: cargo run -q -- explain --markdown > docs/rules.md";
    assert!(generated == include_str!("../../docs/rules.md"), "{advice}");
}

#[test]
fn the_commands_page_is_current() {
    let generated = TestHome::new().run(&["man", "--markdown"]).success().stdout;
    let advice =
        "docs/commands.md is stale. Run: cargo run -q -- man --markdown > docs/commands.md";
    assert!(generated == include_str!("../../docs/commands.md"), "{advice}");
}

#[test]
fn the_help_groups_commands_by_job_with_one_line_each() {
    let mut home = TestHome::new();
    home.set("COLUMNS", "80");
    home.run(&["--version"]).success().prints(env!("CARGO_PKG_VERSION"));
    let help = home.run(&["--help"]).success().prints("Measure:\n  eval ").stdout;
    let rows = help.lines().take_while(|line| *line != "Options:");
    let commands: Vec<_> = rows.filter_map(|row| row.strip_prefix("  ")?.split_once(' ')).collect();
    assert!(commands.len() > 50);
    for (command, about) in commands {
        assert!(2 + command.len() + about.len() < 80, "the line for {command} is too long");
        home.run(&[command, "-h"]).success().prints(&format!("Usage: skillmark {command}"));
    }
}

#[test]
fn man_pages_are_written_without_a_home() {
    let mut home = TestHome::new();
    home.unset("HOME").unset("SKILLMARK_HOME").run(&["man", "share/man1"]).success();
    assert!(home.read("share/man1/skillmark.1").contains(r"skillmark\-doctor(1)"));
    assert!(home.read("share/man1/skillmark-eval-triggers.1").contains(r"\-\-min\-grade"));
    home.run(&["man", "share/man1/skillmark.1"]).exits(2).complains("skillmark.1");
}

#[test]
fn bash_completes_commands_and_flags_without_a_home() {
    let mut home = TestHome::new();
    home.unset("HOME").unset("SKILLMARK_HOME");
    home.write("completions", home.run(&["completions", "bash"]).success().stdout);
    let complete = r#"source completions; COMP_WORDS=(skillmark "$@"); COMP_CWORD=$#
        _skillmark skillmark "${COMP_WORDS[$#]}" "${COMP_WORDS[$# - 1]}"; echo "${COMPREPLY[*]}""#;
    let offers =
        |typed: &[&str]| home.tool("bash", &[&["-c", complete, "-"], typed].concat()).stdout;
    assert_eq!(offers(&["doc"]), "doctor\n");
    assert_eq!(offers(&["eval", "triggers", "--min"]), "--min-grade\n");
    for shell in ["zsh", "fish", "powershell", "elvish"] {
        home.run(&["completions", shell]).success().prints("min-grade");
    }
}
