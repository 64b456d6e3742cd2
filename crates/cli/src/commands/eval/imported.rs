//! `eval imported`.

use std::path::PathBuf;

use clap::Args;
use skillmark_app::evals::imports::{ImportedResult, ImportedResults};
use skillmark_app::{App, Result, tr};
use skillmark_messages::Join;

use super::paired;
use crate::Outcome;
use crate::commands::Format;
use crate::terminal::{self, BOLD, PLAIN, Page, SOFT};

#[derive(Args)]
pub struct Imported {
    /// A skill's folder, or an installed skill's name
    skill: PathBuf,
    #[command(flatten)]
    format: Format,
}

impl Imported {
    pub fn run(self, app: &App) -> Result<Outcome> {
        let imported = app.imported_results(&app.locate_among_installed(&self.skill)?)?;
        imported.problems.iter().cloned().for_each(terminal::warn);
        self.format.print(&imported, as_text)?;
        Ok(Outcome::Met)
    }
}

fn as_text(page: &mut Page, imported: &ImportedResults) {
    if imported.results.is_empty() {
        page.line(0, &tr!("cli-import-none"));
    }
    for result in &imported.results {
        let freshness = result.freshness.verdict.label();
        page.row(0, &[(BOLD, &result.tool), (PLAIN, &outcome(result)), (SOFT, &freshness)]);
        page.row(2, &[(SOFT, &result.path)]);
    }
}

fn outcome(result: &ImportedResult) -> String {
    let (with, without) = (&result.contrast.with_skill, &result.contrast.without_skill);
    let lost = with.unmeasured + without.unmeasured;
    let parts = [
        result.run_at.clone(),
        Some(tr!("cli-import-rates", with = paired::count(with), without = paired::count(without))),
        result.old_skill.map(|old| tr!("cli-import-old", rate = paired::count(&old))),
        (lost > 0).then(|| tr!("cli-paired-lost", count = lost)),
        result.is_partial.then(|| tr!("cli-import-partial")),
        result.model.as_ref().map(|model| tr!("cli-model", model = model)),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join_items()
}
