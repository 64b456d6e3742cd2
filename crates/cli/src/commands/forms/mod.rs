//! `case`, `trigger` and `golden`: the forms of the window, as commands.

mod cases;
mod goldens;
mod triggers;

use std::path::PathBuf;

use clap::{Args, Subcommand};
use skillmark_app::authoring::Applied;
use skillmark_app::forms::{CaseView, EvalsPage, Quota, Standing};
use skillmark_app::{App, Error, Result, tr};

use super::Format;
use crate::terminal::{self, GOOD, PLAIN, Page, WARN};

#[derive(Subcommand)]
pub enum Command {
    /// List, add, edit and remove a skill's task evals
    #[command(subcommand)]
    Case(cases::Command),
    /// List and edit requests that should or should not fire a skill
    #[command(subcommand)]
    Trigger(triggers::Command),
    /// List, add, edit and remove a skill's goldens
    #[command(subcommand)]
    Golden(goldens::Command),
}

impl Command {
    pub fn run(self, app: &App) -> Result<()> {
        match self {
            Self::Case(command) => command.run(app),
            Self::Trigger(command) => command.run(app),
            Self::Golden(command) => command.run(app),
        }
    }
}

#[derive(Args)]
pub struct Subject {
    /// A skill's folder, or an installed skill's name
    skill: PathBuf,
    #[command(flatten)]
    format: Format,
}

/// One row of a listing.
#[derive(Args)]
pub struct Row {
    #[command(flatten)]
    subject: Subject,
    /// As `list` shows it
    id: String,
    /// Refuse unless its file is still as it was when `list --json` gave this token
    #[arg(long)]
    token: Option<String>,
}

impl Row {
    /// Each of `rows` comes with its id and token. Returns the row, and the token to edit it by.
    fn among<T>(&self, rows: impl Iterator<Item = (String, String, T)>) -> Result<(T, String)> {
        let mut rows = rows.filter(|(id, ..)| *id == self.id);
        let (_, current, row) = rows.next().ok_or_else(|| {
            Error::refused(tr!("cli-case-unknown", id = &self.id))
                .with_hint(tr!("cli-case-unknown-hint"))
        })?;
        match &self.token {
            Some(token) if *token != current => Err(skillmark_app::forms::outdated()),
            _ => Ok((row, current)),
        }
    }
}

/// The skill's cases, after a warning for each file whose own are missing from them.
fn read_evals(app: &App, skill: &str) -> Result<EvalsPage> {
    let evals = app.evals(skill)?;
    for it in &evals.broken {
        terminal::warn(tr!(
            "cli-case-unread",
            file = &it.file,
            line = it.line,
            cause = &it.message
        ));
    }
    Ok(evals)
}

/// `saved`, unless the edit left everything as it was.
fn outcome(applied: &Applied, saved: String) -> String {
    if applied.operation.is_some() { saved } else { tr!("cli-case-unchanged") }
}

/// Says what keeps a task that was just saved from doing its job.
pub(super) fn warn_of_task(app: &App, skill: &str, id: &str) -> Result<()> {
    let tasks = app.evals(skill)?.tasks;
    let Some(task) = tasks.iter().find(|task| task.draft.id == id) else { return Ok(()) };
    if task.case.standing == Standing::Duplicate {
        terminal::warn(tr!("cli-case-repeats", id = id));
    }
    let root = app.folder_of(skill)?;
    let beside = root.join(&task.case.file).with_file_name("");
    for file in &task.draft.files {
        if !root.join(file).exists() && !beside.join(file).exists() {
            terminal::warn(tr!("cli-case-file-missing", file = file));
        }
    }
    Ok(())
}

/// Why a case does not count, or cannot be edited.
fn remark(case: &CaseView) -> String {
    match case.standing {
        Standing::Placeholder => tr!("cli-case-placeholder"),
        Standing::Duplicate => tr!("cli-case-duplicate"),
        Standing::Usable => case.read_only.clone().unwrap_or_default(),
    }
}

fn show_progress(page: &mut Page, evals: &EvalsPage) {
    let progress = &evals.progress;
    let row = |(key, Quota { count, needed })| {
        let style = if count >= needed { GOOD } else { WARN };
        [(PLAIN, tr!(key)), (style, tr!("cli-quota", count = count, needed = needed))]
    };
    let quotas = [
        ("cli-quota-tasks", progress.tasks),
        ("cli-quota-triggers", progress.triggers),
        ("cli-trigger-yes", progress.should_trigger),
        ("cli-trigger-no", progress.should_not_trigger),
    ];
    page.heading(&tr!("cli-quota-heading"));
    page.table(2, &quotas.map(row));
}
