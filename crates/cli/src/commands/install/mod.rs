//! Installing and removing. Each command shows a preview, asks, and applies.

mod add;
mod asking;
mod reconcile;
mod remove;
mod text;

pub use asking::tell_done;
use clap::Subcommand;
use skillmark_app::{App, Result};

#[derive(Subcommand)]
pub enum Command {
    /// Install skills from a source, or from a project's lock
    Install(add::Install),
    /// Take away a skill that Skillmark installed
    #[command(alias = "uninstall")]
    Remove(remove::Remove),
    /// Give a skill that you have to more agents
    AlsoUse(add::AlsoUse),
    /// Make the drifted copies of a skill match one of them
    Reconcile(reconcile::Reconcile),
}

impl Command {
    pub fn run(self, app: &App) -> Result<()> {
        match self {
            Self::Install(command) => command.run(app),
            Self::Remove(command) => command.run(app),
            Self::AlsoUse(command) => command.run(app),
            Self::Reconcile(command) => command.run(app),
        }
    }
}
