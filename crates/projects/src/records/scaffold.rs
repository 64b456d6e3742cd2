//! `.ai-hub/.scaffold.json`: which sources were copied from the catalog, and how they were then.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use skillmark_skill::subpath;

use crate::catalog::Asset;
use crate::{Folder, ProjectProblem, content};

pub const SCAFFOLD: &str = ".ai-hub/.scaffold.json";

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Scaffold {
    version: u64,
    #[serde(serialize_with = "super::in_format_order")]
    pub files: BTreeMap<String, Copied>,
    #[serde(flatten)]
    unknown: Map<String, Value>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Copied {
    pub sha256: String,
    pub source: String,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub executable: bool,
}

impl Scaffold {
    /// A project that never copied anything has none.
    pub fn read(folder: &Folder) -> Result<Self, ProjectProblem> {
        let empty = || Self { version: 1, files: BTreeMap::new(), unknown: Map::new() };
        let scaffold = super::read(folder, SCAFFOLD)?.unwrap_or_else(empty);
        super::require_version(SCAFFOLD, scaffold.version, &[1])?;
        super::require_inside(SCAFFOLD, scaffold.files.keys())?;
        Ok(scaffold)
    }

    pub fn record(&mut self, path: &str, asset: &Asset) {
        let (sha256, executable) = (asset.file.sha256(), asset.file.is_executable);
        self.files.insert(path.into(), Copied { sha256, source: asset.key.clone(), executable });
    }

    /// Drops the records of the file or folder at `place`.
    pub fn forget(&mut self, place: &str) {
        self.files.retain(|path, _| !subpath::is_at(path, place));
    }

    pub fn save(&self, folder: &mut Folder) -> Result<(), ProjectProblem> {
        folder.write_text(SCAFFOLD, &content::json(self))
    }
}
