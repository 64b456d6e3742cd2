use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize, Serializer};
use ts_rs::TS;

/// One way to reach a skill's folder, and what one agent makes of it there.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct Location {
    #[serde(serialize_with = "crate::paths::serialize_lossy")]
    #[ts(type = "string")]
    pub path: PathBuf,
    /// The agent's id. `None` for a folder that no agent reads.
    pub agent: Option<String>,
    pub scope: Scope,
    pub state: LoadState,
    /// Why the state is not `active`, or a caveat when it is.
    pub reason: Option<String>,
    /// False for an agent that would read this folder but shows no sign of being on this computer.
    pub in_use: bool,
    /// The only project in which the agent finds it here.
    #[serde(default, serialize_with = "serialize_project")]
    #[ts(type = "string | null")]
    pub project: Option<PathBuf>,
    /// How the agent's switch holds it back, short of turning it off.
    pub limit: Option<Limit>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
pub enum Limit {
    /// The model sees its name, not its description.
    NameOnly,
    /// The model does not see it; the user can still call it.
    ManualOnly,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
pub enum Scope {
    User,
    Project,
    Plugin,
    /// Put there by an administrator.
    Managed,
    /// Shipped with the agent.
    Bundled,
    /// A folder that no agent reads.
    Folder,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
pub enum LoadState {
    Active,
    Disabled,
    Shadowed,
    Unloadable,
}

fn serialize_project<S: Serializer>(path: &Option<PathBuf>, to: S) -> Result<S::Ok, S::Error> {
    path.as_deref().map(Path::to_string_lossy).serialize(to)
}
