//! One module for each group of subcommands.

mod approve;
mod audit;
mod changed;
mod compare;
mod context;
mod contribute;
mod copy;
mod doctor;
mod eval;
mod explain;
mod fixes;
mod forms;
mod fresh;
mod history;
mod inbox;
mod install;
mod list;
mod misses;
pub mod plan;
mod project;
mod resolving;
mod rules_page;
mod seals;
mod settings;
mod show;
mod sources;
mod starting;
mod switching;
mod update;
mod words;

use clap::{Args, Subcommand};
use serde::Serialize;
use skillmark_app::{App, Result};

use crate::Outcome;
use crate::terminal::{self, Page};

#[derive(Subcommand)]
pub enum Command {
    /// List the installed skills, or those under some folders
    List(list::List),
    /// Show one skill: its level, who loads it, its results and goldens
    Show(show::Show),
    /// Show what needs you
    Inbox(inbox::Inbox),
    /// Show what another tool has changed in an installed skill
    Changed(changed::Changed),
    /// Score skills, and say what each needs for the next level
    Doctor(doctor::Doctor),
    #[command(flatten)]
    Audit(audit::Command),
    #[command(flatten)]
    Context(context::Command),
    #[command(flatten)]
    Switching(switching::Command),
    /// Explain a rule, or list them all
    Explain(explain::Explain),
    /// Say whether results still describe the files
    Fresh(fresh::Fresh),
    #[command(flatten)]
    Starting(starting::Command),
    #[command(flatten)]
    Forms(forms::Command),
    #[command(flatten)]
    Eval(eval::Command),
    #[command(flatten)]
    Sources(sources::Command),
    /// Send your edits of an installed skill back to its source
    Contribute(contribute::Contribute),
    /// Run the same cases on two versions of a skill, and say what regressed
    Compare(Box<compare::Compare>),
    /// Put an earlier version of a skill back; its evals, goldens, misses and results stay
    Revert(compare::Revert),
    /// Copy a skill to your own folder, to change it
    Copy(copy::Copy),
    /// Log something that a skill got wrong
    #[command(alias = "misses")]
    Miss(misses::Miss),
    /// Close a miss, naming the eval that now guards it
    Fix(misses::Fix),
    /// Print lines for AGENTS.md or CLAUDE.md that have an agent keep this loop going
    Snippet,
    /// Approve a golden (needs a person at a terminal)
    Approve(approve::Approve),
    /// Withdraw a golden's approval
    Revoke(seals::Revoke),
    /// Print the parts of a seal, to check it with ssh-keygen
    #[command(subcommand)]
    Seal(seals::Seal),
    /// Manage the keys whose seals you trust
    #[command(subcommand)]
    Signers(seals::Signers),
    /// Manage the projects and folders in your library
    #[command(subcommand)]
    Folder(settings::Folder),
    /// Say whether a skill is yours or installed
    Mark(settings::Mark),
    /// Put an Inbox row aside
    Snooze(inbox::Snooze),
    /// Show or change the preferences
    Settings(settings::Settings),
    /// Copy the example skills to a scratch folder and add it
    Examples(settings::Examples),
    #[command(flatten)]
    Install(install::Command),
    #[command(flatten)]
    Update(update::Command),
    /// Keep one set of skills, agents and rules in a repository, and render it for every tool
    #[command(subcommand)]
    Project(project::Project),
    /// List what Skillmark has changed
    History(history::History),
    /// Take a change back
    Undo(history::Undo),
}

impl Command {
    pub fn run(self, app: &App) -> Result<Outcome> {
        let done = match self {
            Self::Doctor(command) => return command.run(app),
            Self::Audit(command) => return command.run(app),
            Self::Context(command) => return command.run(app),
            Self::Switching(command) => return command.run(app),
            Self::Update(command) => return command.run(app),
            Self::Project(command) => return command.run(app),
            Self::Fresh(command) => return command.run(app),
            Self::Eval(command) => return command.run(app),
            Self::Sources(command) => return command.run(app),
            Self::Contribute(command) => return command.run(app),
            Self::Compare(command) => return command.run(app),
            Self::Revert(command) => command.run(app),
            Self::List(command) => command.run(app),
            Self::Show(command) => command.run(app),
            Self::Changed(command) => command.run(app),
            Self::Inbox(command) => command.run(app),
            Self::Explain(command) => command.run(app),
            Self::Starting(command) => command.run(app),
            Self::Forms(command) => command.run(app),
            Self::Copy(command) => command.run(app),
            Self::Miss(command) => command.run(app),
            Self::Fix(command) => command.run(app),
            Self::Snippet => misses::snippet(),
            Self::Approve(command) => command.run(app),
            Self::Revoke(command) => command.run(app),
            Self::Seal(command) => command.run(app),
            Self::Signers(command) => command.run(app),
            Self::Folder(command) => command.run(app),
            Self::Mark(command) => command.run(app),
            Self::Snooze(command) => command.run(app),
            Self::Settings(command) => command.run(app),
            Self::Examples(command) => command.run(app),
            Self::Install(command) => command.run(app),
            Self::History(command) => command.run(app),
            Self::Undo(command) => command.run(app),
        };
        done.map(|()| Outcome::Met)
    }
}

#[derive(Args)]
pub struct Format {
    /// Print one JSON document
    #[arg(long)]
    json: bool,
}

impl Format {
    fn print<T: Serialize>(&self, answer: &T, as_text: impl FnOnce(&mut Page, &T)) -> Result<()> {
        if self.json {
            return terminal::print_json(answer);
        }
        let mut page = Page::default();
        as_text(&mut page, answer);
        page.print()
    }

    /// For an answer that is one line of text.
    fn say<T: Serialize>(&self, answer: &T, line: String) -> Result<()> {
        self.print(answer, |page, _| page.line(0, &line))
    }
}
