//! `.ai-hub/origin.json`: the catalog that a project was made from. ai-hub writes no such file, and
//! its manifest has no place for this.

use serde::{Deserialize, Serialize};

use crate::{Catalog, Folder, ProjectProblem, content};

pub const ORIGIN: &str = ".ai-hub/origin.json";

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Origin {
    version: u64,
    /// Its address.
    pub catalog: String,
    /// Of a git source.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub commit: Option<String>,
    /// The hash of its content at the last set-up or upgrade.
    pub content: String,
}

impl Origin {
    pub fn read(folder: &Folder) -> Result<Option<Self>, ProjectProblem> {
        let Some(origin) = super::read::<Self>(folder, ORIGIN)? else { return Ok(None) };
        super::require_version(ORIGIN, origin.version, &[1])?;
        Ok(Some(origin))
    }

    pub(crate) fn save(folder: &mut Folder, catalog: &Catalog) -> Result<(), ProjectProblem> {
        let (commit, content) = (catalog.commit.clone(), catalog.content_hash());
        let origin = Self { version: 1, catalog: catalog.address.clone(), commit, content };
        folder.write_text(ORIGIN, &content::json(&origin))
    }
}
