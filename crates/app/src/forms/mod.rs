//! Forms for task evals, trigger queries and goldens.
//!
//! A listing gives each case a token that stands for the case and for its file as it was then. An
//! edit names the token, so one that is made from an old listing is refused.

mod goldens;
mod page;
mod tasks;
mod triggers;
mod views;

use std::path::Path;

use skillmark_evidence::cases::CaseEditor;
use skillmark_evidence::json::BrokenFile;

pub use skillmark_evidence::cases::{
    ExpectationDraft, ExpectationKind, Standing, TaskCheck, TaskDraft, TriggerDraft,
};

pub(crate) use self::goldens::{free_id, write_golden};
pub use self::triggers::pasted_queries;
pub use self::views::*;
use crate::authoring::Workbench;
use crate::{Error, Result, disk, shown, tr};

/// Runs `edit` on the bench's cases, and puts what it wrote on the bench.
pub(crate) fn edit_cases<T>(
    bench: &mut Workbench,
    edit: impl FnOnce(&mut CaseEditor) -> Result<T>,
) -> Result<T> {
    let mut editor = CaseEditor::new(bench.skill().clone());
    let outcome = edit(&mut editor)?;
    for (file, text) in editor.into_edits() {
        match text {
            Some(text) => bench.write_text(&file, &text)?,
            None => drop(bench.delete(&file)?),
        }
    }
    Ok(outcome)
}

impl From<BrokenFile> for Error {
    fn from(BrokenFile { file, line, message }: BrokenFile) -> Self {
        Self::refused(tr!("form-left-alone", file = file, line = line, cause = message))
            .with_hint(tr!("form-left-alone-hint"))
    }
}

/// The text of a file that the user named, however it was saved.
pub fn read_text_file(path: &Path) -> Result<String> {
    let text = disk::read_text(path)?;
    if text.damaged_line.is_some() || text.value.contains('\0') {
        return Err(Error::invalid(tr!("edit-not-text", path = shown(path))));
    }
    Ok(text.value)
}

/// For a token that no longer names anything.
pub fn outdated() -> Error {
    Error::changed(tr!("form-outdated")).with_hint(tr!("form-outdated-hint"))
}
