use std::path::{Path, PathBuf};

use clap::Args;
use serde_json::json;
use skillmark_app::reports::{FreshReport, FreshResult, hash_dir, hash_file};
use skillmark_app::{App, Error, Result, Verdict, tr};

use super::{Format, words};
use crate::terminal::{self, Page};
use crate::{Outcome, gate};

#[derive(Args)]
pub struct Fresh {
    /// Skills by folder or name, or folders to search for skills and eval nodes; with none, everything installed
    #[arg(group = "what")]
    paths: Vec<PathBuf>,
    /// Check one ACED eval node
    #[arg(long, value_name = "DIR", group = "what")]
    node: Option<Option<PathBuf>>,
    /// Print a file's hash as a result record states it
    #[arg(long, value_name = "PATH", group = "what")]
    hash_file: Option<Option<PathBuf>>,
    /// Print a folder's hash as a result record states it
    #[arg(long, value_name = "PATH", group = "what")]
    hash_dir: Option<Option<PathBuf>>,
    /// Also require this pass rate, from 0 to 1; by default, anything above 0
    #[arg(long, value_name = "RATE", value_parser = rate)]
    min_pass_rate: Option<f64>,
    /// Fail only on results that got worse since this ref's merge base
    #[arg(long, value_name = "REF", conflicts_with_all = ["node", "hash_file", "hash_dir"])]
    base: Option<String>,
    #[command(flatten)]
    format: Format,
}

impl Fresh {
    pub fn run(self, app: &App) -> Result<Outcome> {
        let report = match (&self.node, &self.hash_file, &self.hash_dir) {
            (_, Some(path), _) => return self.print_hash(hash_file(given(path, "--hash-file")?)?),
            (_, _, Some(path)) => return self.print_hash(hash_dir(given(path, "--hash-dir")?)?),
            (Some(node), ..) => app.fresh_node(given(node, "--node")?)?,
            _ => app.fresh(
                &app.folders_for_names(&self.paths)?,
                self.base.clone(),
                self.min_pass_rate,
            )?,
        };
        self.format.print(&report, as_text)?;
        terminal::warn_of(&report.undecided);
        let mut met = report.undecided.is_empty();
        for result in &report.results {
            let is_current = result.verdict == Verdict::Current;
            let shortfall = result.shortfall(self.min_pass_rate).filter(|_| is_current);
            met &= is_current && shortfall.is_none();
            shortfall.iter().for_each(|cause| {
                terminal::tell(&tr!("in-file", path = &result.target, cause = cause))
            });
        }
        Ok(report.gate.map_or(met, |gate| gate.regressions.is_empty()).into())
    }

    fn print_hash(&self, sha256: String) -> Result<Outcome> {
        self.format.print(&json!({ "sha256": sha256 }), |page, _| page.line(0, &sha256))?;
        Ok(Outcome::Met)
    }
}

/// ACED's checker exits 1 when a flag lacks its path, where a usage error would be 2.
fn given<'a>(path: &'a Option<PathBuf>, flag: &str) -> Result<&'a Path> {
    path.as_deref().ok_or_else(|| Error::refused(tr!("cli-needs-path", flag = flag)))
}

fn rate(text: &str) -> Result<f64, String> {
    text.parse().ok().filter(|rate| (0.0..=1.0).contains(rate)).ok_or_else(|| tr!("cli-bad-rate"))
}

fn as_text(page: &mut Page, report: &FreshReport) {
    for (index, result) in report.results.iter().enumerate() {
        if index > 0 {
            page.blank();
        }
        one_result(page, result);
    }
    if report.gate.is_some() {
        page.blank();
        gate::summary(page, report.gate.as_ref(), None);
    }
    page.warn_of(&report.problems);
}

/// Scripts read these labels, so they are a format and are never translated.
fn one_result(page: &mut Page, result: &FreshResult) {
    page.line(0, &format!("target: {}", result.target));
    page.row(
        0,
        &[(words::verdict_style(result.verdict), &format!("verdict: {}", result.verdict.as_str()))],
    );
    page.line(0, &result.reason);
    result.skipped.iter().for_each(|file| page.line(0, &format!("skipped (unreadable): {file}")));
    result
        .mismatched
        .iter()
        .for_each(|input| page.line(0, &format!("no longer matching: {input}")));
    result
        .records
        .iter()
        .for_each(|record| page.line(0, &format!("result: {}", words::outcome(record))));
    for suite in result.records.iter().filter_map(|record| record.suite.as_ref()) {
        page.line(0, &format!("health: {}", suite.health.label().to_lowercase()));
    }
    result.notes.iter().for_each(|note| page.line(0, &format!("note: {note}")));
    page.warn_of(&result.unreadable);
}
