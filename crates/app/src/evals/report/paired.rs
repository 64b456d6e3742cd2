//! With the skill against without it.

use skillmark_evidence::contrast::{Contrast, PassRate};
use skillmark_trials::kinds::gain::GainSummary;
use skillmark_trials::kinds::paired::{CaseSummary, PairedSummary};
use skillmark_trials::kinds::tasks::{CaseNotRun, TasksSummary};

use super::document::{Block, Cell, table, titled};
use super::run::note;
use crate::tr;

pub fn tasks(summary: &TasksSummary) -> Vec<Block> {
    let mut blocks = totals(&summary.paired);
    let notes = summary.not_run.iter().map(CaseNotRun::sentence).chain(summary.notes.clone());
    blocks.extend(notes.map(|text| note(&text)));
    blocks.extend(cases(&summary.paired));
    blocks
}

pub fn gain(summary: &GainSummary) -> Vec<Block> {
    let mut blocks = totals(&summary.paired);
    let contracts = summary.contracts.iter().map(|it| (it.label().to_owned(), &it.contrast));
    blocks.extend(titled(tr!("report-contracts"), contrasts(contracts)));
    blocks.extend(cases(&summary.paired));
    blocks
}

fn totals(summary: &PairedSummary) -> Vec<Block> {
    let Contrast { with_skill, without_skill, margin, margin_interval } = &summary.contrast;
    let points = |margin: f64| format!("{:+}", (margin * 100.0).round() as i32);
    let margin = match margin.zip(*margin_interval) {
        Some((margin, (low, high))) => {
            tr!("report-points", margin = points(margin), low = points(low), high = points(high))
        }
        None => tr!("report-not-measured"),
    };
    let columns = ["report-with", "report-without", "report-margin", "report-loaded"];
    let cells = [passes(with_skill), passes(without_skill), margin.into(), passes(&summary.fired)];
    let rates = table(columns.map(|key| tr!(key)), [cells]);
    [Block::Lead(summary.conclusion.clone())].into_iter().chain(rates).collect()
}

fn cases(summary: &PairedSummary) -> impl Iterator<Item = Block> {
    [Block::Heading(tr!("report-cases"))].into_iter().chain(summary.per_case.iter().flat_map(case))
}

fn case(case: &CaseSummary) -> impl Iterator<Item = Block> {
    let checks = case.expectations.iter().map(|it| (it.text.clone(), &it.contrast));
    let rates = contrasts([(tr!("report-all-checks"), &case.contrast)].into_iter().chain(checks));
    let prompt = Block::Verbatim(case.prompt.clone());
    [Block::Subheading(case.id.clone()), prompt].into_iter().chain(rates)
}

fn contrasts<'a>(rows: impl Iterator<Item = (String, &'a Contrast)>) -> Option<Block> {
    let row = |(name, it): (String, &Contrast)| {
        [name.into(), passes(&it.with_skill), passes(&it.without_skill)]
    };
    table([tr!("report-check"), tr!("report-with"), tr!("report-without")], rows.map(row))
}

fn passes(rate: &PassRate) -> Cell {
    let mut cell = Cell::rate(rate.pass_rate, rate.interval);
    if rate.runs > 0 {
        let PassRate { passes, runs, unmeasured, .. } = *rate;
        cell.text =
            tr!("report-passes", rate = cell.text, passes = passes, runs = runs, lost = unmeasured);
    }
    cell
}
