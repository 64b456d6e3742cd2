//! Full-text search in the bodies of skills. It is filled after the cards, so its hits may follow.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::OnceLock;

use rayon::prelude::*;
use rusqlite::{Connection, OptionalExtension, params};
use skillmark_skill::document::Document;
use skillmark_skill::limits::SKILL_MD_BYTES;
use skillmark_skill::text::{Text, read_bytes};

use super::{Index, row_id, terms};
use crate::Result;
use crate::library::Entry;

const BATCH: usize = 700;

/// Bodies that wait to be indexed. They go by their card's number, as FTS5 is fastest in that order.
pub type Unindexed = BTreeMap<i64, Body>;

pub struct Body {
    version: String,
    file: PathBuf,
    terms: OnceLock<String>,
}

impl Index {
    /// The listed ones among `entries` whose body is missing or out of date.
    pub fn unindexed_bodies(&self, entries: &[&Entry]) -> Result<Unindexed> {
        self.with(|connection| {
            let snapshot = connection.transaction()?;
            let mut outdated = snapshot.prepare(
                "SELECT number FROM cards LEFT JOIN body_versions USING (number)
                 WHERE id = ? AND version IS NOT ?",
            )?;
            let mut unindexed = Unindexed::new();
            for Entry { card, version, dir, main_file, .. } in entries {
                let number = outdated.query_row((row_id(&card.id), version), |row| row.get(0));
                if let Some(number) = number.optional()? {
                    let (version, file) = (version.clone(), dir.join(main_file));
                    unindexed.insert(number, Body { version, file, terms: OnceLock::new() });
                }
            }
            Ok(unindexed)
        })
    }

    /// Indexes some of `waiting` and takes them off the list.
    pub fn index_some_bodies(&self, waiting: &mut Unindexed) -> Result<()> {
        let batch: Vec<_> = std::iter::from_fn(|| waiting.pop_first()).take(BATCH).collect();
        let terms: Vec<_> = batch.par_iter().map(|(_, body)| body.terms()).collect();
        let write = |write: &Connection| {
            let mut index =
                write.prepare("INSERT OR REPLACE INTO bodies (rowid, terms) VALUES (?, ?)")?;
            let mut note = write.prepare("INSERT OR REPLACE INTO body_versions VALUES (?, ?)")?;
            batch.iter().zip(&terms).try_for_each(|((number, body), terms)| {
                index.execute(params![number, terms])?;
                note.execute(params![number, body.version]).map(drop)
            })
        };
        // SQLite writes on one core, so the next batch is read meanwhile.
        rayon::in_place_scope(|meanwhile| {
            meanwhile.spawn(|_| waiting.values().take(BATCH).for_each(|body| _ = body.terms()));
            self.write(write)
        })
    }
}

impl Body {
    fn terms(&self) -> &str {
        self.terms.get_or_init(|| {
            let bytes = read_bytes(&self.file, SKILL_MD_BYTES).unwrap_or_default();
            terms::distinct(Document::parse(Text::decode(bytes)).body())
        })
    }
}
