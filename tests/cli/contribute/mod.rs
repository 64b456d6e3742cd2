//! `contribute`, to bare repositories on disk and over loopback HTTP.

mod choosing;
mod origins;
mod routes;

use crate::install::sm;
use crate::support::upstream::Upstream;
use crate::support::{TestHome, column, samples};

const MAIN: &str = ".claude/skills/pdf/SKILL.md";
const SEND: &str = "contribute pdf --message Clearer --yes";
const BRANCH: &str = "patch/pdf-clearer";
const STEPS: &str = "Open it.\n\nRead it.\n\nFill it.\n\nSign it.\n";

/// Its `gh` fails, so that one on this computer is never run.
fn home() -> TestHome {
    let home = TestHome::with_git();
    write_program(&home, "bin/gh", "exit 1");
    home
}

fn write_program(home: &TestHome, path: &str, script: &str) {
    home.write(path, format!("#!/bin/sh\n{script}\n"));
    home.tool("chmod", &["755", path]).success();
}

/// `acme/skills`, with `pdf` and `tides`.
fn acme(home: &TestHome) -> Upstream<'_> {
    let acme = home.upstream("acme/skills");
    acme.skill("skills/tides").write("skills/pdf/SKILL.md", samples::skill_md("pdf") + STEPS);
    acme.write("skills/pdf/forms.md", "Forms\n").write("skills/pdf/old.md", "Old\n").publish();
    acme
}

/// Installs `pdf`, and edits one line of it.
fn install_and_edit(home: &TestHome, source: &str) {
    sm(home, &format!("install {source} --skill pdf --agent claude --yes")).success();
    home.replace(MAIN, "Open it.", "Open it first.");
}

fn branches(remote: &Upstream) -> String {
    remote.bare_git(&["branch", "--format=%(refname:short)"]).replace('\n', " ")
}

/// The files that `branch` changes, a line each.
fn sent(remote: &Upstream, branch: &str) -> String {
    remote.bare_git(&["diff", "--name-status", "--no-renames", "main", branch]).replace('\t', " ")
}
