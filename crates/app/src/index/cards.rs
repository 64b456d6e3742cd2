//! Keeps the tables that the window paints from equal to the library, writing only what changed.

use std::collections::{HashMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};

use rayon::prelude::*;
use rusqlite::{Connection, OptionalExtension, params};

use super::query::{bit, delimited};
use super::{BATCH, Index, row_id, to_json};
use crate::Result;
use crate::library::{Entry, Shelf, Tag};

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
        let present: HashSet<_> = shelf.entries.iter().map(|entry| row_id(entry.id())).collect();
        let gone: Vec<_> =
            published.digests.keys().copied().filter(|id| !present.contains(id)).collect();
        let changed = self.save_changed(&Vec::from_iter(&shelf.entries), published)?;
        for batch in gone.chunks(BATCH) {
            self.write(|write| batch.iter().try_for_each(|&id| delete(write, id)))?;
        }
        published.digests.retain(|id, _| present.contains(id));
        Ok(self.save_summaries(shelf)? || changed || !gone.is_empty())
    }

    /// As [`Self::publish`], when only these of the shelf's entries can have changed.
    pub fn publish_only(
        &self,
        shelf: &Shelf,
        entries: &[&Entry],
        published: &mut Published,
    ) -> Result<bool> {
        let changed = self.save_changed(entries, published)?;
        Ok(self.save_summaries(shelf)? || changed)
    }

    fn save_changed<'a>(&self, entries: &[&'a Entry], published: &mut Published) -> Result<bool> {
        let mut by_id: Vec<_> = entries.iter().map(|&entry| (row_id(entry.id()), entry)).collect();
        // In the order of their ids, a batch's rows share pages.
        by_id.sort_unstable_by_key(|(id, _)| *id);
        let mut any_changed = false;
        for batch in by_id.chunks(BATCH) {
            let row_if_changed = |&(id, entry): &(i64, &'a Entry)| {
                let json = to_json(entry);
                let digest = digest(&json);
                (published.digests.get(&id) != Some(&digest)).then_some(((id, digest, entry), json))
            };
            let rows: Vec<_> = batch.par_iter().filter_map(row_if_changed).collect();
            if !rows.is_empty() {
                self.write(|write| {
                    rows.iter().try_for_each(|(row, json)| save(write, *row, json))
                })?;
                published.digests.extend(rows.iter().map(|&((id, digest, _), _)| (id, digest)));
                any_changed = true;
            }
        }
        Ok(any_changed)
    }

    fn save_summaries(&self, shelf: &Shelf) -> Result<bool> {
        let summaries =
            [("groups", to_json(&shelf.groups)), ("notices", to_json(&shelf.general_notices))];
        self.with(|connection| {
            let mut upsert = connection.prepare_cached(
                "INSERT INTO summaries VALUES (?1, ?2)
                 ON CONFLICT (name) DO UPDATE SET summary = ?2 WHERE summary <> ?2",
            )?;
            let rewritten =
                summaries.iter().map(|(name, json)| upsert.execute(params![name, json]));
            Ok(rewritten.sum::<rusqlite::Result<usize>>()? > 0)
        })
    }
}

fn digest(json: &str) -> i64 {
    let mut hasher = DefaultHasher::new();
    json.hash(&mut hasher);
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
    delete_notices(write, id)?;
    for row in &entry.notices {
        let mut insert = write.prepare_cached("INSERT INTO notices VALUES (?, ?, ?, ?)")?;
        insert.execute(params![id, row.key, entry.card.path, to_json(row)])?;
    }
    save_card(write, id, entry)
}

fn save_card(write: &Connection, id: i64, entry: &Entry) -> rusqlite::Result<()> {
    let Some(listing) = &entry.listing else { return delete_card(write, id) };
    let card = &entry.card;
    let nested = card.nested.iter().map(|link| link.name.as_str());
    let words: Vec<_> =
        [&*card.name].into_iter().chain(card.description.as_deref()).chain(nested).collect();
    let (mut filters, mut tags) = (0, String::new());
    for tag in &listing.tags {
        match tag {
            Tag::Filter(filter) => filters |= bit(*filter),
            group => tags += &delimited(group),
        }
    }
    let mut insert = write.prepare_cached(
        "INSERT OR REPLACE INTO cards
         VALUES ((SELECT number FROM cards WHERE id = ?1), ?1, ?, ?, ?, ?, ?, ?, ?, ?)",
    )?;
    insert.execute(params![
        id,
        card.name.to_lowercase(),
        listing.attention,
        card.level.map(|level| level as u8),
        card.tokens,
        card.modified,
        filters,
        tags,
        words.join("\n").to_lowercase(),
    ])?;
    Ok(())
}

fn delete_notices(write: &Connection, id: i64) -> rusqlite::Result<()> {
    write.prepare_cached("DELETE FROM notices WHERE entry = ?")?.execute([id]).map(drop)
}

fn delete_card(write: &Connection, id: i64) -> rusqlite::Result<()> {
    let mut delete = write.prepare_cached("DELETE FROM cards WHERE id = ? RETURNING number")?;
    let Some(number) = delete.query_row([id], |row| row.get::<_, i64>(0)).optional()? else {
        return Ok(());
    };
    write.prepare_cached("DELETE FROM bodies WHERE rowid = ?")?.execute([number])?;
    write.prepare_cached("DELETE FROM body_versions WHERE number = ?")?.execute([number]).map(drop)
}

fn delete(write: &Connection, id: i64) -> rusqlite::Result<()> {
    delete_notices(write, id)?;
    delete_card(write, id)?;
    write.prepare_cached("DELETE FROM entries WHERE id = ?")?.execute([id]).map(drop)
}
