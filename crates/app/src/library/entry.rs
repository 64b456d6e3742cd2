//! What the index keeps about everything that has a page.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use skillmark_checks::audit::Risk;
use skillmark_skill::agents::Origin;
use skillmark_skill::hash;
use skillmark_skill::paths::serialize_lossy;

use crate::views::{AgentLocation, Card, Filter, InboxRow, SkillLink};
use crate::{Error, tr};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub card: Card,
    /// The skill's folder as it was reached. For an eval suite, the repository.
    #[serde(serialize_with = "serialize_lossy")]
    pub dir: PathBuf,
    pub main_file: String,
    /// Changes with the files, so that an open page is refreshed even when its card stays the same.
    pub version: String,
    /// `None` for a nested skill and for a copy that another's card stands for.
    pub listing: Option<Listed>,
    pub notices: Vec<InboxRow>,
    pub locations: Vec<AgentLocation>,
    pub origin: Option<Origin>,
    pub parent: Option<SkillLink>,
    pub identical_copies: Vec<SkillLink>,
    pub drifted_copies: Vec<SkillLink>,
    pub generated_copies: Vec<SkillLink>,
    pub generated_from: Option<SkillLink>,
    /// The eval nodes that measure it.
    pub nodes: Vec<String>,
    /// For an installed skill, the key of the copy that the user last saw.
    pub seen_as: Option<String>,
    /// The unaccepted risks that that copy did not have.
    pub new_risks: Vec<Risk>,
    pub read_only: bool,
    pub ownership_chosen: bool,
}

/// A card's place in the Library.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Listed {
    /// The lowest comes first.
    pub attention: u8,
    pub tags: Vec<Tag>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Tag {
    Filter(Filter),
    Agent(String),
    Plugin(String),
    Folder(String),
}

impl Entry {
    pub fn id(&self) -> &str {
        &self.card.id
    }

    /// Its own real folder and those of its eval nodes.
    pub fn folders(&self) -> impl Iterator<Item = &str> {
        self.nodes.iter().chain([&self.card.path]).map(String::as_str)
    }

    /// What to say to someone who tries to change it, if it is read-only.
    pub fn why_read_only(&self) -> Error {
        self.generated_from.as_ref().map_or_else(Error::read_only, |source| {
            let error = Error::refused(tr!("projects-generated", source = &source.path));
            error.with_hint(tr!("projects-generated-hint"))
        })
    }

    pub fn is_skill(&self) -> bool {
        self.card.level.is_some()
    }
}

/// The same in every run, and short enough to be a SQLite row id.
pub fn id_of(real_folder: &Path) -> String {
    hash::bytes(real_folder.as_os_str().as_encoded_bytes())[..15].to_owned()
}
