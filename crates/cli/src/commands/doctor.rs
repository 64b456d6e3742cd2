use std::path::PathBuf;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde::Serialize;
use skillmark_app::gate::{GateOptions, RegressionKind, SourceLines};
use skillmark_app::reports::{DoctorOptions, DoctorReport, Fixable};
use skillmark_app::{App, Level, Result, tr};

use super::eval::Running;
use super::fixes::Fixing;
use super::sources::Fetching;
use super::{Format, context, words};
use crate::Outcome;
use crate::gate::{self, Gating, Output, Style};
use crate::terminal::{self, BOLD, GOOD, Page, SOFT, WARN};

#[derive(Args)]
pub struct Doctor {
    /// Skills by folder or name, folders to search, or sources; with none, everything installed
    paths: Vec<PathBuf>,
    /// The level that every skill must hold for exit 0 [default: its folder's, or skill]
    #[arg(long)]
    #[arg(value_parser = PossibleValuesParser::new(["skill", "tested", "superskill"]).try_map(|name| name.parse::<Level>()))]
    level: Option<Level>,
    /// Count only goldens sealed by a trusted key, and only current results
    #[arg(long)]
    strict: bool,
    /// Also require a result of `eval behaviour` that passes and is current
    #[arg(long, alias = "require-behavior", conflicts_with = "run")]
    require_behaviour: bool,
    /// Also trust the keys in this allowed_signers file
    #[arg(long, value_name = "FILE")]
    signers: Vec<PathBuf>,
    /// Fail if a level is lower than in this earlier report of --json
    #[arg(long, value_name = "FILE")]
    baseline_json: Option<PathBuf>,
    #[command(flatten)]
    fetching: Fetching,
    #[command(flatten)]
    gating: Gating,
    #[command(flatten)]
    fixing: Fixing,
    #[command(flatten)]
    running: Running,
    #[command(flatten)]
    output: Output,
}

#[derive(Serialize)]
struct Answer<'a> {
    #[serde(flatten)]
    report: &'a DoctorReport,
    #[serde(skip_serializing_if = "Option::is_none")]
    fixes: Option<serde_json::Value>,
}

impl Doctor {
    pub fn run(mut self, app: &App) -> Result<Outcome> {
        self.paths = app.folders_for_names(&self.paths)?;
        let gate = GateOptions { signers: self.signers, ..self.gating.options() };
        let style = self.output.style();
        let acts = self.running.run || self.fixing.fix || gate.needs_git();
        let judged = self.fetching.paths(app, &self.paths, acts)?;
        if self.running.run {
            let format = Format { json: style == Style::Json };
            return self.running.run(app, &self.paths, gate, self.fixing.yes, &format);
        }
        let fixes = self.fixing.run(app, &self.paths, &gate, style != Style::Text)?;
        let (target, strict, baseline) = (self.level, self.strict, self.baseline_json);
        let options = DoctorOptions {
            target,
            strict,
            require_behaviour: self.require_behaviour,
            baseline,
            gate,
        };
        let mut report = app.doctor(&judged.paths, &options)?;
        report.ok &= judged.faults.is_empty();
        report.problems.extend(judged.faults);
        match style {
            Style::Json => terminal::print_json(&Answer { report: &report, fixes })?,
            Style::Text => {
                as_text(&report).print()?;
                if fixes.is_none() && !judged.has_sources {
                    hint_at_fixes(app.fixable(&report));
                }
            }
            Style::Sarif | Style::Github => {
                let remarks = gate::remarks(&report.problems, report.gate.as_ref());
                gate::annotate(style, "doctor", &report.annotations(), &remarks)?;
            }
        }
        Ok(Outcome::of_report(report.ok, report))
    }
}

fn as_text(report: &DoctorReport) -> Page {
    let mut page = Page::default();
    for skill in &report.skills {
        let style = if skill.score.level >= skill.target { GOOD } else { WARN };
        let target = tr!("cli-gate-target", level = skill.target.label());
        let target = if skill.target == report.target { "" } else { &target };
        let level = skill.score.level.label();
        page.row(0, &[(BOLD, &skill.name), (style, &level), (SOFT, target), (SOFT, &skill.path)]);
        let source = Some(SourceLines::of(&skill.path));
        words::findings_in(&mut page, &skill.score, skill.target, source);
        skill
            .behaviour
            .iter()
            .for_each(|it| page.row(2, &[(if it.ok { GOOD } else { WARN }, &it.message)]));
        page.blank();
    }
    if !report.skills.is_empty() {
        totals(&mut page, report);
    }
    report.plugin.iter().for_each(|line| context::plugin_line(&mut page, line));
    let worse = report.gate.iter().flat_map(|gate| &gate.regressions);
    let is_listed = |path: &str| {
        worse.clone().any(|it| it.kind == RegressionKind::LevelDropped && it.path == path)
    };
    for drop in report.drops.iter().flatten().filter(|drop| !is_listed(&drop.path)) {
        page.row(0, &[(BOLD, &drop.name), (WARN, &drop.message()), (SOFT, &drop.path)]);
    }
    gate::summary(&mut page, report.gate.as_ref(), report.project.as_deref());
    page.warn_of(&report.problems);
    page
}

fn totals(page: &mut Page, report: &DoctorReport) {
    let at = |level| report.skills.iter().filter(|skill| skill.score.level == level).count();
    let short = report.skills.iter().filter(|skill| skill.score.level < skill.target).count();
    page.line(
        0,
        &tr!(
            "cli-doctor-totals",
            count = report.skills.len(),
            superskill = at(Level::Superskill),
            tested = at(Level::Tested),
            skill = at(Level::Skill),
            none = at(Level::None),
        ),
    );
    let is_uniform = report.skills.iter().all(|skill| skill.target == report.target);
    let verdict = if is_uniform { "cli-doctor-verdict" } else { "cli-gate-targets" };
    page.line(0, &tr!(verdict, short = short, level = report.target.label()));
    if report.skills.iter().any(|skill| skill.behaviour.is_some()) {
        let short = report.skills.iter().flat_map(|it| &it.behaviour).filter(|it| !it.ok).count();
        page.line(0, &tr!("behaviour-required-short", short = short));
        if short > 0 {
            page.hint(tr!("behaviour-required-hint"));
        }
    }
}

fn hint_at_fixes(Fixable { safe, needs_review }: Fixable) {
    if safe > 0 {
        terminal::hint(tr!("cli-gate-fix-hint", count = safe));
    } else if needs_review > 0 {
        terminal::hint(tr!("cli-gate-fix-all-hint", count = needs_review));
    }
}
