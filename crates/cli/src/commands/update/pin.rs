use std::path::PathBuf;

use clap::Args;
use skillmark_app::{App, Result};

use crate::commands::Format;
use crate::commands::install::tell_done;
use crate::{Outcome, terminal};

#[derive(Args)]
pub struct Pin {
    /// Installed skills' names
    #[arg(required = true)]
    names: Vec<String>,
    /// The project that they are installed in
    #[arg(long, value_name = "DIR")]
    project: Option<PathBuf>,
    /// Accepted for scripts' sake: nothing is asked, as no file of a skill changes
    #[arg(long, short)]
    yes: bool,
    #[command(flatten)]
    format: Format,
}

impl Pin {
    pub fn run(self, app: &App, pinned: bool) -> Result<Outcome> {
        let outcome =
            app.pin(&app.updatable_named(&self.names, self.project.as_deref())?, pinned)?;
        match self.format.json {
            true => terminal::print_json(&outcome)?,
            false => tell_done(outcome.operation, &outcome.summary)?,
        }
        Ok(Outcome::Met)
    }
}
