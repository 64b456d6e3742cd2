//! Adding, changing and removing task evals.

use skillmark_evidence::cases::{CaseEditor, TaskCase};

use super::page::task_of;
use super::{CaseSaved, TaskCheck, TaskDraft, edit_cases};
use crate::authoring::Applied;
use crate::{App, Error, Result, replanning, tr};

impl App {
    /// `token` names the task that the draft is an edit of.
    pub fn check_task(
        &self,
        id: &str,
        token: Option<&str>,
        draft: &TaskDraft,
    ) -> Result<TaskCheck> {
        let editor = self.case_editor(id)?;
        let replacing = token.map(|token| task_of(&editor, token)).transpose()?;
        Ok(editor.check_task(draft, replacing.as_ref()))
    }

    /// With `closes`, that miss is closed by the new task in the same change.
    pub fn add_task(&self, id: &str, draft: &TaskDraft, closes: Option<&str>) -> Result<CaseSaved> {
        replanning(|| {
            let mut bench = self.workbench(id)?;
            let TaskCase { id, file, .. } = edit_cases(&mut bench, |editor| {
                editor.drop_task_placeholders()?;
                require_sound(editor, draft, None)?;
                Ok(editor.add_task(draft)?)
            })?;
            let name = bench.skill().name();
            let summary = match closes {
                Some(miss) => {
                    self.close_miss_on(&mut bench, miss, &id, None)?;
                    tr!("form-task-closes", id = &id, name = name, miss = miss.to_lowercase())
                }
                None => tr!("form-task-added", id = &id, name = name),
            };
            Ok(CaseSaved { id, file, applied: self.commit(&bench, "add-task", summary)? })
        })
    }

    pub fn change_task(&self, id: &str, token: &str, draft: &TaskDraft) -> Result<CaseSaved> {
        let mut bench = self.workbench(id)?;
        let TaskCase { id, file, .. } = edit_cases(&mut bench, |editor| {
            let task = task_of(editor, token)?;
            require_sound(editor, draft, Some(&task))?;
            Ok(editor.change_task(&task, draft)?)
        })?;
        let summary = tr!("form-task-changed", id = &id, name = bench.skill().name());
        Ok(CaseSaved { id, file, applied: self.commit(&bench, "change-task", summary)? })
    }

    pub fn remove_task(&self, id: &str, token: &str) -> Result<Applied> {
        let mut bench = self.workbench(id)?;
        let task = edit_cases(&mut bench, |editor| {
            let task = task_of(editor, token)?;
            editor.remove_task(&task)?;
            Ok(task)
        })?;
        let summary = tr!("form-task-removed", id = task.id, name = bench.skill().name());
        self.commit(&bench, "remove-task", summary)
    }
}

fn require_sound(
    editor: &CaseEditor,
    draft: &TaskDraft,
    replacing: Option<&TaskCase>,
) -> Result<()> {
    editor.check_task(draft, replacing).first_problem().map_or(Ok(()), |it| Err(Error::invalid(it)))
}
