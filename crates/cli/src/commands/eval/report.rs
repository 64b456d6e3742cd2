//! `eval report`.

use std::path::PathBuf;

use clap::Args;
use skillmark_app::evals::report::{Report, ReportFormat};
use skillmark_app::{App, Result};

use crate::{Outcome, terminal};

#[derive(Args)]
pub struct WriteReport {
    /// A run's folder, or its id from `eval runs`
    run: PathBuf,
    /// One HTML page that needs no other file, in place of Markdown
    #[arg(long)]
    html: bool,
    /// Write to this file; a name that ends in .html implies --html
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl WriteReport {
    pub fn run(self, app: &App) -> Result<Outcome> {
        let extension = self.output.as_ref().and_then(|file| file.extension());
        let is_html = self.html || extension.is_some_and(|it| it.eq_ignore_ascii_case("html"));
        let format = if is_html { ReportFormat::Html } else { ReportFormat::Markdown };
        let report = Report::of(&app.run_page_at(&app.locate_run(&self.run)?)?, format);
        match &self.output {
            Some(file) => report.save(file)?,
            None => terminal::print_exact(&report.text)?,
        }
        Ok(Outcome::Met)
    }
}
