use serde::{Deserialize, Serialize};
use skillmark_checks::Score;
use skillmark_checks::fixes::Fix;
use skillmark_evidence::goldens::Golden;
use skillmark_evidence::results::Measurement;
use skillmark_skill::Problem;
use skillmark_skill::agents::{Location, Origin};
use ts_rs::TS;

use super::{Card, SkillLink};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct SkillPage {
    pub card: Card,
    /// `None` for an eval suite.
    pub score: Option<Score>,
    /// The findings that have a mechanical remedy.
    pub fixes: Vec<Fix>,
    /// Of this folder and its identical copies.
    pub locations: Vec<AgentLocation>,
    pub origin: Option<Origin>,
    pub parent: Option<SkillLink>,
    pub identical_copies: Vec<SkillLink>,
    pub drifted_copies: Vec<SkillLink>,
    pub generated_copies: Vec<SkillLink>,
    /// For a generated copy, the skill to edit in its place.
    pub generated_from: Option<SkillLink>,
    /// The newest result of each kind.
    pub results: Vec<Measurement>,
    /// The eval nodes that measure it.
    pub suites: Vec<crate::evals::suite::SuiteLink>,
    pub cases: CaseCounts,
    pub goldens: Vec<Golden>,
    /// The main file comes first.
    pub files: Vec<FileEntry>,
    /// Files that could not be read or understood, by relative path.
    pub problems: Vec<Problem>,
    /// Why nothing can be changed or approved here, such as a plugin's cache.
    pub read_only: Option<String>,
    /// The user chose `card.ownership`.
    pub ownership_chosen: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct AgentLocation {
    #[serde(flatten)]
    pub location: Location,
    pub agent_name: Option<String>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct CaseCounts {
    pub tasks: u32,
    pub should_trigger: u32,
    pub should_not_trigger: u32,
    pub open_misses: u32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct FileEntry {
    pub path: String,
    pub size: u64,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(export)]
pub enum FileContent {
    Text {
        text: String,
    },
    /// `body` is `text` without its frontmatter.
    Markdown {
        text: String,
        body: String,
    },
    /// `source` is an SVG's text.
    Image {
        data_url: String,
        source: Option<String>,
    },
    Binary {
        size: u64,
        sha256: String,
    },
    Unreadable {
        message: String,
    },
}
