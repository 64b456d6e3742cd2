//! Which skills a change touches, and what each was before it.

use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use skillmark_evidence::cases::{Cases, FileRole, outside_sources};
use skillmark_skill::listing::Listing;
use skillmark_skill::names::{PLUGIN_MANIFEST, SKILL_MD, is_junk, is_tool_folder};
use skillmark_skill::{Skill, paths};

use super::renames;
use crate::repository::{Commit, Repository, Snapshot};
use crate::{Error, Result};

const MOST_LINKS_IN_A_ROW: usize = 40;

pub struct Change {
    pub repository: Repository,
    /// Holds the touched skills as they were.
    pub before: Snapshot,
    /// Relative to the root.
    pub paths: BTreeSet<PathBuf>,
    /// By the folder of each touched skill: its folder in `before`, unless it is new.
    pub touched: HashMap<PathBuf, Option<PathBuf>>,
    /// The folders in `before` of the skills that are no more.
    pub removed: Vec<PathBuf>,
}

impl Change {
    pub fn since(repository: Repository, commit: Option<&Commit>) -> Result<Self> {
        let (before, paths) = (repository.snapshot(commit)?, repository.changed_since(commit)?);
        Ok(Self { repository, before, paths, touched: HashMap::new(), removed: Vec::new() })
    }

    /// Fills in `touched` and `removed`.
    pub fn trace(&mut self, skills: &[PathBuf]) -> Result<()> {
        if self.paths.is_empty() {
            return Ok(());
        }
        self.lay_out_suites()?;
        let reached: Vec<_> =
            skills.par_iter().filter_map(|dir| Some((dir, self.reach(dir)?))).collect();
        let vanished = self.vanished();
        let folders = reached.iter().flat_map(|(dir, _)| self.spellings(dir));
        self.restore_skills(folders.chain(vanished.clone()).collect())?;

        let mut new = Vec::new();
        for (dir, reach) in reached {
            let mut pasts = self.spellings(dir).into_iter().map(|it| self.before.root.join(it));
            match pasts.find(|past| has_main_file(past)) {
                Some(past) if reach == Reach::SharedCases && same_cases(dir, &past) => {}
                Some(past) => drop(self.touched.insert(dir.clone(), Some(past))),
                None if reach == Reach::SharedCases => {}
                None => new.push(dir.clone()),
            }
        }
        self.removed = vanished.iter().map(|it| self.before.root.join(it)).collect();
        self.touched.extend(renames::pair(new, &mut self.removed));
        Ok(())
    }

    /// Whether the change is to this absolute path, to something in it, or to a link above it.
    pub fn covers(&self, path: &Path) -> bool {
        self.repository.relative(path).is_some_and(|path| {
            let below = self.paths.range(path.clone()..).next();
            below.is_some_and(|it| it.starts_with(&path))
                || path.ancestors().any(|above| self.paths.contains(above))
        })
    }

    /// Where a path in `before` lies in the working tree.
    pub fn today(&self, past: &Path) -> PathBuf {
        let Ok(path) = past.strip_prefix(&self.before.root) else { return past.to_owned() };
        self.repository.root.components().chain(path.components()).collect()
    }

    pub fn was_a_skill(&self, dir: &Path) -> bool {
        self.spellings(dir).iter().any(|dir| self.before.has_file(&dir.join(SKILL_MD)))
    }

    /// Whether a removed skill lost only its `SKILL.md`, or that and a part of its files.
    pub fn left_files(&self, past: &Path) -> bool {
        let folder = past.strip_prefix(&self.before.root).unwrap_or(past);
        let today = |file: &PathBuf| self.repository.root.join(file);
        let in_a_skill = |file: &PathBuf| file.ancestors().any(|up| up.join(SKILL_MD).exists());
        let mut files = self.before.files_in(folder).map(today);
        past != self.before.root && files.any(|file| file.exists() && !in_a_skill(&file))
    }

    fn reach(&self, dir: &Path) -> Option<Reach> {
        let is_changed = |path: &Path| ways_to(path).any(|way| self.covers(&way));
        if is_changed(dir) {
            return Some(Reach::Files);
        }
        let Listing { files, folders, gaps, .. } = Listing::of(dir);
        let links = files.into_iter().filter(|file| file.is_link).map(|file| file.on_disk);
        let others = folders.iter().chain(gaps.iter().map(|gap| &gap.path)).map(|it| dir.join(it));
        if links.chain(others.filter(|it| it.is_symlink())).any(|link| is_changed(&link)) {
            return Some(Reach::Files);
        }
        let pasts = self.spellings(dir).into_iter().map(|it| self.before.root.join(it));
        let mut suites = outside_sources(dir);
        suites.extend(pasts.flat_map(|it| outside_sources(&it)).map(|it| self.today(&it)));
        if suites.iter().any(|suite| is_changed(&suite.join(paths::file_name(dir)))) {
            return Some(Reach::Files);
        }
        let names_a_suite =
            || dir.ancestors().any(|above| self.covers(&above.join(PLUGIN_MANIFEST)));
        let may_differ = suites.iter().any(|it| is_changed(it)) || names_a_suite();
        may_differ.then_some(Reach::SharedCases)
    }

