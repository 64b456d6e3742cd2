//! A scorecard keeps keys and values beside its sentences, so it can be read in any language.

use serde::{Serialize, Serializer};
use serde_json::Value;
use skillmark_messages::{FluentArgs, try_translate};

/// The values for a message's slots. Its JSON is an object, but a map of so few would take a third
/// of a scorecard's memory.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Vars(pub Vec<(&'static str, Value)>);

impl Vars {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &Value)> {
        self.0.iter().map(|(name, value)| (*name, value))
    }
}

impl Serialize for Vars {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter())
    }
}

/// Why a hit has its status: a message's key, and the value for its slot.
pub struct Why {
    pub key: String,
    pub vars: Vars,
}

impl Why {
    pub fn new(key: impl Into<String>) -> Self {
        Self { key: key.into(), vars: Vars::default() }
    }

    pub fn with(mut self, name: &'static str, value: impl Into<Value>) -> Self {
        self.vars.0.push((name, value.into()));
        self
    }
}

/// The sentence for a scorecard's key, such as `check.A1.detail`. `None` if there is no such key,
/// or a value is missing.
pub fn worded<'a>(key: &str, vars: impl Iterator<Item = (&'a str, &'a Value)>) -> Option<String> {
    // A stored key must not call up a message that has nothing to do with audits.
    if !["check.", "group.", "audit-why-"].iter().any(|family| key.starts_with(family)) {
        return None;
    }
    let mut arguments = FluentArgs::new();
    for (name, value) in vars {
        match value.as_f64() {
            Some(number) => arguments.set(name, number),
            None => arguments.set(name, value.as_str().unwrap_or_default()),
        }
    }
    // Fluent allows no dots in an id.
    try_translate(&key.replace('.', "-"), &arguments)
}

/// For a key of our own, which has a message.
pub(super) fn sentence(key: &str, vars: &Vars) -> String {
    let sentence = worded(key, vars.iter());
    debug_assert!(sentence.is_some(), "no message has the key {key}, or it lacks a value");
    sentence.unwrap_or_else(|| key.to_owned())
}
