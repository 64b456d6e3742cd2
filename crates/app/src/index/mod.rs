//! The SQLite index. It is only a cache: whatever goes wrong with it, it is made again.

mod assessments;
mod bodies;
mod cards;
mod query;
mod terms;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use rusqlite::types::Type;
use rusqlite::{Connection, ErrorCode, MAIN_DB, TransactionBehavior};
use skillmark_messages::{Language, language, revision};
use skillmark_platform::modes::create_private_folder;

use crate::{Error, Result, lock, tr, views};
pub use bodies::Unindexed;
pub use cards::Published;

const SCHEMA: &str = include_str!("schema.sql");
/// Rows in one transaction. Between two, other writers get their turn.
const BATCH: usize = 1000;

pub struct Index {
    folder: PathBuf,
    /// Cards hold text, so each language has a file of its own.
    connection: Mutex<Option<(Language, Connection)>>,
    /// A second one to the same file, so that the window's queries never wait for a write.
    reader: Mutex<Option<(Language, Connection)>>,
    rebuilds: AtomicU32,
    language_changes: AtomicU32,
}

impl Index {
    pub fn new(folder: PathBuf) -> Self {
        let (connection, reader, rebuilds, language_changes) = Default::default();
        Self { folder, connection, reader, rebuilds, language_changes }
    }

    /// Grows each time a damaged index is replaced by an empty one, or the language changes.
    pub fn generation(&self) -> u32 {
        self.rebuilds.load(Ordering::Relaxed) + self.language_changes.load(Ordering::Relaxed)
    }

    pub fn was_rebuilt(&self) -> bool {
        self.rebuilds.load(Ordering::Relaxed) > 0
    }

    /// Runs `work`, and once more on a new index if the old one proves damaged.
    fn with<T>(&self, work: impl Fn(&mut Connection) -> rusqlite::Result<T>) -> Result<T> {
        let mut held = lock(&self.connection);
        let language = language();
        if held.take_if(|(opened_in, _)| *opened_in != language).is_some() {
            self.language_changes.fetch_add(1, Ordering::Relaxed);
        }
        let mut attempt = || {
            let mut connection = held.take().map_or_else(|| self.open(language), |it| Ok(it.1))?;
            let outcome = work(&mut connection);
            *held = (!outcome.as_ref().is_err_and(is_damage)).then_some((language, connection));
            outcome
        };
        let outcome = attempt().or_else(|error| {
            if !is_damage(&error) {
                return Err(error);
            }
            tracing::warn!(%error, "rebuilding the index");
            *lock(&self.reader) = None;
            for suffix in ["", "-wal", "-shm"] {
                let _ = fs::remove_file(self.folder.join(file_name(language) + suffix));
            }
            self.rebuilds.fetch_add(1, Ordering::Relaxed);
            attempt()
        });
        outcome.map_err(|e| {
            Error::new(views::ErrorCode::Io, tr!("index-failed", cause = e.to_string()))
        })
    }

    /// Runs `work` on one state of the index. Any failure is left to [`Self::with`] to mend.
    fn read<T>(&self, work: impl Fn(&Connection) -> rusqlite::Result<T>) -> Result<T> {
        let on_snapshot = |connection: &mut Connection| work(&*connection.transaction()?);
        let answer = match &mut *lock(&self.reader) {
            Some((opened_in, reader)) if *opened_in == language() => on_snapshot(reader).ok(),
            _ => None,
        };
        answer.map_or_else(|| self.with(on_snapshot), Ok)
    }

    fn write(&self, work: impl Fn(&Connection) -> rusqlite::Result<()>) -> Result<()> {
        self.with(|connection| {
            let transaction =
                connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
            work(&transaction)?;
            transaction.commit()
        })
    }

    fn open(&self, language: Language) -> rusqlite::Result<Connection> {
        let _ = create_private_folder(&self.folder);
        remove_abandoned(&self.folder);
        let connect = || Connection::open(self.folder.join(file_name(language)));
        match connect().and_then(prepare) {
            Ok(connection) if !connection.is_readonly(MAIN_DB)? => {
                *lock(&self.reader) = connect().ok().map(|reader| (language, reader));
                Ok(connection)
            }
            Err(error) if is_damage(&error) => Err(error),
            unwritable => {
                tracing::warn!(cause = ?unwritable.err(), "keeping the index in memory");
                prepare(Connection::open_in_memory()?)
            }
        }
    }
}

/// Names the code and the messages that fill it, so that no build trusts another's conclusions.
fn file_stem() -> String {
    format!("index-{}-{:016x}", env!("INDEX_BUILD"), revision())
}

fn file_name(language: Language) -> String {
    format!("{}-{}.sqlite", file_stem(), language.tag())
}

fn prepare(connection: Connection) -> rusqlite::Result<Connection> {
    connection.busy_timeout(Duration::from_secs(10))?;
    // Each checkpoint waits for the disk, so a first scan should meet few.
    connection.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;
         PRAGMA wal_autocheckpoint = 16000; PRAGMA journal_size_limit = 4000000;",
    )?;
    if connection.pragma_query_value(None, "user_version", |row| row.get::<_, u32>(0))? == 0 {
        connection.execute_batch(SCHEMA)?;
    }
    Ok(connection)
}

fn is_damage(error: &rusqlite::Error) -> bool {
    use ErrorCode::{
        CannotOpen, DatabaseBusy, DatabaseLocked, DiskFull, PermissionDenied, ReadOnly,
    };
    let outside_cause =
        [CannotOpen, DatabaseBusy, DatabaseLocked, DiskFull, PermissionDenied, ReadOnly];
    error.sqlite_error_code().is_none_or(|code| !outside_cause.contains(&code))
}

/// Deletes other builds' indexes once they have lain unused for a week.
fn remove_abandoned(folder: &Path) {
    const WEEK: Duration = Duration::from_secs(7 * 24 * 60 * 60);
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        let age =
            entry.metadata().and_then(|file| file.modified()).ok().and_then(|at| at.elapsed().ok());
        if name.starts_with("index-")
            && !name.starts_with(&file_stem())
            && age.is_some_and(|age| age > WEEK)
        {
            let _ = fs::remove_file(entry.path());
        }
    }
}

fn to_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("our own types serialise")
}

fn from_json<T: serde::de::DeserializeOwned>(row: &rusqlite::Row) -> rusqlite::Result<T> {
    serde_json::from_str(row.get_ref(0)?.as_str()?)
        .map_err(|error| rusqlite::Error::FromSqlConversionFailure(0, Type::Text, error.into()))
}

/// An entry's id is its row's, in hex. Anything else names no row.
fn row_id(id: &str) -> i64 {
    i64::from_str_radix(id, 16).unwrap_or(-1)
}
