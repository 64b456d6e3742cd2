//! One request to an agent.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use serde_json::Value;
use skillmark_skill::hash;

pub use crate::hosts::Workspace;
use crate::{Observation, Side};

/// In a prompt, the folder in which the trial's agent finds the skill. Only its host knows it.
pub const SKILL_FOLDER: &str = "<skillmark:skill-folder>";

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
    /// On that side, the skill. A trial that reaches it all the same measures nothing.
    pub withheld: Option<Arc<Subject>>,
    /// Put into the workspace first.
    pub files: Vec<PackedFile>,
    /// Leave the user's other skills in sight.
    pub with_neighbours: bool,
    /// A JSON schema for the answer. Only `api` enforces it, so the prompt must ask for it too.
    pub answer_schema: Option<Value>,
    pub time_limit: Duration,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    /// Watches what the agent picks. Nothing may be written, and no inline command runs. It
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
    /// The real folder that it was read from.
    pub origin: PathBuf,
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

impl Trial {
    pub fn new(prompt: String, mode: Mode, time_limit: Duration) -> Self {
        Self {
            prompt,
            mode,
            skill: None,
            withheld: None,
            files: Vec::new(),
            with_neighbours: false,
            answer_schema: None,
            time_limit,
        }
    }

    pub fn text(prompt: String, time_limit: Duration) -> Self {
        Self::new(prompt, Mode::Text, time_limit)
    }

    /// A question whose answer is JSON of this schema.
    pub(crate) fn question(prompt: String, schema: Value, time_limit: Duration) -> Self {
        Self { answer_schema: Some(schema), ..Self::text(prompt, time_limit) }
    }

    pub fn on_side(self, side: Side, subject: &Arc<Subject>) -> Self {
        match side {
            Side::With => Self { skill: Some(subject.clone()), withheld: None, ..self },
            Side::Without => Self { skill: None, withheld: Some(subject.clone()), ..self },
        }
    }

    /// The skill and its companions, on the side that has them.
    pub(crate) fn given(&self) -> impl Iterator<Item = &Subject> {
        self.skill.iter().flat_map(|skill| skill.with_companions())
    }

    pub(crate) fn gives(&self, name: &str) -> bool {
        self.given().any(|skill| skill.is_called(name))
    }

    /// The skill under test, whether this side has it or not.
    pub(crate) fn target(&self) -> Option<&Subject> {
        self.skill.as_deref().or(self.withheld.as_deref())
    }
}

impl Subject {
    /// Covers its files, its companions' and its plugin's.
    pub fn sha256(&self) -> String {
        let files = self.files.iter().chain(&self.plugin_files);
        let parts = files.flat_map(|file| [file.path.clone(), hash::bytes(&file.bytes)]);
        hash::parts(parts.chain(self.companions.iter().map(Self::sha256)))
    }
}

impl PackedFile {
    pub fn new(path: impl Into<String>, bytes: impl AsRef<[u8]>) -> Self {
        Self { path: path.into(), bytes: bytes.as_ref().into(), is_executable: false }
    }
}
