//! Full-text search in the bodies of skills. It is filled after the cards, so its hits may follow.

use std::collections::HashMap;

use rusqlite::params;
use skillmark_skill::document::Document;
use skillmark_skill::limits::SKILL_MD_BYTES;
use skillmark_skill::text::{Text, read_bytes};

use super::{Index, row_id};
use crate::Result;
use crate::library::Entry;

const BATCH: usize = 200;

impl Index {
    /// The listed skills whose body is missing or out of date, last to be indexed first.
    pub fn unindexed_bodies(&self, entries: &[Entry]) -> Result<Vec<Body>> {
        let indexed: HashMap<i64, String> = self.with(|connection| {
            let mut select = connection.prepare("SELECT id, version FROM body_versions")?;
            select.query_map([], |row| Ok((row.get(0)?, row.get(1)?)))?.collect()
        })?;
        let outdated = entries.iter().filter(|entry| entry.listing.is_some()).filter_map(|entry| {
            let id = row_id(entry.id());
            let body = || Body {
                id,
                version: entry.version.clone(),
                file: entry.dir.join(&entry.main_file),
            };
            (indexed.get(&id) != Some(&entry.version)).then(body)
        });
        let mut bodies: Vec<_> = outdated.collect();
        // FTS5 is fastest when ids ascend.
        bodies.sort_by_key(|body| std::cmp::Reverse(body.id));
        Ok(bodies)
    }

    /// Indexes some of `waiting` and takes them off the list.
    pub fn index_some_bodies(&self, waiting: &mut Vec<Body>) -> Result<()> {
        let batch = waiting.drain(waiting.len().saturating_sub(BATCH)..).rev().map(|body| {
            let bytes = read_bytes(&body.file, SKILL_MD_BYTES).unwrap_or_default();
            (spaced(Document::parse(Text::decode(bytes)).body()), body)
        });
        let batch: Vec<_> = batch.collect();
        self.write(|write| {
            let mut index =
                write.prepare("INSERT OR REPLACE INTO bodies (rowid, body) VALUES (?, ?)")?;
            let mut note = write.prepare("INSERT OR REPLACE INTO body_versions VALUES (?, ?)")?;
            batch.iter().try_for_each(|(text, body)| {
                index.execute(params![body.id, text])?;
                note.execute(params![body.id, body.version]).map(drop)
            })
        })
    }
}

pub struct Body {
    id: i64,
    version: String,
    file: std::path::PathBuf,
}

/// A search word as an FTS5 prefix phrase, in which nothing is an operator.
pub(super) fn phrase(word: &str) -> String {
    let plain: String = word.chars().map(|c| if c.is_alphanumeric() { c } else { ' ' }).collect();
    format!("\"{}\"*", spaced(&plain))
}

/// The tokenizer splits at spaces, which Chinese and Japanese do not use.
fn spaced(text: &str) -> String {
    let mut spaced = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '\u{2E80}'..='\u{9FFF}' | '\u{AC00}'..='\u{D7AF}' | '\u{20000}'..='\u{3FFFF}' => {
                spaced.extend([' ', character, ' ']);
            }
            _ => spaced.push(character),
        }
    }
    spaced
}
