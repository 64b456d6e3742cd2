//! What is printed around a kind's summary.

use anstyle::Style;
use skillmark_app::evals::trials::runner::RunConditions;
use skillmark_app::evals::{RunEnding, RunInfo, RunReport, RunState, RunSummary, SkillRun};
use skillmark_app::{Result, tr};

use crate::Outcome;
use crate::commands::Format;
use crate::terminal::{self, BOLD, GOOD, PLAIN, Page, SOFT, WARN};

pub fn print(report: &RunReport, format: &Format) -> Result<Outcome> {
    format.print(report, |page, report| skills(page, &report.results))?;
    for result in &report.results {
        match (&result.run, &result.skipped) {
            (Some(run), _) => tell_next_step(run),
            (None, Some(reason)) if format.json && !result.met => {
                terminal::tell(&tr!("run-estimate-skipped", name = &result.name, reason = reason));
            }
            _ => {}
        }
        if let Some(RunSummary::Behaviour(summary)) = &result.summary {
            super::behaviour::hint_at_harden(summary, &result.path);
        }
    }
    Ok(Outcome::of_run(report.ending, report.results.iter().all(|result| result.met)))
}

pub fn skills<'a>(page: &mut Page, results: impl IntoIterator<Item = &'a SkillRun>) {
    for (index, result) in results.into_iter().enumerate() {
        if index > 0 {
            page.blank();
        }
        one_skill(page, result);
    }
}

pub fn nothing_changed(format: &Format) -> Result<Outcome> {
    let report = RunReport { ending: RunEnding::Done, results: Vec::new() };
    format.say(&report, tr!("run-nothing-changed")).map(|()| Outcome::Met)
}

fn one_skill(page: &mut Page, result: &SkillRun) {
    match &result.run {
        Some(run) => one_run(page, run, result.summary.as_ref()),
        None => page.row(0, &[(BOLD, &result.name), (SOFT, &result.path)]),
    }
    result.skipped.iter().for_each(|reason| page.line(2, reason));
    for file in result.record_file.iter() {
        page.row(2, &[(SOFT, &tr!("run-record-at", path = file))]);
    }
}

pub fn one_run(page: &mut Page, run: &RunInfo, summary: Option<&RunSummary>) {
    let (style, state) = state(run);
    page.row(0, &[(BOLD, &run.name), (PLAIN, &run.kind), (style, &state)]);
    page.row(2, &[(SOFT, &conditions(&run.agent, run.model_resolved.as_ref()))]);
    summary.iter().for_each(|summary| super::summary(page, summary));
    let cost = run.cost_usd.map(dollars).unwrap_or_default();
    let counts = tr!("run-counts", valid = run.valid, planned = run.planned, errors = run.errors);
    page.row(2, &[(PLAIN, &counts), (SOFT, &cost)]);
    if run.reused > 0 {
        page.line(2, &tr!("run-reused", count = run.reused));
    }
    run.notes.iter().for_each(|note| page.line(2, note));
    page.row(2, &[(SOFT, &tr!("run-archive-at", path = &run.folder))]);
}

pub fn tell_next_step(run: &RunInfo) {
    if let Some(reason) = &run.reason {
        terminal::tell(&tr!("in-file", path = &run.name, cause = reason));
    }
    run.advice.iter().filter(|advice| !advice.is_empty()).cloned().for_each(terminal::hint);
    if run.can_resume {
        terminal::hint(tr!("run-resume-hint", run = terminal::for_shell(&run.folder)));
    } else if run.shard.is_some() && run.state == RunState::Finished {
        terminal::hint(tr!("run-merge-hint"));
    }
}

pub fn state(run: &RunInfo) -> (Style, String) {
    let (style, state) = match run.state {
        RunState::Running => (PLAIN, tr!("run-state-running")),
        RunState::Finished => (GOOD, tr!("run-state-finished")),
        RunState::Incomplete => (WARN, tr!("run-state-incomplete")),
        RunState::Stopped => (WARN, tr!("run-state-stopped")),
        RunState::Interrupted => (WARN, tr!("run-state-interrupted")),
    };
    match run.shard {
        Some(shard) => (style, tr!("run-state-of-shard", state = state, shard = shard.to_string())),
        None => (style, state),
    }
}

pub fn conditions(it: &RunConditions, resolved: Option<&String>) -> String {
    let host = it.host_version.iter().fold(it.host.clone(), |host, it| format!("{host} {it}"));
    let model = resolved.or(it.model.as_ref()).cloned().unwrap_or_else(|| tr!("run-usual-model"));
    tr!("run-conditions", host = host, model = model, backend = &it.backend)
}

pub fn dollars(amount: f64) -> String {
    // What cost something must not read as free.
    let places = if amount < 0.1 { 4 } else { 2 };
    tr!("run-dollars", amount = format!("{amount:.places$}"))
}
