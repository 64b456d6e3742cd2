use std::fs;
use std::io::{self, ErrorKind::NotFound};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use crate::disk::{Durability, Mode};
use crate::{Error, Result, disk};

/// How long a new object is spared before anything refers to it.
const GRACE: Duration = Duration::from_hours(1);

/// Old bytes, each kept once under its SHA-256.
#[derive(Debug, Clone)]
pub struct Store {
    folder: PathBuf,
}

impl Store {
    pub(crate) fn new(folder: PathBuf) -> Self {
        Self { folder }
    }

    /// Keeps `bytes` and returns their SHA-256, in hex. A damaged copy is replaced.
    pub fn put(&self, bytes: &[u8]) -> Result<String> {
        let hash = disk::sha256(bytes);
        self.writer(Durability::EachFile)?.put(&hash, bytes)?;
        Ok(hash)
    }

    pub(crate) fn writer(&self, durability: Durability) -> Result<Writer<'_>> {
        let lock = disk::lock_file(&self.folder).and_then(|it| it.lock_shared().map(|()| it));
        Ok(Writer { store: self, durability, _lock: lock.map_err(Error::writing(&self.folder))? })
    }

    pub(crate) fn folder(&self) -> &Path {
        &self.folder
    }

    /// The bytes with this hash, checked against it.
    pub fn get(&self, hash: &str) -> Result<Vec<u8>> {
        let missing = || Error::MissingObject { hash: hash.to_owned() };
        if !disk::is_sha256(hash) {
            return Err(missing());
        }
        let path = self.path_of(hash);
        match fs::read(&path) {
            Ok(bytes) if disk::sha256(&bytes) == hash => Ok(bytes),
            Ok(_) => Err(Error::DamagedObject { path }),
            Err(error) if error.kind() == NotFound => Err(missing()),
            Err(source) => Err(Error::Read { path, source }),
        }
    }

    pub(crate) fn path_of(&self, hash: &str) -> PathBuf {
        self.folder.join(hash)
    }

    pub(crate) fn remove_unless(&self, is_needed: impl Fn(&str) -> bool) -> Result<usize> {
        let sweep = || -> io::Result<usize> {
            let lock = disk::lock_file(&self.folder)?;
            lock.lock()?;
            let mut removed = 0;
            for file in fs::read_dir(&self.folder)? {
                let file = file?;
                let name = file.file_name().to_string_lossy().into_owned();
                if name.starts_with(disk::STAGING_PREFIX) {
                    // No put is running, so a kill left this.
                    fs::remove_file(file.path())?;
                } else if disk::is_sha256(&name) && !is_needed(&name) && is_old(&file.path())? {
                    fs::remove_file(file.path())?;
                    removed += 1;
                }
            }
            Ok(removed)
        };
        sweep().map_err(Error::writing(&self.folder))
    }
}

/// Keeps a clean-up away for as long as it lives.
pub(crate) struct Writer<'a> {
    store: &'a Store,
    durability: Durability,
    _lock: fs::File,
}

impl Writer<'_> {
    pub fn put(&self, hash: &str, bytes: &[u8]) -> Result<()> {
        let path = self.store.path_of(hash);
        let write = || {
            // Written in place: a kill leaves a damaged object, which nothing refers to yet.
            if self.durability == Durability::AllAtOnce {
                match disk::write_new(&path, bytes, Mode::Exactly(0o600), self.durability) {
                    Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
                    written => return written,
                }
            }
            if !fs::read(&path).is_ok_and(|kept| kept == bytes) {
                return disk::write_private(&path, bytes);
            }
            let kept = fs::File::options().write(true).open(&path)?;
            kept.set_modified(SystemTime::now())?;
            // Whoever wrote it may have been killed before it was synced.
            if self.durability == Durability::EachFile { kept.sync_data() } else { Ok(()) }
        };
        write().map_err(Error::writing(&path))
    }
}

fn is_old(object: &Path) -> io::Result<bool> {
    Ok(fs::metadata(object)?.modified()?.elapsed().is_ok_and(|age| age > GRACE))
}
