//! One run as a file to pass on. Both formats are written from the same blocks.

mod behaviour;
mod comparison;
mod document;
mod gauntlet;
mod html;
mod markdown;
mod paired;
mod run;
mod suite;
#[cfg(test)]
mod tests;
mod triggers;

use std::fs;
use std::path::Path;

use serde::Deserialize;
use ts_rs::TS;

pub use self::behaviour::{holdout_card, scorecard};
use super::RunPage;
use crate::views::ErrorCode;
use crate::{App, Error, Result, shown, tr};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
pub enum ReportFormat {
    Html,
    Markdown,
}

pub struct Report {
    /// A name to suggest. It holds nothing that a file system could take for a path.
    pub file_name: String,
    pub text: String,
}

impl Report {
    pub fn of(page: &RunPage, format: ReportFormat) -> Self {
        let (title, blocks) = (run::title(&page.run), run::blocks(page));
        let (text, extension) = match format {
            ReportFormat::Html => (html::write(&title, &blocks), "html"),
            ReportFormat::Markdown => (markdown::write(&title, &blocks), "md"),
        };
        let stem = format!("{}-{}", page.run.name, page.run.kind);
        let stem = stem.replace(|it: char| !it.is_alphanumeric(), "-");
        Self { file_name: format!("{stem}.{extension}"), text }
    }

    pub fn save(&self, file: &Path) -> Result<()> {
        fs::write(file, &self.text).map_err(|error| {
            let message = tr!("report-unsaved", path = shown(file), cause = error.to_string());
            Error::new(ErrorCode::Io, message)
        })
    }
}

impl App {
    pub fn run_report(&self, run: &str, format: ReportFormat) -> Result<Report> {
        Ok(Report::of(&self.run_page(run)?, format))
    }
}
