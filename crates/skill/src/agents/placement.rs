//! For each way of reaching a skill: which agents look there, and what they make of it.

use std::path::Path;

use skillmark_messages::tr;

use super::clashes::{self, Claim};
use super::readers::{Reader, Readers};
use super::switches::{Switch, Switches};
use super::{CLAUDE_CODE, LoadState, Location, Origin, Plugin, Scope, Traits, locks};
use crate::discovery::FoundSkill;
use crate::paths;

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
                    let name = match &traits.name {
                        Some(name) if !rules.named_by_folder => name.clone(),
                        _ => paths::file_name(path),
                    };
                    let location = self.locate(&reader, below, [path, &found.real], &name, traits);
                    self.note_source(&mut placement, &reader, below, path);
                    if rules.first_wins
                        && reader.plugin.is_none()
                        && location.state == LoadState::Active
                    {
                        let Reader { agent, rank, project, .. } = reader;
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

    fn locate(
        &self,
        reader: &Reader,
        below: &Path,
        folders: [&Path; 2],
        name: &str,
        traits: &Traits,
    ) -> Location {
        let rules = &self.agents.all[reader.agent].rules;
        let depth = below.iter().count();
        let is_hidden = below.iter().any(|name| name.as_encoded_bytes().starts_with(b"."));
        let out_of_reach = match reader.depth {
            Some([least, _]) if depth < least => Some(tr!("unloadable-no-folder")),
            Some([_, most]) if depth > most => Some(tr!("unloadable-too-deep", depth = most)),
            _ => (rules.skips_dot_folders && is_hidden).then(|| tr!("unloadable-dot-folder")),
        };
        let own_switch = || reader.switches.for_skill(&rules.id, name, folders);
        let switch = match &reader.plugin {
            Some(plugin) if rules.id == CLAUDE_CODE => plugin_switch(plugin, &reader.switches),
            Some(plugin) => plugin_switch(plugin, &reader.switches).or_else(own_switch),
            None => own_switch(),
        };
        // A skill that its owner turned off is not failing to load.
        let (state, reason) = match (switch, out_of_reach.or_else(|| traits.refusal(Some(rules)))) {
            (Some(Switch::Off { reason }), _) => (LoadState::Disabled, Some(reason)),
            (_, Some(refusal)) => (LoadState::Unloadable, Some(refusal)),
            (Some(Switch::Limited { caveat }), None) => (LoadState::Active, Some(caveat)),
            (None, None) => (LoadState::Active, traits.caveat(rules)),
        };
        let (path, agent) = (folders[0].to_owned(), Some(rules.id.clone()));
        Location { path, agent, scope: reader.scope, state, reason, in_use: reader.in_use }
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

fn plugin_switch(plugin: &Plugin, switches: &Switches) -> Option<Switch> {
    let name = &plugin.key;
    match switches.for_plugin(name) {
        Some((false, file)) => Some(Switch::Off {
            reason: tr!("off-plugin", plugin = name, file = file.display().to_string()),
        }),
        None if !plugin.on_by_default => {
            Some(Switch::Off { reason: tr!("off-plugin-default", plugin = name) })
        }
        _ => plugin.project.as_ref().map(|project| Switch::Limited {
            caveat: tr!("caveat-one-project", project = project.display().to_string()),
        }),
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
    }
}
