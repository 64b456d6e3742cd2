//! Listing a skill's cases for editing, and finding one again by its token.

use std::collections::HashMap;

use skillmark_checks::{Level, Severity};
use skillmark_evidence::Evidence;
use skillmark_evidence::cases::{
    CaseEditor, FEWEST_OF_EACH, FEWEST_TASKS, FEWEST_TRIGGERS, TaskCase, TriggerDraft, TriggerQuery,
};
use skillmark_evidence::json::BrokenFile;
use skillmark_skill::{Skill, hash};

use super::{
    CaseProgress, CaseView, EvalsPage, Quota, TaskView, TriggerView, UnreadFile, outdated,
};
use crate::{App, Result};

impl App {
    pub fn evals(&self, id: &str) -> Result<EvalsPage> {
        let editor = self.case_editor(id)?;
        let (skill, cases) = (editor.skill(), editor.cases());
        let evidence = self.evidence(skill);
        let read_only = self.writable_entry(id).err().map(|error| error.message);
        let mut tokens = Tokens::of(skill);
        let mut view = |file: &str, line, standing, place: &Option<Vec<usize>>| CaseView {
            token: tokens.of_case(file, place),
            file: file.to_owned(),
            line,
            standing,
            read_only: read_only.clone().or_else(|| editor.read_only(file, place.as_deref())),
        };
        let misses = || evidence.misses.iter().flat_map(|log| &log.entries);
        let tasks = cases.tasks.iter().zip(editor.task_drafts()).map(|(task, draft)| TaskView {
            case: view(&task.file, task.line, task.standing, &task.place),
            guards: misses().filter(|it| it.eval == task.id).map(|it| it.id.clone()).collect(),
            draft,
        });
        let tasks = tasks.collect();
        let triggers = cases.triggers.iter().map(|it| TriggerView {
            case: view(&it.file, it.line, it.standing, &it.place),
            draft: TriggerDraft { query: it.query.clone(), should_trigger: it.should_trigger },
        });
        let unread = |BrokenFile { file, line, message }| UnreadFile { file, line, message };
        Ok(EvalsPage {
            tasks,
            triggers: triggers.collect(),
            broken: cases.broken.iter().cloned().map(unread).collect(),
            progress: self.progress(skill, &evidence),
            read_only,
        })
    }

    /// For looking only.
    pub(super) fn case_editor(&self, id: &str) -> Result<CaseEditor> {
        Ok(CaseEditor::new(Skill::load(&self.entry(id)?.dir)))
    }

    fn progress(&self, skill: &Skill, evidence: &Evidence) -> CaseProgress {
        let score = self.score(skill, evidence);
        let mut missing = score.findings;
        missing.retain(|it| it.severity == Severity::Fail && it.level <= Level::Tested);
        let quota =
            |count: usize, needed: usize| Quota { count: count as u32, needed: needed as u32 };
        let queries = |verdict| {
            evidence.cases.usable_triggers().filter(|it| it.should_trigger == verdict).count()
        };
        let goldens = evidence.goldens.iter().filter(|golden| golden.defect.is_none());
        CaseProgress {
            tasks: quota(evidence.cases.usable_tasks().count() + goldens.count(), FEWEST_TASKS),
            triggers: quota(queries(true) + queries(false), FEWEST_TRIGGERS),
            should_trigger: quota(queries(true), FEWEST_OF_EACH),
            should_not_trigger: quota(queries(false), FEWEST_OF_EACH),
            level: score.level,
            missing,
        }
    }
}

pub(super) fn task_of(editor: &CaseEditor, token: &str) -> Result<TaskCase> {
    let (mut tokens, mut tasks) = (Tokens::of(editor.skill()), editor.cases().tasks.iter());
    tasks.find(|it| tokens.of_case(&it.file, &it.place) == token).cloned().ok_or_else(outdated)
}

pub(super) fn trigger_of(editor: &CaseEditor, token: &str) -> Result<TriggerQuery> {
    let (mut tokens, mut triggers) = (Tokens::of(editor.skill()), editor.cases().triggers.iter());
    triggers.find(|it| tokens.of_case(&it.file, &it.place) == token).cloned().ok_or_else(outdated)
}

/// Hashes each file once, however many cases it has.
struct Tokens<'a> {
    skill: &'a Skill,
    files: HashMap<String, String>,
}

impl<'a> Tokens<'a> {
    fn of(skill: &'a Skill) -> Self {
        Self { skill, files: HashMap::new() }
    }

    fn of_case(&mut self, file: &str, place: &Option<Vec<usize>>) -> String {
        let text = self.skill.file(file).and_then(|it| it.text()).unwrap_or_default();
        let version =
            self.files.entry(file.to_owned()).or_insert_with(|| hash::parts([file, text]));
        token([version.as_str(), &format!("{place:?}")])
    }
}

pub(super) fn token<'a>(parts: impl IntoIterator<Item = &'a str>) -> String {
    hash::parts(parts)[..16].to_owned()
}
