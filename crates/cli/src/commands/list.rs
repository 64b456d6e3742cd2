use std::collections::HashMap;
use std::path::PathBuf;

use anstyle::Style;
use clap::Args;
use skillmark_app::reports::{ListReport, ListedSkill};
use skillmark_app::{App, Level, LoadState, Result, tr};

use super::{Format, words};
use crate::terminal::{self, BOLD, PLAIN, Page, SOFT};

#[derive(Args)]
pub struct List {
    /// Folders to search; with none, every agent's folders and those that you added
    paths: Vec<PathBuf>,
    #[command(flatten)]
    format: Format,
}

impl List {
    pub fn run(self, app: &App) -> Result<()> {
        self.format.print(&app.list(&self.paths)?, as_text)
    }
}

fn as_text(page: &mut Page, report: &ListReport) {
    let row = |skill: &ListedSkill| {
        let name =
            if skill.parent.is_some() { format!("└ {}", skill.name) } else { skill.name.clone() };
        let never_run = skill.level == Level::Tested && !skill.measured;
        let level = if never_run { tr!("level-tested-never-run") } else { skill.level.label() };
        let result = if skill.measured { skill.freshness.label() } else { tr!("status-no-result") };
        [
            (BOLD, name),
            (PLAIN, level),
            (words::verdict_style(skill.freshness), result),
            agents(skill),
            (SOFT, skill.path.clone()),
        ]
    };
    page.table(0, &under_their_parents(&report.skills).into_iter().map(row).collect::<Vec<_>>());
    page.line(0, &tr!("cli-skill-count", count = report.skills.len()));
    terminal::warn_of(&report.problems);
    if report.skills.is_empty() {
        terminal::hint(tr!("cli-no-skills-hint"));
    }
}

/// By path, with each nested skill right after the one that it lies in.
fn under_their_parents(skills: &[ListedSkill]) -> Vec<&ListedSkill> {
    let parents: HashMap<_, _> =
        skills.iter().filter_map(|it| Some((&it.path, it.parent.as_ref()?))).collect();
    let mut sorted: Vec<_> = skills.iter().collect();
    sorted.sort_by_cached_key(|skill| {
        let mut lineage = vec![&skill.path];
        // Links can put two skills inside each other.
        while let Some(parent) = parents.get(lineage[0]).filter(|it| !lineage.contains(it)) {
            lineage.insert(0, parent);
        }
        lineage
    });
    sorted
}

/// The agents on this computer that reach it, with the state wherever that is not "active".
fn agents(skill: &ListedSkill) -> (Style, String) {
    let (mut style, mut names) = (PLAIN, Vec::new());
    for location in skill.locations.iter().filter(|location| location.in_use) {
        let mut name = location.agent.clone().unwrap_or_default();
        if location.state != LoadState::Active {
            let (state_style, state) = words::load_state(location.state);
            (style, name) = (state_style, format!("{name} ({state})"));
        }
        if !name.is_empty() && !names.contains(&name) {
            names.push(name);
        }
    }
    (style, names.join(", ").trim().to_owned())
}
