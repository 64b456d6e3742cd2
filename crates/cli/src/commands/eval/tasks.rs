//! `eval tasks` and `eval propose`.

use std::path::PathBuf;

use clap::Args;
use skillmark_app::evals::Measure;
use skillmark_app::evals::tasks::TaskOptions;
use skillmark_app::evals::trials::kinds::tasks::TasksSummary;
use skillmark_app::{App, Result, tr};

use super::args::RunArgs;
use super::paired;
use crate::Outcome;
use crate::commands::Format;
use crate::terminal::{Page, WARN};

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

pub fn render(page: &mut Page, summary: &TasksSummary) {
    paired::cases(page, &summary.paired);
    for score in &summary.scores {
        let (with, without) = (paired::share(score.with_skill), paired::share(score.without_skill));
        page.line(2, &tr!("cli-tasks-score", id = &score.id, with = with, without = without));
    }
    summary.not_run.iter().for_each(|case| page.row(2, &[(WARN, &case.sentence())]));
    paired::totals(page, &summary.paired);
}
