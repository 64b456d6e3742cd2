//! How the skills of a library are related: copies, nesting, and the eval nodes that measure them.

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

use skillmark_skill::names::SKILL_MD;

use super::{Placed, Suite};
use crate::projects::Standing;

/// Everything is an index into the placed skills, or into the suites.
pub struct Kin {
    pub parent: Vec<Option<usize>>,
    pub nested: Vec<Vec<usize>>,
    /// For a copy that a project's sync renders, its source.
    pub generated_from: Vec<Option<usize>>,
    /// Each skill's set of identical and generated copies, as an index into `sets`.
    set_of: Vec<usize>,
    /// The skill whose card stands for the set comes first.
    sets: Vec<Vec<usize>>,
    /// For each set, the first skill of every set with its name.
    namesakes: Vec<Arc<[usize]>>,
    pub suites: Vec<Vec<usize>>,
    /// The suites whose subject lies in no skill.
    pub lone_suites: Vec<usize>,
}

impl Kin {
    pub fn of(
        skills: &[Placed],
        names: &[String],
        suites: &[Suite],
        projects: &[Standing],
    ) -> Self {
        let parent: Vec<_> =
            skills.iter().map(|it| index_of(skills, it.found.parent.as_deref()?)).collect();
        let mut nested = vec![Vec::new(); skills.len()];
        for (child, parent) in parent.iter().enumerate() {
            parent.iter().for_each(|&parent| nested[parent].push(child));
        }
        let (by_skill, lone_suites) = Self::suites_by_skill(skills, suites);
        let mut generated_from = vec![None; skills.len()];
        for (copy, source) in projects.iter().flat_map(|project| &project.copies) {
            if let Some(copy) = index_of(skills, copy) {
                generated_from[copy] = index_of(skills, source);
            }
        }
        let original = |index: usize| generated_from[index].unwrap_or(index);

        let mut by_name: HashMap<&str, Vec<usize>> = HashMap::new();
        for index in 0..skills.len() {
            by_name.entry(&names[original(index)]).or_default().push(index);
        }
        let (mut set_of, mut sets, mut namesakes) = (vec![0; skills.len()], Vec::new(), Vec::new());
        for mut same_name in by_name.into_values() {
            let identity = |&index: &usize| {
                let Placed { found, assessment, .. } = &skills[original(index)];
                (&assessment.content, found.dir().file_name(), found.stands_alone)
            };
            // The user's own, writable copy speaks for its set.
            let standing = |&index: &usize| {
                let placement = &skills[index].placement;
                (generated_from[index].is_some(), placement.read_only, placement.origin.is_some())
            };
            same_name.sort_by_key(|index| (identity(index), standing(index)));
            let copies: Vec<_> = same_name.chunk_by(|a, b| identity(a) == identity(b)).collect();
            let firsts: Arc<[usize]> = copies.iter().map(|set| set[0]).collect();
            for set in copies {
                set.iter().for_each(|&index| set_of[index] = sets.len());
                sets.push(set.to_vec());
                namesakes.push(firsts.clone());
            }
        }
        let suites = by_skill;
        Self { parent, nested, generated_from, set_of, sets, namesakes, suites, lone_suites }
    }

    /// The suites that measure each skill, and those whose subject lies in none.
    pub fn suites_by_skill(skills: &[Placed], suites: &[Suite]) -> (Vec<Vec<usize>>, Vec<usize>) {
        let (mut by_skill, mut lone_suites) = (vec![Vec::new(); skills.len()], Vec::new());
        for (index, suite) in suites.iter().enumerate() {
            // A skill at a repository's root does not own that repository's other subjects.
            let is_owner = |up: &&Path| *up != suite.node.root || suite.node.subject == SKILL_MD;
            let above = suite.subject_folder.iter().flat_map(|folder| folder.ancestors());
            match above
                .take_while(|up| up.starts_with(&suite.node.root))
                .filter(is_owner)
                .find_map(|up| index_of(skills, up))
            {
                Some(skill) => by_skill[skill].push(index),
                None => lone_suites.push(index),
            }
        }
        (by_skill, lone_suites)
    }

    /// The skill, its identical copies, and what is generated from any of them.
    pub fn copies(&self, skill: usize) -> &[usize] {
        &self.sets[self.set_of[skill]]
    }

    /// One skill for each other version that goes by this name.
    pub fn drifted(&self, skill: usize, skills: &[Placed]) -> Vec<usize> {
        let skill = self.generated_from[skill].unwrap_or(skill);
        let differs = |other: &usize| {
            skills[*other].assessment.fingerprint.subject
                != skills[skill].assessment.fingerprint.subject
        };
        self.namesakes[self.set_of[skill]].iter().copied().filter(differs).collect()
    }
}

fn index_of(skills: &[Placed], real: &Path) -> Option<usize> {
    skills.binary_search_by(|skill| skill.found.real.as_os_str().cmp(real.as_os_str())).ok()
}
