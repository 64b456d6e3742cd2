//! The top of the command line: what every command takes, and the families of commands.

use clap::{ArgMatches, CommandFactory, FromArgMatches, Parser, Subcommand};
use skillmark_app::{Environment, LANGUAGE_VARIABLE, Language, inert_text};

use crate::{commands, manual};

/// Tells you which of your agent skills you can trust. With no command, it asks what to test.
#[derive(Parser)]
#[command(name = "skillmark", version, max_term_width = 100)]
#[command(
    after_help = "Exit codes: 0 met, 1 not met or refused, 2 usage or I/O error, 3 run stopped, 130 interrupted."
)]
pub struct Arguments {
    /// Pin the clock, as SUPERSKILL_NOW does
    #[arg(long, global = true, value_name = "ISO", display_order = 900)]
    now: Option<String>,
    /// The language of reports: en, zh or ja
    #[arg(long, global = true, value_name = "TAG", display_order = 900)]
    lang: Option<Language>,
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    #[command(flatten)]
    OnSkills(Box<commands::Command>),
    /// Keep and show the state of an agent's long job
    Plan(Box<commands::plan::Plan>),
    #[command(flatten)]
    Manual(manual::Command),
}

impl Arguments {
    pub fn read() -> Result<(Self, ArgMatches), clap::Error> {
        let matches = definition().try_get_matches().map_err(made_inert)?;
        Ok((Self::from_arg_matches(&matches)?, matches))
    }

    /// The process's own, in which each global flag has set its variable.
    pub fn environment(&self) -> Environment {
        let flags = [
            ("SUPERSKILL_NOW", self.now.as_deref()),
            (LANGUAGE_VARIABLE, self.lang.map(Language::tag)),
        ];
        let given = flags.into_iter().filter_map(|(name, value)| Some((name, value?)));
        given.fold(Environment::current(), |environment, (name, value)| {
            environment.with(name, value)
        })
    }
}

/// clap quotes the argument at fault, which a shell's `*` may have taken from a stranger's folder.
fn made_inert(error: clap::Error) -> clap::Error {
    let is_active = |argument: &str| inert_text(argument) != argument;
    if !error.use_stderr() || !std::env::args_os().any(|it| is_active(&it.to_string_lossy())) {
        return error;
    }
    let text = error.to_string();
    clap::Error::raw(error.kind(), inert_text(text.trim_start_matches("error: ")))
}

pub fn definition() -> clap::Command {
    let program = Arguments::command();
    let template = manual::jobs::help_template(&program);
    program.help_template(template)
}
