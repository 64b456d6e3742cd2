use std::path::PathBuf;

use clap::Args;
use skillmark_app::install::InstallConsent;
use skillmark_app::{App, Result};

use crate::commands::Asking;

#[derive(Args)]
pub struct Remove {
    /// The names under which the skills were installed
    #[arg(required_unless_present_any = ["all", "path"])]
    names: Vec<String>,
    /// Every skill that Skillmark installed for you, or in the project
    #[arg(long, conflicts_with = "names")]
    all: bool,
    /// Only from this agent; may be repeated
    #[arg(long = "agent", value_name = "AGENT", value_delimiter = ',')]
    agents: Vec<String>,
    /// From this project
    #[arg(long, value_name = "DIR")]
    project: Option<PathBuf>,
    /// Delete this skill's folder or link, which Skillmark did not install
    #[arg(long, value_name = "DIR", conflicts_with_all = ["names", "all", "agents", "project"])]
    path: Option<PathBuf>,
    /// Remove files that you have changed too; they are backed up
    #[arg(long)]
    force: bool,
    /// First run the catalog's removal script, which the preview shows
    #[arg(long)]
    run_scripts: bool,
    #[command(flatten)]
    asking: Asking,
}

impl Remove {
    pub fn run(self, app: &App) -> Result<()> {
        let project = self.project.as_deref();
        let plan = match &self.path {
            Some(path) => app.plan_path_removal(path)?,
            None if self.all => app.plan_removal_of_all(project, &self.agents)?,
            None => app.plan_removal(&self.names, project, &self.agents)?,
        };
        let Self { force: discard_edits, run_scripts, .. } = self;
        let given = InstallConsent { discard_edits, run_scripts, despite_audit: false };
        self.asking.see_through(&plan.preview, given, |consent| app.apply_removal(&plan, consent))
    }
}
