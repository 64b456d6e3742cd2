//! What the window and `--json` are told about installing and removing.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use skillmark_catalog::install::Activation;
use skillmark_checks::audit::Risk;
use skillmark_skill::agents::Traits;
use ts_rs::TS;

use crate::Operation;
use crate::views::ChangedFile;

/// What a person has agreed to beyond the change itself. A plain yes gives none of these.
#[derive(Debug, Clone, Copy, Default, Deserialize, TS)]
#[ts(export)]
pub struct InstallConsent {
    pub despite_audit: bool,
    pub discard_edits: bool,
    pub run_scripts: bool,
}

#[derive(Debug, Clone, Default, Deserialize, TS)]
#[ts(export)]
pub struct InstallOptions {
    /// With none, those on this computer.
    pub agents: Vec<String>,
    /// `None` installs for the user.
    pub project: Option<String>,
    pub by_copy: bool,
    pub without_extras: bool,
    pub activation: Option<Activation>,
    /// Other names, by [`InstallSkill::key`].
    pub names: BTreeMap<String, String>,
    /// Takes the offered name wherever one is in use.
    pub rename: bool,
}

#[derive(Debug, Clone, Default, Serialize, TS)]
#[ts(export)]
pub struct InstallPreview {
    pub project: Option<String>,
    pub skills: Vec<InstallSkill>,
    pub notes: Vec<String>,
    /// False if everything is in place already.
    pub has_changes: bool,
    /// Stands for all that is shown. Applying is refused once it would show something else.
    pub token: String,
}

#[derive(Debug, Clone, Default, Serialize, TS)]
#[ts(export)]
pub struct InstallSkill {
    /// Tells it from the others in one request.
    pub key: String,
    pub name: String,
    /// `None` for a skill of the user's own.
    pub source: Option<String>,
    pub commit: Option<String>,
    pub version: Option<String>,
    pub files: u32,
    /// A hash of its files.
    pub digest: String,
    pub was_installed: bool,
    pub clash: Option<InstallClash>,
    /// Only those that are to be made.
    pub places: Vec<InstallPlace>,
    /// Those that nobody has accepted, worst first.
    pub risks: Vec<Risk>,
    pub fails_audit: bool,
    /// What it can do, in sentences.
    pub abilities: Vec<String>,
    pub extras: Vec<InstallExtra>,
    /// Its catalog has extras, whether or not they are wanted.
    pub offers_extras: bool,
    pub activations: Vec<Activation>,
    pub activation: Option<Activation>,
    pub script: Option<InstallScript>,
    /// Files with changes of the user's that would be replaced.
    pub edits: Vec<String>,
    #[serde(skip)]
    #[ts(skip)]
    pub(super) traits: Traits,
}

#[derive(Debug, Clone, Serialize, TS)]
#[ts(export)]
pub struct InstallClash {
    /// What has the name.
    pub path: String,
    pub offered_name: Option<String>,
    /// No record speaks for it, so it may be this very skill, put there in another way.
    pub is_unrecorded: bool,
}

#[derive(Debug, Clone, Serialize, TS)]
#[ts(export)]
pub struct InstallPlace {
    pub path: String,
    /// The folder that a link shows. `None` for a copy.
    pub link_to: Option<String>,
    /// Their ids.
    pub agents: Vec<String>,
    pub agent_names: Vec<String>,
}

#[derive(Debug, Clone, Serialize, TS)]
#[ts(export)]
pub struct InstallExtra {
    pub kind: InstallExtraKind,
    pub path: String,
    pub name: Option<String>,
    /// A server's or a hook's settings, or a block's text.
    pub text: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
pub enum InstallExtraKind {
    File,
    McpServer,
    Hook,
    Block,
}

#[derive(Debug, Clone, Serialize, TS)]
#[ts(export)]
pub struct InstallScript {
    pub path: String,
    /// Where it would be run.
    pub folder: String,
    pub text: String,
}

#[derive(Debug, Clone, Default, Serialize, TS)]
#[ts(export)]
pub struct InstallOutcome {
    /// Its number in the history. `None` if there was nothing to do.
    #[ts(type = "number | null")]
    pub operation: Option<u64>,
    pub summary: String,
    pub scripts: Vec<InstallScriptRun>,
}

impl InstallOutcome {
    pub(super) fn nothing(summary: String) -> Self {
        Self { summary, ..Self::default() }
    }
}

impl From<Operation> for InstallOutcome {
    fn from(Operation { id, summary, .. }: Operation) -> Self {
        Self { operation: Some(id), summary, scripts: Vec::new() }
    }
}

#[derive(Debug, Clone, Serialize, TS)]
#[ts(export)]
pub struct InstallScriptRun {
    pub path: String,
    pub succeeded: bool,
    /// What it printed, or why it did not run.
    pub output: String,
}

#[derive(Debug, Clone, Default, Serialize, TS)]
#[ts(export)]
pub struct RemovePreview {
    pub skills: Vec<RemoveSkill>,
    pub notes: Vec<String>,
    pub has_changes: bool,
    pub token: String,
}

#[derive(Debug, Clone, Default, Serialize, TS)]
#[ts(export)]
pub struct RemoveSkill {
    pub name: String,
    pub project: Option<String>,
    /// False for a folder that Skillmark did not install.
    pub is_recorded: bool,
    pub places: Vec<InstallPlace>,
    /// Made so that the other agents keep it.
    pub new_places: Vec<InstallPlace>,
    pub extras: Vec<InstallExtra>,
    /// Files with changes of the user's that would go.
    pub edits: Vec<String>,
    /// What Skillmark did not put there, and leaves.
    pub left: Vec<String>,
    pub script: Option<InstallScript>,
}

#[derive(Debug, Clone, Default, Serialize, TS)]
#[ts(export)]
pub struct ReconcilePreview {
    pub name: String,
    /// The folder whose version wins.
    pub kept: String,
    pub copies: Vec<ReconcileCopy>,
    pub has_changes: bool,
    pub token: String,
}

#[derive(Debug, Clone, Serialize, TS)]
#[ts(export)]
pub struct ReconcileCopy {
    pub id: String,
    pub path: String,
    pub is_chosen: bool,
    /// Why it cannot be changed.
    pub blocked: Option<String>,
    /// It is not simply a version that Skillmark installed.
    pub has_edits: bool,
    pub files: Vec<ChangedFile>,
}

/// What the dialogs offer.
#[derive(Debug, Clone, Serialize, TS)]
#[ts(export)]
pub struct InstallTargets {
    pub agents: Vec<InstallAgent>,
    /// The folders that the user added.
    pub projects: Vec<String>,
}

#[derive(Debug, Clone, Serialize, TS)]
#[ts(export)]
pub struct InstallAgent {
    pub id: String,
    pub name: String,
    /// It is chosen unless the user says otherwise.
    pub is_usual: bool,
    /// It is widely used, or on this computer.
    pub is_likely: bool,
}

/// What Skillmark has recorded about a skill in the library.
#[derive(Debug, Clone, Serialize, TS)]
#[ts(export)]
pub struct InstallStanding {
    /// False if Skillmark only gave it to more agents, or has no record of it.
    pub is_installed: bool,
    pub project: Option<String>,
    pub places: Vec<InstallPlace>,
}
