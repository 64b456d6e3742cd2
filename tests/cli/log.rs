//! The local log.

use std::os::unix::fs::PermissionsExt;

use crate::install::{exists, sm};
use crate::support::{Model, TestHome};

#[test]
fn a_command_with_nothing_to_log_makes_no_file() {
    let home = TestHome::new();
    home.skill("brew");
    for line in ["--version", "plan line", "doctor brew", "audit brew", "fresh brew", "doctor gone"]
    {
        sm(&home, line);
    }
    sm(&home, "log").success().complains("Nothing has been logged");
    assert!(!exists(&home, "data"));
}

#[test]
fn changes_runs_and_failed_fetches_are_logged_in_private_and_without_their_text() {
    let mut home = TestHome::with_git();
    home.set("OPENAI_API_KEY", "sk-kept-secret").tested_skill();
    let model = Model::start(|_| "Hush: 80 °C".into());
    sm(&home, "miss brew Scalded").success();
    sm(&home, "undo --yes").success();
    sm(&home, &format!("eval tasks brew --repeat 1 {}", model.flags));
    sm(&home, "source add acme/absent").exits(2);

    let log = sm(&home, "log").success().complains("~/data/logs").stdout;
    let events = ["changed id=1 files=1", "undone id=1", "run started", "trials=6 errors=0"];
    for event in events.into_iter().chain(["git failed source=https://github.com/acme/absent"]) {
        assert!(log.contains(event), "{log} lacks {event}");
    }
    for text in ["Scalded", "Steep", "leaf", "Hush", "sk-kept-secret"] {
        assert!(!log.contains(text), "{log} has {text}");
    }
    assert_eq!(home.json(&["log", "-n", "1"])["lines"][0], log.lines().last().unwrap());

    let files = home.path("data/logs").read_dir().unwrap().map(|it| it.unwrap().path());
    for path in files.chain([home.path("data/logs")]) {
        assert_eq!(path.metadata().unwrap().permissions().mode() & 0o077, 0, "{path:?}");
    }
}

#[test]
fn a_log_that_cannot_be_written_is_no_error() {
    let home = TestHome::new();
    home.skill("brew");
    home.write("data/logs", "a file in its place");
    assert_eq!(sm(&home, "miss brew Scalded --json").success().stderr, "");
}
