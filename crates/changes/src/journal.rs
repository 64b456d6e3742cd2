//! The journal's folder: one file for each operation, and `pending.json` for the one under way.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use skillmark_messages::tr;
use skillmark_platform::files::sync_folder;

use crate::entry::Entry;
use crate::{Error, Result, disk};

const PENDING: &str = "pending.json";

/// Holds the write lock for as long as it lives. The system releases it if the process dies.
pub(crate) struct Journal {
    folder: PathBuf,
    _lock: File,
}

/// A file of the journal, readable or not.
pub(crate) struct Logged {
    pub id: u64,
    pub path: PathBuf,
    pub entry: Result<Entry>,
}

impl Journal {
    pub fn lock(folder: &Path) -> Result<Self> {
        let lock = disk::lock_file(folder).map_err(Error::writing(folder))?;
        lock.lock().map_err(Error::writing(folder))?;
        Ok(Self { folder: folder.to_owned(), _lock: lock })
    }

    /// As [`Self::lock`], but a folder that cannot be written will do, unless a change is pending.
    pub fn lock_to_read(folder: &Path) -> Result<Self> {
        Self::lock(folder).or_else(|error| {
            let lock = File::open(folder.join("lock")).and_then(|it| it.lock_shared().map(|()| it));
            match lock {
                Ok(_lock) if !folder.join(PENDING).exists() => {
                    Ok(Self { folder: folder.to_owned(), _lock })
                }
                _ => Err(error),
            }
        })
    }

    /// The journal, if a change is pending and its process no longer holds the lock.
    pub fn lock_if_abandoned(folder: &Path) -> Result<Option<Self>> {
        if !folder.join(PENDING).exists() {
            return Ok(None);
        }
        let lock = disk::lock_file(folder).map_err(Error::writing(folder))?;
        Ok(lock.try_lock().is_ok().then(|| Self { folder: folder.to_owned(), _lock: lock }))
    }

    /// Newest first.
    pub fn entries(&self) -> Result<Vec<Logged>> {
        let read = |(id, path): (u64, PathBuf)| {
            let entry = Self::read_entry(&path).and_then(|entry| {
                if entry.id == id {
                    return Ok(entry);
                }
                let cause = tr!("journal-wrong-id", id = entry.id);
                Err(Error::DamagedEntry { path: path.clone(), cause })
            });
            Logged { id, path, entry }
        };
        Ok(self.numbered_files()?.into_iter().rev().map(read).collect())
    }

    /// Counts unreadable entries too, so that none is ever overwritten.
    pub fn next_id(&self) -> Result<u64> {
        Ok(self.numbered_files()?.last().map_or(1, |(id, _)| id + 1))
    }

    /// Reads the files as plain text, so that a damaged or newer entry keeps its backups too.
    pub fn mentioned_hashes(&self) -> Result<HashSet<String>> {
        let mut hashes = HashSet::new();
        for path in self.json_files()? {
            let bytes = fs::read(&path).map_err(Error::reading(&path))?;
            let text = String::from_utf8_lossy(&bytes);
            let words = text.split(|character: char| !character.is_ascii_hexdigit());
            hashes.extend(words.filter(|word| disk::is_sha256(word)).map(str::to_owned));
        }
        Ok(hashes)
    }

    pub fn pending_path(&self) -> PathBuf {
        self.folder.join(PENDING)
    }

    pub fn pending(&self) -> Result<Option<Entry>> {
        let path = self.pending_path();
        path.exists().then(|| Self::read_entry(&path)).transpose()
    }

    pub fn write_pending(&self, entry: &Entry) -> Result<()> {
        let path = self.pending_path();
        serde_json::to_vec_pretty(entry)
            .map_err(io::Error::from)
            .and_then(|json| disk::write_private(&path, &json))
            .map_err(Error::writing(&path))
    }

    /// One rename turns the pending entry into history.
    pub fn commit_pending(&self, id: u64) -> Result<()> {
        let path = self.folder.join(format!("{id:06}.json"));
        fs::rename(self.pending_path(), &path)
            .and_then(|()| sync_folder(&self.folder))
            .map_err(Error::writing(&path))
    }

    pub fn discard_pending(&self) -> Result<()> {
        let path = self.pending_path();
        disk::remove_if_present(&path)
            .and_then(|()| sync_folder(&self.folder))
            .map_err(Error::writing(&path))
    }

    /// Oldest first.
    pub fn numbered_files(&self) -> Result<Vec<(u64, PathBuf)>> {
        let id_of = |path: &Path| path.file_stem()?.to_str()?.parse::<u32>().ok().map(u64::from);
        let files = self.json_files()?.into_iter();
        let mut numbered: Vec<_> = files.filter_map(|path| Some((id_of(&path)?, path))).collect();
        numbered.sort();
        Ok(numbered)
    }

    fn json_files(&self) -> Result<Vec<PathBuf>> {
        let mut paths = fs::read_dir(&self.folder)
            .and_then(|files| files.map(|file| Ok(file?.path())).collect::<io::Result<Vec<_>>>())
            .map_err(Error::reading(&self.folder))?;
        paths.retain(|path| path.extension().is_some_and(|extension| extension == "json"));
        Ok(paths)
    }

    pub fn read_entry(path: &Path) -> Result<Entry> {
        Entry::parse(path, &fs::read(path).map_err(Error::reading(path))?)
    }
}
