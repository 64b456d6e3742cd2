//! A library's skills, with what each agent's settings know them by.

use std::cell::RefCell;
use std::collections::HashMap;
use std::path::Path;

use skillmark_skill::agents::{Agents, CODEX, ConfigFiles, Handle, InstalledAgent};

use super::SwitchedSkill;
use crate::context::{namespace, prefixed};
use crate::library::{Kin, Library, Placed, id_of};
use crate::{Error, Result, tr};

pub(super) struct Stock<'a> {
    pub agents: &'a Agents,
    pub skills: Vec<Stocked>,
    by_id: HashMap<String, usize>,
    kin: Kin,
    manifests: RefCell<ConfigFiles>,
}

pub(super) struct Stocked {
    pub id: String,
    /// As it is listed: a plugin's skill is `plugin:name`.
    pub name: String,
    pub plugin: Option<String>,
    pub handles: Vec<Handle>,
}

impl<'a> Stock<'a> {
    pub fn of(library: &'a Library) -> Self {
        let placed = library.place();
        let names: Vec<_> = placed.iter().map(Placed::name).collect();
        let kin = Kin::of(&placed, &names, &[], &library.projects);
        let skills: Vec<_> = library.with_readers(None, |readers| {
            let stocked = |(skill, name): (&Placed, String)| Stocked {
                id: id_of(&skill.found.real),
                name,
                plugin: skill.placement.plugin.clone(),
                handles: readers.handles(skill.found, &skill.assessment.traits),
            };
            placed.iter().zip(names).map(stocked).collect()
        });
        let by_id = skills.iter().enumerate().map(|(index, it)| (it.id.clone(), index)).collect();
        Self { agents: &library.survey.agents, skills, by_id, kin, manifests: RefCell::default() }
    }

    pub fn find(&self, id: &str) -> Result<usize> {
        self.by_id.get(id).copied().ok_or_else(|| Error::not_found(tr!("skill-gone")))
    }

    /// The skill and those that are identical to it.
    pub fn copies(&self, skill: usize) -> &[usize] {
        self.kin.copies(skill)
    }

    /// The ways in which agents meet the skill, seen from `project` if there is one.
    ///
    /// Identical copies share a card, and so a switch; but not those in other projects.
    pub fn handles(&self, skill: usize, project: Option<&Path>) -> impl Iterator<Item = &Handle> {
        let own = &self.skills[skill].handles;
        let counts = move |handle: &&Handle| match project {
            Some(project) => handle.is_seen_from(project),
            None if own.is_empty() => handle.project.is_none(),
            None => own.iter().any(|own| own.project == handle.project),
        };
        self.copies(skill).iter().flat_map(|&copy| &self.skills[copy].handles).filter(counts)
    }

    /// What the handle's agent calls it, and so what Context shows.
    pub fn name_of(&self, handle: &Handle) -> String {
        let prefix = match &handle.plugin {
            Some(plugin) => Some(plugin.name.clone()),
            None if handle.agent == CODEX => {
                namespace(&handle.real, &mut self.manifests.borrow_mut())
            }
            None => None,
        };
        prefixed(prefix.as_deref(), handle.name.clone())
    }

    /// By the agent's name for it, where the agent meets it.
    pub fn describe(&self, skill: usize, agent: &InstalledAgent) -> SwitchedSkill {
        let mut handles = self.skills[skill].handles.iter().chain(self.handles(skill, None));
        let known_as = handles.find(|it| it.agent == agent.rules.id).map(|it| self.name_of(it));
        let Stocked { id, name, plugin, .. } = &self.skills[skill];
        SwitchedSkill {
            id: id.clone(),
            name: known_as.unwrap_or_else(|| name.clone()),
            agent: agent.rules.id.clone(),
            agent_name: agent.rules.name.clone(),
            plugin: plugin.clone(),
        }
    }
}
