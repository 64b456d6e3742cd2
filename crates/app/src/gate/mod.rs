//! The gate: what a change touches, whose settings judge it, and what it made worse.

mod annotations;
mod base;
mod baseline;
mod change;

pub(crate) mod project;
pub(crate) mod ratchet;
mod renames;
mod report;
mod source;
mod span;

use std::path::{Path, PathBuf};

use skillmark_evidence::goldens::{AllowedSigner, KnownApproval, Trust};
use skillmark_skill::{Skill, paths};

use crate::goldens::read_signers;
use crate::reports::{Targets, nothing_found};
use crate::repository::Commit;
use crate::{App, Result, folder_argument, shown};
pub use annotations::{Annotation, RuleText};
use base::Base;
pub(crate) use baseline::Baseline;
use change::Change;
pub use project::PROJECT_FILE;
use project::{Project, Rules};
pub use report::{GateReport, LevelDrop, Regression, RegressionKind, RemovedSkill};
pub use source::SourceLines;

#[derive(Debug, Clone, Default)]
pub struct GateOptions {
    /// Leave out the skills that the change does not touch.
    pub changed: bool,
    /// The ref to compare with. Then only what the change made worse fails.
    pub base: Option<String>,
    /// The folder whose project file applies. With `changed` or `base`, the repository's root.
    pub project: Option<PathBuf>,
    /// `allowed_signers` files to trust for this run alone.
    pub signers: Vec<PathBuf>,
}

/// One run of a command that judges.
pub(crate) struct Gate<'a> {
    pub options: &'a GateOptions,
    pub paths: Vec<PathBuf>,
    /// Touched or not.
    pub targets: Targets,
    pub change: Option<Change>,
    pub project: Option<Project>,
    signers: Vec<AllowedSigner>,
    since: Option<Commit>,
    notes: Vec<String>,
}

impl GateOptions {
    pub fn needs_git(&self) -> bool {
        self.changed || self.base.is_some()
    }
}

impl App {
    /// The paths that stand for the skills which a run with these options reports on.
    /// `None` if there are none, as no paths would mean everything installed.
    pub fn gated_paths(
        &self,
        paths: &[PathBuf],
        options: &GateOptions,
    ) -> Result<Option<Vec<PathBuf>>> {
        if !options.needs_git() {
            return Ok(Some(paths.to_vec()));
        }
        let skills = Gate::open(self, paths, options)?.reported();
        Ok((!skills.is_empty()).then_some(skills))
    }
}

impl<'a> Gate<'a> {
    pub fn open(app: &App, paths: &[PathBuf], options: &'a GateOptions) -> Result<Self> {
        let mut gate = Self {
            options,
            paths: paths.to_vec(),
            targets: Targets::default(),
            change: None,
            project: None,
            signers: Vec::new(),
            since: None,
            notes: Vec::new(),
        };
        let mut root = options.project.as_deref().map(|it| app.named_project(it)).transpose()?;
        let mut tip = None;
        if options.needs_git() {
            let repository = span::repository_of(paths)?;
            gate.paths.extend(paths.is_empty().then(|| repository.root.clone()));
            root.get_or_insert_with(|| repository.root.clone());
            (tip, gate.since) = span::commits(&repository, options.base.as_deref())?;
            let mut change = Change::since(repository, gate.since.as_ref())?;
            // A new `SKILL.md` at the top must not hide the skills below it.
            let is_alone = |dir: &Path| !paths.is_empty() && change.was_a_skill(dir);
            gate.targets = app.targets_with(&gate.paths, is_alone)?;
            change.trace(&gate.targets.skills)?;
            gate.change = Some(change);
        } else {
            gate.targets = app.targets(paths)?;
        }
        gate.read_settings(root, tip.as_ref())?;
        Ok(gate)
    }

    /// Where no project is named, the one that the user works in applies.
    pub fn or_project_worked_in(mut self, app: &App) -> Result<Self> {
        if self.options.project.is_none()
            && self.change.is_none()
            && let Some(root) = app.project_worked_in()
        {
            let project = Project::read(&root)?;
            self.project = project.filter(|it| self.targets.skills.iter().any(|s| it.holds(s)));
        }
        Ok(self)
    }

