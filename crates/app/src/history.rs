//! What Skillmark changed, and taking it back.

use std::collections::HashSet;

use skillmark_changes::{History, Operation, UndoPlan};

use crate::{App, Result};

impl App {
    pub fn history(&self) -> Result<History> {
        Ok(self.changes.history()?)
    }

    /// With no id, the newest change that is still in effect.
    pub fn plan_undo(&self, id: Option<u64>) -> Result<UndoPlan> {
        Ok(self.changes.plan_undo(id)?)
    }

    pub fn undo(&self, plan: &UndoPlan) -> Result<Operation> {
        let operation = self.changes.undo(plan, self.now())?;
        self.rescan();
        Ok(operation)
    }

    /// Undoes a change that the user has just seen made, with no preview.
    pub fn undo_operation(&self, id: u64) -> Result<()> {
        self.undo(&self.plan_undo(Some(id))?).map(drop)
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
        Ok(self.changes.clean_store(&keep)?)
    }
}
