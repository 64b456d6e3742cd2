//! TOML. New tables go at the end of the file.

use serde::de::IntoDeserializer;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use skillmark_messages::tr;
use toml_edit::ser::ValueSerializer;
use toml_edit::{ArrayOfTables, DocumentMut, Item, Table, TableLike};

use super::toml_comments::{
    keep_comments_of, remove_keeping_comments, split_after_comments, text_of,
};
use super::{Field, Syntax};

pub(super) struct Toml {
    document: DocumentMut,
    /// Beyond that of every table.
    next_position: isize,
}

impl Toml {
    pub fn parse(text: &str) -> Result<Self, String> {
        let document = text.parse().map_err(|error: toml_edit::TomlError| {
            let start = error.span().map_or(0, |span| span.start);
            let line = text.bytes().take(start).filter(|&byte| byte == b'\n').count() + 1;
            tr!("at-line", cause = error.message(), line = line)
        })?;
        Ok(Self { document, next_position: text.len() as isize })
    }

    fn item(&self, path: &[String]) -> Option<&Item> {
        path.iter().try_fold(self.document.as_item(), |item, name| item.get(name))
    }

    fn item_mut(&mut self, path: &[String]) -> Option<&mut Item> {
        let top = self.document.as_item_mut();
        path.iter().try_fold(top, |item, name| item.as_table_like_mut()?.get_mut(name))
    }

    /// The tables that it makes have no header of their own.
    fn table_or_new(&mut self, path: &[String]) -> Option<&mut Item> {
        path.iter().try_fold(self.document.as_item_mut(), |item, name| {
            let table = item.as_table_like_mut()?;
            if !table.contains_key(name) {
                let mut implied = Table::new();
                implied.set_implicit(true);
                table.insert(name, Item::Table(implied));
            }
            table.get_mut(name)
        })
    }

    /// A table that follows everything else, the file's closing comments included.
    fn closing_table(&mut self) -> Table {
        let (comments, blank) = split_after_comments(text_of(Some(self.document.trailing())));
        let (mut above, blank) = (comments.to_owned(), blank.to_owned());
        self.document.set_trailing(blank);
        if !above.is_empty() && !above.ends_with('\n') {
            above.push('\n');
        }
        if !above.is_empty() || self.next_position > 0 {
            above.push('\n');
        }
        self.next_position += 1;
        let mut table = Table::new();
        table.decor_mut().set_prefix(above);
        table.set_position(Some(self.next_position));
        table
    }
}

impl Syntax for Toml {
    fn get(&self, path: &[String]) -> Option<Value> {
        plain(self.item(path)?)
    }

    fn has(&self, path: &[String]) -> bool {
        self.item(path).is_some()
    }

    fn set(&mut self, path: &[String], value: &Value) -> Option<()> {
        let (name, parent) = path.split_last()?;
        let needs_header = |table: &Table| table.is_implicit() && !table.is_dotted();
        if self.table_or_new(parent)?.as_table().is_some_and(needs_header) {
            let mut headed = self.closing_table();
            let implied = self.item_mut(parent)?.as_table_mut()?;
            headed.extend(std::mem::take(implied));
            *implied = headed;
        }
        put(self.item_mut(parent)?.as_table_like_mut()?, (name, Some(value)))
    }

    fn remove(&mut self, path: &[String]) {
        let removed = path
            .split_last()
            .and_then(|(name, parent)| self.item_mut(parent)?.as_table_like_mut()?.remove(name));
        if let Some(Item::Table(table)) = removed {
            keep_comments_of(&table, &mut self.document);
        }
    }

    fn is_bare(&self, path: &[String]) -> bool {
        self.item(path).is_some_and(|item| match item {
            Item::ArrayOfTables(tables) => tables.is_empty(),
            Item::Value(toml_edit::Value::Array(items)) => items.is_empty(),
            other => other.as_table_like().is_some_and(TableLike::is_empty),
        })
    }

    fn matches(&self, list: &[String], matching: &Value) -> Vec<(usize, Value)> {
        let equals = |item: &Item, wanted: &Value| plain(item).as_ref() == Some(wanted);
        let is_match = |item: &Item| match matching.as_object() {
            Some(fields) => fields
                .iter()
                .all(|(name, value)| item.get(name).is_some_and(|it| equals(it, value))),
            None => equals(item, matching),
        };
        let Some(list) = self.item(list) else { return Vec::new() };
        let items = (0..).map_while(|index: usize| Some((index, list.get(index)?)));
        items
            .filter(|(_, item)| is_match(item))
            .filter_map(|(at, item)| Some((at, plain(item)?)))
            .collect()
    }

    fn push(&mut self, list: &[String], item: &Value) -> Option<()> {
        let (name, parent) = list.split_last()?;
        let parent = self.table_or_new(parent)?.as_table_like_mut()?;
        if !parent.contains_key(name) {
            let empty = if item.is_object() {
                Item::ArrayOfTables(ArrayOfTables::new())
            } else {
                toml_edit::value(toml_edit::Array::new())
            };
            parent.insert(name, empty);
        }
        if let Some(inline) = parent.get_mut(name)?.as_array_mut() {
            inline.push(converted(item)?);
            return Some(());
        }
        let mut table = self.closing_table();
        for (name, value) in item.as_object()? {
            put(&mut table, (name, Some(value)))?;
        }
        self.item_mut(list)?.as_array_of_tables_mut()?.push(table);
        Some(())
    }

    fn update_item(&mut self, list: &[String], index: usize, changes: &[Field]) -> Option<()> {
        let item = self.item_mut(list)?.get_mut(index)?.as_table_like_mut()?;
        changes.iter().try_for_each(|&field| put(item, field))
    }

    fn remove_item(&mut self, list: &[String], index: usize) {
        match self.item_mut(list) {
            Some(Item::ArrayOfTables(tables)) => {
                let removed = tables.remove(index);
                keep_comments_of(&removed, &mut self.document);
            }
            Some(Item::Value(toml_edit::Value::Array(items))) => {
                remove_keeping_comments(items, index)
            }
            _ => {}
        }
    }

    fn render(&self) -> String {
        self.document.to_string()
    }
}

fn put(table: &mut dyn TableLike, (name, value): Field) -> Option<()> {
    let Some(value) = value else {
        table.remove(name);
        return Some(());
    };
    let mut new = converted(value)?;
    match table.get_mut(name).and_then(Item::as_value_mut) {
        Some(old) => {
            *new.decor_mut() = old.decor().clone();
            *old = new;
        }
        None => drop(table.insert(name, Item::Value(new))),
    }
    Some(())
}

/// `None` for a null, which TOML does not have.
fn converted(value: &Value) -> Option<toml_edit::Value> {
    value.serialize(ValueSerializer::new()).ok()
}

fn plain(item: &Item) -> Option<Value> {
    Value::deserialize(item.clone().into_value().ok()?.into_deserializer()).ok()
}
