//! Generated copies of skills, for commands that are given paths.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use skillmark_projects::{GeneratedSkill, HUB};
use skillmark_skill::discovery::FoundSkill;
use skillmark_skill::paths;

/// Less the untouched copies of other skills among them, which would only repeat their sources'
/// findings and seem to compete with them. A copy that differs in any way stays, so none can hide.
pub(crate) fn without_copies(skills: &[FoundSkill]) -> Vec<&FoundSkill> {
    let all: HashSet<_> = skills.iter().map(|skill| &skill.real).collect();
    let is_copy = |skill: &FoundSkill| {
        GeneratedSkill::at(&skill.real).is_some_and(|copy| {
            paths::real(&copy.source()).is_ok_and(|it| all.contains(&it)) && copy.is_faithful()
        })
    };
    skills.par_iter().filter(|skill| !is_copy(skill)).collect()
}

/// `folders`, and what else a scan must cover to know which of them are generated.
pub(crate) fn with_sources(folders: Vec<PathBuf>) -> Vec<PathBuf> {
    let generated = |folder: &Path| GeneratedSkill::at(&paths::real(folder).ok()?);
    let copies = folders.iter().filter_map(|folder| generated(folder));
    let more: Vec<_> = copies.flat_map(|it| [it.project().join(HUB), it.source()]).collect();
    [folders, more].concat()
}
