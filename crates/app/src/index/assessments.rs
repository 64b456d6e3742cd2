//! The cache that spares unchanged skills from being read and hashed again.

use std::path::Path;

use rayon::prelude::*;
use rusqlite::{OptionalExtension, params};

use super::{BATCH, Index, to_json};
use crate::Result;
use crate::library::Assessment;

impl Index {
    /// One for each folder. They may be out of date.
    pub fn assessments(&self, folders: &[&Path]) -> Result<Vec<Option<Assessment>>> {
        let mut found = Vec::with_capacity(folders.len());
        for batch in folders.chunks(BATCH) {
            let rows: Vec<Option<String>> = self.with(|connection| {
                let snapshot = connection.transaction()?;
                let mut select =
                    snapshot.prepare("SELECT assessment FROM assessments WHERE folder = ?")?;
                batch
                    .iter()
                    .map(|folder| select.query_row([key(folder)], |row| row.get(0)).optional())
                    .collect()
            })?;
            found.par_extend(rows.into_par_iter().map(|json| serde_json::from_str(&json?).ok()));
        }
        Ok(found)
    }

    pub fn save_assessments(&self, assessments: &[(&Path, &Assessment)]) -> Result<()> {
        if assessments.is_empty() {
            return Ok(());
        }
        let rows: Vec<_> =
            assessments.iter().map(|(folder, it)| (key(folder), to_json(it))).collect();
        self.write(|write| {
            let mut insert =
                write.prepare_cached("INSERT OR REPLACE INTO assessments VALUES (?, ?)")?;
            rows.iter()
                .try_for_each(|(folder, json)| insert.execute(params![folder, json]).map(drop))
        })
    }

    /// Drops what is known about folders that no longer exist.
    pub fn prune_assessments(&self) -> Result<()> {
        let mut gone: Vec<Vec<u8>> = self.with(|connection| {
            connection
                .prepare("SELECT folder FROM assessments")?
                .query_map([], |row| row.get(0))?
                .collect()
        })?;
        gone.retain(|folder| {
            str::from_utf8(folder).is_ok_and(|folder| !Path::new(folder).exists())
        });
        self.write(|write| {
            let mut delete = write.prepare("DELETE FROM assessments WHERE folder = ?")?;
            gone.iter().try_for_each(|folder| delete.execute([folder]).map(drop))
        })
    }
}

fn key(folder: &Path) -> &[u8] {
    folder.as_os_str().as_encoded_bytes()
}
