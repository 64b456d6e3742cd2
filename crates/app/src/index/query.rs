//! What the window asks of the index.

use rusqlite::types::Value;
use rusqlite::{OptionalExtension, params_from_iter};
use serde::de::DeserializeOwned;

use super::{Index, from_json, row_id, terms, to_json};
use crate::Result;
use crate::library::{Entry, Groups, Tag, by_urgency};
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
    /// One pass over the matches gives both the page and the count under each filter.
    pub fn cards(&self, query: &LibraryQuery) -> Result<LibraryPage> {
        let selection = Selection::of(query);
        let statement = selection.statement((query.limit > 0).then_some(query.sort));
        let page = query.offset..query.offset.saturating_add(query.limit.min(MOST_CARDS));
        self.read(|connection| {
            let (mut counts, mut cards) = (FilterCounts::default(), Vec::new());
            let mut card =
                connection.prepare_cached("SELECT entry ->> 'card' FROM entries WHERE id = ?")?;
            let mut select = connection.prepare(&statement)?;
            let mut matches = select.query(params_from_iter(&selection.values))?;
            while let Some(row) = matches.next()? {
                let filters: u32 = row.get(1)?;
                let passes = |filter: &Filter| filters & bit(*filter) != 0;
                if passes(&query.filter) && page.contains(counts.of(query.filter)) {
                    cards.push(card.query_row([row.get::<_, i64>(0)?], from_json)?);
                }
                FILTERS.into_iter().filter(passes).for_each(|filter| *counts.of(filter) += 1);
            }
            Ok(LibraryPage { total: *counts.of(query.filter), cards, counts })
        })
    }

    pub fn entry(&self, id: &str) -> Result<Option<Entry>> {
        let select = "SELECT entry FROM entries WHERE id = ?";
        self.read(|connection| connection.query_row(select, [row_id(id)], from_json).optional())
    }

    pub fn groups(&self) -> Result<Groups> {
        self.summary("groups")
    }

    pub fn notices(&self) -> Result<Vec<InboxRow>> {
        let mut rows: Vec<_> = self.read(|connection| {
            let mut select =
                connection.prepare("SELECT notice FROM notices ORDER BY folder, rowid")?;
            select.query_map([], from_json)?.collect()
        })?;
        rows.extend(self.summary::<Vec<InboxRow>>("notices")?);
        Ok(by_urgency(rows))
    }

    /// How many of [`Self::notices`] have none of these keys.
    pub fn count_notices(&self, except: &[&String]) -> Result<u32> {
        let count =
            "SELECT count(*) FROM notices WHERE key NOT IN (SELECT value FROM json_each(?))";
        let of_entries: u32 = self
            .read(|connection| connection.query_row(count, [to_json(&except)], |row| row.get(0)))?;
        let general = self.summary::<Vec<InboxRow>>("notices")?;
        Ok(of_entries + general.iter().filter(|row| !except.contains(&&row.key)).count() as u32)
    }

    fn summary<T: DeserializeOwned + Default>(&self, name: &str) -> Result<T> {
        let select = "SELECT summary FROM summaries WHERE name = ?";
        Ok(self
            .read(|connection| connection.query_row(select, [name], from_json).optional())?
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
        for word in query.search.split_whitespace().take(MOST_WORDS) {
            let text = bind(word.to_lowercase().into());
            let or_in_body = terms::query(word).map_or_else(String::new, |terms| {
                format!(
                    "OR number IN (SELECT rowid FROM bodies WHERE bodies MATCH {})",
                    bind(terms.into())
                )
            });
            conditions.push(format!("(instr(words, {text}) {or_in_body})"));
            relevance.push(format!("(instr(name, {text}) > 0) + (instr(words, {text}) > 0)"));
        }
        Self { conditions, relevance, values }
    }

    /// Selects each match's id and filters.
    fn statement(&self, sort: Option<Sort>) -> String {
        // A search needs `words`, which are quickest to read in the table's own order.
        let index =
            if self.relevance.is_empty() { "INDEXED BY cards_by_attention" } else { "NOT INDEXED" };
        let select = format!(
            "SELECT id, filters FROM cards {index} WHERE {}",
            self.conditions.join(" AND ")
        );
        let order = match sort {
            None => return select,
            Some(Sort::Attention) => "attention, name, id",
            Some(Sort::Name) => "name, id",
            Some(Sort::Level) => "level DESC, name, id",
            Some(Sort::Tokens) => "tokens DESC, name, id",
            Some(Sort::Modified) => "modified DESC, name, id",
        };
        if self.relevance.is_empty() {
            format!("{select} ORDER BY {order}")
        } else {
            format!("{select} ORDER BY {} DESC, {order}", self.relevance.join(" + "))
        }
    }
}

pub(super) fn bit(filter: Filter) -> u32 {
    1 << filter as u32
}

/// As JSON, one tag cannot be mistaken for a part of another.
pub(super) fn delimited(tag: &Tag) -> String {
    to_json(tag)
}
