//! Adding a request for one skill to another's triggers, as one that should not fire it.

use skillmark_checks::collection::near_miss;
use skillmark_evidence::cases::{CaseEditor, TriggerDraft};
use skillmark_skill::Skill;

use super::NearMissAdded;
use crate::authoring::Workbench;
use crate::forms::edit_cases;
use crate::{App, Error, Result, shown, tr};

impl App {
    /// Gives the skill `id` a trigger query that belongs to the skill `other`.
    pub fn add_near_miss(&self, id: &str, other: &str) -> Result<NearMissAdded> {
        if id == other {
            return Err(Error::invalid(tr!("near-miss-same-skill")));
        }
        let (entry, other) = (self.entry(id)?, Skill::load(&self.entry(other)?.dir));
        let description = other.document.field("description");
        let description = description
            .ok_or_else(|| Error::refused(tr!("near-miss-no-description", name = other.name())))?;
        let query = near_miss(&other.name(), description);
        let (mut bench, read_only) = (Workbench::at(&entry.dir), self.is_read_only(&entry));
        let file = edit_cases(&mut bench, |editor| add(editor, read_only, &query))?;
        let summary = tr!("near-miss-summary", name = bench.skill().name());
        let applied = self.commit(&bench, "near-miss", summary)?;
        let operation = applied.operation.ok_or_else(|| present(bench.skill()))?;
        Ok(NearMissAdded {
            operation,
            summary: applied.summary,
            file: shown(&entry.dir.join(file)),
            query,
        })
    }
}

pub(super) fn is_among(editor: &CaseEditor, query: &str) -> bool {
    editor.cases().triggers.iter().any(|trigger| trigger.query == query)
}

/// Returns the file that took it.
pub(super) fn add(editor: &mut CaseEditor, read_only: bool, query: &str) -> Result<String> {
    if read_only {
        return Err(Error::refused(tr!("near-miss-read-only", name = editor.skill().name())));
    }
    if is_among(editor, query) {
        return Err(present(editor.skill()));
    }
    let file =
        editor.add_trigger(&TriggerDraft { query: query.to_owned(), should_trigger: false })?;
    editor.drop_trigger_placeholders(false)?;
    Ok(file)
}

fn present(skill: &Skill) -> Error {
    Error::refused(tr!("near-miss-present", name = skill.name()))
}
