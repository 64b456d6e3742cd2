//! Full-text search in the bodies of skills. It is filled after the cards, so its hits may follow.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use rayon::prelude::*;
use rusqlite::{OptionalExtension, params};
use skillmark_skill::document::Document;
use skillmark_skill::limits::SKILL_MD_BYTES;
use skillmark_skill::text::{Text, read_bytes};

use super::{Index, row_id, terms};
use crate::Result;
use crate::library::Entry;

const BATCH: usize = 700;

/// Bodies that wait to be indexed. They go by their card's number, as FTS5 is fastest in that order.
#[derive(Default)]
pub struct Unindexed(BTreeMap<i64, Arc<Body>>);

struct Body {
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
            let mut unindexed = BTreeMap::new();
            for Entry { card, version, dir, main_file, .. } in entries {
                let number = outdated.query_row((row_id(&card.id), version), |row| row.get(0));
                if let Some(number) = number.optional()? {
                    let (version, file) = (version.clone(), dir.join(main_file));
                    let body = Body { version, file, terms: OnceLock::new() };
                    unindexed.insert(number, Arc::new(body));
                }
            }
            Ok(Unindexed(unindexed))
        })
    }

    /// Indexes some of `waiting` and takes them off the list.
    pub fn index_some_bodies(&self, waiting: &mut Unindexed) -> Result<()> {
        let batch: Vec<_> = std::iter::from_fn(|| waiting.0.pop_first()).take(BATCH).collect();
        let terms: Vec<_> = batch.par_iter().map(|(_, body)| body.terms()).collect();
        waiting.read_ahead();
        self.write(|write| {
            let mut index =
                write.prepare("INSERT OR REPLACE INTO bodies (rowid, terms) VALUES (?, ?)")?;
            let mut note = write.prepare("INSERT OR REPLACE INTO body_versions VALUES (?, ?)")?;
            batch.iter().zip(&terms).try_for_each(|((number, body), terms)| {
                index.execute(params![number, terms])?;
                note.execute(params![number, body.version]).map(drop)
            })
        })
    }
}

impl Unindexed {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn add(&mut self, more: Self) {
        self.0.extend(more.0);
    }

    /// Becomes `latest`, without losing what has been read ahead and still holds.
    pub fn replace(&mut self, mut latest: Self) {
        for (number, body) in &mut latest.0 {
            let holds = |it: &Arc<Body>| it.version == body.version && it.file == body.file;
            if let Some(known) = self.0.remove(number).filter(holds) {
                *body = known;
            }
        }
        *self = latest;
        self.read_ahead();
    }

    /// SQLite writes on one core, so another reads the next batch meanwhile.
    fn read_ahead(&self) {
        let next: Vec<_> = self.0.values().take(BATCH).cloned().collect();
        rayon::spawn(move || next.iter().for_each(|body| _ = body.terms()));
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_was_read_ahead_is_kept_only_for_an_unchanged_body() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("SKILL.md");
        std::fs::write(&file, "Now").unwrap();
        let list = |versions: &[&str], terms: OnceLock<String>| {
            let body = |version: &&str| {
                let (version, file, terms) = (version.to_string(), file.clone(), terms.clone());
                Arc::new(Body { version, file, terms })
            };
            Unindexed((0..).zip(versions.iter().map(body)).collect())
        };

        let mut waiting = list(&["same", "old", "removed"], "earlier ".to_owned().into());
        waiting.replace(list(&["same", "new"], OnceLock::new()));
        assert_eq!(Vec::from_iter(waiting.0.values().map(|it| it.terms())), ["earlier ", "now "]);
    }
}
