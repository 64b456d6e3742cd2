//! Finds the skills under a set of folders.
//!
//! First every real folder is read once, in parallel. Then the ways to each skill are traced
//! through that map, so a library linked into five agents costs one pass over the disk.

mod folder_map;

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

use skillmark_messages::tr;

use crate::Problem;
use crate::limits::SEARCH_DEPTH;
pub use folder_map::is_searched;
use folder_map::{FolderMap, MainFile};

#[derive(Debug, Clone, Default)]
pub struct Discovery {
    /// One for each real folder, sorted by that.
    pub skills: Vec<FoundSkill>,
    /// Real folders with an `eval.md`, and whether a suite lies beside it.
    pub eval_folders: Vec<(PathBuf, bool)>,
    /// Folders with a `.claude-plugin` in them, as they were reached.
    pub plugin_folders: Vec<PathBuf>,
    /// Every real folder that was read.
    pub folders: Vec<PathBuf>,
    /// Every link in those folders.
    pub links: Vec<PathBuf>,
    /// Where dangling links point. A skill may yet appear there.
    pub missing_targets: Vec<PathBuf>,
    pub problems: Vec<Problem>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct FoundSkill {
    pub real: PathBuf,
    /// Every way that it was reached.
    pub paths: Vec<PathBuf>,
    /// The real folder of the skill that it lies in.
    pub parent: Option<PathBuf>,
    /// It was also reached outside any skill.
    pub stands_alone: bool,
}

/// Searches those of `starts` that exist, and stays out of the `excluded` folders below them.
pub fn discover(starts: &[PathBuf], excluded: &[PathBuf]) -> Discovery {
    let map = FolderMap::read(starts, excluded);
    let mut tracer = Tracer {
        map: &map,
        found: Discovery::default(),
        skills: BTreeMap::new(),
        followed: HashSet::new(),
        trail: Vec::new(),
    };
    for (start, folder) in &map.starts {
        tracer.followed.clear();
        tracer.visit(*folder, &mut start.clone(), None);
    }

    let mut found = tracer.found;
    found.skills = tracer.skills.into_values().collect();
    found.skills.sort_by(|a, b| a.real.as_os_str().cmp(b.real.as_os_str()));
    for folder in map.folders {
        found.problems.extend(folder.problems);
        found.links.extend(folder.links);
        found.missing_targets.extend(folder.missing_targets);
        found
            .eval_folders
            .extend(folder.has_eval_md.then(|| (folder.real.clone(), folder.has_suite)));
        found.folders.push(folder.real);
    }
    found.problems.extend(map.problems);
    found.problems.sort();
    found.problems.dedup();
    found.eval_folders.sort();
    found
}

struct Tracer<'a> {
    map: &'a FolderMap,
    found: Discovery,
    skills: BTreeMap<usize, FoundSkill>,
    /// The links taken since the last start, as a folder and its child's position.
    followed: HashSet<(usize, usize)>,
    /// The folders from the start down to the current one.
    trail: Vec<usize>,
}

impl Tracer<'_> {
    fn visit(&mut self, index: usize, path: &mut PathBuf, mut within: Option<usize>) {
        let folder = &self.map.folders[index];
        // Inside a skill, a wrongly cased `skill.md` is an ordinary file.
        if folder.main_file == MainFile::Exact
            || (folder.main_file == MainFile::WrongCase && within.is_none())
        {
            self.record(index, path, within.replace(index));
        }
        self.trail.push(index);
        for (position, child) in folder.children.iter().enumerate() {
            if child.name == ".claude-plugin" {
                self.found.plugin_folders.push(path.clone());
            }
            path.push(&child.name);
            match child.folder.filter(|_| self.trail.len() <= SEARCH_DEPTH) {
                None => self.report(path, tr!("limit-depth", limit = SEARCH_DEPTH)),
                Some(below) if self.trail.contains(&below) => self.report(path, tr!("link-loop")),
                Some(_) if child.is_link && !self.followed.insert((index, position)) => {}
                Some(below) => self.visit(below, path, within),
            }
            path.pop();
        }
        self.trail.pop();
    }

    fn record(&mut self, index: usize, path: &Path, parent: Option<usize>) {
        let real_of = |index: usize| self.map.folders[index].real.clone();
        let new = || FoundSkill {
            real: real_of(index),
            paths: Vec::new(),
            parent: None,
            stands_alone: false,
        };
        let skill = self.skills.entry(index).or_insert_with(new);
        if skill.parent.is_none() {
            skill.parent = parent.map(real_of);
        }
        if !skill.paths.iter().any(|known| known == path) {
            skill.paths.push(path.to_owned());
            skill.stands_alone |= parent.is_none();
        }
    }

    fn report(&mut self, path: &Path, message: String) {
        self.found.problems.push(Problem::new(path, message));
    }
}

impl FoundSkill {
    /// The folder as it was first reached. Its name there is the one that an agent sees.
    pub fn dir(&self) -> &Path {
        self.paths.first().unwrap_or(&self.real)
    }
}
