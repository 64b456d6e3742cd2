//! `eval probe`.

use clap::Args;
use skillmark_app::evals::Measure;
use skillmark_app::evals::probe::ProbeOptions;
use skillmark_app::evals::trials::kinds::probe::{ProbeSide, ProbeSummary};
use skillmark_app::{App, Result, tr};
use skillmark_messages::{Join, clipped};

use super::args::RunArgs;
use super::triggers::listing_mode;
use crate::Outcome;
use crate::terminal::{BOLD, PLAIN, Page, SOFT};

/// `--json` has the whole text.
const WIDEST: usize = 160;

#[derive(Args)]
pub struct Probe {
    #[command(flatten)]
    run: RunArgs,
}

impl Probe {
    pub fn run(self, app: &App) -> Result<Outcome> {
        super::flow::measure(app, &self.run, Measure::Probe(ProbeOptions {}))
    }
}

pub fn render(page: &mut Page, summary: &ProbeSummary) {
    for (heading, side) in
        [("probe-with", &summary.with_skill), ("probe-without", &summary.without_skill)]
    {
        page.row(2, &[(BOLD, &tr!(heading))]);
        match side {
            Some(side) => page.table(
                4,
                &rows(side).map(|(key, text)| [(SOFT, tr!(key)), (PLAIN, shortened(text))]),
            ),
            None => page.line(4, &tr!("trigger-not-measured")),
        }
    }
    page.line(2, &tr!("probe-conclusion", finding = summary.headline()));
    listing_mode(page, summary.with_skill.as_ref().and_then(|side| side.lists_descriptions));
}

fn rows(side: &ProbeSide) -> [(&'static str, String); 4] {
    let action =
        side.first_action.as_ref().map(|action| format!("{}: {}", action.kind, action.detail));
    [
        ("probe-first-action", action.unwrap_or_default()),
        ("probe-read-skill", tr!(if side.read_skill { "probe-seen" } else { "probe-not-seen" })),
        ("probe-files", side.created_files.join_items()),
        ("probe-answer", side.final_message.split_whitespace().collect::<Vec<_>>().join(" ")),
    ]
}

fn shortened(text: String) -> String {
    if text.is_empty() { tr!("probe-none") } else { clipped(&text, WIDEST).into_owned() }
}
