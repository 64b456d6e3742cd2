//! `skillmark.json`. It is read strictly: a misspelt setting must not pass for one that holds.

use std::collections::BTreeMap;
use std::fmt;
use std::io::ErrorKind;
use std::path::Path;

use serde::Deserialize;
use serde::de::{self, Deserializer, MapAccess, Visitor};
use skillmark_checks::Level;
use skillmark_skill::paths;
use skillmark_skill::text::Text;

use super::rules::{Rules, Setting};
use crate::audit::AcceptedFinding;
use crate::{Error, Result, tr};

pub const PROJECT_FILE: &str = "skillmark.json";

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "an object")]
pub struct ProjectFile {
    #[serde(rename = "format")]
    _format: Format,
    #[serde(deserialize_with = "rules")]
    pub rules: Rules,
    /// By folder, from the project's root.
    #[serde(deserialize_with = "levels")]
    pub levels: BTreeMap<String, Level>,
    /// `allowed_signers` files.
    pub signers: Vec<InnerPath>,
    /// By the key of the hit.
    pub accepted: BTreeMap<String, AcceptedFinding>,
}

impl ProjectFile {
    /// `None` if the project has none.
    pub fn read(root: &Path) -> Result<Option<Self>> {
        Self::text(root)?.map(|text| Self::parse(root, &text)).transpose()
    }

    pub fn text(root: &Path) -> Result<Option<String>> {
        let path = root.join(PROJECT_FILE);
        match Text::read(&path) {
            Ok(text) => Ok(Some(text.value)),
            Err(error) if error.kind() == ErrorKind::NotFound && !path.is_symlink() => Ok(None),
            Err(error) => Err(Error::reading(&path, &error)),
        }
    }

    pub fn parse(root: &Path, text: &str) -> Result<Self> {
        // Serde would also read a list, as the fields in their order.
        let file = match text.trim_start().starts_with('[') {
            true => Err(tr!("project-not-an-object")),
            false => serde_json::from_str(text).map_err(|error| error.to_string()),
        };
        file.map_err(|cause| {
            Error::in_file(&root.join(PROJECT_FILE), cause).with_hint(tr!("project-broken-hint"))
        })
    }
}

#[derive(Debug, Default, Deserialize)]
#[serde(try_from = "u64")]
struct Format;

impl TryFrom<u64> for Format {
    type Error = String;

    fn try_from(format: u64) -> Result<Self, String> {
        if format <= 1 { Ok(Self) } else { Err(tr!("project-newer", format = format)) }
    }
}

/// A path that stays inside the project, in one spelling.
#[derive(Debug, Deserialize)]
#[serde(try_from = "String")]
pub struct InnerPath(pub String);

impl TryFrom<String> for InnerPath {
    type Error = String;

    fn try_from(path: String) -> Result<Self, String> {
        let inner = paths::confine(path.trim());
        inner.map(Self).ok_or_else(|| tr!("project-outside", path = &path))
    }
}

fn rules<'de, D: Deserializer<'de>>(input: D) -> Result<Rules, D::Error> {
    let entry = |rule: String, word: &str| {
        let setting = Setting::of(rule.trim(), word)?;
        Ok((rule.trim().to_owned(), setting))
    };
    input.deserialize_map(Entries(entry)).map(Rules)
}

fn levels<'de, D: Deserializer<'de>>(input: D) -> Result<BTreeMap<String, Level>, D::Error> {
    input.deserialize_map(Entries(|folder: String, word: &str| {
        let level = word.parse().map_err(|_| tr!("project-bad-level", name = word))?;
        Ok((InnerPath::try_from(folder)?.0, level))
    }))
}

/// Reads a map of words one entry at a time, so that an error has that entry's line.
struct Entries<F>(F);

impl<'de, V, F: Fn(String, &str) -> Result<(String, V), String>> Visitor<'de> for Entries<F> {
    type Value = BTreeMap<String, V>;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut input: A) -> Result<Self::Value, A::Error> {
        let mut entries = BTreeMap::new();
        while let Some(key) = input.next_key::<String>()? {
            let add = |word: &str| {
                let (key, value) = self.0(key, &word.trim().to_lowercase())?;
                let is_new = entries.insert(key.clone(), value).is_none();
                is_new.then_some(()).ok_or_else(|| tr!("project-twice", key = key))
            };
            input.next_value_seed(Word(add))?;
        }
        Ok(entries)
    }
}

/// An error that is raised while the value is read gets its position. A later one would get that
/// of the next token.
struct Word<F>(F);

impl<'de, F: FnOnce(&str) -> Result<(), String>> de::DeserializeSeed<'de> for Word<F> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<(), D::Error> {
        input.deserialize_str(self)
    }
}

impl<F: FnOnce(&str) -> Result<(), String>> Visitor<'_> for Word<F> {
    type Value = ();

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a word in quotes")
    }

    fn visit_str<E: de::Error>(self, word: &str) -> Result<(), E> {
        self.0(word).map_err(E::custom)
    }
}
