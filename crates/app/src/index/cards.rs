//! Keeps the tables that the window paints from equal to the library, writing only what changed.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use rayon::prelude::*;
use rusqlite::{Connection, params};

use super::{BATCH, Index, row_id, to_json};
use crate::Result;
use crate::library::{Entry, Shelf};

/// What the index holds, so that it need not be read back for each change.
#[derive(Default)]
pub struct Published {
    generation: Option<u32>,
    digests: HashMap<i64, i64>,
}

impl Published {
    pub fn is_current(&self, index: &Index) -> bool {
        self.generation == Some(index.generation())
    }
}

impl Index {
    /// Returns whether anything changed.
    pub fn publish(&self, shelf: &Shelf, published: &mut Published) -> Result<bool> {
        if !published.is_current(self) {
            published.digests = self.with(|connection| {
                let mut select = connection.prepare("SELECT id, digest FROM entries")?;
                select.query_map([], |row| Ok((row.get(0)?, row.get(1)?)))?.collect()
            })?;
            published.generation = Some(self.generation());
        }
        let identified = |entry| (row_id(Entry::id(entry)), digest(entry), entry);
        let rows: Vec<_> = shelf.entries.par_iter().map(identified).collect();
        let digests: HashMap<_, _> = rows.iter().map(|&(id, digest, _)| (id, digest)).collect();
        let changed: Vec<_> = rows
            .iter()
            .filter(|(id, digest, _)| published.digests.get(id) != Some(digest))
            .collect();
        let gone: Vec<_> =
            published.digests.keys().filter(|id| !digests.contains_key(id)).collect();

        for batch in changed.chunks(BATCH) {
            let batch: Vec<_> = batch.par_iter().map(|row| (**row, to_json(row.2))).collect();
            self.write(|write| batch.iter().try_for_each(|(row, json)| save(write, *row, json)))?;
        }
        for batch in gone.chunks(BATCH) {
            self.write(|write| batch.iter().try_for_each(|id| delete(write, **id)))?;
        }
        let summaries = [("groups", to_json(&shelf.groups)), ("notices", to_json(&shelf.notices))];
        let rewritten = self.with(|connection| {
            let mut upsert = connection.prepare_cached(
                "INSERT INTO summaries VALUES (?1, ?2)
                 ON CONFLICT (name) DO UPDATE SET summary = ?2 WHERE summary <> ?2",
            )?;
            summaries
                .iter()
                .map(|(name, json)| upsert.execute(params![name, json]))
                .sum::<Result<usize, _>>()
        })?;
        let any_change = !changed.is_empty() || !gone.is_empty() || rewritten > 0;
        published.digests = digests;
        Ok(any_change)
    }
}

fn digest(entry: &Entry) -> i64 {
    let mut hasher = DefaultHasher::new();
    to_json(entry).hash(&mut hasher);
    hasher.finish().cast_signed()
}

fn save(
    write: &Connection,
    (id, digest, entry): (i64, i64, &Entry),
    json: &str,
) -> rusqlite::Result<()> {
    write
        .prepare_cached("INSERT OR REPLACE INTO entries VALUES (?, ?, ?)")?
        .execute(params![id, digest, json])?;
    let Some(listing) = &entry.listing else {
        return write.prepare_cached("DELETE FROM cards WHERE id = ?")?.execute([id]).map(drop);
    };
    let card = &entry.card;
    let nested = card.nested.iter().map(|link| link.name.as_str());
    let words: Vec<_> =
        [&*card.name].into_iter().chain(card.description.as_deref()).chain(nested).collect();
    let mut insert =
        write.prepare_cached("INSERT OR REPLACE INTO cards VALUES (?, ?, ?, ?, ?, ?, ?, ?)")?;
    insert.execute(params![
        id,
        card.name.to_lowercase(),
        listing.attention,
        card.level.map(|level| level as u8),
        card.tokens,
        card.modified,
        listing.tags.iter().map(super::query::delimited).collect::<String>(),
        words.join("\n").to_lowercase(),
    ])?;
    Ok(())
}

fn delete(write: &Connection, id: i64) -> rusqlite::Result<()> {
    ["entries", "cards", "bodies", "body_versions"].iter().try_for_each(|table| {
        write
            .prepare_cached(&format!("DELETE FROM {table} WHERE rowid = ?"))?
            .execute([id])
            .map(drop)
    })
}
