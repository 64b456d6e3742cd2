//! One module for each group of subcommands.

mod approve;
mod audit;
mod changed;
mod compare;
mod context;
mod contribute;
mod conversations;
mod copy;
mod doctor;
mod eval;
mod explain;
mod fixes;
mod flags;
mod forms;
mod fresh;
pub mod guided;
mod history;
mod inbox;
mod install;
mod library;
mod list;
mod log;
mod misses;
pub mod plan;
mod project;
mod resolving;
mod seals;
mod settings;
mod show;
mod sources;
mod starting;
mod switching;
mod update;
mod words;

use clap::Subcommand;
use skillmark_app::{App, Result};

use self::flags::{Asking, Format};
use crate::Outcome;

#[derive(Subcommand)]
pub enum Command {
    /// List the installed skills, or those under some folders
    List(list::List),
    /// Show one skill: its level, its agents and its results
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
    /// Run the same cases on two versions, and say what regressed
    Compare(Box<compare::Compare>),
    /// Put an earlier version of a skill back; its evals stay
    Revert(compare::Revert),
    /// Copy a skill to your own folder, to change it
    Copy(copy::Copy),
    /// Log something that a skill got wrong
    #[command(alias = "misses")]
    Miss(misses::Miss),
    /// Close a miss, naming the eval that now guards it
    Fix(misses::Fix),
    /// Print lines for AGENTS.md that have an agent log its misses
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
    Folder(library::Folder),
    /// Say whether a skill is yours or installed
    Mark(library::Mark),
    /// Put an Inbox row aside
    Snooze(inbox::Snooze),
    /// Show or change the preferences
    Settings(settings::Settings),
    /// Copy the example skills to a scratch folder and add it
    Examples(library::Examples),
    #[command(flatten)]
    Install(install::Command),
    #[command(flatten)]
    Update(update::Command),
    /// Render a repository's skills, agents and rules for every tool
    #[command(subcommand)]
    Project(project::Project),
    /// List what Skillmark has changed
    History(history::History),
    /// Take a change back
    Undo(history::Undo),
    /// Show the end of Skillmark's own log
    Log(log::Log),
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
            Self::Log(command) => command.run(app),
        };
        done.map(|()| Outcome::Met)
    }
}
