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
mod placed;
mod profile;
mod shelf;
mod shelver;
mod suites;
mod survey;
mod ties;

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

use rayon::prelude::*;
use skillmark_skill::discovery::FoundSkill;

use crate::App;
use crate::goldens::TrustSnapshot;
use crate::projects::{Standing, roots_in};
pub use assessment::Assessment;

pub use entry::{Entry, Tag, id_of};
pub use fingerprint::Fingerprint;
pub use groups::Groups;
pub use kin::Kin;
pub use notices::by_urgency;
pub use placed::Placed;
pub use shelf::Shelf;
pub use suites::{Suite, check_suites};
pub use survey::{Scope, Survey};
pub use ties::Ties;

/// Few enough that one core reads on while another writes to the index.
const SAVED_TOGETHER: usize = 25;

/// A clone shares nearly everything, so the monitor can lend one out after each edit.
#[derive(Clone)]
pub struct Library {
    pub survey: Arc<Survey>,
    /// One for each of the survey's skills. `None` until it has been read.
    pub assessments: Vec<Option<Arc<Assessment>>>,
    pub suites: Vec<Suite>,
    pub projects: Arc<[Standing]>,
    trust: Arc<TrustSnapshot>,
}

impl Library {
    /// Finds and assesses everything in `scope`.
    pub fn scan(app: &App, scope: &Scope) -> Self {
        let mut library = Self::from_index(app, scope);
        library.verify(app, &Vec::from_iter(0..library.assessments.len()));
        library
    }

    /// As [`Self::scan`], for a screen: what a running monitor watches is not searched again.
    pub fn watched(app: &App, scope: &Scope) -> Self {
        match app.monitor.settled_library().filter(|_| scope.installed && scope.paths.is_empty()) {
            Some(library) => library.with_present_settings(app),
            None => Self::scan(app, scope),
        }
    }

    /// The same skills, with Skillmark's and the agents' settings read again.
    pub fn with_present_settings(&self, app: &App) -> Self {
        Self { survey: Arc::new(self.survey.with_present_settings(app)), ..self.clone() }
    }

    /// Finds the skills and takes the index's word for them, until [`Self::verify`] checks it.
    pub fn from_index(app: &App, scope: &Scope) -> Self {
        let survey = Survey::take(app, scope);
        let roots = roots_in(&survey);
        Self {
            assessments: recall(app, &survey.discovery.skills),
            suites: check_suites(app, &survey.nodes),
            projects: roots.par_iter().filter_map(|root| Standing::of(app, root)).collect(),
            trust: Arc::new(app.trust()),
            survey: Arc::new(survey),
        }
    }

    /// Reads again those of `skills` whose files have changed, and counts them.
    pub fn verify(&mut self, app: &App, skills: &[usize]) -> usize {
        let (found, now) = (&self.survey.discovery.skills, app.now());
        let renew = |&index: &usize| {
            let known = self.assessments[index].as_deref();
            Some((index, Assessment::renew(known, &found[index], &self.trust, now)?))
        };
        let renew_and_save = |batch: &[usize]| {
            let renewed: Vec<_> = batch.iter().filter_map(renew).collect();
            let rows: Vec<(&Path, _)> =
                renewed.iter().map(|(index, it)| (&*found[*index].real, it)).collect();
            if let Err(error) = app.index.save_assessments(&rows) {
                tracing::warn!(%error, "the index was not updated");
            }
            renewed
        };
        let renewed: Vec<_> =
            skills.par_chunks(SAVED_TOGETHER).flat_map_iter(renew_and_save).collect();
        let count = renewed.len();
        for (index, assessment) in renewed {
            self.assessments[index] = Some(Arc::new(assessment));
        }
        count
    }

    /// The real folder of each generated skill, with that of its source.
    pub fn generated(&self) -> HashMap<&Path, &Path> {
        let copies = self.projects.iter().flat_map(|project| &project.copies);
        copies.map(|(copy, source)| (&**copy, &**source)).collect()
    }

    /// The skills that have been read, in the survey's order.
    pub fn assessed(&self) -> impl Iterator<Item = (&FoundSkill, &Assessment)> {
        (0..self.assessments.len()).filter_map(|index| self.skill(index))
    }

    /// `None` until it has been read.
    pub fn skill(&self, index: usize) -> Option<(&FoundSkill, &Assessment)> {
        Some((&self.survey.discovery.skills[index], self.assessments[index].as_deref()?))
    }
}

/// What was last concluded about each skill: from a running monitor, or else from the index.
fn recall(app: &App, skills: &[FoundSkill]) -> Vec<Option<Arc<Assessment>>> {
    let watched = app.monitor.library();
    let in_memory = |skill: &FoundSkill| {
        let library = watched.as_ref()?;
        library.assessments[library.survey.index_of(&skill.real)?].clone()
    };
    let mut known: Vec<_> = skills.iter().map(in_memory).collect();
    let missing = known.iter_mut().zip(skills).filter(|(slot, _)| slot.is_none());
    let (slots, folders): (Vec<_>, Vec<_>) = missing.map(|(slot, it)| (slot, &*it.real)).unzip();
    let stored = app.index.assessments(&folders).unwrap_or_else(|error| {
        tracing::warn!(%error, "reading every skill again");
        Vec::new()
    });
    for (slot, assessment) in slots.into_iter().zip(stored) {
        *slot = assessment.map(Arc::new);
    }
    known
}
