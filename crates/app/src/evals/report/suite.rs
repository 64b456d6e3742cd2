//! A suite's health and cases.

use skillmark_trials::kinds::suite::{SuiteCase, SuiteSummary};

use super::document::{Block, Cell, table};
use super::run::note;
use crate::tr;

pub fn blocks(summary: &SuiteSummary) -> Vec<Block> {
    let mut blocks =
        vec![Block::Lead(format!("{}: {}", summary.health.label(), summary.headline()))];
    blocks.extend(summary.remarks().iter().map(|remark| note(remark)));
    let columns = [
        "suite-column-case",
        "suite-column-layer",
        "report-outcome",
        "suite-column-score",
        "report-reasons",
    ];
    blocks.extend(table(columns.map(|key| tr!(key)), summary.worst_first().map(case)));
    blocks
}

fn case(it: &SuiteCase) -> [Cell; 5] {
    let (outcome, why) = if it.pass {
        (tr!("report-passed"), &it.what_worked)
    } else {
        (tr!("report-failed"), &it.what_failed)
    };
    [it.id.clone(), it.layer.as_str().into(), outcome, it.score_text(), why.clone()].map(Cell::from)
}
