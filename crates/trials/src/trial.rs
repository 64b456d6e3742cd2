//! One request to an agent.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use tempfile::TempDir;

use crate::Observation;

/// A host, with its model and backend chosen.
#[async_trait]
pub trait Lab: Send + Sync {
    /// Never fails: what went wrong is the observation's ending, with no secret in it. Dropping the
    /// future ends the agent's whole process tree.
    async fn run(&self, trial: &Trial) -> Finished;
}

#[derive(Debug, Clone)]
pub struct Trial {
    pub prompt: String,
    pub mode: Mode,
    /// `None` for the side without the skill.
    pub skill: Option<Arc<Subject>>,
    /// Put into the workspace first.
    pub files: Vec<PackedFile>,
    /// Leave the user's other skills in sight.
    pub with_neighbours: bool,
    pub time_limit: Duration,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    /// Watches what the agent picks. Nothing may be written or run, inline commands included. It
    /// ends once the skill is used, or after this many tool calls.
    Trigger { most_calls: u32 },
    /// Real work, confined to the workspace.
    Task,
    /// A question with no tools, for drafting and grading.
    Text,
}

/// The skill as every trial of a run gets it: read once, and without its evidence.
#[derive(Debug, Clone, Default)]
pub struct Subject {
    pub name: String,
    pub folder_name: String,
    pub description: String,
    /// The text of `SKILL.md`.
    pub main_text: String,
    pub files: Vec<PackedFile>,
    /// Other skills that it hands work to.
    pub companions: Vec<Subject>,
    /// For a plugin's skill, the files outside the skill that it needs, relative to the plugin.
    pub plugin_files: Vec<PackedFile>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PackedFile {
    /// Relative, with `/` separators.
    pub path: String,
    pub bytes: Arc<[u8]>,
    pub is_executable: bool,
}

pub struct Finished {
    pub observation: Observation,
    /// As the agent left it, for checks. `None` if none was made. Dropping it removes the folder.
    pub workspace: Option<Workspace>,
}

/// A throw-away folder outside the user's home.
pub struct Workspace {
    /// Holds the agent's working folder, and whatever a host keeps beside it.
    pub(crate) root: TempDir,
}

impl Workspace {
    /// The agent's working folder.
    pub fn path(&self) -> &Path {
        self.root.path()
    }
}

impl Trial {
    pub fn text(prompt: String, time_limit: Duration) -> Self {
        let (skill, files) = (None, Vec::new());
        Self { prompt, mode: Mode::Text, skill, files, with_neighbours: false, time_limit }
    }
}
