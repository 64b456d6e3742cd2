//! Applying a change set as a list of small steps, each of which may be the last.
//!
//! The first step records the intent and the last commits it. While the intent is on disk,
//! [`recover`] can take back whatever came between.

mod recovery;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use rayon::prelude::*;

use crate::change_set::Edit;
use crate::disk::{Durability, Mode};
use crate::entry::{Entry, FileRecord};
use crate::journal::Journal;
use crate::links::LinkChange;
use crate::{ChangeSet, Error, Operation, Result, Store, disk, paths};
pub(crate) use recovery::recover;

pub(crate) struct Transaction<'a> {
    journal: &'a Journal,
    store: &'a Store,
    set: &'a ChangeSet,
    durability: Durability,
    entry: Entry,
}

#[derive(Debug)]
enum Step<'a> {
    RecordIntent,
    CreateFolder(&'a Path),
    Stage {
        file: &'a FileRecord,
        bytes: &'a [u8],
        mode: Mode,
    },
    /// The staged files and the backups, if each was not synced as it was written.
    SyncStaged,
    /// The new bytes of a large change, which were not put in the store one by one.
    Pack,
    Swap(&'a FileRecord),
    Link(&'a LinkChange),
    RemoveFolderIfEmpty(&'a Path),
    SyncFolders,
    Commit,
}

impl<'a> Transaction<'a> {
    /// Rechecks every hash and backs up the old bytes. The user's files are not touched yet.
    pub fn prepare(
        journal: &'a Journal,
        store: &'a Store,
        set: &'a ChangeSet,
        now: Timestamp,
    ) -> Result<Self> {
        for (path, hash) in &set.inputs {
            let real = paths::real_path(path).map_err(|_| Error::Changed { path: path.clone() })?;
            disk::verified_snapshot(&real, Some(hash))?;
        }
        set.links.values().try_for_each(LinkChange::verify)?;
        let links: Vec<_> = set.links.values().filter(|it| it.has_effect()).cloned().collect();

        let durability = Durability::for_count(set.edits.len());
        let backups = store.writer(durability)?;
        let record = |(path, edit): (&PathBuf, &Edit)| {
            let before = disk::verified_snapshot(path, edit.expected.as_deref())?;
            let after = edit.new_hash();
            if after == edit.expected && edit.mode.changed().is_none() {
                return Ok(None);
            }
            if let Some(file) = &before {
                backups.put(&file.version.sha256, &file.bytes)?;
            }
            // The new bytes too, for the history's diff and as the base of a later merge.
            if let Some((hash, bytes)) = after.as_ref().zip(edit.bytes.as_ref())
                && durability == Durability::EachFile
            {
                backups.put(hash, bytes)?;
            }
            Ok(Some(FileRecord {
                path: path.clone(),
                before: before.map(|file| file.version),
                after,
                new_mode: edit.mode.changed(),
                keys: edit.keys.clone(),
                regions: edit.regions.clone(),
            }))
        };
        let files: Result<Vec<_>> = match durability {
            Durability::EachFile => set.edits.iter().map(record).collect(),
            Durability::AllAtOnce => set.edits.par_iter().map(record).collect(),
        };
        let mut entry = Entry {
            format: 0,
            id: journal.next_id()?,
            time: now,
            kind: set.kind.clone(),
            summary: set.summary.clone(),
            on_undo: set.on_undo.clone(),
            undoes: set.undoes,
            files: files?.into_iter().flatten().collect(),
            links,
            created_folders: Vec::new(),
            unrestored: Vec::new(),
        };
        entry.format = entry.oldest_format();
        entry.created_folders = paths::missing_folders(entry.paths());
        Ok(Self { journal, store, set, durability, entry })
    }

    pub fn run(self) -> Result<Operation> {
        self.perform_all(&self.steps())?;
        Ok(Operation::of(&self.entry))
    }

    /// Everything is staged before the first swap, so a full disk is met while nothing has changed.
    fn steps(&self) -> Vec<Step<'_>> {
        let Entry { files, links, created_folders, .. } = &self.entry;
        let mut steps = vec![Step::RecordIntent];
        let mut by_depth: Vec<_> = created_folders.iter().collect();
        by_depth.sort_by_cached_key(|folder| depth(folder));
        steps.extend(by_depth.into_iter().map(|folder| Step::CreateFolder(folder)));
        steps.extend(files.iter().filter_map(|file| {
            let edit = &self.set.edits[&file.path];
            let mode = edit.mode.given(file.before.as_ref().and_then(|before| before.mode));
            Some(Step::Stage { file, bytes: edit.bytes.as_deref()?, mode })
        }));
        steps.push(Step::SyncStaged);
        steps.extend((self.durability == Durability::AllAtOnce).then_some(Step::Pack));
        steps.extend(files.iter().map(Step::Swap));
        steps.extend(links.iter().map(Step::Link));
        steps.extend(self.set.spare_folders.iter().rev().map(|it| Step::RemoveFolderIfEmpty(it)));
        steps.extend([Step::SyncFolders, Step::Commit]);
        steps
    }

    fn perform_all(&self, steps: &[Step]) -> Result<()> {
        let are_independent = |a: &Step, b: &Step| match (a, b) {
            (Step::CreateFolder(a), Step::CreateFolder(b)) => depth(a) == depth(b),
            (Step::Stage { .. }, Step::Stage { .. })
            // The pack syncs itself, and is written while the disk takes the rest.
            | (Step::SyncStaged, Step::Pack)
            | (Step::Swap(_), Step::Swap(_)) => true,
            _ => false,
        };
        let perform = |batch: &[Step]| match self.durability {
            Durability::EachFile => batch.iter().try_for_each(|step| self.perform(step)),
            Durability::AllAtOnce => batch.par_iter().try_for_each(|step| self.perform(step)),
        };
        steps.chunk_by(are_independent).try_for_each(perform).inspect_err(|_| {
            // If this fails too, the intent stays on disk and the next call tries again.
            let _ = recover(self.journal, self.store);
        })
    }

    fn perform(&self, step: &Step) -> Result<()> {
        match *step {
            Step::RecordIntent => self.journal.write_pending(&self.entry),
            Step::CreateFolder(folder) => fs::create_dir(folder).map_err(Error::writing(folder)),
            Step::Pack => {
                let written = self.entry.files.iter().filter_map(|file| {
                    file.after.as_deref().zip(self.set.edits[&file.path].bytes.as_deref())
                });
                self.store.pack(&written.collect())
            }
            Step::Stage { file, bytes, mode } => {
                disk::write_new(&self.entry.staging_path(&file.path), bytes, mode, self.durability)
                    .map_err(Error::writing(&file.path))
            }
            Step::SyncStaged if self.durability == Durability::EachFile => Ok(()),
            Step::SyncStaged => self
                .durability
                .sync(self.touched_folders().into_iter().chain([self.store.folder()])),
            Step::Swap(file) => {
                // Editors do not take our lock, so look once more at the last moment.
                disk::verified_snapshot(&file.path, file.hash_before())?;
                let swapped = match file.after {
                    Some(_) => fs::rename(self.entry.staging_path(&file.path), &file.path),
                    None => fs::remove_file(&file.path),
                };
                swapped.map_err(Error::writing(&file.path))
            }
            Step::Link(link) => link.make(),
            Step::RemoveFolderIfEmpty(folder) => {
                disk::remove_empty_folder(folder).map_err(Error::writing(folder))
            }
            Step::SyncFolders => self.durability.sync(self.touched_folders()),
            Step::Commit => self.journal.commit_pending(self.entry.id),
        }
    }

    /// Those in which a name came or went. For one that is gone, the nearest that is left.
    fn touched_folders(&self) -> BTreeSet<&Path> {
        let touched = self.entry.paths().chain(self.entry.created_folders.iter().map(|it| &**it));
        let parents: BTreeSet<_> = touched.filter_map(Path::parent).collect();
        parents.into_iter().filter_map(|it| it.ancestors().find(|it| it.exists())).collect()
    }
}

fn depth(folder: &Path) -> usize {
    folder.components().count()
}
