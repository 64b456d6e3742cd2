//! The manual's page of commands.

use clap::{Arg, ArgAction, Command};

use super::jobs;
use crate::arguments::definition;

const INTRO: &str = "# Commands

`skillmark man --markdown` writes this page. [Command line](cli.md) has the exit codes, variables
and JSON. With no command, a terminal gets the [guided run](guided.md).
";

/// A flag that reads the same in this many commands is explained once, at the top.
const SHARED_FROM: usize = 4;

pub fn markdown() -> String {
    let mut program = definition().disable_help_subcommand(true);
    program.build();
    let all: Vec<_> = program.get_subcommands().flat_map(family).collect();
    let shared = shared_flags(&all);

    let mut page = format!("{INTRO}\n| Job | Commands |\n|---|---|\n");
    for (job, commands) in jobs::of(&program) {
        let links = commands.iter().map(|it| format!("[{0}](#{0})", it.get_name()));
        page += &format!("| {job} | {} |\n", links.collect::<Vec<_>>().join(", "));
    }
    page += "\n## Shared flags\n\nEvery command takes these:\n\n";
    page += &rows(arguments(&program));
    page += "\nThese mean the same wherever a command lists them as shared:\n\n";
    page += &rows(shared.iter().copied());
    for (job, commands) in jobs::of(&program) {
        page += &format!("\n## {job} commands\n");
        for command in commands.into_iter().flat_map(family) {
            page += &section(command, &program, &shared);
        }
    }
    page
}

/// The command, and those below it at any depth.
fn family(command: &Command) -> Vec<&Command> {
    std::iter::once(command).chain(command.get_subcommands().flat_map(family)).collect()
}

fn arguments(command: &Command) -> impl Iterator<Item = &Arg> {
    let is_claps_own = |arg: &Arg| matches!(arg.get_action(), ArgAction::Help | ArgAction::Version);
    command.get_arguments().filter(move |arg| !arg.is_hide_set() && !is_claps_own(arg))
}

/// By name. Where one name has several meanings, the most common is the shared one.
fn shared_flags<'a>(commands: &[&'a Command]) -> Vec<&'a Arg> {
    let flags = commands.iter().flat_map(|command| arguments(command));
    let mut flags: Vec<_> = flags.filter(|it| !it.is_positional() && !it.is_global_set()).collect();
    flags.sort_by_cached_key(|flag| row(flag));
    let mut alike: Vec<_> = flags.chunk_by(|a, b| row(a) == row(b)).collect();
    alike.retain(|uses| uses.len() >= SHARED_FROM);
    alike.sort_by_key(|uses| (uses[0].get_long(), std::cmp::Reverse(uses.len())));
    alike.dedup_by_key(|uses| uses[0].get_long());
    alike.into_iter().map(|uses| uses[0]).collect()
}

fn section(command: &Command, program: &Command, shared: &[&Arg]) -> String {
    // A global flag is explained where it is declared, which is the command with subcommands.
    let is_inherited = |arg: &&Arg| {
        arg.is_global_set()
            && (!command.has_subcommands() || program.get_arguments().any(|it| it == *arg))
    };
    let (also, own): (Vec<_>, Vec<_>) = arguments(command)
        .filter(|arg| !is_inherited(arg))
        .partition(|arg| shared.iter().any(|it| row(it) == row(arg)));

    let path = command.get_bin_name().unwrap_or_default().trim_start_matches("skillmark ");
    let about = command.get_about().unwrap_or_default().to_string();
    let stop = if about.ends_with('?') { "" } else { "." };
    let mut text = format!("\n### {path}\n{}{stop}", escaped(&about));
    text.extend(command.get_visible_aliases().map(|alias| format!(" Also named `{alias}`.")));
    text.extend(command.get_after_help().map(|more| format!(" {more}")));
    text += &format!("\n{}", rows(own.into_iter()));
    if !also.is_empty() {
        let names = also.iter().filter_map(|arg| arg.get_long()).map(|it| format!("`--{it}`"));
        text += &format!("- [Shared](#shared-flags): {}\n", names.collect::<Vec<_>>().join(", "));
    }
    text
}

fn rows<'a>(arguments: impl Iterator<Item = &'a Arg>) -> String {
    let mut arguments: Vec<_> = arguments.collect();
    arguments.sort_by_key(|arg| !arg.is_positional());
    arguments.into_iter().map(row).collect()
}

fn row(arg: &Arg) -> String {
    let short = arg.get_short().map(|short| format!("-{short}, ")).unwrap_or_default();
    let mut meaning = escaped(&arg.get_help().unwrap_or_default().to_string());
    if arg.get_action().takes_values() {
        let choices = arg.get_possible_values();
        let choices: Vec<_> = choices.iter().map(|it| format!("`{}`", it.get_name())).collect();
        meaning.extend((!choices.is_empty()).then(|| format!(" ({})", choices.join(", "))));
        let defaults = arg.get_default_values().iter().filter(|it| !it.is_empty());
        meaning.extend(defaults.map(|it| format!(" [default: {}]", it.display())));
    }
    format!("- `{short}{arg}`: {meaning}\n")
}

fn escaped(text: &str) -> String {
    text.replace('*', r"\*").replace('<', "&lt;")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_and_argument_has_help() {
        let mut program = definition();
        program.build();
        let mut lacking = Vec::new();
        for command in family(&program) {
            let name = command.get_bin_name().unwrap_or_default();
            lacking.extend(command.get_about().is_none().then(|| name.to_owned()));
            let bare = arguments(command).filter(|arg| arg.get_help().is_none());
            lacking.extend(bare.map(|arg| format!("{name} {arg}")));
        }
        assert_eq!(lacking, [""; 0]);
    }
}
