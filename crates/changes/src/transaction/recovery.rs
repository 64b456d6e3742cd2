//! Taking back an operation that failed or was killed. Safe to interrupt and to repeat.

use std::fs;

use skillmark_platform::files::sync_folder;

use crate::disk::{Durability, Mode};
use crate::entry::{Entry, FileRecord};
use crate::journal::Journal;
use crate::{Error, Result, Store, disk};

pub(crate) fn recover(journal: &Journal, store: &Store) -> Result<()> {
    let Some(mut entry) = journal.pending()? else { return Ok(()) };
    let links = entry.links.iter().filter(|link| link.restore().is_err());
    let files = entry.files.iter().filter(|file| restore(&entry, file, store).is_err());
    let unrestored = links.map(|link| link.path.clone()).chain(files.map(|file| file.path.clone()));
    entry.unrestored = unrestored.collect();
    for folder in entry.created_folders.iter().rev() {
        // An empty folder is no reason to keep later changes waiting.
        let _ = disk::remove_empty_folder(folder);
    }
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

    let (present, mode) =
        disk::snapshot(path)?.map(|it| (it.version.sha256, it.version.mode)).unzip();
    let has_our_mode = file.new_mode.is_some() && mode.flatten() == file.new_mode;
    if present.as_deref() == file.hash_before() && !has_our_mode {
        return Ok(());
    }
    if present != file.after {
        return if never_swapped { Ok(()) } else { Err(Error::Changed { path: path.clone() }) };
    }
    let restored = match &file.before {
        Some(before) => {
            let (bytes, mode) = (store.get(&before.sha256)?, Mode::Usual.given(before.mode));
            disk::create_folder_of(path)
                .and_then(|()| disk::write_new(&staged, &bytes, mode, Durability::EachFile))
                .and_then(|()| fs::rename(&staged, path))
        }
        None => fs::remove_file(path),
    };
    restored.and_then(|()| path.parent().map_or(Ok(()), sync_folder)).map_err(Error::writing(path))
}
