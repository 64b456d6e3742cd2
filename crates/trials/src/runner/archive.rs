//! A run's folder. `docs/runs.md` gives the formats.

use std::collections::{HashMap, HashSet};
use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind, Write};
use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::time::Duration;

use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use skillmark_messages::tr;
use skillmark_platform::modes::create_private_folder;
use skillmark_skill::limits::MIB;
use skillmark_skill::text::read_bytes;

use super::{Design, Meta, Row, Shard, Transcript};
use crate::Slot;

const META: &str = "meta.json";
const DESIGN: &str = "design.json";
const ROWS: &str = "raw.jsonl";
const SUMMARY: &str = "summary.json";
const TRANSCRIPTS: &str = "trials";
const LOCK: &str = "lock";
const LARGEST_FILE: u64 = 512 * MIB;

#[derive(Debug, thiserror::Error)]
pub enum ArchiveError {
    #[error("{}", tr!("in-file", path = .0.display().to_string(), cause = .1.to_string()))]
    Io(PathBuf, io::Error),
    #[error("{}", tr!("path-unwritable", path = .0.display().to_string(), cause = .1.to_string()))]
    Unwritable(PathBuf, io::Error),
    #[error("{0}")]
    Refused(String),
}

type Result<T> = std::result::Result<T, ArchiveError>;

/// As it was when it was read.
#[derive(Debug, Clone)]
pub struct Archive {
    pub folder: PathBuf,
    pub meta: Meta,
    pub rows: Vec<Row>,
}

/// One that this process alone may write, until it is dropped.
pub struct OpenArchive {
    archive: Archive,
    rows_file: File,
    _lock: File,
}

impl Archive {
    pub fn is_at(folder: &Path) -> bool {
        folder.join(META).is_file()
    }

    pub fn read_meta(folder: &Path) -> Result<Meta> {
        read_json(&folder.join(META)).map(Meta::without_repeats)
    }

    /// A line that cannot be read is left out, so its trial is owed again.
    pub fn read(folder: &Path) -> Result<Self> {
        let meta = Self::read_meta(folder)?;
        Ok(Self { folder: folder.to_owned(), meta, rows: Self::read_lines(folder)? })
    }

    pub fn read_lines<T: DeserializeOwned>(folder: &Path) -> Result<Vec<T>> {
        let path = folder.join(ROWS);
        let bytes = match read_bytes(&path, LARGEST_FILE) {
            Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
            read => read.map_err(at(&path))?,
        };
        let lines = bytes.split(|&byte| byte == b'\n');
        Ok(lines.filter_map(|line| serde_json::from_slice(line).ok()).collect())
    }

    pub fn design(&self) -> Result<Value> {
        read_json(&self.folder.join(DESIGN))
    }

    pub fn summary(&self) -> Option<Value> {
        read_json(&self.folder.join(SUMMARY)).ok()
    }

    pub fn transcript(&self, number: u32) -> Result<Transcript> {
        read_json(&transcript_path(&self.folder, number))
    }

    /// Whether some process has it open.
    pub fn is_running(&self) -> bool {
        is_locked(&self.folder.join(LOCK))
    }

    /// The latest valid row of each slot. A reused row that another model answered is not valid.
    pub fn counted(&self) -> Vec<&Row> {
        let is_valid = |row: &&Row| {
            let models = row.trial.model.as_ref().zip(self.meta.model_resolved.as_ref());
            row.trial.failure.is_none() && models.is_none_or(|(its, runs)| its == runs)
        };
        let latest: HashMap<_, _> =
            self.rows.iter().filter(is_valid).map(|row| (&row.slot, row)).collect();
        let mut rows: Vec<_> = latest.into_values().collect();
        rows.sort_by_key(|row| row.trial.number);
        rows
    }

    /// The attempts that measured nothing, and then those that count.
    pub fn failed_and_counted(&self) -> Vec<&Row> {
        self.rows.iter().filter(|row| row.trial.failure.is_some()).chain(self.counted()).collect()
    }

    pub fn owed(&self, design: &dyn Design) -> Vec<Slot> {
        let done: HashSet<_> = self.counted().into_iter().map(|row| &row.slot).collect();
        let mut slots = Shard::slots(self.meta.shard, design);
        slots.retain(|slot| !done.contains(slot));
        slots
    }
}

impl OpenArchive {
    /// Makes a folder in `runs`, named by the local time.
    pub fn create(runs: &Path, mut meta: Meta, design: &dyn Design) -> Result<Self> {
        meta.run_id = create_dated_folder(runs, meta.started_at).map_err(writing(runs))?;
        let folder = runs.join(&meta.run_id);
        let (lock, rows_file) = (lock(&folder)?, open_rows(&folder)?);
        for (name, contents) in design.extra_files().into_iter().chain([(DESIGN, design.to_json())])
        {
            write_json(&folder.join(name), &contents)?;
        }
        // Last, as it is what makes the folder an archive.
        write_json(&folder.join(META), &meta)?;
        Ok(Self { archive: Archive { folder, meta, rows: Vec::new() }, rows_file, _lock: lock })
    }

    pub fn open(folder: &Path) -> Result<Self> {
        Archive::read_meta(folder)?;
        let (lock, rows_file) = (lock(folder)?, open_rows(folder)?);
        Ok(Self { archive: Archive::read(folder)?, rows_file, _lock: lock })
    }

