use std::path::PathBuf;

use clap::Args;
use skillmark_app::{App, Result, tr};

use crate::commands::Format;
use crate::terminal;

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

impl Export {
    pub fn run(self, app: &App) -> Result<()> {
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
