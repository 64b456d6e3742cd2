use serde::{Deserialize, Serialize};
use skillmark_projects::{
    Detection, Generated, Kind, ProjectProblem, Report, Request, State, Target,
};
use ts_rs::TS;

use crate::views::ChangedFile;

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct ProjectSummary {
    pub id: String,
    pub name: String,
    /// How many things fail its check. `None` for a folder that is not set up.
    pub problems: Option<u32>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct ProjectPage {
    pub name: String,
    pub preset: Option<String>,
    /// The catalog's address and version, if it is at hand.
    pub catalog: Option<(String, String)>,
    pub has_upgrade: bool,
    /// Whether its check passes.
    pub is_in_sync: bool,
    /// What stops a sync.
    pub errors: Vec<ProjectProblem>,
    pub notices: Vec<ProjectProblem>,
    /// The grid's columns.
    pub targets: Vec<ProjectTool>,
    pub rows: Vec<ProjectRow>,
    /// What could be added.
    pub other_targets: Vec<ProjectTool>,
    pub other_items: Vec<ProjectOffer>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct ProjectTool {
    pub target: Target,
    pub name: String,
}

/// One source, and what each tool has of it.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct ProjectRow {
    /// `None` for anything but a published item.
    pub kind: Option<Kind>,
    pub name: String,
    pub source: String,
    /// A skill's page.
    pub skill: Option<String>,
    /// One for each column: its files, the worst first.
    pub cells: Vec<Vec<GeneratedFile>>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export)]
pub struct GeneratedFile {
    pub path: String,
    pub source: String,
    pub target: Option<Target>,
    pub state: State,
    /// Bringing it in line would discard something that no sync wrote.
    pub needs_force: bool,
    pub message: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct ProjectOffer {
    pub kind: Kind,
    pub id: String,
    pub description: Option<String>,
}

/// What the set-up flow lets a person choose from.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct ProjectChoices {
    pub name: String,
    /// The built-in catalog, and the added sources that are laid out as one.
    pub catalogs: Vec<String>,
    pub detection: Detection,
    pub presets: Vec<PresetChoice>,
    pub targets: Vec<ProjectTool>,
    /// Those that the folder shows signs of.
    pub suggested_targets: Vec<Target>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct PresetChoice {
    pub id: String,
    pub description: String,
    /// For skills, agents and rules.
    pub lists: [PresetList; 3],
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct PresetList {
    pub kind: Kind,
    pub offers: Vec<ProjectOffer>,
    /// The ids that each of these selections gives.
    pub preset: Vec<String>,
    pub full: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Deserialize, TS)]
#[ts(export)]
pub struct ProjectAsk {
    pub project: String,
    /// One of [`ProjectChoices::catalogs`], in place of the project's own.
    pub catalog: Option<String>,
    pub request: Request,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct ProjectPreview {
    pub project: String,
    /// `init`, `add`, `remove`, `upgrade`, `sync` or `carry`.
    pub action: String,
    pub summary: String,
    #[serde(flatten)]
    pub report: Report,
    /// Of a shared file, our part alone.
    pub files: Vec<ChangedFile>,
    /// Stands for these files. Applying is refused if they would now be others.
    pub token: String,
}

impl From<Target> for ProjectTool {
    fn from(target: Target) -> Self {
        Self { target, name: target.layout().name.to_owned() }
    }
}

impl From<&Generated> for GeneratedFile {
    fn from(file: &Generated) -> Self {
        let Generated { path, source, target, state, needs_force, message, .. } = file.clone();
        Self { path, source, target, state, needs_force, message }
    }
}
