//! Switching as the command line asks for it: skills by name or path, for any number of agents.

use std::path::{Path, PathBuf};

use skillmark_messages::Join;
use skillmark_skill::agents::{Handle, InstalledAgent, SwitchPosition};
use skillmark_skill::paths;

use super::stock::Stock;
use super::{SwitchPlan, SwitchRequest, agent_named};
use crate::library::{Library, id_of};
use crate::locate::is_path;
use crate::{App, Error, Result, folder_argument, shown, tr};

pub struct NamedSwitch {
    /// Each is a skill's name or its folder.
    pub skills: Vec<PathBuf>,
    /// With none, every agent on this computer that loads the skill.
    pub agents: Vec<String>,
    pub project: Option<PathBuf>,
    pub position: SwitchPosition,
}

impl App {
    /// One scan serves all the skills. The project need not be one that the user added.
    pub fn plan_named_switch(&self, order: &NamedSwitch) -> Result<SwitchPlan> {
        let project = order.project.as_deref().map(folder_argument).transpose()?;
        let mut scope = self.scope_seen_from(project.as_deref());
        for folder in order.skills.iter().filter(|it| is_path(it)) {
            scope.paths.push(folder_argument(folder)?);
        }
        let library = Library::scan(self, &scope);
        let stock = Stock::of(&library);
        let named = order.agents.iter().map(|name| agent_named(stock.agents, name));
        let named: Vec<_> = named.collect::<Result<_>>()?;
        let search = Search { stock: &stock, agents: &named, project: project.as_deref() };

        let mut requests = Vec::new();
        for argument in &order.skills {
            let skill = search.skill(argument)?;
            requests.extend(search.agents_for(skill, order.position)?.iter().map(|agent| {
                SwitchRequest {
                    skills: vec![stock.skills[skill].id.clone()],
                    agent: agent.rules.id.clone(),
                    project: project.as_deref().map(shown),
                    position: order.position,
                }
            }));
        }
        SwitchPlan::from_stock(&stock, &library.survey.settings.folders, &requests)
    }
}

struct Search<'a> {
    stock: &'a Stock<'a>,
    agents: &'a [&'a InstalledAgent],
    project: Option<&'a Path>,
}

impl<'a> Search<'a> {
    fn skill(&self, argument: &Path) -> Result<usize> {
        let name = argument.to_string_lossy();
        if is_path(argument) {
            let real = paths::real(argument).map_err(|error| Error::reading(argument, &error))?;
            let no_skill = |_| Error::not_found(tr!("not-a-skill", path = &*name));
            return self.stock.find(&id_of(&real)).map_err(no_skill);
        }
        let skills = &self.stock.skills;
        let is_called_so = |handle: &Handle| {
            name.ends_with(&handle.name)
                && (handle.plugin.is_none() && handle.name == name
                    || self.stock.name_of(handle) == name)
        };
        let mut found: Vec<_> = (0..skills.len())
            .filter(|&it| skills[it].name == name || skills[it].handles.iter().any(is_called_so))
            .collect();
        // Of several, the one that is meant is the one that these agents meet here.
        let best = found.iter().map(|&skill| self.nearness(skill)).max();
        found.retain(|&skill| Some(self.nearness(skill)) == best);
        // A renamed copy still declares the name, but an agent that goes by folders has its own.
        let is_known_so = |&skill: &usize| {
            skills[skill].handles.iter().any(|it| self.is_asked(it) && is_called_so(it))
        };
        if found.iter().any(is_known_so) {
            found.retain(is_known_so);
        }
        let Some(&first) = found.first() else {
            let error = Error::not_found(tr!("skill-unknown", name = &*name));
            return Err(error.with_hint(tr!("skill-by-path-hint")));
        };
        let is_switched_along = |&other: &usize| {
            let mut handles = self.stock.handles(first, self.project);
            other == first || handles.any(|handle| id_of(&handle.real) == skills[other].id)
        };
        if best == Some(Nearness::Unread) || found.iter().all(is_switched_along) {
            return Ok(first);
        }
        let folders = found.iter().filter_map(|&skill| skills[skill].handles.first());
        let folders: Vec<_> = folders.map(|handle| shown(&handle.path)).collect();
        let error = tr!("skill-ambiguous", name = &*name, paths = folders.join_items());
        Err(Error::invalid(error).with_hint(tr!("skill-by-path-hint")))
    }

    fn is_asked(&self, handle: &Handle) -> bool {
        self.agents.is_empty() && handle.in_use
            || self.agents.iter().any(|agent| agent.rules.id == handle.agent)
    }

    fn nearness(&self, skill: usize) -> Nearness {
        let of = |handle: &Handle| match (&handle.project, self.project) {
            _ if !self.is_asked(handle) => Nearness::Unread,
            (None, _) => Nearness::Everywhere,
            (Some(_), Some(project)) if handle.is_seen_from(project) => Nearness::ThisProject,
            (Some(_), _) => Nearness::AnotherProject,
        };
        self.stock.skills[skill].handles.iter().map(of).max().unwrap_or(Nearness::Unread)
    }

    fn agents_for(
        &self,
        skill: usize,
        position: SwitchPosition,
    ) -> Result<Vec<&'a InstalledAgent>> {
        if !self.agents.is_empty() {
            return Ok(self.agents.to_vec());
        }
        let handles: Vec<_> = self.stock.handles(skill, self.project).collect();
        let meeting = |counts: &dyn Fn(&InstalledAgent, &Handle) -> bool| {
            let meets = |agent: &&InstalledAgent| {
                handles
                    .iter()
                    .any(|it| it.agent == agent.rules.id && it.in_use && counts(agent, it))
            };
            Some(self.stock.agents.all.iter().filter(meets).collect::<Vec<_>>())
                .filter(|agents| !agents.is_empty())
        };
        let has_position = |agent: &InstalledAgent| {
            position.limit().is_none()
                || agent.switch_kind().is_some_and(|kind| kind.positions().contains(&position))
        };
        // Where no agent can do it, they are all asked, so that each says why not.
        meeting(&|agent, handle| handle.refusal.is_none() && has_position(agent))
            .or_else(|| meeting(&|_, _| true))
            .ok_or_else(|| {
                Error::refused(tr!("switch-no-agent", skill = &self.stock.skills[skill].name))
            })
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Nearness {
    Unread,
    AnotherProject,
    Everywhere,
    ThisProject,
}
