//! The skills that one agent meets when it is started in one folder.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::path::Path;

use skillmark_checks::listing::{Allowed, Candidate};
use skillmark_skill::agents::{
    CODEX, ConfigFiles, InstalledAgent, Limit, LoadState, Location, Scope, SwitchPosition,
};
use skillmark_skill::paths;

use crate::library::{Placed, id_of};

pub(super) struct Sight<'a> {
    pub agent: &'a InstalledAgent,
    pub project: Option<&'a Path>,
    pub loaded: Vec<Met<'a>>,
    /// Those that it loses to another of the same name.
    pub outranked: Vec<Met<'a>>,
    /// Those that are turned off or that it refuses.
    absent: Vec<Met<'a>>,
}

/// A skill, by the best way that the agent has to it.
pub(super) struct Met<'a> {
    pub skill: &'a Placed<'a>,
    pub location: &'a Location,
    pub plugin: Option<&'a str>,
    /// As the agent knows it, with its plugin's prefix.
    pub name: String,
}

impl<'a> Sight<'a> {
    pub fn of(agent: &'a InstalledAgent, project: Option<&'a Path>, placed: &'a [Placed]) -> Self {
        let searched = project.map(|project| agent.searched_from(project)).unwrap_or_default();
        let is_here = |location: &&Location| {
            location.agent.as_ref() == Some(&agent.rules.id)
                && location.project.as_deref().is_none_or(|its| searched.contains(&its))
        };
        let mut manifests = ConfigFiles::default();
        let meet = |skill: &'a Placed| {
            let locations = skill.placement.locations.iter().filter(is_here);
            let mut met = Met::new(agent, skill, locations.min_by_key(|it| preference(it))?);
            if agent.rules.id == CODEX && met.plugin.is_none() {
                met.name =
                    prefixed(namespace(&skill.found.real, &mut manifests).as_deref(), met.name);
            }
            Some(met)
        };
        let mut met: Vec<_> = placed.iter().filter_map(meet).collect();
        // Of two with equal rank, the one nearer to where the agent starts.
        met.sort_by_key(|it| Reverse(it.location.project.as_ref().map(|it| it.iter().count())));

        let mut sight =
            Self { agent, project, loaded: Vec::new(), outranked: Vec::new(), absent: Vec::new() };
        let mut taken = HashSet::new();
        for skill in met {
            let group = match skill.location.state {
                LoadState::Active if !agent.rules.first_wins => &mut sight.loaded,
                LoadState::Active if taken.insert(skill.name.clone()) => &mut sight.loaded,
                LoadState::Active | LoadState::Shadowed => &mut sight.outranked,
                LoadState::Disabled | LoadState::Unloadable => &mut sight.absent,
            };
            group.push(skill);
        }
        sight
    }

    /// One for each of `loaded`.
    pub fn candidates(&self) -> Vec<Candidate<'a>> {
        self.loaded.iter().map(Met::candidate).collect()
    }

    pub fn absent(&self, state: LoadState) -> impl Iterator<Item = &Met<'a>> {
        self.absent.iter().filter(move |it| it.location.state == state)
    }
}

/// Codex names a skill after the nearest plugin manifest, whether or not that plugin is installed.
pub(crate) fn namespace(skill: &Path, manifests: &mut ConfigFiles) -> Option<String> {
    let mut files = skill.ancestors().flat_map(|folder| {
        [".codex-plugin/plugin.json", ".claude-plugin/plugin.json"].map(|file| folder.join(file))
    });
    files.find_map(|file| Some(manifests.read(&file)["name"].as_str()?.to_owned()))
}

/// One folder behind several links loads once.
fn preference(location: &Location) -> (u8, bool) {
    let state = match location.state {
        LoadState::Active => 0,
        LoadState::Shadowed => 1,
        LoadState::Disabled => 2,
        LoadState::Unloadable => 3,
    };
    (state, location.scope == Scope::Plugin)
}

impl<'a> Met<'a> {
    fn new(agent: &InstalledAgent, skill: &'a Placed<'a>, location: &'a Location) -> Self {
        let plugin = skill.placement.plugin.as_deref().filter(|_| location.scope == Scope::Plugin);
        let declared =
            skill.assessment.traits.name.clone().filter(|_| !agent.rules.named_by_folder);
        let name = declared.unwrap_or_else(|| paths::file_name(&location.path));
        Self { skill, location, plugin, name: prefixed(plugin, name) }
    }

    pub fn id(&self) -> String {
        id_of(&self.skill.found.real)
    }

    /// The names by which a transcript may speak of it.
    pub fn names(&self) -> [String; 3] {
        let [folder, declared] =
            [paths::file_name(&self.location.path), self.skill.assessment.name.clone()]
                .map(|name| prefixed(self.plugin, name));
        [folder, declared, self.name.clone()]
    }

    pub fn position(&self) -> SwitchPosition {
        match self.location.limit {
            None => SwitchPosition::On,
            Some(Limit::NameOnly) => SwitchPosition::NameOnly,
            Some(Limit::ManualOnly) => SwitchPosition::ManualOnly,
        }
    }

    fn candidate(&self) -> Candidate<'a> {
        Candidate {
            name: self.name.clone(),
            plugin: self.plugin,
            description: self.skill.assessment.description.as_deref(),
            traits: &self.skill.assessment.traits,
            folder: &self.location.path,
            scope: self.location.scope,
            allowed: Allowed::from(self.position()),
        }
    }
}

pub(crate) fn prefixed(plugin: Option<&str>, name: String) -> String {
    plugin.iter().fold(name, |name, plugin| format!("{plugin}:{name}"))
}
