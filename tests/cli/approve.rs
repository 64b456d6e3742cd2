//! Approving at a terminal, and every reason to refuse.

use std::os::unix::fs::PermissionsExt;

use serde_json::{Value, json};

use crate::plugins::{INSTALLED, install_plugin};
use crate::support::samples::{APPROVAL, OUTPUT, PNG, sha256};
use crate::support::{APPROVER, NOW, Run, Terminal, TestHome};

const APPROVE: [&str; 5] = ["approve", "brew", "sencha", "--note", "Right"];

fn waiting() -> TestHome {
    let home = TestHome::new();
    home.skill_awaiting_approval();
    home
}

fn signed_by_name(home: &TestHome) -> Terminal {
    let mut terminal = home.terminal(&APPROVE);
    terminal.answer("your name", APPROVER);
    terminal
}

#[track_caller]
fn assert_refused(home: &TestHome, run: Run, cause: &str) {
    assert!(run.code == 1 && run.to_string().contains(cause), "expected {cause:?}\n{run}");
    assert!(!home.path(APPROVAL).exists() && !home.path("data/keys/id_ed25519").exists());
}

#[test]
fn the_person_sees_everything_and_the_standard_fields_are_written() {
    let home = waiting();
    home.write(OUTPUT, "Steep it.\n".repeat(500) + "The last line.\n");
    home.write("brew/goldens/sencha/pot.png", PNG);
    home.write_json(APPROVAL, json!({"another_tools": "field"}));
    let mut terminal = home.terminal(&APPROVE[..3]);
    terminal.answer("your name", APPROVER);
    terminal.answer("Note", "Checked 茶");
    terminal.answer_secret("New passphrase", "");
    let run = terminal.finish().success();
    run.prints("How long for sencha?")
        .prints("The last line.")
        .prints("~/brew/goldens/sencha/pot.png");

    let file: Value = serde_json::from_str(&home.read(APPROVAL)).unwrap();
    assert_eq!(
        [&file["approved_by"], &file["note"], &file["another_tools"]],
        [APPROVER, "Checked 茶", "field"]
    );
    assert_eq!(file["approved_at"], NOW.replace('Z', ".000Z"));
    assert_eq!(file["skill_sha"], sha256(home.read("brew/SKILL.md")));
    assert_eq!(
        home.path("data/keys/id_ed25519").metadata().unwrap().permissions().mode() & 0o077,
        0
    );
    home.run(&["doctor", "brew", "--level", "superskill", "--strict"]).success();
}

#[test]
fn approving_again_shows_what_changed() {
    let home = waiting();
    home.approve("brew", "sencha");
    home.replace(OUTPUT, "Two", "Three");
    home.approve("brew", "sencha").prints("- Two minutes.\n+ Three minutes.");
    assert_eq!(home.approval("brew"), "sealed");
}

#[test]
fn without_a_terminal_it_refuses_and_no_flag_helps() {
    let home = waiting();
    home.write("answers", format!("{APPROVER}\n\n\n"));
    let answers = std::fs::File::open(home.path("answers")).unwrap();
    assert_refused(
        &home,
        home.finish(home.command(&APPROVE).stdin(answers)),
        "yourself in a terminal",
    );
    home.run(&["approve", "brew", "sencha", "--yes"]).exits(2);
}

#[test]
fn a_process_that_an_agent_started_is_refused_even_at_a_terminal() {
    let variables = "CLAUDECODE AI_AGENT CLAUDE_CODE_ENTRYPOINT CLAUDE_CODE_SESSION_ID CODEX_THREAD_ID \
        CODEX_SESSION_ID CODEX_CI CODEX_VERSION GEMINI_CLI OPENCODE AGENT OPENCODE_PID";
    let mut home = waiting();
    for variable in variables.split(' ') {
        let run = home.set(variable, "1").terminal(&APPROVE).finish();
        assert_refused(&home, run.prints("hint: "), &format!("({variable} is set)"));
        home.unset(variable);
    }
}

#[test]
fn a_blank_name_or_the_end_of_input_refuses() {
    let home = waiting();
    for (typed, cause) in [("  ", "needs your name"), ("\u{4}", "No answer")] {
        let mut terminal = home.terminal(&APPROVE);
        terminal.answer("your name", typed);
        assert_refused(&home, terminal.finish(), cause);
    }
}

#[test]
fn a_file_that_changed_while_the_person_looked_refuses() {
    for file in
        [OUTPUT, "brew/goldens/sencha/input.md", "brew/goldens/sencha/new.md", "brew/SKILL.md"]
    {
        let home = waiting();
        let mut terminal = home.terminal(&APPROVE);
        terminal.wait_for("your name");
        home.write(file, "Boil it.\n");
        terminal.type_line(APPROVER);
        terminal.answer_secret("New passphrase", "");
        assert_refused(&home, terminal.finish(), "changed while you were looking");
    }
}

#[test]
fn an_empty_or_unknown_golden_refuses() {
    let home = waiting();
    let unknown = home.terminal(&["approve", "brew", "../sencha"]).finish();
    assert_refused(&home, unknown, "Its goldens are: sencha.");
    home.write(OUTPUT, " \n");
    assert_refused(&home, home.terminal(&APPROVE).finish(), "no output");
    home.remove("brew/goldens/sencha/input.md");
    assert_refused(&home, home.terminal(&APPROVE).finish(), "no input");
    home.terminal(&["approve", "brew/goldens", "sencha"]).finish().exits(2);
}

#[test]
fn a_plugins_cache_is_left_as_it_is_however_it_is_reached() {
    let home = waiting();
    install_plugin(&home, json!({}));
    let cached = format!("{INSTALLED}/skills/brew");
    home.copy("brew/goldens", &format!("{cached}/goldens"));
    home.link("shortcut/brew", &cached);
    for skill in ["tea:brew", &cached, "shortcut/brew"] {
        let mut terminal = home.terminal(&["approve", skill, "sencha"]);
        terminal.type_line("");
        assert_refused(&home, terminal.finish(), "a copy of your own");
    }
}

#[test]
fn a_passphrase_is_typed_twice_never_shown_and_needed_each_time() {
    const SECRET: &str = "thé vert 75";
    let home = waiting();
    let first_approval = |again| {
        let mut terminal = signed_by_name(&home);
        terminal.answer_secret("New passphrase", SECRET);
        terminal.answer_secret("again", again);
        terminal.finish()
    };
    assert_refused(&home, first_approval("a slip"), "differ");
    assert!(!first_approval(SECRET).success().stdout.contains(SECRET));
    home.tool("ssh-keygen", &["-y", "-P", SECRET, "-f", "data/keys/id_ed25519"]).success();

    home.append(OUTPUT, "Enjoy.\n");
    for (typed, code, state) in [("wrong", 1, "void"), ("", 1, "void"), (SECRET, 0, "sealed")] {
        let mut terminal = signed_by_name(&home);
        terminal.answer_secret("passphrase", typed);
        terminal.finish().exits(code);
        assert_eq!(home.approval("brew"), state);
    }
}

#[test]
fn a_damaged_key_is_named_and_never_replaced() {
    let home = waiting();
    home.write("data/keys/id_ed25519", "not a key");
    signed_by_name(&home).finish().exits(2).prints("id_ed25519");
    assert_eq!(home.read("data/keys/id_ed25519"), "not a key");
}
