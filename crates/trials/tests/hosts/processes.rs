use std::time::Duration;

use skillmark_trials::hosts::HostId;
use skillmark_trials::{Ending, FailureCause, Mode};

use crate::{Computer, INIT, MINUTE, RESULT};

/// A child, and a grandchild in a process group of its own. Each notes its id.
const FAMILY: &str = r#"sleep 600 & echo $$ $! > ~/pids
bash -c 'set -m; sleep 600 & echo $! >> ~/pids; touch ~/ready; wait' &
until [ -e ~/ready ]; do sleep 0.01; done"#;

async fn until(is_so: impl Fn() -> bool) {
    let wait = async {
        while !is_so() {
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
    };
    tokio::time::timeout(MINUTE, wait).await.expect("it never happened");
}

async fn until_all_ended(computer: &Computer) {
    let pids = computer.read("home/pids");
    assert_eq!(pids.split_whitespace().count(), 3);
    let has_ended = |pid| {
        let state = std::process::Command::new("ps").args(["-o", "stat=", "-p", pid]).output();
        state.unwrap().stdout.trim_ascii().first().is_none_or(|&state| state == b'Z')
    };
    until(|| pids.split_whitespace().all(has_ended)).await;
}

#[tokio::test]
async fn dropping_a_trial_ends_its_whole_tree() {
    let computer = Computer::new();
    computer.program("bin/claude", &format!("{INIT}\n{FAMILY}\nwait"));
    let trial = computer.trial(Mode::Task);
    tokio::select! {
        _ = computer.run(HostId::ClaudeCode, &trial) => panic!("the agent ended by itself"),
        () = until(|| computer.path.join("home/ready").exists()) => {}
    }
    until_all_ended(&computer).await;
}

#[tokio::test]
async fn children_that_hold_the_pipes_neither_delay_nor_outlive_a_trial() {
    let computer = Computer::new();
    computer.program("bin/claude", &format!("{INIT}\n{FAMILY}\n{RESULT}"));
    let finished = computer.run(HostId::ClaudeCode, &computer.trial(Mode::Task)).await;
    assert_eq!(finished.observation.ending, Ending::Done);
    until_all_ended(&computer).await;
}

#[tokio::test]
async fn each_way_of_breaking_has_its_cause_and_advice() {
    let decoy = INIT.replace(r#""tides""#, r#""tides","decoy""#);
    let breaks = [
        (format!("{INIT}; sleep 600"), FailureCause::Timeout, "did not finish"),
        (format!("{INIT}; kill -9 $$"), FailureCause::Other, "signal"),
        ("echo 'Not logged in' >&2; exit 1".into(), FailureCause::NoLogin, "Not logged in"),
        ("echo Hello".into(), FailureCause::Unreadable, "without a result"),
        ("cat /dev/zero".into(), FailureCause::Unreadable, "64 MiB"),
        (format!("{decoy}; {RESULT}"), FailureCause::Isolation, "decoy"),
        (format!("{}; {RESULT}", INIT.replace(r#""tides""#, "")), FailureCause::Isolation, "tides"),
    ];
    for (script, cause, words) in breaks {
        let computer = Computer::new();
        computer.program("bin/claude", &script);
        let mut trial = computer.trial(Mode::Trigger { most_calls: 3 });
        if cause == FailureCause::Timeout {
            trial.time_limit = Duration::from_millis(50);
        }
        let seen = computer.run(HostId::ClaudeCode, &trial).await.observation;
        let failure = seen.failure().expect(&script);
        assert_eq!(failure.cause, cause, "{script}");
        assert!(failure.message.contains(words) && !failure.advice.is_empty(), "{failure:?}");
    }
}

#[tokio::test]
async fn the_agent_gets_the_login_but_not_a_parents_session_and_no_key_comes_back() {
    let mut computer = Computer::new();
    for name in ["CLAUDECODE", "CLAUDE_CODE_SESSION_ID", "CODEX_THREAD_ID", "GIT_DIR"] {
        computer.set(name, "of-the-parent");
    }
    computer.set("CLAUDE_CODE_OAUTH_TOKEN", "hush-from-variable");
    computer.write("home/.claude/settings.json", r#"{"env": {"MY_KEY": "hush-from-settings"}}"#);
    computer.write("home/.claude/.credentials.json", r#"{"a": {"accessToken": "hush-from-file"}}"#);
    let spill = "{ env; cat ~/.claude/.credentials.json; } > spilt; echo $MY_KEY >&2; exit 1";
    computer.program("bin/claude", spill);

    let seen = computer.run(HostId::ClaudeCode, &computer.trial(Mode::Task)).await.observation;
    let stored = serde_json::to_string(&seen).unwrap();
    assert!(stored.contains("CLAUDE_CODE_OAUTH_TOKEN=[redacted]") && stored.contains("MY_KEY=["));
    assert!(!stored.contains("hush") && !stored.contains("of-the-parent"), "{stored}");
}
