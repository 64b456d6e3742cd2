//! What an agent's settings know a skill by.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use skillmark_messages::tr;

use super::readers::{Reader, Readers};
use super::{Plugin, Traits};
use crate::discovery::FoundSkill;
use crate::paths;

/// One skill, as one agent meets it in one place.
#[derive(Debug, Clone)]
pub struct Handle {
    /// The agent's id.
    pub agent: String,
    /// What that agent calls it, without its plugin's name.
    pub name: String,
    /// Its folder as the agent reaches it.
    pub path: PathBuf,
    pub real: PathBuf,
    /// The only project in which the agent finds it here.
    pub project: Option<PathBuf>,
    pub plugin: Option<Arc<Plugin>>,
    /// Why the agent will not load it, whatever its switch says.
    pub refusal: Option<String>,
    pub in_use: bool,
}

impl Readers<'_> {
    /// A handle for each agent that looks where the skill is, by each path that leads to it.
    pub fn handles(&mut self, found: &FoundSkill, traits: &Traits) -> Vec<Handle> {
        let mut handles = Vec::new();
        for path in &found.paths {
            for (reader, below) in self.readers_above(path) {
                handles.push(self.handle(&reader, below, [path, &found.real], traits));
            }
        }
        handles
    }

    pub(super) fn handle(
        &self,
        reader: &Reader,
        below: &Path,
        [path, real]: [&Path; 2],
        traits: &Traits,
    ) -> Handle {
        let rules = &self.agents.all[reader.agent].rules;
        let depth = below.iter().count();
        let is_hidden = below.iter().any(|name| name.as_encoded_bytes().starts_with(b"."));
        let out_of_reach = match reader.depth {
            Some([least, _]) if depth < least => Some(tr!("unloadable-no-folder")),
            Some([_, most]) if depth > most => Some(tr!("unloadable-too-deep", depth = most)),
            _ => (rules.skips_dot_folders && is_hidden).then(|| tr!("unloadable-dot-folder")),
        };
        Handle {
            agent: rules.id.clone(),
            name: match &traits.name {
                Some(name) if !rules.named_by_folder => name.clone(),
                _ => paths::file_name(path),
            },
            path: path.to_owned(),
            real: real.to_owned(),
            project: reader.project.clone(),
            plugin: reader.plugin.clone(),
            refusal: out_of_reach.or_else(|| traits.refusal(Some(rules))),
            in_use: reader.in_use,
        }
    }
}

impl Handle {
    /// Whether an agent that is started in `project` finds the skill here.
    pub fn is_seen_from(&self, project: &Path) -> bool {
        self.project.as_deref().is_none_or(|own| is_within(project, own))
    }
}

/// Agents look for skills in the folders above the one that they are started in, too.
pub(super) fn is_within(project: &Path, outer: &Path) -> bool {
    let both_real = || paths::real(project).ok().zip(paths::real(outer).ok());
    project.starts_with(outer) || both_real().is_some_and(|(inner, outer)| inner.starts_with(outer))
}
