//! Other installers' lock files: what they list, and keeping them true once a skill is adopted.

mod follow;
pub(super) mod hash;

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use skillmark_messages::tr;
use skillmark_skill::agents::{skills_lock_folder, skills_lock_path};
use skillmark_skill::text::Text;
use skillmark_skill::{Environment, paths, subpath};

use crate::install::is_folder_name;
use crate::sources::Address;
use crate::{Error, Result};
pub use follow::{follow_places, follow_update, forget};

const AGENT_SKILLS_LOCK: &str = ".agent-skills.lock";

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum OtherInstaller {
    /// `npx skills`.
    Skills,
    AgentSkills,
}

/// Where another installer lists a skill.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Adopted {
    pub installer: OtherInstaller,
    pub lock: PathBuf,
    pub key: String,
}

#[derive(Debug, Clone)]
pub struct Listed {
    pub at: Adopted,
    /// Of its folders.
    pub name: String,
    entry: Value,
}

/// What the locks of a project, or else the user's, list. One that cannot be read is an error.
pub fn listed(project: Option<&Path>, environment: &Environment) -> Result<Vec<Listed>> {
    let root = project.map(Path::to_owned).or_else(|| paths::real(&environment.home()?).ok());
    let locks = [
        (OtherInstaller::Skills, skills_lock_path(project, environment)),
        (OtherInstaller::AgentSkills, root.map(|root| root.join(AGENT_SKILLS_LOCK))),
    ];
    let mut all = Vec::new();
    for (installer, lock) in locks.into_iter().filter_map(|(it, lock)| Some((it, lock?))) {
        for (key, entry) in entries(&lock)?.into_iter().filter(|(_, entry)| entry.is_object()) {
            let name = match installer {
                OtherInstaller::Skills => skills_lock_folder(&key),
                OtherInstaller::AgentSkills => key.clone(),
            };
            all.push(Listed { at: Adopted { installer, lock: lock.clone(), key }, name, entry });
        }
    }
    all.retain(|listed| is_folder_name(&listed.name));
    Ok(all)
}

fn entries(lock: &Path) -> Result<Map<String, Value>> {
    let text = match Text::read(lock) {
        Ok(text) => text.value,
        Err(error) if paths::is_absent(&error) => return Ok(Map::new()),
        Err(error) => return Err(Error::reading(lock, &error)),
    };
    #[derive(Deserialize)]
    struct Lock {
        skills: Map<String, Value>,
    }
    serde_json::from_str(&text).map(|lock: Lock| lock.skills).map_err(|error| {
        let path = lock.display().to_string();
        Error::invalid(tr!("adopt-lock-broken", path = path, cause = error.to_string()))
    })
}

impl Listed {
    /// `None` where the lock does not say, or names a kind of source that Skillmark cannot fetch.
    pub fn address(&self) -> Result<Option<Address>> {
        let location = match self.text("sourceType") {
            Some("local") => self.text("source").and_then(|path| {
                let path = paths::absolute(&self.at.lock.parent()?.join(path)).ok()?;
                Some(path.display().to_string())
            }),
            Some("github" | "gitlab" | "git") => {
                self.text("sourceUrl").or(self.text("source")).map(str::to_owned)
            }
            _ => None,
        };
        let Some(address) = location.map(|it| it.parse::<Address>()).transpose()? else {
            return Ok(None);
        };
        match self.text("ref").filter(|_| address.url().is_some()) {
            // Through the parser, which checks the ref.
            Some(name) => format!("{}#{name}", Address::of(address.place)).parse().map(Some),
            None => Ok(Some(address.whole())),
        }
    }

    /// The skill's folder in its source.
    pub fn path(&self) -> Option<String> {
        let file = paths::confine(self.text("skillPath")?)?;
        Some(subpath::folder(&file).to_owned())
    }

    /// Of the source's folder when it was installed: a git tree id, or else [`hash::of_files`].
    pub fn hash(&self) -> Option<&str> {
        self.text("computedHash").or(self.text("skillFolderHash"))
    }

    pub fn version(&self) -> Option<&str> {
        self.text("version")
    }

    pub fn activation(&self) -> Option<&str> {
        self.text("activation")
    }

    /// `tools`, or `files` below the lock's folder.
    pub fn list(&self, field: &str) -> Vec<&str> {
        self.entry[field].as_array().into_iter().flatten().filter_map(Value::as_str).collect()
    }

    fn text(&self, field: &str) -> Option<&str> {
        self.entry[field].as_str().filter(|text| !text.is_empty())
    }
}