    /// Finding nothing is a mistake in the paths, unless the change explains it.
    pub fn require_skills(&self) -> Result<()> {
        let is_explained = self.options.changed || !self.removed().is_empty();
        if self.targets.skills.is_empty() && !is_explained {
            return Err(nothing_found(&self.paths, &self.targets.problems));
        }
        Ok(())
    }

    pub fn is_reported(&self, dir: &Path) -> bool {
        !self.options.changed || self.change.as_ref().is_some_and(|it| it.touched.contains_key(dir))
    }

    pub fn reported(&self) -> Vec<PathBuf> {
        self.targets.skills.iter().filter(|dir| self.is_reported(dir)).cloned().collect()
    }

    /// The change, if only what it made worse is to fail.
    pub fn ratchet(&self) -> Option<&Change> {
        self.change.as_ref().filter(|_| self.options.base.is_some())
    }

    /// The past folders of the removed skills that lay under the paths.
    pub fn removed(&self) -> Vec<&PathBuf> {
        let Some(change) = &self.change else { return Vec::new() };
        let folders: Vec<_> = self.paths.iter().flat_map(|path| paths::real(path)).collect();
        let is_under =
            |past: &&PathBuf| folders.iter().any(|it| change.today(past).starts_with(it));
        change.removed.iter().filter(is_under).collect()
    }

    pub fn project_of(&self, skill_dir: &Path) -> Option<&Project> {
        self.project.as_ref().filter(|project| project.holds(skill_dir))
    }

    pub fn rules_for(&self, skill_dir: &Path) -> &Rules {
        static NONE: Rules = Rules(std::collections::BTreeMap::new());
        self.project_of(skill_dir).map_or(&NONE, |project| &project.file.rules)
    }

    /// Without the project's signers, and with them.
    pub fn trust(&self, app: &App) -> [Trust; 2] {
        let mut own = app.trust().trust;
        own.signers.extend(self.signers.iter().cloned());
        // What this computer knows of a folder's approvals holds for its past too.
        if let Some(change) = &self.change {
            let in_the_past = |known: &KnownApproval| {
                let folder = known.folder.strip_prefix(&change.repository.root).ok()?;
                Some(KnownApproval { folder: change.before.root.join(folder), ..known.clone() })
            };
            own.known.extend(own.known.iter().filter_map(in_the_past).collect::<Vec<_>>());
        }
        let mut shared = own.clone();
        shared.signers.extend(self.project.iter().flat_map(|it| it.signers.iter().cloned()));
        [own, shared]
    }

    /// The file whose settings apply.
    pub fn project_file(&self) -> Option<String> {
        self.project.as_ref().map(|project| shown(&project.root.join(PROJECT_FILE)))
    }

    pub fn report(&self, regressions: Vec<Regression>) -> Option<GateReport> {
        let change = self.change.as_ref()?;
        let removed = |past: &&PathBuf| RemovedSkill {
            name: Skill::load(past).name(),
            path: shown(&change.today(past)),
        };
        Some(GateReport {
            base: self.options.base.clone(),
            since: self.since.as_ref().map(|commit| commit.id().to_owned()),
            touched: change.touched.len(),
            removed: self.removed().iter().map(removed).collect(),
            regressions,
            notes: self.notes.clone(),
        })
    }

    fn read_settings(&mut self, root: Option<PathBuf>, tip: Option<&Commit>) -> Result<()> {
        let (Some(name), Some(change), Some(root)) = (&self.options.base, &self.change, &root)
        else {
            self.project = root.map(|root| Project::read(&root)).transpose()?.flatten();
            for file in &self.options.signers {
                self.signers.extend(read_signers(file)?);
            }
            return Ok(());
        };
        let mut base = Base::new(name, tip, change)?;
        // As it was named: the change may have turned that folder into a link.
        let named = self.options.project.as_deref().map(folder_argument).transpose()?;
        self.project = match change.repository.relative(named.as_ref().unwrap_or(root)) {
            Some(folder) => base.project(&folder)?,
            None => Project::read(root)?,
        };
        for file in &self.options.signers {
            self.signers.extend(base.signers(file)?);
        }
        self.notes = base.notes;
        Ok(())
    }
}
