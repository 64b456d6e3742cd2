//! The library's skills, with what the agents make of them.

use std::path::Path;

use skillmark_skill::agents::{Placement, Readers};
use skillmark_skill::discovery::FoundSkill;

use super::{Assessment, Library, Survey};
use crate::lock;
use crate::views::Ownership;

pub struct Placed<'a> {
    pub found: &'a FoundSkill,
    pub assessment: &'a Assessment,
    pub placement: Placement,
}

impl Library {
    /// As [`Self::assessed`], with their locations. It reads the agents' settings as it needs them.
    pub fn place(&self) -> Vec<Placed<'_>> {
        self.place_within(None)
    }

    /// As [`Self::place`], as an agent that works in `project` sees them.
    pub fn place_within(&self, project: Option<&Path>) -> Vec<Placed<'_>> {
        self.place_together(self.assessed().collect(), project)
    }

    /// As [`Self::place`], as if there were no other skills.
    pub(super) fn place_only(&self, skills: &[usize]) -> Vec<Placed<'_>> {
        self.place_together(skills.iter().filter_map(|&it| self.skill(it)).collect(), None)
    }

    fn place_together<'a>(
        &self,
        skills: Vec<(&'a FoundSkill, &'a Assessment)>,
        project: Option<&Path>,
    ) -> Vec<Placed<'a>> {
        let traits: Vec<_> = skills.iter().map(|&(found, it)| (found, &it.traits)).collect();
        let placements = self.with_readers(project, |readers| readers.place(&traits));
        let placed = skills.into_iter().zip(placements).map(|((found, assessment), placement)| {
            let origin = self.survey.origins.get(&found.real).cloned().or(placement.origin);
            Placed { found, assessment, placement: Placement { origin, ..placement } }
        });
        placed.collect()
    }

    pub fn with_readers<R>(
        &self,
        project: Option<&Path>,
        read: impl FnOnce(&mut Readers) -> R,
    ) -> R {
        let Survey { agents, plugins, config, discovery, .. } = &*self.survey;
        let mut config = lock(config);
        let mut readers = Readers::within(project, agents, plugins, &mut config);
        discovery.plugin_folders.iter().for_each(|folder| readers.consider_plugin(folder));
        read(&mut readers)
    }
}

impl Placed<'_> {
    /// Names it across updates. A plugin's folder changes with its version, so that will not do.
    pub(super) fn lasting_key(&self) -> String {
        let Some(origin) =
            self.placement.origin.as_ref().filter(|_| self.placement.plugin.is_some())
        else {
            return crate::shown(&self.found.real);
        };
        let at = self.placement.locations.first();
        let project = at.and_then(|it| it.project.as_deref());
        serde_json::json!([
            at.map(|it| &it.agent),
            origin.source,
            self.assessment.name,
            project.map(crate::shown)
        ])
        .to_string()
    }

    pub fn ownership(&self, library: &Library) -> Ownership {
        self.chosen_ownership(library).unwrap_or_else(|| self.usual_ownership())
    }

    fn usual_ownership(&self) -> Ownership {
        let is_installed = self.placement.origin.is_some() || self.placement.read_only;
        if is_installed { Ownership::Installed } else { Ownership::Mine }
    }

    pub fn chosen_ownership(&self, library: &Library) -> Option<Ownership> {
        library.survey.settings.ownership.get(&*self.found.real.to_string_lossy()).copied()
    }

    /// A plugin's skill is `plugin:name`.
    pub fn name(&self) -> String {
        match &self.placement.plugin {
            Some(plugin) => format!("{plugin}:{}", self.assessment.name),
            None => self.assessment.name.clone(),
        }
    }
}
