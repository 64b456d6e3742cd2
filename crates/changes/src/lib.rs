//! The only code that writes to a user's folders.
//!
//! A feature builds a [`ChangeSet`], shows its preview and hands it to [`Changes::apply`], which
//! makes all of it or none. Every operation is logged, and its old bytes kept, for
//! [`Changes::undo`]. `docs/changes.md` states the guarantees and the formats.

mod change_set;
mod disk;
mod entry;
mod error;
mod history;
mod journal;
mod key_edits;
mod keys;
mod links;
mod paths;
mod regions;
mod retention;
mod store;
mod transaction;
mod undo;

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use jiff::Timestamp;

pub use change_set::ChangeSet;
pub use disk::write_private;
pub use entry::OnUndo;
pub use error::{Error, ErrorKind, Result};
pub use history::{Action, FileEffect, FileVersions, History, JournalProblem, Operation};
use journal::Journal;
pub use key_edits::KeysEdited;
pub use keys::{Key, KeyChange};
pub use regions::{Region, RegionEdited};
pub use retention::{KEPT_CHANGES, KEPT_DAYS};
pub use store::Store;
use transaction::Transaction;
pub use undo::UndoPlan;

/// The journal and the store of one data folder. Any number of threads and processes may share it.
#[derive(Debug, Clone)]
pub struct Changes {
    journal_folder: PathBuf,
    store: Store,
}

impl Changes {
    /// Touches no disk.
    pub fn new(data_dir: &Path) -> Self {
        Self { journal_folder: data_dir.join("journal"), store: Store::new(data_dir.join("store")) }
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    /// Makes every change in `set`, or none if one fails or a file is no longer as it was noted.
    pub fn apply(&self, set: &ChangeSet, now: Timestamp) -> Result<Operation> {
        let journal = self.recovered_journal()?;
        Transaction::prepare(&journal, &self.store, set, now)?.run()
    }

    /// Takes back a change that was killed, so that what is read next is not half of one.
    /// With none it costs one look at the disk, and it never waits for a change that is under way.
    pub fn recover(&self) -> Result<()> {
        match Journal::lock_if_abandoned(&self.journal_folder)? {
            Some(journal) => transaction::recover(&journal, &self.store),
            None => Ok(()),
        }
    }

    pub fn history(&self) -> Result<History> {
        if !self.journal_folder.exists() {
            return Ok(History::default());
        }
        let journal = Journal::lock_to_read(&self.journal_folder)?;
        let recovery = transaction::recover(&journal, &self.store);
        let mut history = History::of(&journal.entries()?, &self.store);
        if let Err(error) = recovery {
            let problem =
                JournalProblem { path: journal.pending_path(), message: error.to_string() };
            history.problems.insert(0, problem);
        }
        Ok(history)
    }

    /// The bytes of each file that operation `id` changed.
    pub fn versions(&self, id: u64) -> Result<Vec<FileVersions>> {
        let mut files = Journal::lock_to_read(&self.journal_folder)?.numbered_files()?.into_iter();
        let (_, path) = files.find(|(it, _)| *it == id).ok_or(Error::NoSuchOperation { id })?;
        Ok(FileVersions::of(&Journal::read_entry(&path)?, &self.store))
    }

    /// What undoing operation `id` would do; with `None`, the newest that is still in effect.
    pub fn plan_undo(&self, id: Option<u64>) -> Result<UndoPlan> {
        if !self.journal_folder.exists() {
            return undo::plan(Vec::new(), &self.store, id);
        }
        let journal = Journal::lock_to_read(&self.journal_folder)?;
        transaction::recover(&journal, &self.store)?;
        undo::plan(journal.entries()?, &self.store, id)
    }

    pub fn undo(&self, plan: &UndoPlan, now: Timestamp) -> Result<Operation> {
        let journal = self.recovered_journal()?;
        undo::refuse_if_undone(&journal.entries()?, plan.operation.id)?;
        Transaction::prepare(&journal, &self.store, &plan.set, now)?.run()
    }

    /// Removes the objects that neither the journal nor `keep` refers to, and counts them.
    ///
    /// Anything put in the last hour stays too: whoever put it may not have recorded it yet.
    pub fn clean_store(&self, keep: &HashSet<String>) -> Result<usize> {
        let journal = Journal::lock(&self.journal_folder)?;
        let logged = journal.mentioned_hashes()?;
        self.store.remove_unless(|hash| keep.contains(hash) || logged.contains(hash))
    }

    fn recovered_journal(&self) -> Result<Journal> {
        let journal = Journal::lock(&self.journal_folder)?;
        transaction::recover(&journal, &self.store)?;
        Ok(journal)
    }
}
