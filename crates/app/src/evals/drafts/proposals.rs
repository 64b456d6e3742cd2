//! Drafted cases wait in the data folder until they are accepted or discarded.

use std::collections::BTreeMap;
use std::path::Path;

use serde::{Deserialize, Serialize};
use skillmark_evidence::cases::{CaseEditor, TriggerDraft};
use skillmark_skill::hash;

use super::{CaseDraft, DraftKind, Proposal, ProposalAccepted, ProposedCase, editor_at};
use crate::data::DataFile;
use crate::forms::edit_cases;
use crate::{App, Error, Result, tr};

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Proposals {
    /// By a skill's real folder.
    skills: BTreeMap<String, Waiting>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Waiting {
    /// No number is used twice, so a choice from an old listing cannot accept an unseen case.
    last_number: u32,
    cases: Vec<Saved>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Saved {
    number: u32,
    draft: CaseDraft,
    drafted_by: String,
    skill_sha256: String,
}

impl App {
    /// Of every skill that has one and is still there.
    pub fn proposals(&self) -> Result<Vec<Proposal>> {
        let skills = self.proposals_file().read()?.skills.into_iter();
        let waiting = skills.filter(|(path, it)| !it.cases.is_empty() && Path::new(path).is_dir());
        Ok(waiting.map(|(path, it)| view(Path::new(&path), path.clone(), &it.cases)).collect())
    }

    /// With no cases if nothing waits.
    pub fn proposal(&self, id: &str) -> Result<Proposal> {
        let entry = self.entry(id)?;
        let waiting = self.proposals_file().read()?.skills.remove(&entry.card.path);
        Ok(view(&entry.dir, entry.card.path.clone(), &waiting.unwrap_or_default().cases))
    }

    /// Writes the cases with these numbers, or with `None` all of them, as one change. The rest
    /// go on waiting.
    pub fn accept_proposal(&self, id: &str, numbers: Option<&[u32]>) -> Result<ProposalAccepted> {
        let (mut bench, path) = (self.workbench(id)?, self.entry(id)?.card.path);
        self.proposals_file().update(|proposals| {
            let waiting = proposals.skills.entry(path).or_default();
            let (mut accepted, mut skipped) = (Vec::new(), Vec::new());
            edit_cases(&mut bench, |editor| {
                for saved in waiting.chosen(numbers)? {
                    let case = saved.view(editor);
                    if case.problem.is_some() {
                        skipped.push(case);
                    } else {
                        add(editor, case.draft)?;
                        accepted.push(case.number);
                    }
                }
                Ok(())
            })?;
            if let ([], [first, ..]) = (&accepted[..], &skipped[..]) {
                let cause = first.problem.clone().unwrap_or_default();
                return Err(Error::refused(tr!(
                    "draft-not-accepted",
                    number = first.number,
                    cause = cause
                )));
            }
            let summary =
                tr!("draft-accepted", count = accepted.len(), name = bench.skill().name());
            let applied = self.commit(&bench, "accept-drafts", summary)?;
            waiting.cases.retain(|case| !accepted.contains(&case.number));
            Ok(ProposalAccepted { accepted, skipped, applied })
        })
    }

    /// The cases with these numbers, or with `None` all of them. Returns their numbers.
    pub fn discard_proposal(&self, id: &str, numbers: Option<&[u32]>) -> Result<Vec<u32>> {
        let path = self.entry(id)?.card.path;
        self.proposals_file().update(|proposals| {
            let waiting = proposals.skills.entry(path).or_default();
            let chosen: Vec<_> = waiting.chosen(numbers)?.iter().map(|case| case.number).collect();
            waiting.cases.retain(|case| !chosen.contains(&case.number));
            Ok(chosen)
        })
    }

    pub(super) fn propose(
        &self,
        path: &str,
        skill_text: &str,
        drafter: &str,
        drafts: Vec<CaseDraft>,
    ) -> Result<()> {
        self.proposals_file().update(|proposals| {
            let waiting = proposals.skills.entry(path.to_owned()).or_default();
            for draft in drafts {
                waiting.last_number += 1;
                let (drafted_by, skill_sha256) = (drafter.to_owned(), hash::bytes(skill_text));
                waiting.cases.push(Saved {
                    number: waiting.last_number,
                    draft,
                    drafted_by,
                    skill_sha256,
                });
            }
            Ok(())
        })
    }

    pub(super) fn proposals_file(&self) -> DataFile<Proposals> {
        DataFile::new(self.data_folder().join("proposals.json"))
    }
}

impl Proposals {
    pub(super) fn has(&self, path: &str, kind: DraftKind) -> bool {
        self.skills
            .get(path)
            .is_some_and(|it| it.cases.iter().any(|case| case.draft.kind() == kind))
    }
}

impl Waiting {
    fn chosen(&self, numbers: Option<&[u32]>) -> Result<Vec<&Saved>> {
        let is_waiting = |number: &&u32| self.cases.iter().any(|case| case.number == **number);
        if let Some(number) = numbers.unwrap_or_default().iter().find(|number| !is_waiting(number))
        {
            let error = Error::not_found(tr!("draft-no-such-case", number = *number));
            return Err(error.with_hint(tr!("draft-list-hint")));
        }
        let is_chosen =
            |case: &&Saved| numbers.is_none_or(|numbers| numbers.contains(&case.number));
        let chosen: Vec<_> = self.cases.iter().filter(is_chosen).collect();
        if chosen.is_empty() {
            Err(Error::not_found(tr!("draft-none-waiting")))
        } else {
            Ok(chosen)
        }
    }
}

impl Saved {
    fn view(&self, editor: &CaseEditor) -> ProposedCase {
        let Self { number, draft, drafted_by, .. } = self.clone();
        ProposedCase { number, problem: problem(editor, &draft), draft, drafted_by }
    }
}

fn view(folder: &Path, path: String, cases: &[Saved]) -> Proposal {
    let editor = editor_at(folder);
    let now = hash::bytes(&editor.skill().document.text.value);
    Proposal {
        name: editor.skill().name(),
        path,
        is_outdated: cases.iter().any(|case| case.skill_sha256 != now),
        cases: cases.iter().map(|case| case.view(&editor)).collect(),
    }
}

pub(super) fn problem(editor: &CaseEditor, case: &CaseDraft) -> Option<String> {
    match case {
        CaseDraft::Task(task) => editor.check_task(task, None).first_problem(),
        CaseDraft::Trigger { query, .. } => {
            editor.check_triggers(std::slice::from_ref(query), None).remove(0)
        }
    }
}

fn add(editor: &mut CaseEditor, case: CaseDraft) -> Result<()> {
    match case {
        CaseDraft::Task(task) => {
            editor.drop_task_placeholders()?;
            editor.add_task(&task)?;
        }
        CaseDraft::Trigger { query, should_trigger, .. } => {
            editor.add_trigger(&TriggerDraft { query, should_trigger })?;
            editor.drop_trigger_placeholders(should_trigger)?;
        }
    }
    Ok(())
}
