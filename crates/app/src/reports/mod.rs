//! One-off answers about a set of paths. Their JSON is a promise: fields are only ever added.

mod behaviour;
mod doctor;
mod fresh;
mod list;

use std::path::{Path, PathBuf};

use skillmark_evidence::node::Node;
use skillmark_skill::Problem;
use skillmark_skill::names::SKILL_MD;
use skillmark_skill::paths;

use crate::library::{Scope, Survey};
use crate::projects::without_copies;
use crate::{App, Result, folder_argument};
pub use behaviour::BehaviourStanding;
pub(crate) use doctor::nothing_found;
pub use doctor::{DoctorOptions, DoctorReport, Fixable, ScoredSkill};
pub use fresh::{FreshReport, FreshResult, hash_dir, hash_file};
pub use list::{ListReport, ListedSkill};
pub use skillmark_evidence::contrast::percent;

/// What a command that judges is about.
#[derive(Default)]
pub(crate) struct Targets {
    /// As they were reached, each real folder once.
    pub skills: Vec<PathBuf>,
    pub nodes: Vec<Node>,
    pub broken_nodes: Vec<Problem>,
    pub problems: Vec<Problem>,
}

impl App {
    /// A path that holds `SKILL.md` is that skill alone; any other is searched.
    pub(crate) fn targets(&self, arguments: &[PathBuf]) -> Result<Targets> {
        self.targets_with(arguments, |_| true)
    }

    /// A skill for which `is_alone` does not hold is searched for others too.
    pub(crate) fn targets_with(
        &self,
        arguments: &[PathBuf],
        is_alone: impl Fn(&Path) -> bool,
    ) -> Result<Targets> {
        let folders =
            arguments.iter().map(|path| folder_argument(path)).collect::<Result<Vec<_>>>()?;
        let scopes = folders.into_iter().map(|folder| Scope::under(vec![folder]));
        let mut targets = Targets::default();
        let mut seen = std::collections::HashSet::new();
        for scope in scopes.chain(arguments.is_empty().then(Scope::installed)) {
            if let Some(skill) = scope.paths.first().filter(|folder| {
                folder.join(SKILL_MD).symlink_metadata().is_ok() && is_alone(folder)
            }) {
                let is_new = seen.insert(paths::real_or_given(skill));
                targets.skills.extend(is_new.then(|| skill.clone()));
                continue;
            }
            let survey = Survey::take(self, &scope);
            let found = without_copies(&survey.discovery.skills).into_iter();
            let new = found.filter(|skill| seen.insert(skill.real.clone()));
            targets.skills.extend(new.map(|skill| skill.dir().to_owned()));
            targets.problems.extend(
                survey.setup_problems().into_iter().chain(survey.discovery.problems.clone()),
            );
            targets.nodes.extend(survey.nodes);
            targets.broken_nodes.extend(survey.broken_nodes);
        }
        targets.nodes.sort_by(|a, b| a.dir.cmp(&b.dir));
        targets.nodes.dedup();
        Ok(targets)
    }
}
