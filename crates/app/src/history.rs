//! What each change did, and taking it back.

use skillmark_changes::{
    Action, FileVersions, History, KEPT_CHANGES, KEPT_DAYS, Operation, UndoPlan,
};

use crate::views::{ChangedFile, FileAction, HistoryPage, PastChange};
use crate::{App, Result, diff, shown};

impl App {
    pub fn history(&self) -> Result<History> {
        Ok(self.changes.history()?)
    }

    pub fn history_page(&self) -> Result<HistoryPage> {
        let History { operations, problems } = self.history()?;
        Ok(HistoryPage {
            changes: operations.into_iter().map(past_change).collect(),
            problems: problems.into_iter().map(|problem| problem.message).collect(),
            kept_days: KEPT_DAYS,
            kept_changes: KEPT_CHANGES,
        })
    }

    /// What a change did to each of its files.
    pub fn change_diff(&self, id: u64) -> Result<Vec<ChangedFile>> {
        let file = |FileVersions { effect, before, after }| {
            let shown = diff::file(shown(&effect.path), before.as_deref(), after.as_deref());
            let action = file_action(effect.action);
            // A side whose bytes are gone would read as a file that was added or removed whole.
            let is_whole = shown.action == action && (before.is_some() || after.is_some());
            ChangedFile { action, hunks: shown.hunks.filter(|_| is_whole), path: shown.path }
        };
        Ok(self.changes.versions(id)?.into_iter().map(file).collect())
    }

    /// With no id, the newest change that is still in effect.
    pub fn plan_undo(&self, id: Option<u64>) -> Result<UndoPlan> {
        Ok(self.changes.plan_undo(id)?)
    }

    pub fn undo(&self, plan: &UndoPlan) -> Result<Operation> {
        let operation = self.changes.undo(plan, self.now())?;
        tracing::info!(id = plan.operation.id, files = operation.files.len(), "undone");
        self.note_operation(&plan.operation);
        self.rescan();
        Ok(operation)
    }

    /// Undoes a change that the user has just seen made, with no preview.
    pub fn undo_operation(&self, id: u64) -> Result<()> {
        self.undo(&self.plan_undo(Some(id))?).map(drop)
    }
}

fn past_change(operation: Operation) -> PastChange {
    let Operation { id, time, summary, files, undone_by, final_because, .. } = operation;
    let files = files.iter().map(|file| (shown(&file.path), file_action(file.action))).collect();
    PastChange { id, time: time.as_second(), summary, files, undone_by, final_because }
}

fn file_action(action: Action) -> FileAction {
    match action {
        Action::Create => FileAction::Added,
        Action::Modify => FileAction::Edited,
        Action::Delete => FileAction::Removed,
    }
}
