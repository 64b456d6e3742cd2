//! What a run cost.

use std::path::PathBuf;

use clap::Args;
use skillmark_app::plans::{PlanLedger, PlanSpend, PlanTokens, Workplace};
use skillmark_app::{App, Environment, tr};

use super::Result;
use super::show::fact;
use crate::commands::Format;
use crate::terminal::{PLAIN, Page, SOFT};

#[derive(Args)]
pub struct Ledger {
    /// A closed run, as `plan list` names it. By default the live run, or else the latest
    #[arg(long, value_name = "NAME")]
    archive: Option<String>,
    /// Add up this one Claude Code session instead
    #[arg(long, value_name = "FILE", conflicts_with = "archive")]
    transcript: Option<PathBuf>,
}

impl Ledger {
    pub fn run(
        self,
        workplace: &Workplace,
        environment: Environment,
        format: &Format,
    ) -> Result<()> {
        let ledger = match (self.transcript, self.archive) {
            (Some(transcript), _) => PlanLedger::of_transcript(&transcript)?,
            (None, None) => App::open(environment)?.ledger_of_run(&workplace.find_latest()?),
            (None, name) => {
                App::open(environment)?.ledger_of_run(&workplace.find(name.as_deref())?)
            }
        };
        Ok(format.print(&ledger, as_text)?)
    }
}

fn as_text(page: &mut Page, PlanLedger { topic, total, main, agents, note, .. }: &PlanLedger) {
    topic.iter().for_each(|topic| page.heading(topic));
    let [elapsed, calls, tokens] =
        [tr!("plan-ledger-elapsed"), tr!("plan-ledger-tool-calls"), tr!("plan-ledger-tokens")];
    fact(page, &elapsed, &recorded(total.elapsed_ms.map(duration)));
    fact(page, &calls, &recorded(total.tool_calls));
    fact(page, &tokens, &recorded(total.tokens.map(token_kinds)));
    if !agents.is_empty() {
        let titles = [tr!("plan-ledger-who"), elapsed, calls, tokens, tr!("plan-ledger-share")];
        let mut rows = vec![titles.map(|title| (SOFT, title))];
        rows.push(cells(tr!("plan-ledger-main"), main).map(|cell| (PLAIN, cell)));
        rows.extend(
            agents.iter().map(|it| cells(it.label.clone(), &it.spend).map(|it| (PLAIN, it))),
        );
        page.blank();
        page.table(2, &rows);
    }
    if let Some(note) = note {
        page.blank();
        page.line(0, note);
    }
}

fn cells(who: String, spend: &PlanSpend) -> [String; 5] {
    [
        who,
        recorded(spend.elapsed_ms.map(duration)),
        recorded(spend.tool_calls),
        recorded(spend.tokens.map(|tokens| tokens.total)),
        recorded(spend.share.map(|share| format!("{:.0}%", share * 100.0))),
    ]
}

fn recorded(figure: Option<impl ToString>) -> String {
    figure.map_or_else(|| tr!("plan-not-recorded"), |figure| figure.to_string())
}

fn token_kinds(it: PlanTokens) -> String {
    let (read, written) = (it.cache_read, it.cache_written);
    let PlanTokens { total, input, output, .. } = it;
    tr!(
        "plan-ledger-token-kinds",
        total = total,
        input = input,
        output = output,
        read = read,
        written = written
    )
}

fn duration(milliseconds: u64) -> String {
    match milliseconds / 1000 {
        0..60 => format!("{:.1}s", milliseconds as f64 / 1000.0),
        seconds @ 60..3600 => format!("{}m{}s", seconds / 60, seconds % 60),
        seconds => format!("{}h{}m", seconds / 3600, seconds / 60 % 60),
    }
}
