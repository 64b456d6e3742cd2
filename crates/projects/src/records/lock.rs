//! `sync.lock.json`: what the last sync wrote, and from what.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::{Folder, ProjectProblem};

pub const LOCK: &str = "sync.lock.json";

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Lock {
    pub version: u64,
    #[serde(default)]
    pub generator_version: String,
    #[serde(serialize_with = "super::in_format_order")]
    pub sources: BTreeMap<String, String>,
    #[serde(serialize_with = "super::in_format_order")]
    pub files: BTreeMap<String, Locked>,
    #[serde(flatten)]
    pub unknown: Map<String, Value>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Locked {
    pub sha256: String,
    pub source: String,
    /// Set if the hash covers only the marked block.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub region: Option<Value>,
    /// In a shared settings file, the part that is ours. The hash covers this alone.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub keys: Option<Value>,
    #[serde(flatten)]
    pub unknown: Map<String, Value>,
}

impl Default for Lock {
    fn default() -> Self {
        let (sources, files, unknown) = Default::default();
        Self { version: 2, generator_version: "1.0.0".to_owned(), sources, files, unknown }
    }
}

impl Lock {
    pub fn read(folder: &Folder) -> Result<Option<Self>, ProjectProblem> {
        let Some(lock) = super::read::<Self>(folder, LOCK)? else { return Ok(None) };
        super::require_version(LOCK, lock.version, &[1, 2])?;
        let sources = lock.files.values().map(|it| &it.source).chain(lock.sources.keys());
        super::require_inside(LOCK, lock.files.keys().chain(sources))?;
        Ok(Some(lock))
    }
}

/// Whether a source lies inside the tool that made the project, where we cannot read it.
pub fn is_engine_source(source: &str) -> bool {
    source.starts_with("@engine/")
}
