//! The records of a data folder: one file for each installation, so that each is undone alone.

use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};

use serde::{Deserialize, Serialize};
use skillmark_changes::ChangeSet;
use skillmark_messages::tr;
use skillmark_skill::{hash, paths};

use super::stored::{FORMAT, is_folder_name, is_plain_path, names_stray_path, read_json, to_json};
use super::{ExtraPart, Installation, ProjectLock};
use crate::update::foreign;
use crate::{Error, Result};

#[derive(Debug, Clone)]
pub struct Records {
    folder: PathBuf,
}

#[derive(Serialize, Deserialize)]
struct Stored<T> {
    format: u64,
    #[serde(flatten)]
    installation: T,
}

impl Records {
    /// Touches no disk.
    pub fn new(data_dir: &Path) -> Self {
        Self { folder: data_dir.join("installed") }
    }

    /// Sorted by name. One that cannot be read is an error.
    pub fn all(&self) -> Result<Vec<Installation>> {
        let (records, errors) = self.readable();
        errors.into_iter().next().map_or(Ok(records), Err)
    }

    /// For a reader that carries on past a broken record, and reports it.
    pub fn readable(&self) -> (Vec<Installation>, Vec<Error>) {
        let (mut records, mut errors) = (Vec::new(), Vec::new());
        for (_, record) in self.each() {
            match record {
                Ok(record) => records.push(record),
                Err(error) => errors.push(error),
            }
        }
        (records, errors)
    }

    /// Each record's file, with what it holds.
    pub fn each(&self) -> Vec<(PathBuf, Result<Installation>)> {
        let read = |name: &String| Some((self.folder.join(name), self.read(name).transpose()?));
        match self.file_names() {
            Ok(names) => names.iter().filter_map(read).collect(),
            Err(error) => vec![(self.folder.clone(), Err(error))],
        }
    }

    /// `project` is a real path.
    pub fn find(&self, name: &str, project: Option<&Path>) -> Result<Option<Installation>> {
        if is_folder_name(name) { self.read(&file_name(name, project)) } else { Ok(None) }
    }

    /// The one with a copy at `folder`, or with a link that shows it.
    pub fn holding(&self, folder: &Path) -> Result<Option<Installation>> {
        let real = paths::real_or_given(folder);
        let prefix = format!("{}-", paths::file_name(&real));
        // Nearly always it has the folder's name, and then no other record need be read.
        let (namesakes, others): (Vec<_>, _) =
            self.file_names()?.into_iter().partition(|name| name.starts_with(&prefix));
        let mut broken = None;
        for name in namesakes.iter().chain(&others) {
            match self.read(name) {
                Ok(Some(record)) if record.places.iter().any(|it| it.shown_folder() == real) => {
                    return Ok(Some(record));
                }
                Err(error) if name.starts_with(&prefix) => broken = Some(error),
                _ => {}
            }
        }
        broken.map_or(Ok(None), Err)
    }

    /// Whether the file at a real path is one of the records.
    pub fn holds(&self, path: &Path) -> bool {
        let is_here = |parent: &Path| {
            parent.file_name() == self.folder.file_name()
                && parent == super::reach::real_so_far(&self.folder)
        };
        path.parent().is_some_and(is_here)
    }

    /// Writes them and their projects' locks. Call it, or [`Self::forget`], once for a set.
    pub fn save(&self, set: &mut ChangeSet, records: &[Installation]) -> Result<()> {
        self.change(set, records, &[])
    }

    pub fn forget(&self, set: &mut ChangeSet, records: &[Installation]) -> Result<()> {
        self.change(set, &[], records)
    }

    /// [`Self::save`] and [`Self::forget`] in one set.
    pub fn change(
        &self,
        set: &mut ChangeSet,
        saved: &[Installation],
        forgotten: &[Installation],
    ) -> Result<()> {
        saved.iter().try_for_each(|record| foreign::follow_places(set, record))?;
        self.save_without_locks(set, saved)?;
        for record in forgotten {
            foreign::forget(set, record)?;
            set.delete(&self.folder, &file_name(&record.name, record.project.as_deref()))?;
        }
        let mut by_project: BTreeMap<&Path, Vec<_>> = BTreeMap::new();
        let kept = saved.iter().map(|it| (it, true));
        for (record, is_kept) in kept.chain(forgotten.iter().map(|it| (it, false))) {
            if let Some(project) = record.project.as_deref().filter(|_| record.source.is_some()) {
                let change = (record.name.as_str(), is_kept.then_some(record));
                by_project.entry(project).or_default().push(change);
            }
        }
        // A project that has been deleted is not made again for its lock's sake.
        by_project.retain(|project, _| project.is_dir());
        by_project.iter().try_for_each(|(project, it)| ProjectLock::change(set, project, it))
    }

    /// For records that were made from a lock, which stays as it is.
    pub fn save_without_locks(&self, set: &mut ChangeSet, records: &[Installation]) -> Result<()> {
        for record in records {
            let name = file_name(&record.name, record.project.as_deref());
            let stored = Stored { format: FORMAT, installation: record };
            set.write(&self.folder, &name, to_json(&stored, &self.folder.join(&name))?.into())?;
        }
        Ok(())
    }

    fn file_names(&self) -> Result<Vec<String>> {
        let mut names = match paths::child_names(&self.folder) {
            Err(error) if paths::is_absent(&error) => Vec::new(),
            names => names.map_err(|error| Error::reading(&self.folder, &error))?,
        };
        names.retain(|name| name.ends_with(".json") && !name.starts_with('.'));
        names.sort();
        Ok(names)
    }

    fn read(&self, name: &str) -> Result<Option<Installation>> {
        let (path, hint) = (self.folder.join(name), || tr!("install-record-broken-hint"));
        let Some(Stored { installation, .. }) = read_json(&path, hint)? else { return Ok(None) };
        match stray_path(&installation) {
            None => Ok(Some(installation)),
            Some(stray) => Err(names_stray_path(&path, &stray).with_hint(hint())),
        }
    }
}

fn file_name(name: &str, project: Option<&Path>) -> String {
    let scope = project.map(|path| hash::bytes(path.as_os_str().as_encoded_bytes()));
    format!("{name}-{}.json", scope.as_ref().map_or("user", |hash| &hash[..12]))
}

/// A path that no install could have recorded. A removal must not follow it.
fn stray_path(record: &Installation) -> Option<String> {
    let is_in_scope = |path: &Path| {
        path.is_absolute()
            && path.components().all(|part| part != Component::ParentDir)
            && record.project.as_ref().is_none_or(|project| path.starts_with(project))
    };
    let places = record.places.iter().map(|place| &place.path);
    let places = places.filter(|path| !is_in_scope(path) || !path.ends_with(&record.name));
    let roots = record.extras.iter().map(|extra| &extra.root).filter(|root| !is_in_scope(root));
    let in_extras = record.extras.iter().flat_map(|extra| match &extra.what {
        ExtraPart::RemoveScript { folder } if !folder.is_empty() => vec![&extra.file, folder],
        _ => vec![&extra.file],
    });
    let relative = record.files.keys().chain(in_extras).filter(|path| !is_plain_path(path));
    let name = Some(&record.name).filter(|name| !is_folder_name(name));
    let absolute = places.chain(roots).map(|path| path.display().to_string());
    name.into_iter().chain(relative).cloned().chain(absolute).next()
}
