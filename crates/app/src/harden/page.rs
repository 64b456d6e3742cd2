//! A hardening as both front ends show it.

use std::path::Path;

use serde::Serialize;
use skillmark_trials::harden::{HardenLog, TextEdit};
use skillmark_trials::runner::RunConditions;
use ts_rs::TS;

use super::decide::moved_on;
use super::kept::{Hardening, Kept};
use super::wording;
use crate::library::id_of;
use crate::views::ChangedFile;
use crate::{App, Result, diff, shown};

#[derive(Debug, Clone, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export)]
pub struct HardenInfo {
    pub id: String,
    /// The skill's id.
    pub skill: String,
    pub name: String,
    pub path: String,
    pub started_at: String,
    pub state: HardenState,
    /// The outcome in a sentence, or the step that it is at.
    pub headline: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
pub enum HardenState {
    Running,
    /// No edit survived, or none was needed.
    Unchanged,
    /// For a person to accept or discard.
    Waiting,
    Accepted,
    Discarded,
}

#[derive(Debug, Clone, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export)]
pub struct HardenPage {
    #[serde(flatten)]
    pub info: HardenInfo,
    #[serde(flatten)]
    pub log: HardenLog,
    pub agent: RunConditions,
    pub judge: RunConditions,
    pub cost_usd: Option<f64>,
    /// The surviving edit.
    pub files: Vec<ChangedFile>,
    /// Why an edit that is waiting can no longer be accepted.
    pub moved_on: Option<String>,
    /// For undo, once it is accepted.
    pub operation: Option<u64>,
    pub can_commit: bool,
    pub committed: Option<String>,
    pub not_committed_because: Option<String>,
    /// It holds the archive of each evaluation.
    pub runs_folder: String,
}

impl App {
    pub fn hardening(&self, id: &str) -> Result<HardenPage> {
        let kept = self.kept_hardening(id)?;
        let hardening = kept.read()?;
        let info = self.harden_info(&kept, &hardening);
        let Hardening { provenance, log, committed, .. } = &hardening;
        let is_open = matches!(info.state, HardenState::Waiting | HardenState::Accepted);
        let dir = Path::new(&provenance.skill_path);
        Ok(HardenPage {
            agent: provenance.agent.clone(),
            judge: provenance.judge.clone(),
            cost_usd: hardening.cost_usd,
            files: log.edits.iter().map(changed_file).collect(),
            moved_on: (info.state == HardenState::Waiting).then(|| moved_on(&hardening)).flatten(),
            operation: hardening.operation.filter(|_| info.state == HardenState::Accepted),
            can_commit: is_open
                && log.passed
                && committed.is_none()
                && self.require_repository(dir).is_ok(),
            committed: committed.clone(),
            not_committed_because: wording::not_committed(&hardening),
            runs_folder: shown(&kept.runs_folder()),
            log: hardening.log,
            info,
        })
    }

    pub(super) fn harden_info(&self, kept: &Kept, hardening: &Hardening) -> HardenInfo {
        let Hardening { provenance, log, started_at, .. } = hardening;
        let state = match hardening.operation {
            _ if log.outcome.is_none() => HardenState::Running,
            _ if log.edits.is_empty() => HardenState::Unchanged,
            Some(operation) if !self.is_undone(operation) => HardenState::Accepted,
            _ if hardening.is_discarded => HardenState::Discarded,
            _ => HardenState::Waiting,
        };
        HardenInfo {
            id: kept.id.clone(),
            skill: id_of(Path::new(&provenance.skill_path)),
            name: provenance.skill.clone(),
            path: provenance.skill_path.clone(),
            started_at: format!("{started_at:.0}"),
            headline: wording::headline(log),
            state,
        }
    }

    fn is_undone(&self, operation: u64) -> bool {
        let operations = self.history().map(|it| it.operations).unwrap_or_default();
        operations.iter().any(|it| it.id == operation && it.undone_by.is_some())
    }
}

fn changed_file(TextEdit { path, before, after }: &TextEdit) -> ChangedFile {
    diff::file(path.clone(), before.as_deref().map(str::as_bytes), Some(after.as_bytes()))
}
