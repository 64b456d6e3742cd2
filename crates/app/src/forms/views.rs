use serde::{Deserialize, Serialize};
use skillmark_checks::{Finding, Level};
use skillmark_evidence::cases::{Standing, TaskDraft, TriggerDraft};
use skillmark_evidence::goldens::ApprovalState;
use ts_rs::TS;

use crate::authoring::Applied;

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct EvalsPage {
    pub tasks: Vec<TaskView>,
    pub triggers: Vec<TriggerView>,
    pub broken: Vec<UnreadFile>,
    pub progress: CaseProgress,
    /// Why nothing can be added.
    pub read_only: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct TaskView {
    #[serde(flatten)]
    pub case: CaseView,
    pub draft: TaskDraft,
    /// The misses that name it as their eval.
    pub guards: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct TriggerView {
    #[serde(flatten)]
    pub case: CaseView,
    pub draft: TriggerDraft,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct CaseView {
    pub token: String,
    pub file: String,
    pub line: u32,
    pub standing: Standing,
    /// Why no form can edit it.
    pub read_only: Option<String>,
}

/// A file of cases, and where it breaks.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct UnreadFile {
    pub file: String,
    pub line: u32,
    pub message: String,
}

/// The way to the level "tested". Placeholders and duplicates are not counted.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct CaseProgress {
    /// Tasks and whole goldens.
    pub tasks: Quota,
    pub triggers: Quota,
    pub should_trigger: Quota,
    pub should_not_trigger: Quota,
    pub level: Level,
    /// What still fails, up to that level.
    pub missing: Vec<Finding>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct Quota {
    pub count: u32,
    pub needed: u32,
}

/// A task or a golden that was written.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct CaseSaved {
    pub id: String,
    /// Relative to the skill. For a golden, its folder.
    pub file: String,
    pub applied: Applied,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct QueryCheck {
    pub query: String,
    /// Why it would not count.
    pub problem: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct TriggersAdded {
    pub added: u32,
    pub skipped: Vec<QueryCheck>,
    pub file: String,
    pub applied: Applied,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct GoldenDraft {
    /// For a new golden; blank to have one chosen. It never changes.
    pub id: String,
    pub input: String,
    pub output: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct GoldenForm {
    pub token: String,
    pub draft: GoldenDraft,
    pub state: ApprovalState,
    /// Why no form can edit it.
    pub read_only: Option<String>,
    pub can_remove: bool,
}
