use serde::Serialize;
use serde_json::{Map, Value};
use skillmark_messages::Join;
use ts_rs::TS;

use crate::TaskId;

#[derive(Debug, Clone, Default, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct PlanReport {
    pub summary: String,
    pub errors: Vec<PlanFinding>,
    pub warnings: Vec<PlanFinding>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct PlanFinding {
    pub code: &'static str,
    pub task: Option<TaskId>,
    /// What concerns the whole plan is at line 1.
    pub line: u32,
    pub message: String,
    /// The facts of the message, for programs.
    #[serde(flatten)]
    #[ts(skip)]
    pub details: Map<String, Value>,
}

impl PlanFinding {
    pub(super) fn new(code: &'static str, line: u32, message: String) -> Self {
        Self { code, task: None, line, message, details: Map::new() }
    }

    pub(super) fn in_task(self, id: TaskId) -> Self {
        Self { task: Some(id), ..self }
    }

    pub(super) fn with(mut self, name: &str, value: impl Into<Value>) -> Self {
        self.details.insert(name.to_owned(), value.into());
        self
    }
}

/// Ids as a sentence lists them.
pub(super) fn listed(ids: &[TaskId]) -> String {
    ids.iter().map(ToString::to_string).collect::<Vec<_>>().join_items()
}
