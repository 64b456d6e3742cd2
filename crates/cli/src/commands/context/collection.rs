use std::cmp::Reverse;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::Args;
use skillmark_app::collection::{CollectionOptions, CollectionReport, USUAL_THRESHOLD};
use skillmark_app::{App, Result, tr};

use crate::Outcome;
use crate::commands::Format;
use crate::terminal::{BOLD, GOOD, PLAIN, Page, SOFT, WARN};

const COSTLIEST_SHOWN: usize = 10;
const PAIRS_IN_TEXT: usize = 20;
const PAIRS_IN_JSON: usize = 1000;

#[derive(Args)]
pub struct Collection {
    /// Folders to search; with none, everything installed
    paths: Vec<PathBuf>,
    /// The characters that the listing may take [default: 8000]
    #[arg(long, value_name = "N")]
    budget: Option<NonZeroUsize>,
    /// The share of their words that two descriptions must have in common to be flagged
    #[arg(long, value_name = "X", default_value_t = USUAL_THRESHOLD, value_parser = share)]
    overlap: f64,
    /// Report at most this many overlapping pairs [default: 20, or 1000 with --json]
    #[arg(long, value_name = "N")]
    max_pairs: Option<u32>,
    #[command(flatten)]
    format: Format,
}

impl Collection {
    pub fn run(self, app: &App) -> Result<Outcome> {
        let usual = if self.format.json { PAIRS_IN_JSON } else { PAIRS_IN_TEXT };
        let options = CollectionOptions {
            budget: self.budget.map(NonZeroUsize::get),
            overlap: self.overlap,
            most_pairs: self.max_pairs.map_or(usual, |most| most as usize),
        };
        let report = app.collection(&self.paths, &options)?;
        self.format.print(&report, |page, report| {
            sizes(page, report);
            overlaps(page, report);
            report.plugin.iter().for_each(|line| super::plugin_line(page, line));
            page.warn_of(&report.problems);
        })?;
        Ok(report.ok.into())
    }
}

fn share(text: &str) -> Result<f64, String> {
    let share = text.parse().ok().filter(|&share| share > 0.0 && share <= 1.0);
    share.ok_or_else(|| tr!("cli-collection-bad-overlap"))
}

fn sizes(page: &mut Page, CollectionReport { size, .. }: &CollectionReport) {
    page.line(0, &tr!("cli-collection-total", count = size.skills.len()));
    let budgets = size.budgets.iter().map(|budget| {
        let verdict = match budget.over {
            true => (WARN, tr!("cli-collection-over", count = budget.used - budget.limit)),
            false => (GOOD, tr!("cli-collection-fits")),
        };
        let used = tr!("cli-collection-budget", used = budget.used, limit = budget.limit);
        [(BOLD, budget.harness.to_owned()), (PLAIN, used), verdict]
    });
    page.table(2, &budgets.collect::<Vec<_>>());

    page.heading(&tr!("cli-collection-costliest"));
    let mut skills: Vec<_> = size.skills.iter().collect();
    skills.sort_by_key(|skill| Reverse(skill.listed_chars));
    let costliest = skills.iter().take(COSTLIEST_SHOWN);
    let rows = costliest.map(|it| [(PLAIN, it.name.clone()), (PLAIN, it.listed_chars.to_string())]);
    page.table(2, &rows.collect::<Vec<_>>());

    if !size.truncated.is_empty() {
        page.heading(&tr!("cli-collection-cut-off"));
    }
    for skill in &size.truncated {
        let loss = tr!("cli-collection-cut", cut = skill.cut, chars = skill.chars);
        page.row(2, &[(PLAIN, &skill.name), (WARN, &loss)]);
    }
}

fn overlaps(page: &mut Page, report: &CollectionReport) {
    if report.overlaps.is_empty() && report.overlaps_omitted == 0 {
        return;
    }
    page.heading(&tr!("cli-collection-overlaps"));
    for pair in &report.overlaps {
        let names = tr!("cli-collection-pair", a = &pair.a, b = &pair.b);
        page.row(2, &[(WARN, &format!("{:.2}", pair.score)), (PLAIN, &names)]);
        for it in &pair.suggest {
            let text =
                tr!("cli-collection-suggestion", skill = &it.skill, query = &it.trigger.query);
            page.row(4, &[(SOFT, &text)]);
        }
    }
    if report.overlaps_omitted > 0 {
        page.line(2, &tr!("cli-collection-omitted", count = report.overlaps_omitted));
    }
    page.hint(tr!("cli-collection-near-miss-hint"));
}

#[derive(Args)]
pub struct NearMiss {
    /// The skill whose triggers get the query, by name or folder
    skill: PathBuf,
    /// The skill that the query belongs to
    other: PathBuf,
    #[command(flatten)]
    format: Format,
}

impl NearMiss {
    pub fn run(self, app: &App) -> Result<()> {
        let added = app.add_near_miss(&app.locate(&self.skill)?, &app.locate(&self.other)?)?;
        self.format.print(&added, |page, added| {
            page.line(0, &tr!("cli-near-miss-added", file = &added.file, query = &added.query));
        })
    }
}
