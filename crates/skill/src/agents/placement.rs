//! For each way of reaching a skill: which agents look there, and what they make of it.

use std::path::Path;

use skillmark_messages::tr;

use super::clashes::{self, Claim};
use super::readers::{Reader, Readers};
use super::{
    Agent, Handle, Limit, LoadState, Location, Origin, Scope, Setting, SwitchPosition, Traits,
    locks,
};
use crate::discovery::FoundSkill;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Placement {
    pub locations: Vec<Location>,
    /// The name of the plugin that it belongs to.
    pub plugin: Option<String>,
    pub origin: Option<Origin>,
    /// It lies in a folder that an agent or an administrator rewrites.
    pub read_only: bool,
    /// The skills that win over it, by index.
    pub shadowed_by: Vec<usize>,
}

impl Readers<'_> {
    /// A placement for each skill, in order. They are placed together because names can clash.
    pub fn place(&mut self, skills: &[(&FoundSkill, &Traits)]) -> Vec<Placement> {
        let mut claims = Vec::new();
        let mut placements = Vec::with_capacity(skills.len());
        for (skill, (found, traits)) in skills.iter().enumerate() {
            let mut placement = Placement::default();
            for path in &found.paths {
                let before = placement.locations.len();
                for (reader, below) in self.readers_above(path) {
                    let rules = &self.agents.all[reader.agent].rules;
                    let handle = self.handle(&reader, below, [path, &found.real], traits);
                    let name = handle.name.clone();
                    let location = locate(handle, &reader, rules, traits);
                    self.note_source(&mut placement, &reader, below, path);
                    if rules.first_wins
                        && reader.plugin.is_none()
                        && location.state == LoadState::Active
                    {
                        let Reader { agent, rank, project, is_in_view, .. } = reader;
                        // Seen from one project, its skills are always there.
                        let project = project.filter(|_| !is_in_view);
                        let location = placement.locations.len();
                        claims.push(Claim { agent, name, rank, project, skill, location });
                    }
                    placement.locations.push(location);
                }
                if placement.locations.len() == before {
                    placement.locations.push(unread_location(path, traits));
                }
            }
            placements.push(placement);
        }
        clashes::settle(claims, &mut placements);
        placements
    }

    fn note_source(
        &mut self,
        placement: &mut Placement,
        reader: &Reader,
        below: &Path,
        path: &Path,
    ) {
        if let Some(plugin) = &reader.plugin {
            placement.plugin = Some(plugin.name.clone());
            placement.read_only |= plugin.origin.is_some();
            placement.origin = plugin.origin.clone().or(placement.origin.take());
        } else if matches!(reader.scope, Scope::Managed | Scope::Bundled) {
            placement.read_only = true;
        } else if placement.origin.is_none()
            && placement.locations.last().is_none_or(|last| last.path != path)
            && let Some(folder_name) = below.iter().next()
            // A project's bare `skills/` is its author's source, whatever a lock says.
            && reader.project.as_ref().is_none_or(|project| !path.starts_with(project.join("skills")))
        {
            let (project, environment) = (reader.project.as_deref(), &self.agents.environment);
            placement.origin =
                locks::origin(&folder_name.to_string_lossy(), project, environment, self.config);
        }
    }
}

fn locate(handle: Handle, reader: &Reader, rules: &Agent, traits: &Traits) -> Location {
    let setting = reader.switches.setting(&handle);
    let limit = setting.position.limit();
    let only_project = handle.plugin.as_ref().and(handle.project.as_deref());
    let caveat = || match (limit, only_project) {
        (Some(Limit::NameOnly), _) => Some(tr!("caveat-name-only")),
        (Some(Limit::ManualOnly), _) => Some(tr!("caveat-manual")),
        (None, Some(project)) => {
            Some(tr!("caveat-one-project", project = project.display().to_string()))
        }
        (None, None) if handle.plugin.is_some() => traits.caveat_in_plugin(rules),
        (None, None) => traits.caveat(rules),
    };
    let (state, reason) = match (setting.position, &handle.refusal) {
        // A skill that its owner turned off is not failing to load.
        (SwitchPosition::Off, _) => (LoadState::Disabled, Some(why_off(setting, &handle))),
        (_, Some(refusal)) => (LoadState::Unloadable, Some(refusal.clone())),
        (_, None) => (LoadState::Active, caveat()),
    };
    let Handle { path, agent, project, in_use, .. } = handle;
    Location {
        path,
        agent: Some(agent),
        scope: reader.scope,
        state,
        reason,
        in_use,
        project,
        limit,
    }
}

fn why_off(setting: Setting, skill: &Handle) -> String {
    let file = setting.file.map(|file| file.display().to_string());
    match (skill.plugin.as_ref().filter(|_| setting.by_plugin), file) {
        (Some(plugin), Some(file)) => tr!("off-plugin", plugin = &plugin.key, file = file),
        (Some(plugin), None) => tr!("off-plugin-default", plugin = &plugin.key),
        (None, file) => tr!("off-in-settings", file = file.unwrap_or_default()),
    }
}

fn unread_location(path: &Path, traits: &Traits) -> Location {
    let reason = traits.refusal(None);
    let state = if reason.is_some() { LoadState::Unloadable } else { LoadState::Active };
    Location {
        path: path.to_owned(),
        agent: None,
        scope: Scope::Folder,
        state,
        reason,
        in_use: true,
        project: None,
        limit: None,
    }
}
