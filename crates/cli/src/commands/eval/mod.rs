//! `eval` and `resume`.

mod args;
mod draft;
mod gain;
mod probe;
mod tasks;
mod triggers;

use clap::Subcommand;
use skillmark_app::evals::RunSummary;
use skillmark_app::{App, Result};

use crate::Outcome;
use crate::terminal::Page;

#[derive(Subcommand)]
pub enum Command {
    /// Measure skills with a real agent
    #[command(subcommand)]
    Eval(Eval),
}

#[derive(Subcommand)]
pub enum Eval {
    // kinds: variants
}

impl Command {
    pub fn run(self, app: &App) -> Result<Outcome> {
        match self {
            // kinds: run
            Self::Eval(command) => match command {},
        }
    }
}

fn summary(page: &mut Page, summary: &RunSummary) {
    match *summary {
        // kinds: render
    }
}
