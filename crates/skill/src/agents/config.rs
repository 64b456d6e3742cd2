//! Other programs' settings and lock files.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde_json::Value;
use skillmark_messages::tr;

use crate::text::Text;
use crate::{Problem, paths};

/// Reads each file once, and remembers which were wanted so that they can be watched.
#[derive(Debug, Clone, Default)]
pub struct ConfigFiles {
    files: HashMap<PathBuf, Arc<Value>>,
    pub problems: Vec<Problem>,
}

impl ConfigFiles {
    /// Every path that was asked for, whether or not it exists.
    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.files.keys().map(PathBuf::as_path)
    }

    /// Reads `path` as if it held `bytes`, to see what an edit would bring about.
    pub fn assume(&mut self, path: &Path, bytes: &[u8]) {
        self.files.insert(path.to_owned(), Arc::new(Self::parse(path, bytes).unwrap_or_default()));
    }

    /// What the file at `path` would say if it held `bytes`, or why it would be broken.
    pub fn parse(path: &Path, bytes: &[u8]) -> Result<Value, String> {
        parse_text(path, &Text::decode(bytes.to_vec()).value)
    }

    /// A TOML file, or a JSON one with or without comments. Null when it is missing or broken.
    pub fn read(&mut self, path: &Path) -> Arc<Value> {
        if let Some(value) = self.files.get(path) {
            return value.clone();
        }
        let value = Arc::new(parse(path).unwrap_or_else(|problem| {
            self.problems.push(problem);
            Value::Null
        }));
        self.files.insert(path.to_owned(), value.clone());
        value
    }
}

fn parse(path: &Path) -> Result<Value, Problem> {
    match Text::read(path) {
        Ok(text) => parse_text(path, &text.value)
            .map_err(|cause| Problem::new(path, tr!("config-broken", cause = cause))),
        Err(e) if paths::is_absent(&e) => Ok(Value::Null),
        Err(error) => Err(Problem::unreadable(path, &error)),
    }
}

fn parse_text(path: &Path, text: &str) -> Result<Value, String> {
    if path.extension().is_some_and(|extension| extension == "toml") {
        toml::from_str(text).map_err(|error: toml::de::Error| {
            let line = crate::text::line_at(text, error.span().map_or(0, |span| span.start));
            tr!("at-line", cause = error.message(), line = line)
        })
    } else {
        jsonc_parser::parse_to_serde_value(text, &Default::default()).map_err(|e| e.to_string())
    }
}

/// A list of strings, or a single one.
pub fn strings(value: &Value) -> impl Iterator<Item = &str> {
    value
        .as_array()
        .map_or(std::slice::from_ref(value), Vec::as_slice)
        .iter()
        .filter_map(Value::as_str)
}

/// A string that is not empty.
pub fn text(value: &Value) -> Option<String> {
    value.as_str().filter(|text| !text.is_empty()).map(str::to_owned)
}
