//! The flags and the forms of output that `doctor`, `audit` and `fresh` share.

mod github;
mod sarif;
pub mod snippet;

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use skillmark_app::gate::{Annotation, GateOptions, GateReport};
use skillmark_app::{Problem, Result, tr};

use crate::terminal::{self, BOLD, GOOD, PLAIN, Page, SOFT, WARN};
use snippet::visible;

#[derive(Args)]
pub struct Gating {
    /// Only the skills that git shows as changed; with no paths, in this repository
    #[arg(long)]
    changed: bool,
    /// Fail only on what got worse since this ref's merge base, by this ref's settings
    #[arg(long, value_name = "REF")]
    base: Option<String>,
    /// Use the settings and accepted findings in this folder's skillmark.json
    #[arg(long, value_name = "DIR")]
    project: Option<PathBuf>,
}

#[derive(Args)]
pub struct Output {
    /// The form of the report
    #[arg(long, default_value = "text")]
    format: Style,
    /// The same as --format json
    #[arg(long, conflicts_with = "format")]
    json: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Style {
    Text,
    Json,
    Sarif,
    Github,
}

impl Gating {
    pub fn options(self) -> GateOptions {
        let Self { changed, base, project } = self;
        GateOptions { changed, base, project, signers: Vec::new() }
    }
}

impl Output {
    pub fn style(&self) -> Style {
        if self.json { Style::Json } else { self.format }
    }
}

/// What a reviewer should know that is about no line.
pub fn remarks(problems: &[Problem], gate: Option<&GateReport>) -> Vec<String> {
    let of_gate = gate.into_iter().flat_map(|gate| removals(gate).chain(gate.notes.clone()));
    problems.iter().map(terminal::in_file).chain(of_gate).collect()
}

/// Prints SARIF, or else workflow commands.
pub fn annotate(style: Style, command: &str, all: &[Annotation], remarks: &[String]) -> Result<()> {
    match style {
        Style::Sarif => terminal::print_json(&sarif::Log::of(command, all, remarks)),
        _ => terminal::print_exact(&github::commands(all, remarks)),
    }
}

/// The last lines of a report in text.
pub fn summary(page: &mut Page, gate: Option<&GateReport>, project: Option<&str>) {
    project.iter().for_each(|file| page.row(0, &[(SOFT, &tr!("cli-gate-project", file = *file))]));
    let Some(gate) = gate else { return };
    removals(gate).for_each(|line| page.line(0, &line));
    if gate.touched == 0 && gate.removed.is_empty() && gate.regressions.is_empty() {
        page.line(0, &tr!("cli-gate-untouched"));
    }
    match &gate.base {
        Some(base) if gate.regressions.is_empty() => {
            page.row(0, &[(GOOD, &tr!("cli-gate-no-worse", base = base))]);
        }
        Some(base) => page.row(0, &[(WARN, &tr!("cli-gate-worse", base = base))]),
        None => {}
    }
    for it in &gate.regressions {
        let place = it.file.iter().zip(it.line).map(|(file, line)| format!("{file}:{line}"));
        let place = visible(&place.collect::<String>());
        let rule: String = it.rule.iter().map(|rule| format!("[{rule}]")).collect();
        let (name, message) = (visible(&it.name), visible(&it.message));
        page.row(2, &[(BOLD, &name), (PLAIN, &place), (PLAIN, &message), (SOFT, &rule)]);
    }
    gate.notes.iter().cloned().for_each(|note| page.warn(note));
}

fn removals(gate: &GateReport) -> impl Iterator<Item = String> {
    gate.removed.iter().map(|it| tr!("cli-gate-removed", name = &it.name, path = &it.path))
}
