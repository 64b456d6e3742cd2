//! Planning the install of any number of skills as one change set.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use skillmark_changes::ChangeSet;
use skillmark_messages::tr;
use skillmark_skill::tree::Tree;

use super::extras::{Extras, Script, Wish, Wishes};
use super::folder::OnDisk;
use super::{
    Activation, FileMarks, Installation, LOCK_FILE, Place, Placing, ProjectLock, Provenance, Reach,
    Records,
};
use crate::Result;
use crate::sources::Manifest;

/// A skill, ready to be written.
#[derive(Debug, Clone)]
pub struct Package {
    /// What its folders are called.
    pub name: String,
    pub tree: Tree,
    /// Of `tree`.
    pub files: FileMarks,
    pub source: Provenance,
    /// Its `skill.json`, and the files as the source has them.
    pub catalog: Option<(Manifest, Tree)>,
}

#[derive(Debug, Clone, Default)]
pub struct Choices {
    pub agents: Vec<String>,
    pub by_copy: bool,
    pub with_extras: bool,
    /// `None` takes the catalog's default.
    pub activation: Option<Activation>,
}

#[derive(Debug, Default)]
pub struct Planned {
    /// Another skill has its name here. Nothing was added to the set.
    pub clash: Option<PathBuf>,
    /// This computer had it already, so its files have been accepted before.
    pub was_installed: bool,
    pub new_places: Vec<Place>,
    pub activation: Option<Activation>,
    pub new_extras: Vec<Wish>,
    pub script: Option<Script>,
    /// The files in which the set discards something of the user's.
    pub edits: Vec<PathBuf>,
    pub notes: Vec<String>,
    /// Its files, if some may be in place already, as in a clone. The store gets only what a set
    /// writes, and a later merge needs them all.
    pub found: Option<Tree>,
}

pub struct Installer<'a> {
    pub set: ChangeSet,
    /// The records that the set makes true. The caller saves them.
    pub changed: Vec<Installation>,
    pub(super) reach: &'a Reach<'a>,
    pub(super) records: &'a Records,
    pub(super) extras: Extras,
    pub(super) now: Timestamp,
    /// What is recorded in this scope, by its path in its source.
    by_path: HashMap<String, Vec<(String, Provenance)>>,
    lock: ProjectLock,
    /// The names that this set has given out, each with its first place.
    claimed: HashMap<String, PathBuf>,
}

impl<'a> Installer<'a> {
    pub fn new(reach: &'a Reach<'a>, records: &'a Records, now: Timestamp) -> Result<Self> {
        // A broken record stops only the skill that it is about.
        let (recorded, _) = records.readable();
        let mut by_path: HashMap<_, Vec<_>> = HashMap::new();
        for record in recorded.iter().filter(|it| it.project.as_deref() == reach.project) {
            if let Some(source) = record.source.clone() {
                by_path.entry(source.path.clone()).or_default().push((record.name.clone(), source));
            }
        }
        let lock = reach.project.map(ProjectLock::read).transpose()?.flatten().unwrap_or_default();
        Ok(Self {
            set: ChangeSet::new("install", String::new()),
            changed: Vec::new(),
            extras: Extras::new(&recorded),
            claimed: HashMap::new(),
            reach,
            records,
            now,
            by_path,
            lock,
        })
    }

    /// The name under which this skill is installed here already.
    pub fn known_name(&self, source: &Provenance) -> Option<&str> {
        let mut same_path = self.by_path.get(&source.path)?.iter();
        same_path.find(|(_, known)| known.is_same_skill(source)).map(|(name, _)| name.as_str())
    }

    /// The first of `names` that nothing has, and that is not `reserved`.
    pub fn free_name(
        &self,
        mut names: impl Iterator<Item = String>,
        agents: &[String],
        reserved: &HashSet<String>,
    ) -> Option<String> {
        names.find(|name| {
            !reserved.contains(name)
                && !self.claimed.contains_key(name)
                && !self.lock.skills.contains_key(name)
                && self.records.find(name, self.reach.project).is_ok_and(|it| it.is_none())
                && self.reach.folders_of(agents).all(|it| it.join(name).symlink_metadata().is_err())
        })
    }

