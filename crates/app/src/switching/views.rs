use serde::{Deserialize, Serialize};
use skillmark_skill::agents::SwitchPosition;
use ts_rs::TS;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct SwitchRequest {
    /// Their ids.
    pub skills: Vec<String>,
    pub agent: String,
    /// The folder of the only project to switch them in. With none, wherever each is installed.
    pub project: Option<String>,
    pub position: SwitchPosition,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct SwitchPreview {
    /// The line that the history would show. Empty if nothing changes.
    pub summary: String,
    pub files: Vec<SettingsEdit>,
    /// The chosen skills that switch.
    pub switched: Vec<SwitchedSkill>,
    /// Skills that were not chosen and switch too: those of the same plugin, or of the same name.
    pub siblings: Vec<SwitchedSkill>,
    /// The chosen skills that are as asked already.
    pub unchanged: Vec<SwitchedSkill>,
    pub blocked: Vec<BlockedSwitch>,
    /// Where the change will not hold, such as a project whose own settings override it.
    pub notes: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct SettingsEdit {
    pub path: String,
    /// The file does not exist yet.
    pub created: bool,
    /// Such as `skillOverrides.deploy`.
    pub keys: Vec<String>,
    /// A line for each old and new value, starting with `-` or `+`. A long one ends in a count.
    pub diff: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct SwitchedSkill {
    pub id: String,
    pub name: String,
    /// The agent's id.
    pub agent: String,
    pub agent_name: String,
    pub plugin: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct BlockedSwitch {
    pub skill: SwitchedSkill,
    pub cause: SwitchObstacle,
    /// The cause in whole sentences, with what can be done instead.
    pub reason: String,
    /// For an agent with no switch: the names of the others that would lose it if it were moved.
    pub move_affects: Vec<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
pub enum SwitchObstacle {
    /// The agent does not load the skill, or not in that project.
    NotLoaded,
    NoSwitch,
    /// The switch has no such position.
    NoPosition,
    NotPerProject,
    /// A stronger settings file or rule would win.
    Overridden,
    /// The settings file cannot be understood or edited.
    SettingsUnusable,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct SwitchOutcome {
    /// Its number in the history, for undo. `None` if everything was as asked already.
    pub operation: Option<u64>,
    pub summary: String,
}

/// What one agent's switch can do.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct AgentSwitch {
    pub agent: String,
    /// In menu order. Empty for an agent with no switch. A plugin's skills are only on or off.
    pub positions: Vec<SwitchPosition>,
    /// It can switch the user's skills in one project alone.
    pub per_project: bool,
}
