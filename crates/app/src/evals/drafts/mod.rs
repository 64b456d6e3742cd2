//! Drafting task evals and trigger queries for many skills. Nothing reaches a skill until its author
//! accepts it.

mod proposals;
mod views;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use skillmark_evidence::cases::{CaseEditor, Cases, FEWEST_OF_EACH, FEWEST_TASKS, FEWEST_TRIGGERS};
use skillmark_skill::Skill;
use skillmark_trials::kinds::triggers::TriggerDepth;
use skillmark_trials::kinds::triggers::draft::{Brief, DRAFT_EFFORT, draft_set, draft_tasks};
use skillmark_trials::runner::Stop;
use skillmark_trials::{Failure, FailureCause, Lab};
use tokio::task::JoinSet;

pub use self::views::*;
use super::triggers::{language_tags, listed_description};
use crate::runtime::drive;
use crate::{App, Error, Result, tr};

const WORKERS: usize = 2;
const MOST_TASKS: u32 = 20;
const MOST_FAILURES_IN_A_ROW: u32 = 8;

/// One call to the model.
struct Job {
    /// Its place in the request.
    skill: usize,
    folder: PathBuf,
    kind: DraftKind,
    task_count: u32,
    brief: Brief,
}

impl App {
    /// Calls no model.
    pub fn estimate_drafts(&self, request: &DraftRequest) -> Result<DraftEstimate> {
        let (skills, jobs) = self.draft_jobs(request)?;
        let calls = jobs.len() as u32;
        let minutes = (calls.div_ceil(WORKERS as u32) * DRAFT_EFFORT.seconds).div_ceil(60);
        Ok(DraftEstimate {
            conditions: self.open_lab(&request.agent)?.conditions,
            skills,
            calls,
            minutes,
        })
    }

    /// Each draft is saved as it arrives, and `progress` is told how many of how many are done.
    pub fn draft_cases(
        &self,
        request: &DraftRequest,
        stop: &Stop,
        mut progress: impl FnMut(u32, u32),
    ) -> Result<DraftReport> {
        let (mut skills, jobs) = self.draft_jobs(request)?;
        let host = self.open_lab(&request.agent)?;
        let drafter =
            host.conditions.model.clone().unwrap_or_else(|| host.conditions.host.to_string());
        let work = async {
            let (total, mut done, mut streak) = (jobs.len() as u32, 0, 0);
            let (mut waiting, mut running) = (jobs.into_iter(), JoinSet::new());
            let mut ending = DraftEnding::Finished;
            loop {
                let room =
                    if ending == DraftEnding::Finished { WORKERS - running.len() } else { 0 };
                for job in waiting.by_ref().take(room) {
                    running.spawn(job.run(host.lab.clone()));
                }
                let Some(joined) = running.join_next().await else { return Ok(ending) };
                let (job, text, drafted) =
                    joined.unwrap_or_else(|error| std::panic::resume_unwind(error.into_panic()));
                let skill = &mut skills[job.skill];
                streak = if drafted.is_ok() { 0 } else { streak + 1 };
                match drafted {
                    Ok(cases) => {
                        skill.count(job.kind, cases.len());
                        self.propose(&skill.path, &text, &drafter, cases)?;
                    }
                    Err(failure) => {
                        if streak >= MOST_FAILURES_IN_A_ROW || would_recur(&failure) {
                            ending = DraftEnding::Stopped;
                        }
                        skill.failures.push(failure);
                    }
                }
                done += 1;
                progress(done, total);
            }
        };
        let ending: Result<_> = drive(stop, work)?.unwrap_or(Ok(DraftEnding::Interrupted));
        Ok(DraftReport { ending: ending?, skills })
    }

