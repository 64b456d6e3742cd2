//! What is printed between the questions, and after them.

use skillmark_app::evals::gauntlet::{GauntletReport, PreparedGauntlet};
use skillmark_app::evals::{RunEnding, SkillEstimate, SkillRun};
use skillmark_app::{Result, tr};
use skillmark_messages::Join;

use crate::commands::eval::{estimate, printing};
use crate::terminal::{self, BOLD, PLAIN, Page, SOFT, WARN};

const NAMES_SHOWN: usize = 3;

pub fn title(page: &mut Page, text: &str) {
    page.blank();
    page.row(0, &[(BOLD.underline(), text)]);
}

/// The first few names, and how many follow.
pub fn some_of<'a>(names: impl Iterator<Item = &'a String>) -> String {
    let names: Vec<_> = names.map(String::as_str).collect();
    match names.len().checked_sub(NAMES_SHOWN) {
        Some(more @ 2..) => {
            tr!("guided-some-names", names = names[..NAMES_SHOWN].join_items(), more = more)
        }
        _ => names.join_items(),
    }
}

/// Returns whether there are any.
pub fn commands(prepared: &PreparedGauntlet) -> Result<bool> {
    let skills = prepared.estimates().flat_map(|(_, estimate)| &estimate.skills);
    let skills: Vec<_> = skills.filter(|skill| !skill.commands.is_empty()).collect();
    if skills.is_empty() {
        return Ok(false);
    }
    let mut page = Page::default();
    page.blank();
    page.line(0, &tr!("guided-commands"));
    for SkillEstimate { name, commands, .. } in skills {
        commands.iter().for_each(|command| page.row(2, &[(BOLD, name), (WARN, command)]));
    }
    page.print().map(|()| true)
}

pub fn estimate(prepared: &PreparedGauntlet) -> Result<()> {
    let mut page = Page::default();
    title(&mut page, &tr!("guided-estimate"));
    for (layer, run) in prepared.estimates() {
        page.row(0, &[(BOLD, &layer.title())]);
        for skill in run.skills.iter().filter(|skill| skill.skipped.is_none()) {
            page.line(2, &estimate::headline(skill));
            estimate::details(skill).for_each(|line| page.row(4, &[(SOFT, &line)]));
        }
        skipped(&mut page, &run.skills);
    }
    let agent = prepared.estimates().take(1).flat_map(|(_, run)| estimate::of_agents(run));
    agent.for_each(|line| page.line(0, &line));
    let total = tr!(
        "run-estimate",
        trials = prepared.total(|it| it.trials),
        calls = prepared.total(|it| it.calls),
        minutes = prepared.total(|it| it.minutes),
    );
    page.row(0, &[(BOLD, &total)]);
    page.row(2, &[(SOFT, &tr!("guided-will-file"))]);
    page.print()
}

/// One line for each reason, as most skills share one: they have no contracts.
fn skipped(page: &mut Page, skills: &[SkillEstimate]) {
    let mut skipped: Vec<_> =
        skills.iter().filter_map(|it| Some((it.skipped.as_ref()?, &it.name))).collect();
    skipped.sort();
    for alike in skipped.chunk_by(|a, b| a.0 == b.0) {
        let names = some_of(alike.iter().map(|(_, name)| *name));
        page.line(2, &tr!("run-estimate-skipped", name = names, reason = alike[0].0));
    }
}

pub fn findings(GauntletReport { layers, filed, .. }: &GauntletReport) -> Result<()> {
    let mut page = Page::default();
    for (layer, report) in layers {
        // The estimate has named what was skipped, unless a stop is the reason.
        let is_news = |it: &&SkillRun| it.run.is_some() || report.ending != RunEnding::Done;
        let results: Vec<_> = report.results.iter().filter(is_news).collect();
        if !results.is_empty() {
            title(&mut page, &layer.title());
        }
        printing::skills(&mut page, results);
    }
    if filed.iter().any(Result::is_ok) {
        title(&mut page, &tr!("guided-reports"));
    }
    for it in filed.iter().flatten() {
        page.row(0, &[(BOLD, &it.name), (SOFT, it.note.as_deref().unwrap_or_default())]);
        for file in [&it.report, &it.scorecard] {
            page.row(2, &[(PLAIN, &file.display().to_string())]);
        }
    }
    page.print()?;
    let results = layers.iter().flat_map(|(_, report)| &report.results);
    results.flat_map(|result| &result.run).for_each(printing::tell_next_step);
    if filed.is_empty() {
        terminal::tell(&tr!("guided-not-filed"));
    }
    Ok(())
}
