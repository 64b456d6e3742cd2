//! Which acceptances count for which skill.
//!
//! A project's file counts only where the user has pointed at that project. One that merely lies
//! beside a skill may be the work of the skill's author.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use skillmark_checks::audit::{Acceptance, Acceptances};
use skillmark_skill::names::SKILL_MD;
use skillmark_skill::{Problem, paths};

use super::ListedAcceptance;
use super::plugin::has_manifest;
use crate::data::DataFile;
use crate::gate::project::{PROJECT_FILE, ProjectFile};
use crate::{App, Error, Result, disk, shown, tr};

/// The user's own file.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Ledger {
    /// By the key of the hit.
    pub findings: BTreeMap<String, AcceptedFinding>,
    /// The projects in which they have accepted something.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub projects: BTreeSet<String>,
}

/// The key alone decides what is accepted. The rest is for whoever reviews the file.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct AcceptedFinding {
    pub skill: String,
    pub check: String,
    pub file: String,
    pub text: String,
    pub reason: String,
    pub at: String,
}

/// Every acceptance, read once for a whole scan.
#[derive(Debug, Default)]
pub struct Accepted {
    own: Acceptances,
    /// By real folder; only those that have accepted something.
    projects: BTreeMap<PathBuf, Acceptances>,
    files: Vec<PathBuf>,
    pub(super) listed: Vec<ListedAcceptance>,
    pub(super) problems: Vec<Problem>,
}

/// The acceptances that count for one skill.
#[derive(Debug)]
pub struct AcceptedKeys<'a> {
    own: &'a Acceptances,
    projects: Vec<&'a Acceptances>,
}

impl App {
    pub(crate) fn accepted(&self) -> Accepted {
        let mut accepted = self.own_accepted();
        let named = self.own_ledger().read_or_default().projects;
        let named = named.iter().map(|folder| self.named_project(Path::new(folder)));
        let settings = self.data.settings.read_or_default();
        let added = settings.folders.iter().map(Path::new).filter(|folder| !has_manifest(folder));
        for root in named.chain(added.map(|folder| self.project_root(folder))).flatten() {
            accepted.add_project(&root);
        }
        accepted
    }

    /// Without those of any project.
    pub(super) fn own_accepted(&self) -> Accepted {
        let (mut accepted, file) = (Accepted::default(), self.own_ledger());
        let ledger = accepted.or_problem(&file.path, file.read());
        accepted.own = accepted.take_in(&file.path, ledger.findings, None);
        accepted
    }

    pub(super) fn own_ledger(&self) -> DataFile<Ledger> {
        DataFile::new(self.data.path.join("accepted.json"))
    }

    /// The real folder, unless its files are a skill's or were put there by an installer.
    pub(crate) fn project_root(&self, folder: &Path) -> Result<PathBuf> {
        self.root_unless(folder, is_in_a_skill)
    }

    /// The root of a repository that the user names is a project, even if it is a skill too.
    pub(crate) fn named_project(&self, folder: &Path) -> Result<PathBuf> {
        self.root_unless(folder, |root| is_in_a_skill(root) && !root.join(".git").exists())
    }

    fn root_unless(&self, folder: &Path, is_unfit: fn(&Path) -> bool) -> Result<PathBuf> {
        let root = disk::real_folder(folder)?;
        let agents = self.agents();
        let installed = agents.all.iter().flat_map(|agent| agent.user_folders()).map(PathBuf::from);
        let mut installed = installed.chain(agents.plugin_stores()).flat_map(|it| paths::real(&it));
        if is_unfit(&root) || installed.any(|folder| root.starts_with(folder)) {
            let error = Error::refused(tr!("accept-not-a-project", path = shown(folder)));
            return Err(error.with_hint(tr!("accept-not-a-project-hint")));
        }
        Ok(root)
    }
}

pub(super) fn is_in_a_skill(root: &Path) -> bool {
    root.ancestors().any(|folder| folder.join(SKILL_MD).exists())
}

impl Accepted {
    /// Touches the disk only if some project has accepted something.
    pub fn keys_for(&self, skill_dir: &Path) -> AcceptedKeys<'_> {
        let projects = self.projects_of(skill_dir).map(|(_, acceptances)| acceptances);
        AcceptedKeys { own: &self.own, projects: projects.collect() }
    }

    /// The files whose change would change an answer, whether or not they exist yet.
    pub fn files(&self) -> &[PathBuf] {
        &self.files
    }

    pub(super) fn projects_of(
        &self,
        skill_dir: &Path,
    ) -> impl Iterator<Item = (&PathBuf, &Acceptances)> + use<'_> {
        let real = (!self.projects.is_empty()).then(|| paths::real(skill_dir).ok()).flatten();
        let holds = move |root: &Path| real.as_ref().is_some_and(|real| real.starts_with(root));
        self.projects.iter().filter(move |(root, _)| holds(root))
    }

    pub(super) fn add_project(&mut self, root: &Path) {
        let path = root.join(PROJECT_FILE);
        if !self.files.contains(&path) {
            let file = self.or_problem(&path, ProjectFile::read(root));
            self.add(root, file.unwrap_or_default().accepted);
        }
    }

    pub(super) fn add(&mut self, root: &Path, findings: BTreeMap<String, AcceptedFinding>) {
        let path = root.join(PROJECT_FILE);
        if !self.files.contains(&path) {
            let acceptances = self.take_in(&path, findings, Some(root));
            self.projects.extend((!acceptances.is_empty()).then(|| (root.to_owned(), acceptances)));
        }
    }

    fn take_in(
        &mut self,
        file: &Path,
        findings: BTreeMap<String, AcceptedFinding>,
        root: Option<&Path>,
    ) -> Acceptances {
        self.files.push(file.to_owned());
        let mut acceptances = Acceptances::new();
        for (key, finding) in findings.into_iter().filter(|(key, _)| !key.is_empty()) {
            // A file can be edited by hand, and the same rules hold for it.
            if finding.reason.trim().is_empty() {
                self.problems.push(Problem::new(file, tr!("accepted-without-reason", key = key)));
                continue;
            }
            let (reason, at, project) =
                (finding.reason.clone(), finding.at.clone(), root.map(shown));
            acceptances.insert(key.clone(), Acceptance { reason, at, project: project.clone() });
            self.listed.push(ListedAcceptance { key, finding, project });
        }
        acceptances
    }

    /// A broken file accepts nothing.
    fn or_problem<T: Default>(&mut self, file: &Path, read: Result<T>) -> T {
        read.unwrap_or_else(|error| {
            // A problem is shown after its path already.
            let message = error.into_sentences();
            let message = message.strip_prefix(&shown(file)).unwrap_or(&message);
            self.problems.push(Problem::new(file, message.trim_start_matches([':', ' ']).into()));
            T::default()
        })
    }
}

impl<'a> AcceptedKeys<'a> {
    pub fn contains(&self, key: &str) -> bool {
        self.own.contains_key(key) || self.projects.iter().any(|it| it.contains_key(key))
    }

    pub fn acceptances(&self) -> Cow<'a, Acceptances> {
        let mut all = Cow::Borrowed(self.own);
        for project in &self.projects {
            all.to_mut().extend(Acceptances::clone(project));
        }
        all
    }
}
