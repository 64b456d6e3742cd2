//! What an agent did in one trial, in the same form for every host.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(export)]
pub struct Observation {
    pub facts: HostFacts,
    pub steps: Vec<Step>,
    /// The agent's last message.
    pub answer: String,
    /// What it added to the workspace or changed there.
    pub files: Vec<ProducedFile>,
    pub ending: Ending,
    pub spent: Spent,
    pub duration_ms: u64,
}

/// What the host showed of its own set-up. `None` where it does not say.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(export)]
pub struct HostFacts {
    pub model: Option<String>,
    pub version: Option<String>,
    pub api_key_source: Option<String>,
    pub skills: Option<Vec<String>>,
    pub tools: Option<Vec<String>>,
    /// Whether its listing gave the model descriptions, or names alone.
    pub lists_descriptions: Option<bool>,
    /// Things to tell the user once, such as a missing sandbox.
    pub notes: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(export)]
pub enum Step {
    Said { text: String },
    Called(ToolCall),
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(export)]
pub struct ToolCall {
    pub tool: String,
    /// As compact JSON.
    pub input: String,
    pub output: Option<String>,
    pub failed: bool,
    /// The skill that it loads or reads, without a plugin's prefix. For the skill under test this
    /// is always [`crate::Subject::name`], however the agent spelled it.
    pub skill: Option<String>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(export)]
pub struct ProducedFile {
    pub path: String,
    pub size: u64,
    /// It was not there before.
    pub is_new: bool,
    /// `None` for a file that is not text. A long one is cut.
    pub text: Option<String>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(export)]
pub enum Ending {
    #[default]
    Done,
    /// A trigger trial had shown enough.
    Decided,
    /// The agent used up its turns. What it did until then counts.
    TurnLimit,
    /// Nothing was measured.
    Failed(Failure),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS, thiserror::Error)]
#[error("{message}")]
#[ts(export)]
pub struct Failure {
    pub cause: FailureCause,
    pub message: String,
    /// What to do about it.
    pub advice: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
pub enum FailureCause {
    MissingProgram,
    NoLogin,
    Quota,
    Timeout,
    /// The host showed a skill that should be hidden, or hid the one under test.
    Isolation,
    /// A stream, a draft or a grade that could not be understood.
    Unreadable,
    Other,
}

/// `None` where the host does not report it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(export)]
pub struct Spent {
    pub tokens: Option<u64>,
    pub cost_usd: Option<f64>,
}

impl Failure {
    pub fn new(cause: FailureCause, message: String, advice: String) -> Self {
        Self { cause, message, advice }
    }

    pub fn other(message: String, advice: String) -> Self {
        Self::new(FailureCause::Other, message, advice)
    }
}

impl Observation {
    pub fn failed(failure: Failure) -> Self {
        Self { ending: Ending::Failed(failure), ..Self::default() }
    }

    pub fn calls(&self) -> impl Iterator<Item = &ToolCall> {
        self.steps.iter().filter_map(|step| match step {
            Step::Called(call) => Some(call),
            Step::Said { .. } => None,
        })
    }

    /// The answer and then each text file: all of the work, as one text.
    pub fn work(&self) -> String {
        let files = self.files.iter();
        let files = files
            .filter_map(|file| Some(format!("\n\n--- {} ---\n{}", file.path, file.text.as_ref()?)));
        (self.answer.clone() + &files.collect::<String>()).trim().to_owned()
    }

    /// Itself, unless it measured nothing.
    pub(crate) fn measured(&self) -> Result<&Self, Failure> {
        self.failure().cloned().map_or(Ok(self), Err)
    }

    pub fn failure(&self) -> Option<&Failure> {
        match &self.ending {
            Ending::Failed(failure) => Some(failure),
            _ => None,
        }
    }
}
