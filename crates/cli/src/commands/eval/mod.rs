//! `eval` and `resume`.

use clap::Subcommand;
use skillmark_app::{App, Result};

use crate::Outcome;

#[derive(Subcommand)]
pub enum Command {}

impl Command {
    pub fn run(self, _: &App) -> Result<Outcome> {
        match self {}
    }
}
