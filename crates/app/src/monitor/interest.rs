//! Which folders to watch, and what an event in one of them means for the library.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::{Path, PathBuf};

use skillmark_evidence::node::{EVAL_MD, RESULTS_FOLDER};
use skillmark_plans::STATE_FOLDER;
use skillmark_skill::discovery::is_searched;
use skillmark_skill::names::{SKILL_MD, is_junk, is_tool_folder};
use skillmark_skill::paths;

use crate::library::Library;
use crate::{App, lock};

/// All paths here are real, as the paths of events are.
#[derive(Default)]
pub struct Interest {
    /// Each is watched on its own, so that a skill's `.venv` costs no watch and sends no event.
    pub folders: BTreeSet<PathBuf>,
    searched: HashSet<PathBuf>,
    /// Paths whose coming, going or changing alters what is found: settings, links, the agents'
    /// folders and every folder above them.
    landmarks: HashSet<PathBuf>,
    /// The skills that rest on a file or folder.
    skills: HashMap<PathBuf, Vec<usize>>,
    skill_folders: HashSet<PathBuf>,
    suite_inputs: HashSet<PathBuf>,
    project_inputs: HashSet<PathBuf>,
}

#[derive(Default)]
pub struct Work {
    pub rescan: bool,
    pub skills: BTreeSet<usize>,
    pub suites: bool,
}

impl Work {
    pub const RESCAN: Self = Self { rescan: true, skills: BTreeSet::new(), suites: false };

    pub fn is_empty(&self) -> bool {
        !self.rescan && !self.suites && self.skills.is_empty()
    }

    pub fn add(&mut self, more: Self) {
        self.rescan |= more.rescan;
        self.suites |= more.suites;
        self.skills.extend(more.skills);
    }
}

impl Interest {
    pub fn of(app: &App, library: &Library) -> Self {
        let survey = &library.survey;
        let discovery = &survey.discovery;
        let mut interest = Self {
            searched: discovery.folders.iter().cloned().collect(),
            landmarks: discovery.links.iter().cloned().collect(),
            skill_folders: discovery.skills.iter().map(|skill| skill.real.clone()).collect(),
            ..Self::default()
        };
        interest
            .searched
            .extend(survey.plugin_lists.iter().filter_map(|folder| paths::real(folder).ok()));
        interest.folders = interest.searched.iter().cloned().collect();

        let data = &app.data;
        let own = [&data.settings.path, &data.approvals.path, &data.results.path, &data.key]
            .map(PathBuf::as_path);
        let homes = survey.agents.all.iter().filter_map(|agent| agent.home.as_deref());
        let found = [&survey.starts, &survey.plugin_lists, &discovery.missing_targets];
        let config = lock(&survey.config);
        let accepted = app.accepted();
        let wanted = own
            .into_iter()
            .chain(accepted.files().iter().map(PathBuf::as_path))
            .chain(homes)
            .chain(config.paths());
        wanted
            .chain(found.into_iter().flatten().map(PathBuf::as_path))
            .for_each(|path| interest.add_landmark(path));

        for (index, (skill, assessment)) in
            discovery.skills.iter().zip(&library.assessments).enumerate()
        {
            interest.skills.entry(skill.real.clone()).or_default().push(index);
            for path in assessment.iter().flat_map(|assessment| &assessment.elsewhere) {
                interest.skills.entry(path.clone()).or_default().push(index);
                interest.watch_around(path);
            }
        }
        for suite in &library.suites {
            let root = &suite.node.root;
            interest.add_landmark(&root.join(RESULTS_FOLDER));
            let inputs = suite.check.inputs.iter().map(|input| root.join(&input.path));
            for path in inputs.chain(suite.result_folders.iter().cloned()) {
                match paths::real(&path) {
                    Ok(real) => {
                        interest.watch_around(&real);
                        interest.suite_inputs.extend([real, path]);
                    }
                    Err(_) => interest.add_landmark(&path),
                }
            }
        }
        for path in library.projects.iter().flat_map(|project| &project.inputs) {
            let real = paths::real(path);
            match &real {
                Ok(real) => interest.watch_around(real),
                Err(_) => interest.add_landmark(path),
            }
            interest.project_inputs.extend(real.into_iter().chain([path.clone()]));
        }
        interest
    }

    /// What changes at these paths call for.
    pub fn work_for<'a>(&self, paths: impl IntoIterator<Item = &'a PathBuf>) -> Work {
        let mut work = Work::default();
        paths.into_iter().for_each(|path| self.note(path, &mut work));
        work
    }

    fn note(&self, path: &Path, work: &mut Work) {
        // Each write to a run makes and removes a folder there, which must not cost a scan.
        if path.parent().is_some_and(|it| it.iter().any(|part| part == STATE_FOLDER)) {
            return;
        }
        let (name, parent) = (paths::file_name(path), path.parent().unwrap_or(path));
        if self.landmarks.contains(path) || self.folders.contains(path) {
            work.rescan = true;
            return;
        }
        work.suites |= self.suite_inputs.contains(path) || self.suite_inputs.contains(parent);
        let is_in_project = [path, parent].iter().any(|it| self.project_inputs.contains(*it));
        // Any such edit can alter which files there are to watch.
        work.rescan |= is_in_project && !is_junk(&name);
        let is_in_search = self.searched.contains(parent);
        let is_branch = path.symlink_metadata().is_ok_and(|it| it.is_dir() || it.is_symlink());
        work.rescan |= is_in_search && is_branch && is_searched(path);
        if is_junk(&name) || is_tool_folder(&name) {
            return;
        }
        let owners: Vec<_> =
            path.ancestors().filter_map(|up| self.skills.get(up)).flatten().collect();
        let is_plain_edit =
            name == SKILL_MD && self.skill_folders.contains(parent) && path.is_file();
        let marks_folder = (name.eq_ignore_ascii_case(SKILL_MD) && !is_plain_edit)
            || name == EVAL_MD
            || name.ends_with(".feature");
        work.rescan |= is_in_search && marks_folder;
        // A new folder needs a watch.
        work.rescan |= is_branch && (!owners.is_empty() || self.suite_inputs.contains(parent));
        work.skills.extend(owners);
    }

    /// Watches the way down to `path` for as far as it exists, so that its creation is seen too.
    fn add_landmark(&mut self, path: &Path) {
        for step in path.ancestors() {
            let (Some(parent), Some(name)) = (step.parent(), step.file_name()) else { break };
            let Ok(parent) = paths::real(parent) else { continue };
            if !self.landmarks.insert(parent.join(name)) && self.folders.contains(&parent) {
                break;
            }
            self.folders.insert(parent);
        }
        // A settings file is often a link into the user's dotfiles.
        if let Some(target) = paths::real(path).ok().filter(|_| path.is_symlink()) {
            self.add_landmark(&target);
        }
    }

    /// Editors replace a file rather than write to it, so it is its folder that is watched.
    fn watch_around(&mut self, path: &Path) {
        self.folders
            .extend(if path.is_dir() { Some(path) } else { path.parent() }.map(Path::to_owned));
    }
}
