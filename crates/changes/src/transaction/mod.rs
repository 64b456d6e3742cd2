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

use crate::entry::{Entry, FileRecord};
use crate::journal::Journal;
use crate::{ChangeSet, Error, Operation, Result, Store, disk, paths};
pub(crate) use recovery::recover;

pub(crate) struct Transaction<'a> {
    journal: &'a Journal,
    store: &'a Store,
    set: &'a ChangeSet,
    entry: Entry,
}

#[derive(Debug)]
enum Step<'a> {
    RecordIntent,
    CreateFolder(&'a Path),
    Stage { file: &'a FileRecord, bytes: &'a [u8], mode: Option<u32> },
    Swap(&'a FileRecord),
    SyncFolder(&'a Path),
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
        let mut files = Vec::new();
        for (path, edit) in &set.edits {
            let before = disk::verified_snapshot(path, edit.expected.as_deref())?;
            let after = edit.new_hash();
            if after == edit.expected {
                continue;
            }
            // The new bytes too, for the history's diff.
            for bytes in before.iter().map(|file| &file.bytes).chain(&edit.bytes) {
                store.put(bytes)?;
            }
            let before = before.map(|file| file.version);
            files.push(FileRecord { path: path.clone(), before, after, keys: edit.keys.clone() });
        }
        let missing: BTreeSet<_> =
            files.iter().flat_map(|file| paths::missing_folders(&file.path)).collect();
        let created_folders = missing.into_iter().map(PathBuf::from).collect();
        let entry = Entry {
            format: Entry::format_for(&files),
            id: journal.next_id()?,
            time: now,
            kind: set.kind.clone(),
            summary: set.summary.clone(),
            on_undo: set.on_undo.clone(),
            undoes: set.undoes,
            files,
            created_folders,
            unrestored: Vec::new(),
        };
        Ok(Self { journal, store, set, entry })
    }

    pub fn run(self) -> Result<Operation> {
        self.perform_all(&self.steps())?;
        // Past the commit: a kill here leaves an empty folder, and nothing worse.
        self.set.spare_folders.iter().rev().for_each(|folder| disk::remove_empty_folder(folder));
        Ok(Operation::of(&self.entry))
    }

    /// Everything is staged before the first swap, so a full disk is met while nothing has changed.
    fn steps(&self) -> Vec<Step<'_>> {
        let Entry { files, created_folders, .. } = &self.entry;
        let mut steps = vec![Step::RecordIntent];
        steps.extend(created_folders.iter().map(|folder| Step::CreateFolder(folder)));
        steps.extend(files.iter().filter_map(|file| {
            let edit = &self.set.edits[&file.path];
            let mode = file.before.as_ref().map_or(edit.mode, |before| before.mode);
            Some(Step::Stage { file, bytes: edit.bytes.as_deref()?, mode })
        }));
        steps.extend(files.iter().map(Step::Swap));
        let touched = files.iter().map(|file| &file.path).chain(created_folders);
        let parents: BTreeSet<_> = touched.filter_map(|path| path.parent()).collect();
        steps.extend(parents.into_iter().map(Step::SyncFolder));
        steps.push(Step::Commit);
        steps
    }

    fn perform_all(&self, steps: &[Step]) -> Result<()> {
        steps.iter().try_for_each(|step| self.perform(step)).inspect_err(|_| {
            // If this fails too, the intent stays on disk and the next call tries again.
            let _ = recover(self.journal, self.store);
        })
    }

    fn perform(&self, step: &Step) -> Result<()> {
        match *step {
            Step::RecordIntent => self.journal.write_pending(&self.entry),
            Step::CreateFolder(folder) => fs::create_dir(folder).map_err(Error::writing(folder)),
            Step::Stage { file, bytes, mode } => {
                disk::write_new(&self.entry.staging_path(&file.path), bytes, mode)
                    .map_err(Error::writing(&file.path))
            }
            Step::Swap(file) => {
                // Editors do not take our lock, so look once more at the last moment.
                disk::verified_snapshot(&file.path, file.hash_before())?;
                let swapped = match file.after {
                    Some(_) => fs::rename(self.entry.staging_path(&file.path), &file.path),
                    None => fs::remove_file(&file.path),
                };
                swapped.map_err(Error::writing(&file.path))
            }
            Step::SyncFolder(folder) => disk::sync_folder(folder).map_err(Error::writing(folder)),
            Step::Commit => self.journal.commit_pending(self.entry.id),
        }
    }
}
