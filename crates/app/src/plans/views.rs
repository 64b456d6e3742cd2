use serde::{Deserialize, Serialize};
use skillmark_plans::{PlanReadiness, PlanReport, PlanStatus, PlanTask, Run, TaskId};
use ts_rs::TS;

use crate::switching::SettingsEdit;
use crate::views::{ChangedFile, UiError};

/// One run, live or closed.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct PlanRunId {
    /// The folder that holds its `.sluice`.
    pub tree: String,
    /// A closed run's file name.
    pub archive: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct PlanEntry {
    pub id: PlanRunId,
    /// The name of the tree's folder.
    pub project: String,
    /// `None` if the run cannot be read.
    pub progress: Option<PlanProgress>,
    pub problem: Option<UiError>,
}

/// Times are seconds since 1970.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct PlanProgress {
    pub topic: String,
    pub channel: String,
    pub started: Option<i64>,
    pub updated: Option<i64>,
    pub final_review: Option<i64>,
    pub paused: Option<String>,
    pub total: usize,
    pub done: usize,
    pub blocked: usize,
    pub unreviewed: usize,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct PlanBoard {
    pub progress: PlanProgress,
    pub tasks: Vec<PlanTask>,
    pub readiness: PlanReadiness,
    /// Questions and their answers.
    pub preflight: Vec<(String, String)>,
    pub plan: Option<String>,
    pub record: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct PlanDocument {
    pub path: String,
    pub text: String,
    pub report: PlanReport,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct PlanDiff {
    pub files: Vec<ChangedFile>,
    /// How many more files changed.
    pub left_out: usize,
}

/// `None` leaves a field as it is.
#[derive(Debug, Clone, PartialEq, Deserialize, TS)]
#[ts(export)]
pub struct PlanTaskChange {
    pub task: TaskId,
    pub status: Option<PlanStatus>,
    pub reviewed: Option<bool>,
}

/// A notification's words, as plain text, and the run that it opens.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct PlanNotice {
    pub title: String,
    pub body: String,
    /// Otherwise a task is blocked.
    pub is_finish: bool,
    pub tree: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct PlanStatusLine {
    pub summary: String,
    /// `None` if the settings are as asked already.
    pub edit: Option<SettingsEdit>,
    pub notes: Vec<String>,
}

impl PlanProgress {
    pub fn of(run: &Run) -> Self {
        let tasks = run.tasks();
        let having = |status| tasks.iter().filter(|task| task.status == status).count();
        Self {
            topic: run.topic().to_owned(),
            channel: run.channel().to_owned(),
            started: run.started().map(|time| time.as_second()),
            updated: run.updated().map(|time| time.as_second()),
            final_review: run.final_review().map(|time| time.as_second()),
            paused: run.paused().map(str::to_owned),
            total: tasks.len(),
            done: having(PlanStatus::Done),
            blocked: having(PlanStatus::Blocked),
            unreviewed: tasks.iter().filter(|task| task.owes_review).count(),
        }
    }
}
