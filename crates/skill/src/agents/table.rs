//! The agent table. These rules change often, so they are data.

use serde::{Deserialize, Serialize};

use super::Scope;
use super::traits::Defect;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Agent {
    pub id: String,
    pub name: String,
    pub aliases: Vec<String>,
    /// Listed for every folder that it would read, even when it is not on this computer.
    pub major: bool,
    /// Its own folder, `$AGENT` in `folders`. It counts as on this computer if that exists.
    pub home: Option<String>,
    /// Replaces `home`.
    pub home_variable: Option<String>,
    /// Replaces `~`.
    pub tilde_variable: Option<String>,
    pub folders: Vec<Folder>,
    /// Holds more folders, separated by commas.
    pub folders_variable: Option<String>,
    /// Of two skills with one name, it loads only the one in the earlier folder.
    pub first_wins: bool,
    /// It knows a skill by its folder's name, not by the `name` field.
    pub named_by_folder: bool,
    /// How far below one of its folders a skill may lie, at least and at most.
    pub depth: Option<[usize; 2]>,
    pub skips_dot_folders: bool,
    pub refuses: Vec<Defect>,
}

/// A path that starts with `~`, `$` or `/` is the user's; any other is relative to a project.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Folder {
    Plain(String),
    Detailed(FolderRule),
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct FolderRule {
    pub path: String,
    pub scope: Option<Scope>,
    /// Variables that make the agent stop reading it.
    pub unless: Vec<String>,
    pub any_depth: bool,
}

impl Folder {
    pub(super) fn rule(&self) -> FolderRule {
        match self {
            Self::Plain(path) => FolderRule { path: path.clone(), ..FolderRule::default() },
            Self::Detailed(rule) => rule.clone(),
        }
    }
}

/// The built-in table, in which each of `custom` replaces the agent with its id or is added.
pub(super) fn with_custom(custom: &[Agent]) -> Vec<Agent> {
    #[derive(Deserialize)]
    struct Table {
        agent: Vec<Agent>,
    }
    let table: Table = toml::from_str(include_str!("agents.toml")).expect("the table is valid");
    let mut agents = table.agent;
    for agent in custom {
        let name = if agent.name.is_empty() { &agent.id } else { &agent.name };
        let agent = Agent { name: name.clone(), ..agent.clone() };
        match agents.iter_mut().find(|known| known.id == agent.id) {
            Some(known) => *known = agent,
            None => agents.push(agent),
        }
    }
    agents
}
