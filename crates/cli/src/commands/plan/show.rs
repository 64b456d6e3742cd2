//! A run as a table, and a folder's runs as a list.

use skillmark_app::plans::{PlanEntry, PlanProgress, PlanStatus, PlanTask, Run, TaskId};
use skillmark_app::{inert_line, tr};
use skillmark_messages::{clipped, padded};

use crate::terminal::{self, BOLD, Page, SOFT, WARN};

const LABEL_WIDTH: usize = 12;
/// Named after the fields of `run.json`, as the scripts that share it do.
const COLUMNS: [(&str, usize); 6] =
    [("id", 3), ("status", 8), ("task", 29), ("base", 9), ("commit", 9), ("tier", 4)];

pub fn run(page: &mut Page, run: &Run) {
    let tasks = run.tasks();
    page.heading(&heading(&PlanProgress::of(run)));
    let debt: Vec<_> = tasks.iter().filter(|it| it.owes_review).map(|it| it.id).collect();
    let debt = (!debt.is_empty())
        .then(|| tr!("plan-show-debt", count = debt.len(), tasks = numbered(&debt)));
    let answers: Vec<_> = run.preflight().map(|(key, answer)| format!("{key}={answer}")).collect();
    let answers = if answers.is_empty() { tr!("plan-not-recorded") } else { answers.join("; ") };
    let facts = [
        (tr!("plan-show-plan"), Some(run.plan().unwrap_or("-").to_owned())),
        (tr!("plan-show-record"), Some(run.record().unwrap_or("-").to_owned())),
        (tr!("plan-show-unreviewed"), debt),
        (tr!("plan-show-preflight"), Some(answers)),
        (tr!("plan-show-paused"), run.paused().map(str::to_owned)),
        (tr!("plan-show-final"), run.final_review().map(|time| time.to_string())),
    ];
    for (label, value) in facts {
        value.into_iter().for_each(|value| fact(page, &label, &value));
    }
    page.blank();
    page.row(2, &[(SOFT, &row(COLUMNS.map(|(name, _)| Some(name.to_owned())), "model"))]);
    tasks.iter().for_each(|task| page.line(2, &task_row(task)));
}

/// Such a task is neither done nor ever ready, so it can hold up a run unseen.
pub fn warn_of_unknown_statuses(run: &Run) {
    for task in run.tasks().iter().filter(|it| it.status == PlanStatus::Unknown) {
        terminal::warn(tr!("plan-status-unknown", task = task.id));
    }
}

fn heading(PlanProgress { topic, channel, done, total, .. }: &PlanProgress) -> String {
    tr!("plan-show-heading", channel = channel, topic = topic, done = *done, total = *total)
}

pub fn fact(page: &mut Page, label: &str, value: &str) {
    page.line(0, &format!("{} {value}", padded(label, LABEL_WIDTH - 1)));
}

fn task_row(task: &PlanTask) -> String {
    let cells = [
        Some(task.id.to_string()),
        Some(task.status.word().to_owned()),
        Some(task.name.clone()).filter(|name| !name.is_empty()),
        task.base.clone(),
        task.commit.clone(),
        task.tier.map(|tier| tier.to_string()),
    ];
    let model = task.model.as_ref().or(task.effort.as_ref()).map_or("-", String::as_str);
    row(cells, model) + if task.flips { "  FLIPS" } else { "" }
}

fn row(cells: [Option<String>; 6], last: &str) -> String {
    let cells = cells.iter().zip(COLUMNS);
    cells
        .map(|(cell, (_, width))| fitted(cell.as_deref().unwrap_or("-"), width))
        .collect::<String>()
        + last
}

/// `text` in `width` columns, and a space.
pub fn fitted(text: &str, width: usize) -> String {
    padded(&clipped(&inert_line(text), width), width) + " "
}

pub fn numbered(ids: &[TaskId]) -> String {
    ids.iter().map(|id| format!("T{id}")).collect::<Vec<_>>().join(", ")
}

pub fn list(page: &mut Page, entries: &[PlanEntry]) {
    if entries.is_empty() {
        page.line(0, &tr!("plan-list-none"));
    }
    for PlanEntry { id, progress, problem, .. } in entries {
        let name = id.archive.clone().unwrap_or_else(|| tr!("plan-list-live"));
        page.row(0, &[(BOLD, &name), (SOFT, &id.tree)]);
        progress.iter().for_each(|progress| page.line(2, &heading(progress)));
        problem.iter().for_each(|problem| page.row(2, &[(WARN, &problem.message)]));
    }
}
