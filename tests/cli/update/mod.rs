//! `update`, `pin` and `adopt`, against real git repositories.

mod adopting;
mod checking;
mod extras;
mod merging;
mod nothing_lost;
mod reviewing;

use serde_json::Value;

use crate::install::{everything, exists, is_executable, sm};
use crate::support::TestHome;
use crate::support::samples::skill_md;
use crate::support::upstream::Upstream;

const MAIN: &str = ".agents/skills/brew/SKILL.md";
const SOURCE: &str = "upstream/acme/skills/skills/brew/SKILL.md";
const STEPS: &str = "\nWarm the pot.\n\nUse water at 80 °C.\n\nSteep for two minutes.\n\nPour.\n";

/// `acme/skills`, whose `brew` has some steps and a reference.
fn acme(home: &TestHome) -> Upstream<'_> {
    let acme = home.upstream("acme/skills");
    acme.write("skills/brew/SKILL.md", skill_md("brew") + STEPS);
    acme.write("skills/brew/references/leaves.md", "Sencha\n").publish();
    acme
}

fn installed(home: &TestHome) -> Upstream<'_> {
    let acme = acme(home);
    sm(home, "install acme/skills --agent claude --agent codex --yes").success();
    acme
}

/// The user and the source have each changed the temperature, and each something else.
fn in_conflict(home: &TestHome) -> Upstream<'_> {
    let acme = installed(home);
    home.replace(MAIN, "80 °C", "70 °C");
    home.replace(MAIN, "Warm the pot", "Warm my pot");
    home.replace(SOURCE, "80 °C", "85 °C");
    home.replace(SOURCE, "Pour.", "Pour gently.");
    acme.write("skills/brew/references/leaves.md", "Sencha\nOolong\n").publish();
    acme
}

/// The only skill in the answer to a command line.
fn row(home: &TestHome, line: &str) -> Value {
    let answer = sm(home, &format!("{line} --json")).json();
    assert_eq!(answer["skills"].as_array().unwrap().len(), 1, "{answer:#}");
    answer["skills"][0].clone()
}

fn read_json(home: &TestHome, path: &str) -> Value {
    serde_json::from_str(home.read(path).trim_start_matches('\u{FEFF}')).unwrap()
}
