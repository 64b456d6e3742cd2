//! The SQLite file that holds the bookmarks and the uses.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use rusqlite::{Connection, ErrorCode, OpenFlags, OptionalExtension, params};
use skillmark_messages::tr;
use skillmark_platform::modes::{create_private_folder, open_private};

use crate::dialects::Use;
use crate::transcript::{Bookmark, Stamp};
use crate::{Count, Totals};

const FORMAT: i64 = 1;

pub(crate) type Result<T> = std::result::Result<T, Error>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{}", tr!("usage-newer-format"))]
    NewerFormat,
    #[error(transparent)]
    Database(#[from] rusqlite::Error),
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// Any number of threads and processes may share one.
#[derive(Debug, Clone)]
pub struct Ledger {
    path: PathBuf,
}

pub(crate) struct Tables(Connection);

pub(crate) struct StoredUse {
    pub transcript: i64,
    pub id: i64,
    pub origin: i64,
    pub at: Option<i64>,
}

impl Ledger {
    /// Touches no disk.
    pub fn new(path: PathBuf) -> Self {
        Self { path }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// What has been counted so far. No transcript is read.
    pub fn totals(&self) -> Result<Totals> {
        if !self.path.exists() {
            return Ok(Totals::default());
        }
        let tables = self.connect()?;
        if tables.is_set_up()? { tables.totals() } else { Ok(Totals::default()) }
    }

    /// The stored uses of a skill that goes by one of `names`, newest first.
    pub(crate) fn uses_of(&self, names: &[String]) -> Result<Vec<StoredUse>> {
        let tables = self.path.exists().then(|| self.connect()).transpose()?;
        match tables {
            Some(tables) if tables.is_set_up()? => tables.uses_of(names),
            _ => Ok(Vec::new()),
        }
    }

    /// Deletes all that is stored, and says whether there was anything.
    pub fn forget(&self) -> Result<bool> {
        let remove = |path: &Path| match fs::remove_file(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(false),
            removed => removed.map(|()| true),
        };
        let mut rollback_journal = self.path.clone().into_os_string();
        rollback_journal.push("-journal");
        remove(rollback_journal.as_ref())?;
        Ok(remove(&self.path)?)
    }

    /// Whoever holds its lock is the only one to read transcripts.
    pub(crate) fn lock_file(&self) -> io::Result<File> {
        create_private_folder(self.path.parent().unwrap_or(&self.path))?;
        open_private(&self.path.with_extension("lock"))
    }

    pub(crate) fn create(&self) -> Result<Tables> {
        if !self.path.exists() {
            open_private(&self.path)?;
        }
        let tables = self.connect()?;
        if !tables.is_set_up()? {
            let schema = include_str!("schema.sql");
            let script = format!("BEGIN; {schema} PRAGMA user_version = {FORMAT}; COMMIT;");
            tables.0.execute_batch(&script)?;
        }
        Ok(tables)
    }

    fn connect(&self) -> Result<Tables> {
        Ok(Tables(Connection::open_with_flags(&self.path, OpenFlags::SQLITE_OPEN_READ_WRITE)?))
    }
}

impl Error {
    pub(crate) fn is_damage(&self) -> bool {
        let Self::Database(error) = self else { return false };
        matches!(
            error.sqlite_error_code(),
            Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt)
        )
    }
}

impl Tables {
    fn is_set_up(&self) -> Result<bool> {
        match self.0.pragma_query_value(None, "user_version", |row| row.get(0))? {
            0 => Ok(false),
            FORMAT => Ok(true),
            _ => Err(Error::NewerFormat),
        }
    }

    pub fn totals(&self) -> Result<Totals> {
        let mut totals = Totals::default();
        let mut covered = self.0.prepare("SELECT agent FROM covered")?;
        for agent in covered.query_map([], |row| row.get(0))? {
            totals.covered.insert(agent?);
        }
        let mut counts = self.0.prepare(
            "SELECT agent, skill, count(*), max(at)
             FROM (SELECT agent, skill, min(at) AS at FROM uses GROUP BY agent, skill, origin)
             GROUP BY agent, skill",
        )?;
        let mut rows = counts.query([])?;
        while let Some(row) = rows.next()? {
            let count = Count { uses: row.get(2)?, last_used: row.get(3)? };
            totals.counts.entry(row.get(0)?).or_default().insert(row.get(1)?, count);
        }
        Ok(totals)
    }

    fn uses_of(&self, names: &[String]) -> Result<Vec<StoredUse>> {
        let mut query = self.0.prepare(
            "SELECT transcript, id, origin, min(at) OVER (PARTITION BY origin) AS first FROM uses
             WHERE skill IN (SELECT value FROM json_each(?)) ORDER BY first DESC, at, transcript",
        )?;
        let uses = query.query_map([serde_json::Value::from(names).to_string()], |row| {
            Ok(StoredUse {
                transcript: row.get(0)?,
                id: row.get(1)?,
                origin: row.get(2)?,
                at: row.get(3)?,
            })
        })?;
        Ok(uses.collect::<rusqlite::Result<_>>()?)
    }

    pub fn bookmark(&self, transcript: i64) -> Result<Option<Bookmark>> {
        let mut query = self.0.prepare_cached(
            "SELECT size, modified, offset, sample, reached_end FROM bookmarks WHERE transcript = ?",
        )?;
        let found = query.query_row([transcript], |row| {
            let stamp = Stamp { size: row.get(0)?, modified: row.get(1)? };
            Ok(Bookmark {
                stamp,
                offset: row.get(2)?,
                sample: row.get(3)?,
                reached_end: row.get(4)?,
            })
        });
        Ok(found.optional()?)
    }

    pub fn set_bookmark(&self, transcript: i64, bookmark: &Bookmark) -> Result<()> {
        let Bookmark { stamp: Stamp { size, modified }, offset, sample, reached_end } = bookmark;
        let values = params![transcript, size, modified, offset, sample, reached_end];
        self.write("INSERT OR REPLACE INTO bookmarks VALUES (?, ?, ?, ?, ?, ?)", values)
    }

    pub fn add_use(&self, transcript: i64, agent: &str, found: &Use) -> Result<()> {
        let values = params![transcript, found.id, found.origin, agent, found.skill, found.at];
        self.write("INSERT OR IGNORE INTO uses VALUES (?, ?, ?, ?, ?, ?)", values)
    }

    pub fn clear(&self, transcript: i64) -> Result<()> {
        self.write("DELETE FROM bookmarks WHERE transcript = ?", [transcript])?;
        self.write("DELETE FROM uses WHERE transcript = ?", [transcript])
    }

    pub fn mark_covered(&self, agent: &str) -> Result<()> {
        self.write("INSERT OR IGNORE INTO covered VALUES (?)", [agent])
    }

    /// Keeps what was written since the last call.
    pub fn commit(&self) -> Result<()> {
        if !self.0.is_autocommit() {
            self.0.execute_batch("COMMIT")?;
        }
        Ok(())
    }

    fn write(&self, statement: &str, values: impl rusqlite::Params) -> Result<()> {
        if self.0.is_autocommit() {
            self.0.execute_batch("BEGIN")?;
        }
        self.0.prepare_cached(statement)?.execute(values)?;
        Ok(())
    }
}
