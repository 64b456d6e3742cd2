use std::path::PathBuf;

use clap::Args;
use skillmark_app::{App, Result, tr};

use super::Format;
use crate::terminal;

#[derive(Args)]
pub struct Copy {
    /// A skill's folder, or an installed skill's name
    skill: PathBuf,
    /// The folder to make the copy in; by default, your agent's folder of skills
    #[arg(long, value_name = "DIR")]
    to: Option<PathBuf>,
    /// Another name for the copy
    #[arg(long)]
    name: Option<String>,
    #[command(flatten)]
    format: Format,
}

impl Copy {
    pub fn run(self, app: &App) -> Result<()> {
        let usual = || app.skill_homes().into_iter().next().map(|home| home.path.into());
        let home = self.to.or_else(usual).unwrap_or_else(|| ".".into());
        let copy = app.copy_skill(&app.locate(&self.skill)?, &home, self.name.as_deref())?;
        copy.left_out.iter().for_each(|path| terminal::warn(tr!("cli-copy-left-out", path = path)));
        self.format.say(&copy, tr!("cli-copied", path = &copy.path))
    }
}
