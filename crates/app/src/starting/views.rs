use serde::Serialize;
use ts_rs::TS;

use crate::authoring::{Applied, Created};

/// What the rules say of a skill that is still to be made.
#[derive(Debug, Clone, Default, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct NewSkillCheck {
    /// Why the name cannot be used.
    pub name: Option<String>,
    /// Why the description cannot be used.
    pub description: Option<String>,
    /// How the description could be better.
    pub advice: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct NewSkill {
    #[serde(flatten)]
    pub skill: Created,
    /// The id of the task and the golden that were made from a transcript.
    pub case: Option<String>,
}

/// Paths are relative to the skill.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Initialised {
    pub created: Vec<String>,
    pub kept: Vec<String>,
    /// The file that was there, and took the task from a transcript.
    pub extended: Option<String>,
    /// The id of the task and the golden that were made from a transcript.
    pub case: Option<String>,
    pub applied: Applied,
}
