//! `skillmark plan`. It has the exit codes of the scripts that share its files, and most of it
//! works without a data folder.

mod ledger;
mod line;
mod planning;
mod ready;
mod show;
mod values;
mod writing;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Args, Subcommand};
use serde_json::json;
use skillmark_app::plans::{PlanError, PlanErrorKind, RunEdit, TaskId, Workplace};
use skillmark_app::{App, Environment, tr};

use super::{Format, words};
use crate::terminal;

type Result<T> = std::result::Result<T, PlanError>;

#[derive(Args)]
#[command(
    args_override_self = true,
    after_help = "Exit codes: 0 done, 1 could not write or lock, 2 no live run or a plan with errors, 3 a run is already live, 4 bad arguments, 6 run.json unparsable."
)]
pub struct Plan {
    /// The tree, in place of the working directory
    #[arg(long, global = true, value_name = "PATH", value_parser = values::path())]
    dir: Option<PathBuf>,
    /// Print one JSON document
    #[arg(long, global = true)]
    json: bool,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Start a run in this folder
    Init(writing::Init),
    /// Check a plan file
    Validate {
        /// The plan file
        plan: PathBuf,
    },
    /// Bring a plan's tasks into the run, keeping their progress
    Import(planning::Import),
    /// Record the answers given before the first edit
    Preflight(writing::Preflight),
    /// Add a task, or change one
    Task(writing::Task),
    /// Show the run and its tasks
    Show,
    /// Show what can start now, and what holds back the rest
    Ready,
    /// Print the run as a status line, or nothing if there is none
    Line(line::Line),
    /// Show what a task changed, from its base to its commit
    Diff {
        /// The task's number
        #[arg(value_parser = values::task_id)]
        id: TaskId,
        /// In this closed run
        #[arg(long, value_name = "NAME")]
        archive: Option<String>,
    },
    /// Mark the run as paused
    Pause {
        /// What it waits for
        #[arg(long, allow_hyphen_values = true, value_parser = values::filled)]
        reason: String,
    },
    /// End a pause
    Resume,
    /// Move the run to another worktree of the repository
    Move {
        /// The other worktree
        #[arg(long, value_name = "TREE", value_parser = values::path())]
        to: PathBuf,
    },
    /// Record that the whole change has had its final review
    Final,
    /// Move the run to the archive
    Close,
    /// List the live and closed runs of this repository
    List,
    /// Show a run's time, tool calls and tokens, from Claude Code's transcripts
    Ledger(ledger::Ledger),
    /// Add the run's progress to Claude Code's status line
    #[command(alias = "status-line")]
    Statusline(line::StatusLine),
}

/// The exit code for bad arguments, if they were meant for `plan`.
pub fn usage_code() -> Option<ExitCode> {
    let mut words = std::env::args_os().skip(1);
    let mut first = words.next()?;
    while first.as_encoded_bytes().starts_with(b"--") {
        first = words.nth(usize::from(first == "--now" || first == "--lang"))?;
    }
    (first == "plan").then(|| PlanErrorKind::BadArgument.exit_code().into())
}

impl Plan {
    pub fn run(self, environment: Environment) -> ExitCode {
        ExitCode::from(self.perform(environment).unwrap_or_else(|error| {
            terminal::tell(&tr!("cli-error", message = error.message));
            error.hint.into_iter().for_each(terminal::hint);
            error.kind.exit_code()
        }))
    }

    fn perform(self, environment: Environment) -> Result<u8> {
        let (folder, format) = (self.dir.unwrap_or_else(|| ".".into()), Format { json: self.json });
        let workplace = Workplace::new(&folder, environment.clone());
        // As text, a write prints nothing.
        let written = |run| Ok::<_, PlanError>(format.print(&run, |_, _| {})?);
        let edit = |edit| written(workplace.edit(edit)?);
        match self.command {
            Command::Validate { plan } => return planning::validate(&workplace, &plan, &format),
            Command::Import(import) => import.run(&workplace, &format)?,
            Command::Init(init) => {
                let replaces = init.force;
                written(workplace.start(init.into(), replaces)?)?;
            }
            Command::Preflight(answers) => edit(answers.edit()?)?,
            Command::Task(task) => edit(task.into())?,
            Command::Pause { reason } => edit(RunEdit::Pause(reason))?,
            Command::Resume => edit(RunEdit::Resume)?,
            Command::Final => edit(RunEdit::FinalReview)?,
            Command::Move { to } => written(workplace.move_to(&to)?)?,
            Command::Close => {
                let archived = workplace.close()?;
                format.print(&json!({ "archived": archived.to_string_lossy() }), |_, _| {})?;
            }
            Command::Show => {
                let run = workplace.read()?;
                format.print(&run, show::run)?;
                show::warn_of_unknown_statuses(&run);
            }
            Command::List => {
                let runs = workplace.runs();
                format.print(&json!({ "runs": runs }), |page, _| show::list(page, &runs))?;
            }
            Command::Ready => ready::report(&workplace.read()?, &format)?,
            Command::Diff { id, archive } => {
                let diff = workplace.diff(&workplace.find(archive.as_deref())?, id)?;
                format.print(&diff, |page, diff| words::diffs(page, &diff.files))?;
                if diff.left_out > 0 {
                    terminal::warn(tr!("plan-diff-left-out", count = diff.left_out));
                }
            }
            Command::Line(line) => line.run(&folder, &environment, &format)?,
            Command::Ledger(ledger) => ledger.run(&workplace, environment, &format)?,
            Command::Statusline(line) => line.run(&App::open(environment)?, &format)?,
        }
        Ok(0)
    }
}
