//! The one way in which a change set reaches the user's files.

use std::collections::HashSet;

use rayon::prelude::*;
use skillmark_changes::{ChangeSet, Operation};
use skillmark_skill::tree::Tree;

use crate::views::ErrorCode;
use crate::{App, Result};

impl App {
    /// Every write to a user's folders ends here.
    pub(crate) fn apply(&self, set: &ChangeSet) -> Result<Operation> {
        let operation = self.changes.apply(set, self.now())?;
        tracing::info!(id = operation.id, files = operation.files.len(), "changed");
        self.note_operation(&operation);
        self.rescan();
        let forgotten = self.changes.forget_old().map_err(Into::into);
        if let Err(error) = forgotten.and_then(|it| if it > 0 { self.clean_store() } else { Ok(0) })
        {
            tracing::warn!(%error, "old backups were not removed");
        }
        Ok(operation)
    }

    /// Takes back a change that was killed, before anything reads half of it.
    pub(crate) fn recover(&self) {
        // `history` tries again, and tells the user.
        if let Err(error) = self.changes.recover() {
            tracing::warn!(%error, "an interrupted change was not taken back");
        }
    }

    /// As [`Self::apply`], unless everything is as asked already. Returns the operation's number.
    pub(crate) fn apply_if_needed(&self, set: &ChangeSet) -> Result<Option<u64>> {
        (!set.is_empty()).then(|| Ok(self.apply(set)?.id)).transpose()
    }

    /// For a change that installs `bases`. A change set gives the store only what it writes, and
    /// the next merge needs every file.
    pub(crate) fn apply_installing(&self, set: &ChangeSet, bases: &[&Tree]) -> Result<Operation> {
        bases.par_iter().try_for_each(|base| self.keep_files(base))?;
        self.apply(set)
    }

    /// In the content store, until a clean-up finds nothing that refers to them.
    pub(crate) fn keep_files(&self, files: &Tree) -> Result<()> {
        Ok(files.values().try_for_each(|file| self.changes.store().put(&file.bytes).map(drop))?)
    }

    /// Frees the stored bytes that nothing refers to. If any referrer is unreadable, frees none.
    pub(crate) fn clean_store(&self) -> Result<usize> {
        let approved =
            self.data.approvals.read()?.approvals.into_iter().flat_map(|it| it.files.into_values());
        let mut keep: HashSet<_> =
            approved.chain(self.data.seen.read()?.suites.into_values()).collect();
        for copy in self.data.last_seen.read()?.skills.values() {
            keep.extend(copy.stored_hashes(self.changes.store())?);
        }
        keep.extend(self.kept_version_hashes()?);
        let bases = self.records().all()?.into_iter().flat_map(|it| it.files.into_values());
        keep.extend(bases.map(|file| file.sha256));
        Ok(self.changes.clean_store(&keep)?)
    }
}

/// Runs `change` again whenever another writer has got in between its reading and its writing.
///
/// Only for a change that nobody has previewed, and that plans itself from the files as they are.
pub fn replanning<T>(change: impl Fn() -> Result<T>) -> Result<T> {
    const MOST_RACES_LOST: usize = 50;
    let is_lost = |it: &Result<T>| it.as_ref().is_err_and(|it| it.code == ErrorCode::Changed);
    (0..MOST_RACES_LOST).map(|_| change()).find(|it| !is_lost(it)).unwrap_or_else(change)
}
