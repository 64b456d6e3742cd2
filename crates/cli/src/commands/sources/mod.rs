//! `source`, `search` and `export`, and sources given to the commands that judge.

mod export;
mod judging;
mod manage;
mod search;

use clap::Subcommand;
use skillmark_app::{App, Result};

use crate::Outcome;
pub use judging::Fetching;

#[derive(Subcommand)]
pub enum Command {
    /// Manage the places that skills come from
    #[command(subcommand, alias = "sources")]
    Source(manage::Source),
    /// Find skills in your sources, with their level, risks and cost
    Search(search::Search),
    /// Write a skill as a .zip
    Export(export::Export),
}

impl Command {
    pub fn run(self, app: &App) -> Result<Outcome> {
        match self {
            Self::Source(command) => command.run(app),
            Self::Search(command) => command.run(app).map(|()| Outcome::Met),
            Self::Export(command) => command.run(app).map(|()| Outcome::Met),
        }
    }
}
