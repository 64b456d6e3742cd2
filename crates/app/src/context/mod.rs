//! What each agent really sees.

mod clashes;
mod format;
mod report;
mod sight;
#[cfg(test)]
mod tests;
mod trim;
mod wording;

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashSet};
use std::path::Path;

use format::Setup;
use sight::{Met, Sight};
use skillmark_checks::listing::SkillListing;
use skillmark_skill::agents::{InstalledAgent, LoadState};

use crate::library::{Library, Placed, Scope};
use crate::switching::{SwitchPosition, agent_named};
use crate::usage::Usage;
use crate::{App, Result, folder_argument, shown};
pub use report::*;
pub(crate) use sight::{namespace, prefixed};
pub use skillmark_checks::listing::ListedAs;

const MOST_UNUSED: usize = 10;

impl App {
    /// The listing that an agent's model gets. Uses are those that [`Self::read_usage`] has stored.
    pub fn context(&self, query: &ContextQuery) -> Result<ContextReport> {
        let project =
            query.project.as_deref().map(|it| folder_argument(Path::new(it))).transpose()?;
        let project = project.as_deref();
        let library = Library::watched(self, &self.scope_seen_from(project));
        let placed = library.place_within(project);
        let choices = agents_in_use(&library, &placed);
        let agents = &library.survey.agents;
        let named = query.agent.as_deref().map(|name| agent_named(agents, name)).transpose()?;
        let agent = named.or(choices.first().copied()).unwrap_or(&agents.all[0]);

        let sight = Sight::of(agent, project, &placed);
        let setup = Setup::read(self, &library, &sight);
        let listing = setup.format.list(&sight.candidates());
        let counts = self.usage_counts();
        let usage: Vec<_> =
            sight.loaded.iter().map(|it| counts.of(&agent.rules.id, &it.names())).collect();
        let skills = rows(&sight, &listing, &usage);
        let limit = setup.format.budget();
        Ok(ContextReport {
            agent: agent.rules.id.clone(),
            agent_name: agent.rules.name.clone(),
            project: project.map(shown),
            agents: choices.iter().map(|it| ContextAgent::of(it)).collect(),
            projects: projects(&library, &placed),
            headline: wording::headline(agent, &listing, limit),
            estimate: wording::estimate(agent, &setup.format),
            wanted: listing.wanted(),
            used: listing.used(),
            reserved: listing.reserved,
            over_budget: limit.is_some_and(|limit| listing.wanted() > limit),
            clashes: clashes::of(&sight),
            unloadable: sight.absent(LoadState::Unloadable).map(ContextAbsence::of).collect(),
            disabled: sight.absent(LoadState::Disabled).map(ContextAbsence::of).collect(),
            unused: costliest_unused(&skills),
            skills,
            trim: trim::find(&sight, &setup, &listing, &usage),
            budget: limit.zip(setup.source).map(|(limit, source)| ContextBudget { limit, source }),
            problems: library.survey.problems(),
        })
    }

    /// `None` unless some agent's budget costs a skill part of its line, outside any project.
    ///
    /// Like the Library that shows it, it takes the monitor's or the index's word for each skill.
    pub fn context_headline(&self) -> Option<ContextHeadline> {
        // Until a monitor's first scan has ended there is none, rather than a second scan.
        let library = if self.monitor.is_connected() {
            self.monitor.library()?.with_present_settings(self)
        } else {
            Library::from_index(self, &Scope::installed())
        };
        let placed = library.place();
        let headline = |agent: &InstalledAgent| {
            let sight = Sight::of(agent, None, &placed);
            let format = Setup::read(self, &library, &sight).format;
            let limit = format.budget()?;
            let listing = format.list(&sight.candidates());
            Some(ContextHeadline {
                agent: agent.rules.id.clone(),
                text: wording::headline(agent, &listing, Some(limit)),
                squeezed: listing.squeezed().count(),
                total: listing.lines.len(),
            })
        };
        let headlines = agents_in_use(&library, &placed).into_iter().filter_map(headline);
        headlines.filter(|it| it.squeezed > 0).min_by_key(|it| Reverse(it.squeezed))
    }

    /// The projects that [`ContextReport::projects`] offers.
    pub fn context_projects(&self) -> Vec<String> {
        let library = Library::watched(self, &Scope::installed());
        projects(&library, &library.place())
    }

    /// Everything installed, and the folders that agents read in `project`.
    pub(crate) fn scope_seen_from(&self, project: Option<&Path>) -> Scope {
        let folders = |project| {
            self.agents().all.iter().flat_map(|agent| agent.project_folders(project)).collect()
        };
        Scope { installed: true, paths: project.map(folders).unwrap_or_default() }
    }
}

/// Those that are on this computer or stand for a folder's readers. Those with skills come first.
fn agents_in_use<'a>(library: &'a Library, placed: &[Placed]) -> Vec<&'a InstalledAgent> {
    let locations = placed.iter().flat_map(|skill| &skill.placement.locations);
    let with_skills: HashSet<_> =
        locations.filter(|it| it.in_use).filter_map(|it| it.agent.as_ref()).collect();
    let all = library.survey.agents.all.iter();
    let mut agents: Vec<_> =
        all.filter(|it| it.detected || with_skills.contains(&it.rules.id)).collect();
    agents.sort_by_key(|agent| !with_skills.contains(&agent.rules.id));
    agents
}

/// The folders that the user added, and the projects found in them.
fn projects(library: &Library, placed: &[Placed]) -> Vec<String> {
    let locations = placed.iter().flat_map(|skill| &skill.placement.locations);
    let mut all: BTreeSet<_> = locations.filter_map(|it| it.project.as_deref()).collect();
    let added = || library.survey.settings.folders.iter().map(Path::new);
    all.retain(|project| added().any(|folder| project.starts_with(folder)));
    all.extend(added());
    all.into_iter().filter(|folder| folder.is_dir()).map(shown).collect()
}

fn rows(sight: &Sight, listing: &SkillListing, usage: &[Usage]) -> Vec<ContextRow> {
    let rows = listing.lines.iter().map(|line| {
        let skill = &sight.loaded[line.candidate];
        ContextRow {
            id: skill.id(),
            name: skill.name.clone(),
            path: shown(&skill.location.path),
            plugin: skill.plugin.map(str::to_owned),
            listed: line.listed,
            reason: line.cause.map(|cause| wording::cause(sight.agent, cause)),
            line: line.text.clone(),
            cost: line.cost,
            wanted: line.wanted,
            position: skill.position(),
            usage: usage[line.candidate],
        }
    });
    rows.collect()
}

fn costliest_unused(rows: &[ContextRow]) -> Vec<String> {
    let is_wasted = |row: &&ContextRow| {
        let is_unused = matches!(row.usage, Usage::Counted { uses: 0, .. });
        is_unused && row.wanted > 0 && row.position == SwitchPosition::On
    };
    let mut unused: Vec<_> = rows.iter().filter(is_wasted).collect();
    unused.sort_by_key(|row| Reverse(row.wanted));
    unused.iter().take(MOST_UNUSED).map(|row| row.id.clone()).collect()
}

impl ContextAgent {
    fn of(agent: &InstalledAgent) -> Self {
        Self { id: agent.rules.id.clone(), name: agent.rules.name.clone() }
    }
}

impl ContextAbsence {
    fn of(skill: &Met) -> Self {
        Self {
            id: skill.id(),
            name: skill.name.clone(),
            path: shown(&skill.location.path),
            plugin: skill.plugin.map(str::to_owned),
            reason: skill.location.reason.clone().unwrap_or_default(),
        }
    }
}
