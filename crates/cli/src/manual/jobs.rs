//! The commands by what a person wants to do. clap itself can only show them as one long list.

use std::fmt::Write;

use clap::Command;

const JOBS: [(&str, &[&str]); 10] = [
    ("Find", &["list", "show", "inbox", "snooze", "context", "usage"]),
    ("Check", &["doctor", "audit", "collection", "fresh", "changed", "explain"]),
    ("Accept", &["accept", "accepted", "withdraw"]),
    (
        "Write",
        &[
            "new",
            "init",
            "copy",
            "case",
            "trigger",
            "near-miss",
            "golden",
            "conversations",
            "miss",
            "fix",
            "snippet",
        ],
    ),
    ("Measure", &["eval", "resume", "compare", "harden"]),
    ("Approve", &["approve", "revoke", "seal", "signers"]),
    (
        "Install",
        &[
            "source",
            "search",
            "install",
            "also-use",
            "enable",
            "disable",
            "update",
            "pin",
            "unpin",
            "adopt",
            "reconcile",
            "remove",
        ],
    ),
    ("Share and plan", &["export", "contribute", "project", "plan"]),
    ("Undo", &["history", "undo", "revert"]),
    ("Set up", &["settings", "folder", "mark", "examples", "log", "completions", "man"]),
];

/// Each job's heading, with its commands.
pub fn of(program: &Command) -> impl Iterator<Item = (&'static str, Vec<&Command>)> {
    let named = |name| program.find_subcommand(name);
    JOBS.into_iter().map(move |(job, names)| (job, names.iter().filter_map(named).collect()))
}

/// For `--help`.
pub fn help_template(program: &Command) -> String {
    let (header, literal) = (program.get_styles().get_header(), program.get_styles().get_literal());
    let width = program.get_subcommands().map(|it| it.get_name().len()).max().unwrap_or(0);
    let mut template = String::from("{about}\n\n{usage-heading} {usage}\n");
    for (job, commands) in of(program) {
        let _ = writeln!(template, "\n{header}{job}:{header:#}");
        for command in commands {
            let (name, about) = (command.get_name(), command.get_about().unwrap_or_default());
            let _ = writeln!(template, "  {literal}{name:width$}{literal:#}  {about}");
        }
    }
    template + &format!("\n{header}Options:{header:#}\n{{options}}{{after-help}}")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::arguments::definition;

    #[test]
    fn every_command_has_one_job() {
        let program = definition();
        let mut defined: Vec<_> = program.get_subcommands().map(Command::get_name).collect();
        let mut listed: Vec<_> = JOBS.iter().flat_map(|(_, names)| *names).copied().collect();
        defined.sort();
        listed.sort();
        assert_eq!(listed, defined);
    }
}
