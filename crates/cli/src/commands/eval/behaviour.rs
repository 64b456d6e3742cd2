//! `eval behaviour`.

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use clap::Args;
use serde_json::json;
use skillmark_app::evals::Measure;
use skillmark_app::evals::behaviour::{BehaviourOptions, RawRequest};
use skillmark_app::evals::report::{holdout_card, scorecard};
use skillmark_app::evals::trials::kinds::behaviour::{
    BehaviourSummary, ScoredScenario, shown, signed,
};
use skillmark_app::views::ErrorCode;
use skillmark_app::{App, Error, Result, tr};

use super::args::RunArgs;
use crate::Outcome;
use crate::terminal::{self, BAD, BOLD, GOOD, PLAIN, Page, SOFT, WARN};

const RUN_ONLY: [&str; 8] =
    ["host", "model", "repeat", "graders", "changed", "shard", "stale", "validate"];

#[derive(Args)]
#[command(mut_arg("skills", |it| it.required_unless_present("raw")))]
pub struct Behaviour {
    #[command(flatten)]
    run: RunArgs,
    /// Graders of each pair: 1, or 3 for a majority [default: 1]
    #[arg(long, value_name = "N")]
    graders: Option<u32>,
    /// Only check evals/cases.yaml, with no agent
    #[arg(long, conflicts_with = "changed")]
    validate: bool,
    /// Score a raw result that was made elsewhere; - reads standard input
    #[arg(long, value_name = "FILE", group = "raw", conflicts_with_all = RUN_ONLY)]
    score: Option<PathBuf>,
    /// Judge such a result as a hold-out, for which any lift passes
    #[arg(long, value_name = "FILE", group = "raw", conflicts_with_all = RUN_ONLY)]
    holdout: Option<PathBuf>,
    /// Check that result's integrity, from the agent-*.jsonl files in this folder
    #[arg(long, value_name = "DIR", requires = "raw")]
    transcripts: Option<PathBuf>,
    /// Another path that no agent may have written under, as the transcripts spell it
    #[arg(long, value_name = "PATH", requires = "transcripts")]
    protect: Vec<String>,
}

impl Behaviour {
    pub fn run(self, app: &App) -> Result<Outcome> {
        if self.validate {
            return validate(app, &self.run);
        }
        let Some(file) = self.score.as_ref().or(self.holdout.as_ref()) else {
            let options = BehaviourOptions { graders: self.graders };
            return super::flow::measure(app, &self.run, Measure::Behaviour(options));
        };
        let request = RawRequest {
            name: file.display().to_string(),
            bytes: read(file)?,
            skills: app.select_skills(&self.run.skills)?,
            transcripts: self.transcripts,
            protected: self.protect,
        };
        let (json, card, passes) = if self.score.is_some() {
            let summary = app.score_behaviour(request)?;
            (json!(summary), scorecard(&summary), summary.gate.pass)
        } else {
            let report = app.judge_holdout(request)?;
            (json!(report), holdout_card(&report), report.outcome.passes())
        };
        if self.run.format.json {
            terminal::print_json(&json)
        } else {
            terminal::print_exact(&card)
        }?;
        Ok(passes.into())
    }
}

fn read(file: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let read = match file.to_str() {
        Some("-") => io::stdin().read_to_end(&mut bytes).map(|_| bytes),
        _ => std::fs::read(file),
    };
    read.map_err(|error| {
        let (path, cause) = (file.display().to_string(), error.to_string());
        Error::new(ErrorCode::Io, tr!("path-unreadable", path = path, cause = cause))
    })
}

fn validate(app: &App, args: &RunArgs) -> Result<Outcome> {
    let mut results = Vec::new();
    for id in app.select_skills(&args.skills)? {
        results.push((app.skill(&id)?.card.name, app.lint_scenarios(&id)?));
    }
    let ok = results.iter().all(|(_, problems)| problems.is_empty());
    let listed: Vec<_> = results
        .iter()
        .map(|(name, problems)| json!({ "name": name, "problems": problems }))
        .collect();
    args.format.print(&json!({ "ok": ok, "results": listed }), |page, _| {
        for (name, problems) in &results {
            let (style, key) = if problems.is_empty() {
                (GOOD, "behaviour-valid")
            } else {
                (BAD, "behaviour-invalid")
            };
            page.row(0, &[(BOLD, name), (style, &tr!(key))]);
            problems.iter().for_each(|problem| page.line(2, problem));
        }
    })?;
    Ok(ok.into())
}

/// What was lost to errors is for `resume`, and no edit would mend it.
pub fn hint_at_harden(summary: &BehaviourSummary, path: &str) {
    if !summary.gate.pass && summary.scenarios.iter().all(|it| it.lost_runs == 0) {
        terminal::hint(tr!("behaviour-harden-hint", path = path));
    }
}

pub fn render(page: &mut Page, summary: &BehaviourSummary) {
    let header =
        ["behaviour-scenario", "behaviour-treatment", "behaviour-baseline", "behaviour-delta"];
    let [a, b, c, d] = header.map(|key| (SOFT, tr!(key)));
    let row = |it: &ScoredScenario| {
        let dropped = it.error.as_ref().map(|error| tr!("behaviour-dropped", error = error));
        let remark = dropped.or(it.spread.map(|spread| spread.sentence())).unwrap_or_default();
        let style = if it.pass == Some(true) { GOOD } else { WARN };
        let (with, without) = (shown(it.treatment), shown(it.baseline));
        [
            (style, it.id.clone()),
            (PLAIN, with),
            (PLAIN, without),
            (PLAIN, signed(it.delta)),
            (SOFT, remark),
        ]
    };
    let rows =
        [[a, b, c, d, (SOFT, String::new())]].into_iter().chain(summary.scenarios.iter().map(row));
    page.table(2, &rows.collect::<Vec<_>>());
    for scenario in &summary.scenarios {
        for item in scenario.missed() {
            page.line(4, &tr!("behaviour-missed", id = &scenario.id, item = item));
        }
    }
    page.row(2, &[(if summary.gate.pass { GOOD } else { WARN }, &summary.verdict())]);
    for (reason, remedy) in summary.gate.reasons.iter().zip(&summary.gate.must_fix) {
        page.line(4, &format!("{reason} {remedy}"));
    }
    summary.notes.iter().for_each(|note| page.line(2, note));
}
