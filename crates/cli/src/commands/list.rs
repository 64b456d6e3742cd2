use std::collections::HashMap;
use std::path::PathBuf;

use anstyle::Style;
use clap::Args;
use skillmark_app::reports::{ListReport, ListedSkill};
use skillmark_app::{App, Level, LoadState, Result, tr};
use skillmark_messages::Join;

use super::{Format, words};
use crate::terminal::{self, BOLD, PLAIN, Page, SOFT};

/// In a narrower terminal, each skill would take two lines.
const WIDTH_FOR_PATHS: usize = 140;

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
    let has_room = terminal::width().is_none_or(|width| width >= WIDTH_FOR_PATHS);
    let row = |skill: &ListedSkill| {
        let name = match above(skill) {
            Some(_) => format!("└ {}", skill.name),
            None => skill.name.clone(),
        };
        let place = (SOFT, if has_room { skill.path.clone() } else { String::new() });
        if skill.generated_from.is_some() {
            let what = (SOFT, tr!("projects-list-generated"));
            return [(SOFT, name), what, (PLAIN, String::new()), agents(skill), place];
        }
        let never_run = skill.level == Level::Tested && !skill.measured;
        let level = if never_run { tr!("level-tested-never-run") } else { skill.level.label() };
        let result = if skill.measured { skill.freshness.label() } else { tr!("status-no-result") };
        [
            (BOLD, name),
            (PLAIN, level),
            (words::verdict_style(skill.freshness), result),
            agents(skill),
            place,
        ]
    };
    page.table(0, &under_their_parents(&report.skills).into_iter().map(row).collect::<Vec<_>>());
    let count = report.skills.iter().filter(|skill| skill.generated_from.is_none()).count();
    page.line(0, &tr!("cli-skill-count", count = count));
    page.warn_of(&report.problems);
    if report.skills.is_empty() {
        page.hint(tr!("cli-no-skills-hint"));
    } else if !has_room {
        page.hint(tr!("cli-list-hint"));
    }
}

/// The path of the skill that it is shown under.
fn above(skill: &ListedSkill) -> Option<&String> {
    skill.generated_from.as_ref().or(skill.parent.as_ref())
}

/// By path, with each nested or generated skill right after the one above it.
fn under_their_parents(skills: &[ListedSkill]) -> Vec<&ListedSkill> {
    let parents: HashMap<_, _> =
        skills.iter().filter_map(|it| Some((&it.path, above(it)?))).collect();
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
    (style, names.join_items().trim().to_owned())
}
