//! The content store: a file for each object, and packs for large changes.

mod pack;

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, ErrorKind::NotFound};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use skillmark_platform::files::sync_folder;

use crate::disk::{Durability, Mode};
use crate::{Error, Result, disk};
use pack::Pack;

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

    /// Keeps many objects, given by their hashes, in one file. The caller holds the journal's
    /// lock, which keeps a clean-up away.
    pub(crate) fn pack(&self, objects: &BTreeMap<&str, &[u8]>) -> Result<()> {
        if objects.is_empty() {
            return Ok(());
        }
        Pack::write(&self.packs_folder(), objects)
            .and_then(|()| sync_folder(&self.folder))
            .map_err(Error::writing(&self.folder))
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
            Ok(_) => self.packed(hash)?.ok_or(Error::DamagedObject { path }),
            Err(error) if error.kind() == NotFound => self.packed(hash)?.ok_or_else(missing),
            Err(source) => Err(Error::Read { path, source }),
        }
    }

    /// A damaged pack is an error only if no other has the object.
    fn packed(&self, hash: &str) -> Result<Option<Vec<u8>>> {
        let mut found = Ok(None);
        for path in self.packs().map_err(Error::reading(&self.folder))? {
            match Pack::open(&path).and_then(|pack| pack.get(hash)) {
                Ok(Some(bytes)) if disk::sha256(&bytes) == hash => return Ok(Some(bytes)),
                Ok(None) => {}
                // A clean-up has packed its objects again since the packs were listed.
                Err(error) if error.kind() == NotFound && !path.is_symlink() => {
                    return self.packed(hash);
                }
                _ => found = Err(Error::DamagedObject { path }),
            }
        }
        found
    }

    fn packs(&self) -> io::Result<Vec<PathBuf>> {
        let mut paths = files_in(&self.packs_folder())?;
        paths.retain(|path| path.extension().is_some_and(|it| it == pack::EXTENSION));
        Ok(paths)
    }

    fn packs_folder(&self) -> PathBuf {
        self.folder.join("packs")
    }

    pub(crate) fn path_of(&self, hash: &str) -> PathBuf {
        self.folder.join(hash)
    }

    pub(crate) fn remove_unless(&self, is_needed: impl Fn(&str) -> bool) -> Result<usize> {
        let sweep = || -> io::Result<usize> {
            let lock = disk::lock_file(&self.folder)?;
            lock.lock()?;
            let mut removed = 0;
            for path in [files_in(&self.folder)?, files_in(&self.packs_folder())?].concat() {
                let name = path.file_name().unwrap_or_default().to_string_lossy();
                if name.starts_with(disk::STAGING_PREFIX) {
                    // No put is running, so a kill left this.
                    fs::remove_file(&path)?;
                } else if disk::is_sha256(&name) && !is_needed(&name) && is_old(&path)? {
                    fs::remove_file(&path)?;
                    removed += 1;
                }
            }
            for path in self.packs()? {
                if is_old(&path)? {
                    removed += self.thin_out(&path, &is_needed)?;
                }
            }
            Ok(removed)
        };
        sweep().map_err(Error::writing(&self.folder))
    }

    /// Packs what is still needed again, and counts the rest. A pack that cannot be read stays.
    fn thin_out(&self, path: &Path, is_needed: impl Fn(&str) -> bool) -> io::Result<usize> {
        let Ok((objects, pack)) = Pack::open(path).and_then(|it| Ok((it.objects()?, it))) else {
            return Ok(0);
        };
        let (needed, spare): (Vec<_>, Vec<_>) = objects.iter().partition(|it| is_needed(&it.hash));
        if spare.is_empty() {
            return Ok(0);
        }
        if !needed.is_empty() {
            let bytes = needed.iter().map(|it| pack.bytes(it)).collect::<io::Result<Vec<_>>>()?;
            let kept = needed.iter().zip(&bytes).map(|(it, bytes)| (&*it.hash, &**bytes));
            Pack::write(&self.packs_folder(), &kept.collect())?;
        }
        fs::remove_file(path)?;
        Ok(spare.len())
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

fn files_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    match fs::read_dir(folder) {
        Err(error) if error.kind() == NotFound => Ok(Vec::new()),
        files => files?.map(|file| Ok(file?.path())).collect(),
    }
}

fn is_old(object: &Path) -> io::Result<bool> {
    Ok(fs::metadata(object)?.modified()?.elapsed().is_ok_and(|age| age > GRACE))
}
