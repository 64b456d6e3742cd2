//! How a project stands: its manifest, and each generated file against its source and the lock.

mod file;
mod generated;
mod keys;
mod lock_check;
mod ownership;
mod selection;

use std::collections::BTreeSet;

use skillmark_messages::tr;
use skillmark_skill::subpath;

use crate::manifest::Manifest;
use crate::records::inventory::{INVENTORY, Inventory};
use crate::records::lock::{Lock, Locked};
use crate::records::origin::Origin;
use crate::records::scaffold::Scaffold;
use crate::render::Rendering;
use crate::{Catalog, Folder, ProjectProblem, ProjectProblemKind as Problem};
pub(crate) use file::region;
pub(crate) use generated::Remedy;
pub use generated::{Generated, State};
pub(crate) use keys::document;
pub use lock_check::LockCheck;
pub(crate) use ownership::holds;

#[derive(Default)]
pub struct Survey {
    pub manifest: Manifest,
    /// Sorted by path. Empty if the manifest or the lock cannot be read at all.
    pub files: Vec<Generated>,
    /// `None` while there is no sound lock to build or to compare with.
    pub lock_check: Option<LockCheck>,
    /// What needs the catalog, when that is not at hand: `selection` and `presetVersion`.
    pub not_checked: Vec<&'static str>,
    /// Whether the catalog has changed since the last set-up or upgrade.
    pub has_upgrade: bool,
    /// Of the manifest, the sources and the records.
    pub(crate) findings: Vec<ProjectProblem>,
    pub(crate) rendering: Rendering,
    pub(crate) lock: Option<Lock>,
    /// The text that the inventory should have, if it has another.
    pub(crate) new_inventory: Option<String>,
}

/// What each file is judged against.
struct Judge<'a> {
    folder: &'a Folder,
    manifest: &'a Manifest,
    rendering: &'a Rendering,
    lock: &'a Lock,
}

impl Survey {
    /// `catalog` is the one that the project was made from, if it is at hand.
    pub fn take(folder: &Folder, catalog: Option<&Catalog>) -> Self {
        let mut survey = Self::default();
        let manifest = survey.sound(Manifest::read(folder));
        survey.findings.extend(manifest.iter().flat_map(|it| it.problems.clone()));
        let inventory = survey.sound(Inventory::read(folder));
        let origin = survey.sound(Origin::read(folder)).flatten();
        survey.sound(Scaffold::read(folder));
        let lock = survey.sound(Lock::read(folder));
        let Some(manifest) = manifest else { return survey };
        survey.manifest = manifest;

        let commands = inventory.as_ref().map(Inventory::command_skills).unwrap_or_default();
        survey.check_selection(catalog, origin.as_ref(), &commands);
        let known = lock.clone().flatten().unwrap_or_default();
        survey.rendering = Rendering::of(folder, &survey.manifest, &known);
        survey.findings.append(&mut survey.rendering.problems);
        if let Some(inventory) = inventory.filter(|_| survey.manifest.problems.is_empty()) {
            let stored = folder.read(INVENTORY).ok().flatten().map(|it| it.decode().value);
            let fresh = inventory.fresh(&survey.manifest);
            survey.new_inventory = (stored.as_ref() != Some(&fresh)).then_some(fresh);
        }
        if let Some(lock) = lock {
            let Self { manifest, rendering, .. } = &survey;
            survey.files = Judge { folder, manifest, rendering, lock: &known }.all();
            survey.lock = lock;
            let is_whole = survey.manifest.knows_outputs && survey.rendering.failed.is_empty();
            survey.lock_check = is_whole.then(|| survey.check_lock(folder));
        }
        survey
    }

    /// What stops a sync.
    pub fn errors(&self) -> Vec<ProjectProblem> {
        self.findings.iter().filter(|it| !it.is_notice()).cloned().collect()
    }

    /// Everything that fails the check.
    pub fn problems(&self) -> Vec<ProjectProblem> {
        let mut problems = self.errors();
        problems.extend(self.files.iter().filter_map(Generated::problem));
        if self.new_inventory.is_some() {
            let message = tr!("projects-inventory-outdated");
            problems.push(ProjectProblem::new(Problem::Outdated, INVENTORY, message));
        }
        problems.extend(self.lock_check.iter().flat_map(|it| it.problem(self.lock.is_some())));
        problems
    }

    pub fn notices(&self) -> Vec<ProjectProblem> {
        self.findings.iter().filter(|it| it.is_notice()).cloned().collect()
    }

    /// The files that another tool made and that we cannot render.
    pub fn foreign(&self) -> impl Iterator<Item = &Generated> {
        self.files.iter().filter(|file| file.state == State::Foreign)
    }

    /// Every source that goes into the file at `path`.
    pub fn sources_of(&self, path: &str) -> &[String] {
        self.rendering.outputs.get(path).map_or(&[], |output| &output.sources)
    }

    fn sound<T>(&mut self, read: Result<T, ProjectProblem>) -> Option<T> {
        read.map_err(|problem| self.findings.push(problem)).ok()
    }
}

impl Judge<'_> {
    fn all(&self) -> Vec<Generated> {
        let Rendering { outputs, failed, .. } = self.rendering;
        // What could not be rendered is not thereby obsolete.
        let is_dropped = |(_, locked): &(&String, &Locked)| {
            self.manifest.knows_outputs
                && !failed.iter().any(|it| subpath::is_at(&locked.source, it))
        };
        let locked = self.lock.files.iter().filter(is_dropped).map(|(path, _)| path);
        let paths: BTreeSet<_> = outputs.keys().chain(locked).collect();
        let mut files: Vec<_> = paths.into_iter().map(|path| self.judge(path)).collect();
        files.extend(self.links_in_skills(&files));
        files.sort_by(|a, b| a.path.cmp(&b.path));
        files
    }
}
