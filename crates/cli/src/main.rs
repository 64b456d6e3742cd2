//! The `skillmark` command. Each subcommand makes one call into the app and prints the answer.

mod arguments;
mod commands;
mod gate;
mod language;
mod manual;
mod outcome;
mod terminal;

use std::process::ExitCode;

use skillmark_app::log::{self, Program};
use skillmark_app::{App, Environment, Result, set_language};

use arguments::{Arguments, Command};
use commands::guided;
use outcome::{Outcome, exit_code};

/// Rules allocate in small pieces on every core, which the system's allocator is slow at.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    let (arguments, matches) = match Arguments::read() {
        Ok(read) => read,
        Err(error) => {
            let code = commands::plan::usage_code().filter(|_| error.use_stderr());
            let Some(code) = code else { error.exit() };
            let _ = error.print();
            return code;
        }
    };
    let environment = arguments.environment();
    set_language(language::of_command(&matches, &environment));
    log::start(&environment, Program::CommandLine);
    match arguments.command {
        Some(Command::OnSkills(command)) => with_app(environment, |app| command.run(app)),
        Some(Command::Plan(plan)) => plan.run(environment),
        Some(Command::Manual(command)) => exit_code(command.run().map(|()| Outcome::Met)),
        None if guided::is_possible(&environment) => {
            with_app(environment.clone(), |app| Ok(guided::run(app, &environment)))
        }
        None => {
            anstream::eprint!("{}", arguments::definition().render_help().ansi());
            ExitCode::from(2)
        }
    }
}

fn with_app(environment: Environment, run: impl FnOnce(&App) -> Result<Outcome>) -> ExitCode {
    exit_code(App::open(environment).and_then(|app| {
        let outcome = run(&app);
        // A warning may be why the command failed, or may be the error itself.
        let is_new =
            |warning: &String| !outcome.as_ref().is_err_and(|e| warning.starts_with(&e.message));
        app.warnings().into_iter().filter(is_new).for_each(terminal::warn);
        outcome
    }))
}