    /// Once this returns, the trial survives a kill or a power cut.
    pub fn append(&mut self, mut row: Row, transcript: &Transcript) -> Result<()> {
        row.trial.number = self.rows.iter().map(|row| row.trial.number).max().unwrap_or(0) + 1;
        write_json(&transcript_path(&self.folder, row.trial.number), transcript)?;
        let line = serde_json::json!(row).to_string() + "\n";
        let written = self.rows_file.write_all(line.as_bytes());
        written
            .and_then(|()| self.rows_file.sync_data())
            .map_err(writing(&self.folder.join(ROWS)))?;
        self.archive.rows.push(row);
        Ok(())
    }

    pub fn update(&mut self, change: impl FnOnce(&mut Meta)) -> Result<()> {
        change(&mut self.archive.meta);
        self.archive.meta.trials = self.rows.len() as u32;
        write_json(&self.folder.join(META), &self.meta)
    }

    /// `None` removes it.
    pub fn set_summary(&self, summary: Option<&Value>) -> Result<()> {
        let path = self.folder.join(SUMMARY);
        match summary {
            Some(summary) => write_json(&path, summary),
            None if path.exists() => fs::remove_file(&path).map_err(writing(&path)),
            None => Ok(()),
        }
    }
}

impl Deref for OpenArchive {
    type Target = Archive;

    fn deref(&self) -> &Archive {
        &self.archive
    }
}

/// Makes a new folder in `parent`, named by the local time, and returns its name. A new `parent` is
/// for its owner alone, as transcripts may hold whatever the agent read.
pub fn create_dated_folder(parent: &Path, time: Timestamp) -> io::Result<String> {
    create_private_folder(parent)?;

    let stamp = time.to_zoned_datetime(TimeZone::system()).strftime("%Y%m%d-%H%M%S").to_string();
    let (mut name, mut count) = (stamp.clone(), 1);
    loop {
        match fs::create_dir(parent.join(&name)) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => count += 1,
            made => return made.map(|()| name),
        }
        name = format!("{stamp}-{count}");
    }
}

/// Whether some process holds the lock of this file.
pub fn is_locked(file: &Path) -> bool {
    let lock = File::open(file);
    lock.is_ok_and(|lock| matches!(lock.try_lock_shared(), Err(fs::TryLockError::WouldBlock)))
}

fn lock(folder: &Path) -> Result<File> {
    let path = folder.join(LOCK);
    let file = open_own(&path)?;
    // `is_running` holds it for an instant.
    for _ in 0..10 {
        match file.try_lock() {
            Ok(()) => return Ok(file),
            Err(fs::TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(20)),
            Err(fs::TryLockError::Error(error)) => return Err(ArchiveError::Io(path, error)),
        }
    }
    Err(ArchiveError::Refused(tr!("run-busy", path = folder.display().to_string())))
}

/// Drops a last line that a kill tore, so that the next one starts clean.
fn open_rows(folder: &Path) -> Result<File> {
    let path = folder.join(ROWS);
    let mut file = open_own(&path)?;
    let bytes = read_bytes(&path, LARGEST_FILE).map_err(at(&path))?;
    let whole = bytes.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
    match serde_json::from_slice::<Row>(&bytes[whole..]) {
        Ok(_) => file.write_all(b"\n"),
        // Windows cuts no file through a handle that appends.
        Err(_) => File::options().write(true).open(&path).and_then(|it| it.set_len(whole as u64)),
    }
    .map_err(writing(&path))?;
    Ok(file)
}

/// An archive may come from elsewhere, and a link in it must not lead a write out of it.
fn open_own(path: &Path) -> Result<File> {
    refuse_link(path)?;
    // Windows locks no file that is open for appending alone.
    OpenOptions::new().create(true).read(true).append(true).open(path).map_err(writing(path))
}

fn refuse_link(path: &Path) -> Result<()> {
    if path.is_symlink() {
        return Err(ArchiveError::Refused(tr!("run-link", path = path.display().to_string())));
    }
    Ok(())
}

fn transcript_path(folder: &Path, number: u32) -> PathBuf {
    folder.join(TRANSCRIPTS).join(format!("{number}.json"))
}

fn read_json<T: DeserializeOwned>(path: &Path) -> Result<T> {
    let bytes = read_bytes(path, LARGEST_FILE).map_err(at(path))?;
    serde_json::from_slice(&bytes).map_err(|error| at(path)(error.into()))
}

/// Atomically. Unlike a settings file, a link in its place is replaced and never followed.
fn write_json(path: &Path, value: &impl Serialize) -> Result<()> {
    let folder = path.parent().unwrap_or(path);
    if folder.ends_with(TRANSCRIPTS) {
        refuse_link(folder)?;
    }
    let write = || {
        fs::create_dir_all(folder)?;
        let mut staged = tempfile::NamedTempFile::new_in(folder)?;
        staged.write_all((serde_json::to_string_pretty(value)? + "\n").as_bytes())?;
        staged.as_file().sync_all()?;
        staged.persist(path)?;
        Ok(())
    };
    write().map_err(writing(path))
}

fn at(path: &Path) -> impl FnOnce(io::Error) -> ArchiveError + use<> {
    let path = path.to_owned();
    |error| ArchiveError::Io(path, error)
}

fn writing(path: &Path) -> impl FnOnce(io::Error) -> ArchiveError + use<> {
    let path = path.to_owned();
    |error| ArchiveError::Unwritable(path, error)
}
