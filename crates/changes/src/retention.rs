//! How long a change can be undone.

use std::fs;
use std::time::Duration;

use crate::journal::Journal;
use crate::{Changes, Error, Result};

pub const KEPT_DAYS: u32 = 90;
/// However old they are.
pub const KEPT_CHANGES: u32 = 100;

impl Changes {
    /// Drops the entries past both limits, and counts them. [`Self::clean_store`] then frees their
    /// bytes. An entry that is damaged or was interrupted stays, as someone may yet need it.
    pub fn forget_old(&self) -> Result<usize> {
        if !self.journal_folder.exists() {
            return Ok(0);
        }
        let journal = Journal::lock(&self.journal_folder)?;
        let kept_for = Duration::from_secs(u64::from(KEPT_DAYS) * 24 * 60 * 60);
        let mut files = journal.numbered_files()?;
        files.truncate(files.len().saturating_sub(KEPT_CHANGES as usize));
        let mut forgotten = 0;
        for (_, path) in files {
            // By the file's own time: a pinned clock must not be able to empty the history.
            let written = path.metadata().and_then(|metadata| metadata.modified());
            if !written.is_ok_and(|time| time.elapsed().is_ok_and(|age| age > kept_for)) {
                break;
            }
            if Journal::read_entry(&path).is_ok_and(|entry| entry.finished()) {
                fs::remove_file(&path).map_err(Error::writing(&path))?;
                forgotten += 1;
            }
        }
        Ok(forgotten)
    }
}
