//! `eval suite`.

use std::path::PathBuf;

use clap::{Arg, Args};
use skillmark_app::evals::trials::kinds::suite::SuiteSummary;
use skillmark_app::evals::{Measure, RunRequest};
use skillmark_app::{App, Result, tr};

use super::args::RunArgs;
use crate::Outcome;
use crate::terminal::{BAD, BOLD, GOOD, PLAIN, Page, SOFT, WARN};

#[derive(Args)]
#[command(
    mut_arg("skills", |arg| unused(arg).required_unless_present("node")),
    mut_arg("changed", unused),
    mut_arg("base", unused),
    mut_arg("fresh_baseline", unused),
    mut_arg("allow_commands", unused)
)]
pub struct Suite {
    /// The folder that holds eval.md and the .feature file
    #[arg(long, value_name = "DIR")]
    node: PathBuf,
    #[command(flatten)]
    run: RunArgs,
}

/// A node names its own subject, and has no baseline and no commands.
fn unused(arg: Arg) -> Arg {
    arg.hide(true).conflicts_with("node")
}

impl Suite {
    pub fn run(self, app: &App) -> Result<Outcome> {
        let (id, suite) = app.locate_node(&self.node)?;
        let (measure, options) = (Measure::Suite(suite), self.run.options());
        let request = RunRequest { skills: vec![id], measure, options };
        super::flow::carry_out(app, &request, &self.run.spend, &self.run.format)
    }
}

pub fn render(page: &mut Page, summary: &SuiteSummary) {
    let style = if summary.is_met() { GOOD } else { WARN };
    page.row(
        2,
        &[(style, &summary.health.label()), (BOLD, &summary.headline()), (SOFT, &summary.suite)],
    );
    for case in summary.worst_first() {
        let (style, outcome) =
            if case.pass { (GOOD, tr!("report-passed")) } else { (BAD, tr!("report-failed")) };
        page.row(4, &[(style, &outcome), (PLAIN, &case.id), (SOFT, &case.score_text())]);
        if !case.pass {
            case.example.iter().chain([&case.what_failed]).for_each(|line| page.line(12, line));
        }
    }
    summary.remarks().iter().for_each(|remark| page.line(2, remark));
}
