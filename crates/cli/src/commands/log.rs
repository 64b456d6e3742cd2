//! `skillmark log`

use clap::Args;
use skillmark_app::{App, Result, tr};

use super::Format;
use crate::terminal;

#[derive(Args)]
pub struct Log {
    /// How many of the last lines to show
    #[arg(long, short = 'n', value_name = "N", default_value_t = 50)]
    lines: usize,
    #[command(flatten)]
    format: Format,
}

impl Log {
    pub fn run(self, app: &App) -> Result<()> {
        let tail = app.log_tail(self.lines)?;
        self.format.print(&tail, |page, tail| tail.lines.iter().for_each(|it| page.line(0, it)))?;
        terminal::tell(&match app.log_file() {
            Ok(_) => tr!("log-folder", path = &tail.folder),
            Err(nothing_logged) => nothing_logged.message,
        });
        Ok(())
    }
}
