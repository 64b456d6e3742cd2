//! `source`, `search` and `export`, and sources given to the commands that judge.

mod judging;
mod manage;
mod search;

use std::path::PathBuf;

use clap::{Args, Subcommand};
use skillmark_app::{App, Result, tr};

use super::Format;
use crate::{Outcome, terminal};
pub use judging::Fetching;

#[derive(Subcommand)]
pub enum Command {
    /// Manage the places that skills come from
    #[command(subcommand, alias = "sources")]
    Source(manage::Source),
    /// Find skills in your sources, with their level, risks and cost
    Search(search::Search),
    /// Write a skill as a .zip
    Export(Export),
}

#[derive(Args)]
pub struct Export {
    /// A skill's folder, or an installed skill's name
    skill: PathBuf,
    /// The file to write, or a folder for it
    #[arg(
        long,
        short,
        visible_alias = "to",
        alias = "out",
        value_name = "PATH",
        default_value = "."
    )]
    output: PathBuf,
    /// Replace the file if it is there
    #[arg(long)]
    force: bool,
    /// Only list what it would hold
    #[arg(long)]
    dry_run: bool,
    #[command(flatten)]
    format: Format,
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

impl Export {
    fn run(self, app: &App) -> Result<()> {
        let export = if self.dry_run { App::preview_export } else { App::export_skill };
        let exported = export(app, &app.locate(&self.skill)?, &self.output, self.force)?;
        exported
            .left_out
            .iter()
            .for_each(|path| terminal::warn(tr!("cli-export-left-out", path = path)));
        self.format.print(&exported, |page, it| {
            if self.dry_run {
                it.files.iter().for_each(|path| page.line(0, path));
            } else {
                page.line(0, &tr!("cli-exported", path = &it.path, count = it.files.len()));
            }
        })
    }
}
