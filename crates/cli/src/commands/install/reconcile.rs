use std::path::PathBuf;

use clap::Args;
use skillmark_app::install::InstallConsent;
use skillmark_app::{App, Result};

use crate::commands::Asking;

#[derive(Args)]
pub struct Reconcile {
    /// The folder of the version to keep
    skill: PathBuf,
    /// The copy to bring in line; may be repeated. By default, each one in your library
    #[arg(long, value_name = "DIR")]
    into: Vec<PathBuf>,
    /// Replace what was written in the copies; it is backed up
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    asking: Asking,
}

impl Reconcile {
    pub fn run(self, app: &App) -> Result<()> {
        let plan = app.plan_reconciling_folders(&self.skill, &self.into)?;
        let given = InstallConsent { discard_edits: self.force, ..InstallConsent::default() };
        self.asking.see_through(&plan.preview, given, |it| app.apply_reconciling(&plan, it))
    }
}
