//! Taking back an operation that failed or was killed. Safe to interrupt and to repeat.

use std::fs;

use crate::entry::{Entry, FileRecord};
use crate::journal::Journal;
use crate::{Error, Result, Store, disk};

pub(crate) fn recover(journal: &Journal, store: &Store) -> Result<()> {
    let Some(mut entry) = journal.pending()? else { return Ok(()) };
    let unrestored = entry.files.iter().filter(|file| restore(&entry, file, store).is_err());
    entry.unrestored = unrestored.map(|file| file.path.clone()).collect();
    entry.created_folders.iter().rev().for_each(|folder| disk::remove_empty_folder(folder));
    if entry.unrestored.is_empty() {
        return journal.discard_pending();
    }
    // Logging it tells the user, keeps the backups, and lets later operations go ahead.
    journal.write_pending(&entry)?;
    journal.commit_pending(entry.id)
}

/// Fails, and leaves the file alone, if it holds neither the old bytes nor ours.
pub(super) fn restore(entry: &Entry, file: &FileRecord, store: &Store) -> Result<()> {
    let path = &file.path;
    let staged = entry.staging_path(path);
    let never_swapped = staged.exists();
    disk::remove_if_present(&staged).map_err(Error::writing(&staged))?;

    let present = disk::snapshot(path)?.map(|file| file.version.sha256);
    if present.as_deref() == file.hash_before() {
        return Ok(());
    }
    if present != file.after {
        return if never_swapped { Ok(()) } else { Err(Error::Changed { path: path.clone() }) };
    }
    let restored = match &file.before {
        Some(before) => disk::write_new(&staged, &store.get(&before.sha256)?, before.mode)
            .and_then(|()| fs::rename(&staged, path)),
        None => fs::remove_file(path),
    };
    restored
        .and_then(|()| path.parent().map_or(Ok(()), disk::sync_folder))
        .map_err(Error::writing(path))
}
