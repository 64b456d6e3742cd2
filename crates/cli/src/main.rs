//! The `skillmark` command. Each subcommand makes one call into the app and prints the answer.

mod commands;
mod gate;
mod terminal;

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use skillmark_app::views::ErrorCode;
use skillmark_app::{App, Environment, Result, tr};

/// Tells you which of your agent skills you can trust.
#[derive(Parser)]
#[command(name = "skillmark", version)]
#[command(
    after_help = "Exit codes: 0 met, 1 not met or refused, 2 usage or I/O error, 3 run stopped, 130 interrupted."
)]
struct Arguments {
    /// Pin the clock, as SUPERSKILL_NOW does
    #[arg(long, global = true, value_name = "ISO")]
    now: Option<String>,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    #[command(flatten)]
    OnSkills(Box<commands::Command>),
    /// Keep and show the state of an agent's long job
    Plan(Box<commands::plan::Plan>),
}

/// Whether what a command was asked about holds.
#[derive(Clone, Copy)]
enum Outcome {
    Met,
    NotMet,
    /// A run ended on errors or at a limit.
    Stopped,
    Interrupted,
}

impl From<bool> for Outcome {
    fn from(met: bool) -> Self {
        if met { Self::Met } else { Self::NotMet }
    }
}

fn main() -> ExitCode {
    let Arguments { now, command } = match Arguments::try_parse() {
        Ok(arguments) => arguments,
        Err(error) => {
            let code = commands::plan::usage_code().filter(|_| error.use_stderr());
            let Some(code) = code else { error.exit() };
            let _ = error.print();
            return code;
        }
    };
    let pin = |environment: Environment, now| environment.with("SUPERSKILL_NOW", now);
    let environment = now.into_iter().fold(Environment::current(), pin);
    match command {
        Command::OnSkills(command) => exit_code(run(*command, environment)),
        Command::Plan(plan) => plan.run(environment),
    }
}

fn exit_code(outcome: Result<Outcome>) -> ExitCode {
    match outcome {
        Ok(Outcome::Met) => ExitCode::SUCCESS,
        Ok(Outcome::NotMet) => ExitCode::from(1),
        Ok(Outcome::Stopped) => ExitCode::from(3),
        Ok(Outcome::Interrupted) => ExitCode::from(130),
        Err(error) => {
            terminal::tell(&tr!("cli-error", message = error.message));
            if let Some(hint) = error.hint {
                terminal::hint(hint);
            }
            ExitCode::from(match error.code {
                ErrorCode::Refused | ErrorCode::Changed | ErrorCode::WrongPassphrase => 1,
                ErrorCode::NotFound | ErrorCode::Invalid | ErrorCode::Io => 2,
            })
        }
    }
}

fn run(command: commands::Command, environment: Environment) -> Result<Outcome> {
    let app = App::open(environment)?;
    let outcome = command.run(&app);
    // A warning may be why the command failed, or may be the error itself.
    let is_new =
        |warning: &String| !outcome.as_ref().is_err_and(|e| warning.starts_with(&e.message));
    app.warnings().into_iter().filter(is_new).for_each(terminal::warn);
    outcome
}
