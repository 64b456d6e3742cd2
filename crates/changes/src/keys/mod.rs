//! Single keys of a JSON or TOML file that another program writes too.

mod json;
mod json_tree;
mod layout;
mod toml;
mod toml_comments;

use std::fmt;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use skillmark_messages::tr;

use crate::{Error, Result};

/// A place in a settings file. `path` names the tables that lead to it, outermost first.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Key {
    Field {
        path: Vec<String>,
    },
    /// The last item of a list that equals `matching`, or has all of its fields.
    /// Removing it removes every such item.
    Item {
        path: Vec<String>,
        matching: Value,
    },
}

/// What became of one key. `None` stands for its absence.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeyChange {
    pub key: Key,
    pub before: Option<Value>,
    pub after: Option<Value>,
    /// How many of the tables and lists around it had to be made.
    new_parents: usize,
}

/// A format that can be edited without disturbing what surrounds an edit.
trait Syntax {
    fn get(&self, path: &[String]) -> Option<Value>;
    fn has(&self, path: &[String]) -> bool;
    /// Makes the tables on the way. `None` if something else stands where one should be.
    fn set(&mut self, path: &[String], value: &Value) -> Option<()>;
    fn remove(&mut self, path: &[String]);
    /// Whether a table or list holds nothing, not even a comment.
    fn is_bare(&self, path: &[String]) -> bool;
    /// The items of a list that [`Key::Item`] means, with their places.
    fn matches(&self, list: &[String], matching: &Value) -> Vec<(usize, Value)>;
    /// Makes the list if need be. `None` if something else stands in its place.
    fn push(&mut self, list: &[String], item: &Value) -> Option<()>;
    /// Changes some fields of the table at `index`.
    fn update_item(&mut self, list: &[String], index: usize, changes: &[Field]) -> Option<()>;
    fn remove_item(&mut self, list: &[String], index: usize);
    fn render(&self) -> String;
}

/// A field's name and its new value, or `None` to remove it.
type Field<'a> = (&'a str, Option<&'a Value>);

pub(crate) struct Document {
    path: PathBuf,
    original: String,
    syntax: Box<dyn Syntax>,
}

impl Key {
    pub fn field(path: &[&str]) -> Self {
        Self::Field { path: path.iter().map(|&name| name.to_owned()).collect() }
    }

    pub fn item(list: &[&str], matching: Value) -> Self {
        Self::Item { path: list.iter().map(|&name| name.to_owned()).collect(), matching }
    }

    /// The innermost table or list around it.
    fn parent(&self) -> &[String] {
        match self {
            Self::Field { path } => path.split_last().map_or(&[], |(_, parent)| parent),
            Self::Item { path, .. } => path,
        }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Field { path } => write!(out, "{}", path.join(".")),
            Self::Item { path, matching } => write!(out, "{}[{matching}]", path.join(".")),
        }
    }
}

impl Document {
    /// `named` is the path by which the file is known, whose extension gives its format.
    pub fn parse(named: &Path, bytes: &[u8]) -> Result<Self> {
        let refuse = |cause| Error::NotUnderstood { path: named.to_owned(), cause };
        let original = str::from_utf8(bytes).map_err(|_| refuse(tr!("change-cause-not-utf8")))?;
        let text = layout::without_bom(original);
        let syntax: Box<dyn Syntax> = if is_toml(named) {
            Box::new(toml::Toml::parse(text).map_err(refuse)?)
        } else {
            Box::new(json::Json::parse(text).map_err(refuse)?)
        };
        Ok(Self { path: named.to_owned(), original: original.to_owned(), syntax })
    }

    /// `None` if the key already is as wanted.
    pub fn change(&mut self, key: &Key, after: Option<&Value>) -> Result<Option<KeyChange>> {
        let before = self.get(key);
        if before.as_ref() == after {
            return Ok(None);
        }
        let new_parents = outwards(key.parent()).take_while(|it| !self.syntax.has(it)).count();
        self.put(key, after)?;
        Ok(Some(KeyChange { key: key.clone(), before, after: after.cloned(), new_parents }))
    }

    /// Takes a change back, with the tables that it made if nothing else has been put in them.
    pub fn revert(&mut self, change: &KeyChange) -> Result<()> {
        self.put(&change.key, change.before.as_ref())?;
        for parent in outwards(change.key.parent()).take(change.new_parents) {
            if self.syntax.is_bare(parent) {
                self.syntax.remove(parent);
            }
        }
        Ok(())
    }

    pub fn into_text(self) -> Result<String> {
        let text = layout::like(&self.original, &self.syntax.render());
        // Whatever went wrong, an agent is never left with settings that it cannot read.
        Self::parse(&self.path, text.as_bytes())?;
        Ok(text)
    }

    pub fn get(&self, key: &Key) -> Option<Value> {
        match key {
            Key::Field { path } => self.syntax.get(path),
            Key::Item { path, matching } => Some(self.syntax.matches(path, matching).pop()?.1),
        }
    }

    fn put(&mut self, key: &Key, value: Option<&Value>) -> Result<()> {
        let done = match (key, value) {
            (Key::Field { path }, Some(value)) => self.syntax.set(path, value),
            (Key::Item { path, matching }, Some(item)) => {
                match self.syntax.matches(path, matching).pop() {
                    Some((index, old)) => {
                        self.syntax.update_item(path, index, &differences(&old, item))
                    }
                    None => self.syntax.push(path, item),
                }
            }
            (Key::Field { path }, None) => {
                self.syntax.remove(path);
                Some(())
            }
            (Key::Item { path, matching }, None) => {
                for (index, _) in self.syntax.matches(path, matching).into_iter().rev() {
                    self.syntax.remove_item(path, index);
                }
                Some(())
            }
        };
        done.ok_or_else(|| Error::NotUnderstood {
            path: self.path.clone(),
            cause: tr!("change-cause-no-room", key = key.to_string()),
        })
    }
}

fn is_toml(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "toml")
}

/// `path` and each table around it, short of the whole file.
fn outwards(path: &[String]) -> impl Iterator<Item = &[String]> {
    (1..=path.len()).rev().map(|length| &path[..length])
}

fn differences<'a>(old: &'a Value, new: &'a Value) -> Vec<Field<'a>> {
    let names = |table: &'a Value| table.as_object().into_iter().flat_map(Map::keys);
    let removed = names(old).filter(|name| new.get(name).is_none());
    let written = names(new).filter(|name| old.get(name) != new.get(name));
    removed.chain(written).map(|name| (name.as_str(), new.get(name))).collect()
}