    fn draft_jobs(&self, request: &DraftRequest) -> Result<(Vec<DraftedSkill>, Vec<Job>)> {
        let task_count = request.task_count.unwrap_or(FEWEST_TASKS as u32);
        if !(1..=MOST_TASKS).contains(&task_count) {
            return Err(Error::invalid(tr!("draft-bad-count", limit = MOST_TASKS)));
        }
        let languages = language_tags(&request.languages)?;
        let brief = Brief { counts: TriggerDepth::Standard.counts(), languages };
        let proposals = self.proposals_file().read()?;
        let (mut skills, mut jobs) = (Vec::new(), Vec::new());
        for id in &request.skills {
            let entry = self.entry(id)?;
            let (skill, path) = (Skill::load(&entry.dir), entry.card.path.clone());
            let (mut kinds, mut notes) = (Vec::new(), Vec::new());
            if let Err(error) = self.writable_entry(id) {
                notes.push(error.into_sentences());
            } else if listed_description(&skill).is_empty() {
                notes.push(tr!("trigger-no-description"));
            } else {
                let cases = Cases::read(&skill);
                let asked = [DraftKind::Tasks, DraftKind::Triggers].into_iter();
                for kind in asked.filter(|kind| request.only.is_none_or(|only| only == *kind)) {
                    if proposals.has(&path, kind) {
                        notes.push(tr!("draft-waiting", kind = kind.label()));
                    } else if request.only_missing && has_enough(&cases, kind) {
                        notes.push(tr!("draft-has-enough", kind = kind.label()));
                    } else {
                        kinds.push(kind);
                    }
                }
            }
            jobs.extend(kinds.iter().map(|&kind| Job {
                skill: skills.len(),
                folder: entry.dir.clone(),
                kind,
                task_count,
                brief: brief.clone(),
            }));
            let (id, name, failures) = (id.clone(), skill.name(), Vec::new());
            skills.push(DraftedSkill {
                id,
                name,
                path,
                kinds,
                notes,
                tasks: 0,
                triggers: 0,
                failures,
            });
        }
        Ok((skills, jobs))
    }
}

impl Job {
    /// Also gives the text of `SKILL.md` that the model saw.
    async fn run(self, lab: Arc<dyn Lab>) -> (Self, String, Result<Vec<CaseDraft>, Failure>) {
        let editor = editor_at(&self.folder);
        let text = editor.skill().document.text.value.clone();
        let drafted = match self.kind {
            DraftKind::Tasks => {
                let tasks = draft_tasks(&*lab, &text, &editor, self.task_count).await;
                tasks.map(|tasks| tasks.into_iter().map(CaseDraft::Task).collect())
            }
            DraftKind::Triggers => draft_set(&*lab, &text, &self.brief, &[]).await.map(|set| {
                let description = listed_description(editor.skill());
                let cases = set.queries.into_iter().map(|it| CaseDraft::Trigger {
                    is_weak: it.is_weak(&description),
                    query: it.query,
                    should_trigger: it.should_trigger,
                    clause: it.clause,
                    note: it.note,
                });
                cases.filter(|case| proposals::problem(&editor, case).is_none()).collect()
            }),
        };
        (self, text, drafted)
    }
}

impl DraftedSkill {
    fn count(&mut self, kind: DraftKind, proposed: usize) {
        *match kind {
            DraftKind::Tasks => &mut self.tasks,
            DraftKind::Triggers => &mut self.triggers,
        } = proposed as u32;
    }
}

impl DraftKind {
    pub fn label(self) -> String {
        tr!(if self == Self::Tasks { "draft-kind-tasks" } else { "draft-kind-triggers" })
    }
}

fn editor_at(folder: &Path) -> CaseEditor {
    CaseEditor::new(Skill::load(folder))
}

fn has_enough(cases: &Cases, kind: DraftKind) -> bool {
    let queries =
        |verdict| cases.usable_triggers().filter(|it| it.should_trigger == verdict).count();
    let (positives, negatives) = (queries(true), queries(false));
    match kind {
        DraftKind::Tasks => cases.usable_tasks().count() >= FEWEST_TASKS,
        DraftKind::Triggers => {
            positives + negatives >= FEWEST_TRIGGERS && positives.min(negatives) >= FEWEST_OF_EACH
        }
    }
}

fn would_recur(failure: &Failure) -> bool {
    matches!(
        failure.cause,
        FailureCause::MissingProgram | FailureCause::NoLogin | FailureCause::Quota
    )
}
