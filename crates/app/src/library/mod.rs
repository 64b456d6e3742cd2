//! From folders on disk to cards.
//!
//! A [`Survey`] finds the skills, each gets an [`Assessment`] of its own files, and a [`Shelf`]
//! adds what depends on its neighbours: who loads it, its copies, its card and its Inbox rows.

mod assessment;
mod card;
mod entry;
mod fingerprint;
mod groups;
mod kin;
mod notices;
mod profile;
mod shelf;
mod suites;
mod survey;

use std::collections::HashMap;
use std::path::Path;

use rayon::prelude::*;
use skillmark_skill::agents::{Placement, Readers};
use skillmark_skill::discovery::FoundSkill;

use crate::goldens::TrustSnapshot;
use crate::projects::{Standing, roots_in};
use crate::views::Ownership;
use crate::{App, lock};
pub use assessment::Assessment;
pub use card::percent;
pub use entry::{Entry, Tag, id_of};
pub use fingerprint::Fingerprint;
pub use groups::Groups;
pub use kin::Kin;
pub use shelf::Shelf;
pub use suites::{Suite, check_suites};
pub use survey::{Scope, Survey};

pub struct Library {
    pub survey: Survey,
    /// One for each of the survey's skills. `None` until it has been read.
    pub assessments: Vec<Option<Assessment>>,
    pub suites: Vec<Suite>,
    pub projects: Vec<Standing>,
    trust: TrustSnapshot,
}

/// A skill with what the agents make of it.
pub struct Placed<'a> {
    pub found: &'a FoundSkill,
    pub assessment: &'a Assessment,
    pub placement: Placement,
}

impl Library {
    /// Finds and assesses everything in `scope`.
    pub fn scan(app: &App, scope: &Scope) -> Self {
        let mut library = Self::from_index(app, scope);
        library.verify(app, &(0..library.assessments.len()).collect::<Vec<_>>());
        library
    }

    /// Finds the skills and takes the index's word for them, until [`Self::verify`] checks it.
    pub fn from_index(app: &App, scope: &Scope) -> Self {
        let survey = Survey::take(app, scope);
        let folders: Vec<_> =
            survey.discovery.skills.iter().map(|skill| skill.real.as_path()).collect();
        let assessments = app.index.assessments(&folders).unwrap_or_else(|error| {
            tracing::warn!(%error, "reading every skill again");
            vec![None; folders.len()]
        });
        let (suites, projects) = Default::default();
        let mut library = Self { survey, assessments, suites, projects, trust: app.trust() };
        library.check_suites(app);
        library.check_projects(app);
        library
    }

    /// Reads again those of `skills` whose files have changed, and counts them.
    pub fn verify(&mut self, app: &App, skills: &[usize]) -> usize {
        let (found, now) = (&self.survey.discovery.skills, app.now());
        let renew = |&index: &usize| {
            let known = self.assessments[index].as_ref();
            Some((index, Assessment::renew(known, &found[index], &self.trust, now)?))
        };
        let renewed: Vec<_> = skills.par_iter().filter_map(renew).collect();
        let rows: Vec<(&Path, _)> =
            renewed.iter().map(|(index, it)| (&*found[*index].real, it)).collect();
        if let Err(error) = app.index.save_assessments(&rows) {
            tracing::warn!(%error, "the index was not updated");
        }
        let count = renewed.len();
        for (index, assessment) in renewed {
            self.assessments[index] = Some(assessment);
        }
        count
    }

    pub fn check_suites(&mut self, app: &App) {
        self.suites = check_suites(app, &self.survey.nodes);
    }

    pub fn check_projects(&mut self, app: &App) {
        let roots = roots_in(&self.survey);
        self.projects = roots.par_iter().filter_map(|root| Standing::of(app, root)).collect();
    }

    /// The real folder of each generated skill, with that of its source.
    pub fn generated(&self) -> HashMap<&Path, &Path> {
        let copies = self.projects.iter().flat_map(|project| &project.copies);
        copies.map(|(copy, source)| (&**copy, &**source)).collect()
    }

    /// The skills that have been read, in the survey's order.
    pub fn assessed(&self) -> impl Iterator<Item = (&FoundSkill, &Assessment)> {
        let pairs = self.survey.discovery.skills.iter().zip(&self.assessments);
        pairs.filter_map(|(found, assessment)| Some((found, assessment.as_ref()?)))
    }

    /// As [`Self::assessed`], with their locations. It reads the agents' settings as it needs them.
    pub fn place(&self) -> Vec<Placed<'_>> {
        self.place_within(None)
    }

    /// As [`Self::place`], as an agent that works in `project` sees them.
    pub fn place_within(&self, project: Option<&Path>) -> Vec<Placed<'_>> {
        let traits: Vec<_> = self.assessed().map(|(found, it)| (found, &it.traits)).collect();
        let placed =
            self.assessed().zip(self.with_readers(project, |readers| readers.place(&traits)));
        let mut placed: Vec<_> = placed
            .map(|((found, assessment), placement)| Placed { found, assessment, placement })
            .collect();
        for Placed { found, placement, .. } in &mut placed {
            let recorded = self.survey.origins.get(&found.real).cloned();
            placement.origin = recorded.or(placement.origin.take());
        }
        placed
    }

    pub fn with_readers<R>(
        &self,
        project: Option<&Path>,
        read: impl FnOnce(&mut Readers) -> R,
    ) -> R {
        let Survey { agents, plugins, config, discovery, .. } = &self.survey;
        let mut config = lock(config);
        let mut readers = Readers::within(project, agents, plugins, &mut config);
        discovery.plugin_folders.iter().for_each(|folder| readers.consider_plugin(folder));
        read(&mut readers)
    }
}

impl Placed<'_> {
    /// Names it across updates. A plugin's folder changes with its version, so that will not do.
    fn lasting_key(&self) -> String {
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

    pub fn usual_ownership(&self) -> Ownership {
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
