//! Which skills can bear on each other's cards, so that an edit renews only those.
//!
//! Copies and rivals share a name; a nested or generated skill names another's folder. A tie too
//! many only costs time, so ties are kept as hashes, and those of an earlier name stay.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};

use skillmark_skill::paths;

use super::Library;

type Tie = u64;

pub struct Ties {
    of_skill: Vec<Vec<Tie>>,
    skills_with: HashMap<Tie, Vec<usize>>,
}

impl Ties {
    pub fn of(library: &Library) -> Self {
        let (survey, count) = (&library.survey, library.assessments.len());
        let mut ties = Self { of_skill: vec![Vec::new(); count], skills_with: HashMap::new() };
        for (skill, found) in survey.discovery.skills.iter().enumerate() {
            ties.add_names(library, skill);
            for folder in found.parent.iter().chain([&found.real]) {
                ties.add(skill, folder.as_os_str());
            }
        }
        for (copy, source) in library.generated() {
            if let Some(copy) = survey.index_of(copy) {
                ties.add(copy, source.as_os_str());
            }
        }
        ties
    }

    /// In order: `edited`, every skill that an eval suite may measure, and all that are tied to those.
    pub fn relatives(&mut self, library: &Library, edited: &[usize]) -> Vec<usize> {
        edited.iter().for_each(|&skill| self.add_names(library, skill));
        let subjects = library.suites.iter().flat_map(|suite| &suite.subject_folder);
        let measured =
            subjects.flat_map(|it| it.ancestors()).filter_map(|up| library.survey.index_of(up));
        let mut waiting: Vec<_> = edited.iter().copied().chain(measured).collect();
        let (mut relatives, mut followed) = (BTreeSet::new(), HashSet::new());
        while let Some(skill) = waiting.pop() {
            relatives.insert(skill);
            let new = self.of_skill[skill].iter().filter(|&&tie| followed.insert(tie));
            waiting.extend(new.flat_map(|tie| &self.skills_with[tie]));
        }
        relatives.into_iter().collect()
    }

    fn add_names(&mut self, library: &Library, skill: usize) {
        let Some((found, assessment)) = library.skill(skill) else { return };
        let folders = found.paths.iter().map(|path| paths::file_name(path));
        for name in folders.chain([assessment.name.clone()]).chain(assessment.traits.name.clone()) {
            // A plugin's skill goes by `plugin:name`.
            self.add(skill, name.rsplit(':').next());
        }
    }

    fn add(&mut self, skill: usize, shared: impl Hash) {
        let mut hasher = DefaultHasher::new();
        shared.hash(&mut hasher);
        let tie = hasher.finish();
        if !self.of_skill[skill].contains(&tie) {
            self.of_skill[skill].push(tie);
            self.skills_with.entry(tie).or_default().push(skill);
        }
    }
}
