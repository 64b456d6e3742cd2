//! What the window asks of the index.

use rusqlite::types::Value;
use rusqlite::{OptionalExtension, params_from_iter};
use serde::de::DeserializeOwned;

use super::{Index, bodies, from_json, row_id};
use crate::Result;
use crate::library::{Entry, Groups, Tag};
use crate::views::{Filter, InboxRow, LibraryPage, LibraryQuery, Sort};

const MOST_CARDS: u32 = 1000;
const MOST_WORDS: usize = 16;

impl Index {
    pub fn cards(&self, query: &LibraryQuery) -> Result<LibraryPage> {
        let mut values = Vec::new();
        let mut bind = |value: Value| {
            values.push(value);
            format!("?{}", values.len())
        };
        let mut conditions = vec!["true".to_owned()];
        let mut in_name = vec!["true".to_owned()];
        for tag in tags(query) {
            conditions.push(format!("instr(tags, {})", bind(delimited(&tag).into())));
        }
        if let Some(level) = query.level {
            conditions.push(format!("level = {}", bind((level as u8).into())));
        }
        for word in query.search.to_lowercase().split_whitespace().take(MOST_WORDS) {
            let (text, phrase) = (bind(word.to_owned().into()), bind(bodies::phrase(word).into()));
            conditions.push(format!(
                "(instr(words, {text}) OR id IN (SELECT rowid FROM bodies WHERE bodies MATCH {phrase}))"
            ));
            in_name.push(format!("(instr(name, {text}) > 0) + (instr(words, {text}) > 0)"));
        }
        let best_first = if in_name.len() > 1 {
            format!("{} DESC,", in_name.join(" + "))
        } else {
            String::new()
        };
        let order = match query.sort {
            Sort::Attention => "attention, name",
            Sort::Name => "name",
            Sort::Level => "level DESC, name",
            Sort::Tokens => "tokens DESC, name",
            Sort::Modified => "modified DESC, name",
        };
        let matching = format!("FROM cards WHERE {}", conditions.join(" AND "));
        let (limit, offset) = (query.limit.min(MOST_CARDS), query.offset);
        let page = format!(
            "SELECT id {matching} ORDER BY {best_first} {order}, id LIMIT {limit} OFFSET {offset}"
        );

        self.with(|connection| {
            let count = format!("SELECT count(*) {matching}");
            let total =
                connection.query_row(&count, params_from_iter(&values), |row| row.get(0))?;
            let mut card =
                connection.prepare_cached("SELECT entry ->> 'card' FROM entries WHERE id = ?")?;
            let mut ids = connection.prepare(&page)?;
            let ids = ids.query_map(params_from_iter(&values), |row| row.get::<_, i64>(0))?;
            let cards = ids.map(|id| card.query_row([id?], from_json)).collect::<Result<_, _>>()?;
            Ok(LibraryPage { total, cards })
        })
    }

    pub fn entry(&self, id: &str) -> Result<Option<Entry>> {
        let select = "SELECT entry FROM entries WHERE id = ?";
        self.with(|connection| connection.query_row(select, [row_id(id)], from_json).optional())
    }

    pub fn groups(&self) -> Result<Groups> {
        self.summary("groups")
    }

    pub fn notices(&self) -> Result<Vec<InboxRow>> {
        self.summary("notices")
    }

    fn summary<T: DeserializeOwned + Default>(&self, name: &str) -> Result<T> {
        let select = "SELECT summary FROM summaries WHERE name = ?";
        Ok(self
            .with(|connection| connection.query_row(select, [name], from_json).optional())?
            .unwrap_or_default())
    }
}

fn tags(query: &LibraryQuery) -> impl Iterator<Item = Tag> {
    let filter = (query.filter != Filter::All).then_some(Tag::Filter(query.filter));
    let (agent, plugin, folder) = (query.agent.clone(), query.plugin.clone(), query.folder.clone());
    [filter, agent.map(Tag::Agent), plugin.map(Tag::Plugin), folder.map(Tag::Folder)]
        .into_iter()
        .flatten()
}

/// As JSON, one tag cannot be mistaken for a part of another.
pub(super) fn delimited(tag: &Tag) -> String {
    super::to_json(tag)
}
