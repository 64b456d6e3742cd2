use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::KeyState;
use crate::Language;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct SettingsPage {
    pub preferences: Preferences,
    pub folders: Vec<AddedFolder>,
    /// Every agent that Skillmark knows; those on this computer first.
    pub agents: Vec<AgentSummary>,
    pub key: KeyState,
    /// The user's own key, as a line for a colleague's `allowed_signers` file.
    pub own_signer: Option<Signer>,
    /// The keys that the user accepted.
    pub signers: Vec<Signer>,
    pub data_folder: String,
    pub version: String,
    /// The one that is spoken now.
    pub language: Language,
    /// `--lang` or `SG_LANG` named it, so the preference waits for another launch.
    pub language_is_fixed: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(export)]
pub struct Preferences {
    pub theme: Theme,
    /// `None` for the system's.
    pub language: Option<Language>,
    pub notifications: bool,
    /// Has no effect where there is no tray.
    pub close_to_tray: bool,
    pub start_at_login: bool,
    /// Count each skill's uses from the agents' transcripts.
    pub read_usage: bool,
    /// The model's context window in tokens. `None` for each agent's usual one.
    pub context_window: Option<u32>,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            theme: Theme::System,
            language: None,
            notifications: true,
            close_to_tray: true,
            start_at_login: false,
            read_usage: true,
            context_window: None,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
pub enum Theme {
    System,
    Light,
    Dark,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct AddedFolder {
    pub path: String,
    pub name: String,
    pub missing: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct AgentSummary {
    pub id: String,
    pub name: String,
    pub detected: bool,
    /// The folders of the user's that it reads.
    pub folders: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct Signer {
    pub principal: String,
    pub fingerprint: String,
    /// In `allowed_signers` form.
    pub line: String,
}
