//! The SQLite index. It is only a cache: whatever goes wrong with it, it is made again.

mod assessments;
mod bodies;
mod cards;
mod query;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use rusqlite::types::Type;
use rusqlite::{Connection, ErrorCode, TransactionBehavior};

use crate::{Error, Result, lock, tr, views};
pub use bodies::Body;
pub use cards::Published;

const FILE_NAME: &str = concat!("index-", env!("INDEX_BUILD"), ".sqlite");
const SCHEMA: &str = include_str!("schema.sql");
/// Rows in one transaction. Between two, the window's queries get their turn.
const BATCH: usize = 1000;

pub struct Index {
    folder: PathBuf,
    connection: Mutex<Option<Connection>>,
    rebuilds: AtomicU32,
}

impl Index {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, connection: Mutex::new(None), rebuilds: AtomicU32::new(0) }
    }

    /// Grows each time a damaged index is replaced by an empty one.
    pub fn generation(&self) -> u32 {
        self.rebuilds.load(Ordering::Relaxed)
    }

    pub fn was_rebuilt(&self) -> bool {
        self.generation() > 0
    }

    /// Runs `work`, and once more on a new index if the old one proves damaged.
    fn with<T>(&self, work: impl Fn(&mut Connection) -> rusqlite::Result<T>) -> Result<T> {
        let mut held = lock(&self.connection);
        let mut attempt = || {
            let mut connection = held.take().map_or_else(|| self.open(), Ok)?;
            let outcome = work(&mut connection);
            *held = (!outcome.as_ref().is_err_and(is_damage)).then_some(connection);
            outcome
        };
        let outcome = attempt().or_else(|error| {
            if !is_damage(&error) {
                return Err(error);
            }
            tracing::warn!(%error, "rebuilding the index");
            for suffix in ["", "-wal", "-shm"] {
                let _ = fs::remove_file(self.folder.join(format!("{FILE_NAME}{suffix}")));
            }
            self.rebuilds.fetch_add(1, Ordering::Relaxed);
            attempt()
        });
        outcome.map_err(|e| {
            Error::new(views::ErrorCode::Io, tr!("index-failed", cause = e.to_string()))
        })
    }

    fn write(&self, work: impl Fn(&Connection) -> rusqlite::Result<()>) -> Result<()> {
        self.with(|connection| {
            let transaction =
                connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
            work(&transaction)?;
            transaction.commit()
        })
    }

    fn open(&self) -> rusqlite::Result<Connection> {
        let _ = fs::create_dir_all(&self.folder);
        remove_abandoned(&self.folder);
        match Connection::open(self.folder.join(FILE_NAME)).and_then(prepare) {
            Err(error) if !is_damage(&error) => {
                tracing::warn!(%error, "keeping the index in memory");
                prepare(Connection::open_in_memory()?)
            }
            opened => opened,
        }
    }
}

fn prepare(connection: Connection) -> rusqlite::Result<Connection> {
    connection.busy_timeout(Duration::from_secs(10))?;
    connection.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;")?;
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
            && !name.starts_with(FILE_NAME)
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
