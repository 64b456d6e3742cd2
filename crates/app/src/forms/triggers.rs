//! Adding, changing and removing trigger queries.

use skillmark_evidence::cases::{CaseEditor, TriggerQuery};

use super::page::trigger_of;
use super::{QueryCheck, TriggerDraft, TriggersAdded, edit_cases};
use crate::authoring::Applied;
use crate::{App, Error, Result, replanning, tr};

/// More than this at once is a file pasted by mistake.
const MOST_AT_ONCE: usize = 200;

impl App {
    /// `token` names the query that these are an edit of.
    pub fn check_triggers(
        &self,
        id: &str,
        token: Option<&str>,
        queries: &[String],
    ) -> Result<Vec<QueryCheck>> {
        let editor = self.case_editor(id)?;
        let replacing = token.map(|token| trigger_of(&editor, token)).transpose()?;
        check(&editor, queries, replacing.as_ref())
    }

    /// Skips the queries that would not count, and fails if that is all of them.
    pub fn add_triggers(
        &self,
        id: &str,
        queries: &[String],
        should_trigger: bool,
    ) -> Result<TriggersAdded> {
        replanning(|| {
            let mut bench = self.workbench(id)?;
            let (file, skipped) = edit_cases(&mut bench, |editor| {
                let checked = check(editor, queries, None)?.into_iter();
                let (sound, skipped): (Vec<_>, Vec<_>) =
                    checked.partition(|it| it.problem.is_none());
                let mut file = None;
                for QueryCheck { query, .. } in sound {
                    file = Some(editor.add_trigger(&TriggerDraft { query, should_trigger })?);
                }
                editor.drop_trigger_placeholders(should_trigger)?;
                let problem = || skipped.first().and_then(|it| it.problem.clone());
                let file = file.ok_or_else(|| {
                    Error::invalid(problem().unwrap_or_else(|| tr!("form-blank-request")))
                })?;
                Ok((file, skipped))
            })?;
            let added = (queries.len() - skipped.len()) as u32;
            let summary = tr!("form-triggers-added", count = added, name = bench.skill().name());
            Ok(TriggersAdded {
                added,
                skipped,
                file,
                applied: self.commit(&bench, "add-triggers", summary)?,
            })
        })
    }

    pub fn change_trigger(&self, id: &str, token: &str, draft: &TriggerDraft) -> Result<Applied> {
        let mut bench = self.workbench(id)?;
        edit_cases(&mut bench, |editor| {
            let trigger = trigger_of(editor, token)?;
            match editor
                .check_triggers(std::slice::from_ref(&draft.query), Some(&trigger))
                .remove(0)
            {
                Some(problem) => Err(Error::invalid(problem)),
                None => Ok(editor.change_trigger(&trigger, draft)?),
            }
        })?;
        self.commit(
            &bench,
            "change-trigger",
            tr!("form-trigger-changed", name = bench.skill().name()),
        )
    }

    pub fn remove_trigger(&self, id: &str, token: &str) -> Result<Applied> {
        let mut bench = self.workbench(id)?;
        edit_cases(&mut bench, |editor| Ok(editor.remove_trigger(&trigger_of(editor, token)?)?))?;
        self.commit(
            &bench,
            "remove-trigger",
            tr!("form-trigger-removed", name = bench.skill().name()),
        )
    }
}

/// One query to a line, without the bullet or number of a pasted list.
pub fn pasted_queries(text: &str) -> Vec<String> {
    let is_marker = |word: &str| {
        let number = word.strip_suffix(['.', ')']).and_then(|number| number.parse::<u8>().ok());
        number.is_some() || matches!(word, "-" | "*" | "•")
    };
    let lines = text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty());
    let unmarked = lines.map(|line| match line.split_once([' ', '\t']) {
        Some((first, rest)) if is_marker(first) => rest.trim(),
        _ => line,
    });
    unmarked.map(str::to_owned).collect()
}

fn check(
    editor: &CaseEditor,
    queries: &[String],
    replacing: Option<&TriggerQuery>,
) -> Result<Vec<QueryCheck>> {
    if queries.len() > MOST_AT_ONCE {
        return Err(Error::invalid(tr!(
            "form-too-many",
            count = queries.len(),
            limit = MOST_AT_ONCE
        )));
    }
    let checked = queries.iter().cloned().zip(editor.check_triggers(queries, replacing));
    Ok(checked.map(|(query, problem)| QueryCheck { query, problem }).collect())
}