    /// As it was reached and as it really is, from the root.
    fn spellings(&self, dir: &Path) -> Vec<PathBuf> {
        let ways = [Some(dir.to_owned()), paths::real(dir).ok()];
        ways.iter().flatten().filter_map(|way| self.repository.relative(way)).collect()
    }

    /// Enough of `before` for [`outside_sources`] to answer, even about a suite that is gone.
    fn lay_out_suites(&mut self) -> Result<()> {
        let files = || self.before.files();
        let cases = files().filter(|file| FileRole::of(&file.to_string_lossy()).is_some());
        for folder in cases.filter_map(Path::parent).collect::<BTreeSet<_>>() {
            self.before.make_folder(folder).map_err(|error| Error::writing(folder, &error))?;
        }
        let manifests = files().filter(|file| file.ends_with(PLUGIN_MANIFEST)).map(Path::to_owned);
        self.before.restore(manifests.collect::<Vec<_>>())
    }

    fn restore_skills(&mut self, folders: Vec<PathBuf>) -> Result<()> {
        self.before.restore(folders.clone())?;
        let root = self.before.root.clone();
        let mut suites = Vec::new();
        for folder in folders {
            suites.extend(outside_sources(&root.join(&folder)));
            // A suite that is a link is not laid out.
            let today = outside_sources(&self.repository.root.join(folder));
            suites.extend(today.iter().filter_map(|it| self.repository.relative(it)));
        }
        let from_root = |suite: &PathBuf| suite.strip_prefix(&root).unwrap_or(suite).to_owned();
        self.before.restore(suites.iter().map(from_root).collect::<BTreeSet<_>>())
    }

    fn vanished(&self) -> Vec<PathBuf> {
        let is_searched = |folder: &&Path| {
            let mut names = folder.iter().map(|name| name.to_string_lossy());
            !names.any(|name| is_tool_folder(&name) || is_junk(&name))
        };
        // Inside a skill, a wrongly cased `skill.md` is an ordinary file.
        let is_main = |file: &&PathBuf| {
            let in_a_skill = || file.ancestors().any(|up| self.before.has_file(&up.join(SKILL_MD)));
            let name = file.file_name().unwrap_or_default();
            name == SKILL_MD || (name.eq_ignore_ascii_case(SKILL_MD) && !in_a_skill())
        };
        let mains = self.paths.iter().filter(is_main);
        let folders = mains.filter(|it| self.before.has_file(it)).filter_map(|it| it.parent());
        let gone = folders.filter(|it| !has_main_file(&self.repository.root.join(it)));
        gone.filter(is_searched).map(Path::to_owned).collect()
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Reach {
    Files,
    /// A suite that the skill shares with others has changed, perhaps not in its cases.
    SharedCases,
}

/// The path, each link's target from there on (even one that is gone), and the real path.
fn ways_to(path: &Path) -> impl Iterator<Item = PathBuf> {
    let follow = |link: &PathBuf| {
        let target = fs::read_link(link).ok()?;
        paths::absolute(&link.parent()?.join(target)).ok()
    };
    let hops = std::iter::successors(Some(path.to_owned()), follow);
    hops.take(MOST_LINKS_IN_A_ROW).chain(paths::real(path).ok())
}

fn has_main_file(dir: &Path) -> bool {
    let mut entries = fs::read_dir(dir).into_iter().flatten().flatten();
    entries.any(|entry| entry.file_name().eq_ignore_ascii_case(SKILL_MD))
}

fn same_cases(dir: &Path, past: &Path) -> bool {
    let cases = |dir| {
        let Cases { mut tasks, mut triggers, broken } = Cases::read(&Skill::load(dir));
        // Another skill's case moves the lines below it.
        tasks.iter_mut().for_each(|task| task.line = 0);
        triggers.iter_mut().for_each(|trigger| trigger.line = 0);
        (tasks, triggers, broken.into_iter().map(|it| it.file).collect::<Vec<_>>())
    };
    cases(dir) == cases(past)
}