    pub fn add(&mut self, package: &Package, choices: &Choices) -> Result<Planned> {
        let name = &package.name;
        let before = self.records.find(name, self.reach.project)?;
        if let Some(path) = self.rival(package, before.as_ref())? {
            return Ok(Planned { clash: Some(path), ..Planned::default() });
        }
        let mut planned = Planned::default();
        let mut wanted = choices.agents.clone();
        let (mut record, original, tree) = match before.clone().map(|it| (it.original(), it)) {
            Some((Some(original), mut record)) => {
                wanted.extend(record.drop_fallen_places());
                planned.was_installed = true;
                let tree = OnDisk::read(&original)?.files;
                (record, Some(original), tree)
            }
            // Its folders were deleted by hand.
            Some((None, gone)) if gone.copies().next().is_some() => {
                let original = gone.copies().next().map(Path::to_owned);
                let Installation { places, extras, made, filled, by_copy, .. } = gone;
                let record = Installation {
                    places,
                    extras,
                    made,
                    filled,
                    by_copy,
                    ..self.record_of(package)
                };
                (record, original, package.tree.clone())
            }
            _ => (self.record_of(package), None, package.tree.clone()),
        };
        record.by_copy |= choices.by_copy;
        let placing = Placing::of(self.reach, &record, &wanted, original.as_deref(), &tree)?;
        if placing.clash.is_some() {
            return Ok(Planned { clash: placing.clash, ..Planned::default() });
        }
        if let Some(gone) = before.as_ref().filter(|_| !planned.was_installed && original.is_some())
        {
            gone.refill(&mut self.set, &gone.files, &tree)?;
            planned.new_places.clone_from(&gone.places);
        }
        planned.new_places.extend(placing.new.iter().cloned());
        placing.make(&mut self.set, &mut record, &tree)?;

        if record.files != package.files {
            planned.notes.push(tr!("install-other-version", name = name));
        } else if choices.with_extras || !planned.was_installed {
            self.renew_extras(&mut record, package, choices, &mut planned)?;
        }
        self.finish(record, before, package, &mut planned);
        Ok(planned)
    }

    pub(super) fn record_of(&self, package: &Package) -> Installation {
        let Package { name, source, files, .. } = package;
        let project = self.reach.project.map(Path::to_owned);
        Installation::new(name.clone(), project, Some(source.clone()), files.clone(), self.now)
    }

    pub(super) fn renew_extras(
        &mut self,
        record: &mut Installation,
        package: &Package,
        choices: &Choices,
        planned: &mut Planned,
    ) -> Result<()> {
        let catalog = package.catalog.as_ref().filter(|_| choices.with_extras);
        let asked = choices.activation.or(record.activation);
        record.activation = catalog.and_then(|(manifest, _)| Activation::among(manifest, asked));
        let wishes =
            catalog.map(|(manifest, files)| Wishes::of(self.reach, record, manifest, files));
        let Wishes { mut wishes, install_script, notes } = wishes.unwrap_or_default();
        let had = record.extras.clone();
        planned.notes.extend(notes);
        planned.notes.extend(self.extras.renew(&mut self.set, record, &wishes)?);
        wishes.retain(|wish| {
            let extra = wish.recorded();
            record.extras.contains(&extra) && !had.contains(&extra)
        });
        (planned.new_extras, planned.script) = (wishes, install_script);
        Ok(())
    }

    pub(super) fn finish(
        &mut self,
        record: Installation,
        before: Option<Installation>,
        package: &Package,
        planned: &mut Planned,
    ) {
        if !planned.was_installed && record.copies().any(Path::is_dir) {
            planned.found = Some(package.tree.clone());
        }
        planned.activation = record.activation;
        let first = record.places.first().map(|place| place.path.clone());
        self.claimed.insert(record.name.clone(), first.unwrap_or_default());
        if before.as_ref() != Some(&record) {
            self.changed.push(record);
        }
    }

    /// What has the package's name, by this set, by a record or by the project's lock.
    fn rival(&self, package: &Package, recorded: Option<&Installation>) -> Result<Option<PathBuf>> {
        if let Some(path) = self.claimed.get(&package.name) {
            return Ok(Some(path.clone()));
        }
        let Some(record) = recorded else {
            let (Some(project), Some(locked)) =
                (self.reach.project, self.lock.skills.get(&package.name))
            else {
                return Ok(None);
            };
            let is_same = locked.provenance(project)?.is_same_skill(&package.source);
            return Ok((!is_same).then(|| project.join(LOCK_FILE)));
        };
        if let Some(original) = record.original() {
            let is_same =
                record.source.as_ref().is_some_and(|it| it.is_same_skill(&package.source));
            return Ok((!is_same).then_some(original));
        }
        let mut trial = ChangeSet::new("", String::new());
        let refilled = record.refill(&mut trial, &record.files, &package.tree)?;
        Ok(refilled.replaced.into_iter().chain(refilled.edits).next())
    }
}
