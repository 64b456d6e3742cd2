//! What the window asks of the index.

use rusqlite::types::Value;
use rusqlite::{OptionalExtension, params_from_iter};
use serde::de::DeserializeOwned;

use super::{Index, bodies, from_json, row_id};
use crate::Result;
use crate::library::{Entry, Groups, Tag};
use crate::views::{Filter, FilterCounts, InboxRow, LibraryPage, LibraryQuery, Sort};

const MOST_CARDS: u32 = 1000;
const MOST_WORDS: usize = 16;

const FILTERS: [Filter; 8] = [
    Filter::All,
    Filter::Stale,
    Filter::WontLoad,
    Filter::Risky,
    Filter::NeverUsed,
    Filter::ToReview,
    Filter::Mine,
    Filter::Installed,
];

impl Index {
    pub fn cards(&self, query: &LibraryQuery) -> Result<LibraryPage> {
        let Selection { conditions, relevance, values } = Selection::of(query);
        let conditions = conditions.join(" AND ");
        let order = match query.sort {
            Sort::Attention => "attention, name",
            Sort::Name => "name",
            Sort::Level => "level DESC, name",
            Sort::Tokens => "tokens DESC, name",
            Sort::Modified => "modified DESC, name",
        };
        let order = if relevance.is_empty() {
            order.to_owned()
        } else {
            format!("{} DESC, {order}", relevance.join(" + "))
        };
        // A filter's tag is ours and holds no apostrophe, so it can stand in the statement.
        let passes = |filter| format!("instr(tags, '{}')", delimited(&Tag::Filter(filter)));
        let tallies = FILTERS.map(|filter| format!("count(*) FILTER (WHERE {})", passes(filter)));
        let count = format!("SELECT {} FROM cards WHERE {conditions}", tallies.join(", "));
        let page = format!(
            "SELECT id FROM cards WHERE {} AND {conditions} ORDER BY {order}, id LIMIT {} OFFSET {}",
            passes(query.filter),
            query.limit.min(MOST_CARDS),
            query.offset,
        );

        self.with(|connection| {
            let mut counts = FilterCounts::default();
            connection.query_row(&count, params_from_iter(&values), |row| {
                (0..).zip(FILTERS).try_for_each(|(column, filter)| {
                    row.get(column).map(|n| *counts.of(filter) = n)
                })
            })?;
            let mut card =
                connection.prepare_cached("SELECT entry ->> 'card' FROM entries WHERE id = ?")?;
            let mut ids = connection.prepare(&page)?;
            let ids = ids.query_map(params_from_iter(&values), |row| row.get::<_, i64>(0))?;
            let cards = ids.map(|id| card.query_row([id?], from_json)).collect::<Result<_, _>>()?;
            Ok(LibraryPage { total: *counts.of(query.filter), cards, counts })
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

/// A query's group, level and search as SQL.
struct Selection {
    conditions: Vec<String>,
    /// Terms whose sum puts hits in names before hits in descriptions, and those before the rest.
    relevance: Vec<String>,
    values: Vec<Value>,
}

impl Selection {
    fn of(query: &LibraryQuery) -> Self {
        let (mut conditions, mut relevance, mut values) =
            (vec!["true".to_owned()], Vec::new(), Vec::new());
        let mut bind = |value: Value| {
            values.push(value);
            format!("?{}", values.len())
        };
        let LibraryQuery { agent, plugin, folder, .. } = query.clone();
        for tag in [agent.map(Tag::Agent), plugin.map(Tag::Plugin), folder.map(Tag::Folder)]
            .iter()
            .flatten()
        {
            conditions.push(format!("instr(tags, {})", bind(delimited(tag).into())));
        }
        if let Some(level) = query.level {
            conditions.push(format!("level = {}", bind((level as u8).into())));
        }
        for word in query.search.to_lowercase().split_whitespace().take(MOST_WORDS) {
            let (text, phrase) = (bind(word.to_owned().into()), bind(bodies::phrase(word).into()));
            let in_body = format!("id IN (SELECT rowid FROM bodies WHERE bodies MATCH {phrase})");
            conditions.push(format!("(instr(words, {text}) OR {in_body})"));
            relevance.push(format!("(instr(name, {text}) > 0) + (instr(words, {text}) > 0)"));
        }
        Self { conditions, relevance, values }
    }
}

/// As JSON, one tag cannot be mistaken for a part of another.
pub(super) fn delimited(tag: &Tag) -> String {
    super::to_json(tag)
}
