//! `eval tasks`, `eval propose` and `eval imported`.

use std::path::PathBuf;

use clap::Args;
use skillmark_app::evals::Measure;
use skillmark_app::evals::imports::{ImportedResult, ImportedResults};
use skillmark_app::evals::tasks::TaskOptions;
use skillmark_app::evals::trials::kinds::tasks::TasksSummary;
use skillmark_app::{App, Result, tr};

use super::args::RunArgs;
use super::paired;
use crate::Outcome;
use crate::commands::Format;
use crate::terminal::{self, BOLD, PLAIN, Page, SOFT, WARN};

#[derive(Args)]
pub struct Tasks {
    #[command(flatten)]
    run: RunArgs,
}

#[derive(Args)]
pub struct Propose {
    /// The run's id or folder
    run: PathBuf,
    /// The trial's number in that run
    trial: u32,
    #[command(flatten)]
    format: Format,
}

#[derive(Args)]
pub struct Imported {
    /// A skill's folder, or an installed skill's name
    skill: PathBuf,
    #[command(flatten)]
    format: Format,
}

impl Tasks {
    pub fn run(self, app: &App) -> Result<Outcome> {
        super::flow::measure(app, &self.run, Measure::Tasks(TaskOptions {}))
    }
}

impl Propose {
    pub fn run(self, app: &App) -> Result<Outcome> {
        let saved = app.propose_golden_at(&app.locate_run(&self.run)?, self.trial)?;
        self.format.say(&saved, tr!("cli-golden-saved", folder = &saved.file))?;
        Ok(Outcome::Met)
    }
}

impl Imported {
    pub fn run(self, app: &App) -> Result<Outcome> {
        let imported = app.imported_results(&app.locate_among_installed(&self.skill)?)?;
        imported.problems.iter().cloned().for_each(terminal::warn);
        self.format.print(&imported, render_imported)?;
        Ok(Outcome::Met)
    }
}

pub fn render(page: &mut Page, summary: &TasksSummary) {
    paired::cases(page, &summary.paired);
    for score in &summary.scores {
        let (with, without) = (paired::share(score.with_skill), paired::share(score.without_skill));
        page.line(2, &tr!("cli-tasks-score", id = &score.id, with = with, without = without));
    }
    summary.not_run.iter().for_each(|case| page.row(2, &[(WARN, &case.sentence())]));
    paired::totals(page, &summary.paired);
}

fn render_imported(page: &mut Page, imported: &ImportedResults) {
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
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}
