//! `skillmark plan`.

mod cases;
mod commands;
mod ledger;
mod line;
mod locking;
mod skill;
mod status_line;
mod weaknesses;
mod worktrees;

use serde_json::Value;

use crate::support::{Run, TestHome};

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../fixtures/plans");
const RUN: &str = ".sluice/run.json";

trait Planning {
    /// `words` are split at spaces.
    fn plan(&self, words: &str) -> Run;
    fn plan_json(&self, words: &str) -> Value;
    fn tasks(&self) -> Value;
    fn git(&self, words: &str) -> String;
}

impl Planning for TestHome {
    fn plan(&self, words: &str) -> Run {
        self.run(&["plan"].into_iter().chain(words.split(' ')).collect::<Vec<_>>())
    }

    fn plan_json(&self, words: &str) -> Value {
        self.plan(&format!("{words} --json")).json()
    }

    fn tasks(&self) -> Value {
        self.plan_json("show")["tasks"].take()
    }

    fn git(&self, words: &str) -> String {
        let identity = ["-c", "user.name=Test", "-c", "user.email=test@example.com"];
        let arguments: Vec<_> = identity.into_iter().chain(words.split(' ')).collect();
        self.tool("git", &arguments).success().stdout.trim().to_owned()
    }
}

/// A home with a run and no tasks.
fn started() -> TestHome {
    let mut home = TestHome::new();
    home.set("PATH", &std::env::var("PATH").unwrap()).set("NO_COLOR", "1");
    home.plan("init --topic golden --channel deep").success();
    home
}

fn fixture(name: &str) -> String {
    std::fs::read_to_string(format!("{FIXTURES}/{name}")).unwrap()
}

/// As [`started`], with a fixture imported as `plan.md`.
fn imported(name: &str) -> TestHome {
    let home = started();
    home.write("plan.md", fixture(name));
    home.plan("import plan.md").success();
    home
}

/// A plan whose tasks are given as contract and touches. The last is the flip.
fn plan_of(tasks: &[(&str, &str)]) -> String {
    let task = |(id, (contract, touches)): (usize, &(&str, &str))| {
        format!(
            "### Task {id}: step {id}\n**Contract:** {contract}\n**Touches:** {touches}\n- [ ] do -> done\n"
        )
    };
    let tasks: String = (1..).zip(tasks).map(task).collect();
    format!("# Plan: test\n## Ground Rules\n- Be brief.\n{tasks}**Flips:** it is on\n")
}
