use clap::{Args, Subcommand};
use skillmark_app::forms::{CaseSaved, EvalsPage, ExpectationDraft, TaskDraft};
use skillmark_app::{App, Error, Result, tr};

use super::{Row, Subject, outcome, read_evals, remark, show_progress, warn_of_task};
use crate::terminal::{self, BOLD, PLAIN, Page, SOFT, WARN};

#[derive(Subcommand)]
pub enum Command {
    /// List the tasks, and what "tested" still needs
    List(Subject),
    /// Add a task
    Add {
        #[command(flatten)]
        subject: Subject,
        /// The request, as a user would type it
        prompt: String,
        /// By default, one in the manner of the others
        #[arg(long)]
        id: Option<String>,
        /// Close this miss, with the new task as its eval
        #[arg(long, value_name = "MISS")]
        closes: Option<String>,
        #[command(flatten)]
        fields: Fields,
    },
    /// Change a task. What is not named stays
    Edit {
        #[command(flatten)]
        row: Row,
        /// The request, as a user would type it
        #[arg(long, value_name = "TEXT")]
        prompt: Option<String>,
        /// Remove the expectation with this number
        #[arg(long, value_name = "N")]
        drop_expect: Vec<u32>,
        /// Stop giving the task this file
        #[arg(long, value_name = "PATH")]
        drop_file: Vec<String>,
        #[command(flatten)]
        fields: Fields,
    },
    /// Remove a task
    Remove(Row),
}

#[derive(Args)]
pub struct Fields {
    /// Add an expectation: contains:TEXT, regex:PATTERN, file_exists:PATH, or a statement to judge
    #[arg(long, value_name = "CHECK")]
    expect: Vec<String>,
    /// A good answer, in prose
    #[arg(long, value_name = "TEXT")]
    expected_output: Option<String>,
    /// Give the task a file of the skill
    #[arg(long, value_name = "PATH")]
    file: Vec<String>,
}

impl Fields {
    fn added_to(self, mut draft: TaskDraft) -> TaskDraft {
        draft.expectations.extend(self.expect.iter().map(|it| ExpectationDraft::parse(it)));
        draft.files.extend(self.file);
        TaskDraft {
            expected_output: self.expected_output.unwrap_or(draft.expected_output),
            ..draft
        }
    }
}

impl Command {
    pub fn run(self, app: &App) -> Result<()> {
        let say = |subject: &Subject, skill: &str, saved: CaseSaved| {
            let message = tr!("cli-case-saved", id = &saved.id, file = &saved.file);
            subject.format.say(&saved, outcome(&saved.applied, message))?;
            warn_of_task(app, skill, &saved.id)
        };
        let find = |row: &Row| -> Result<_> {
            let skill = app.locate(&row.subject.skill)?;
            let tasks = read_evals(app, &skill)?.tasks.into_iter();
            let (task, token) =
                row.among(tasks.map(|it| (it.draft.id.clone(), it.case.token.clone(), it)))?;
            Ok((skill, task, token))
        };
        match self {
            Self::List(Subject { skill, format }) => {
                format.print(&read_evals(app, &app.locate(&skill)?)?, list)
            }
            Self::Add { subject, prompt, id, closes, fields } => {
                let draft = fields.added_to(TaskDraft {
                    id: id.unwrap_or_default(),
                    prompt,
                    ..TaskDraft::default()
                });
                let skill = app.locate(&subject.skill)?;
                say(&subject, &skill, app.add_task(&skill, &draft, closes.as_deref())?)
            }
            Self::Edit { row, prompt, drop_expect, drop_file, fields } => {
                let (skill, task, token) = find(&row)?;
                let mut draft = without(task.draft, &drop_expect, &drop_file)?;
                draft.prompt = prompt.unwrap_or(draft.prompt);
                say(&row.subject, &skill, app.change_task(&skill, &token, &fields.added_to(draft))?)
            }
            Self::Remove(row) => {
                let (skill, task, token) = find(&row)?;
                let applied = app.remove_task(&skill, &token)?;
                task.guards
                    .iter()
                    .for_each(|miss| terminal::warn(tr!("cli-case-unguarded", miss = miss)));
                row.subject.format.say(&applied, tr!("cli-case-removed", id = &row.id))
            }
        }
    }
}

fn without(mut draft: TaskDraft, expectations: &[u32], files: &[String]) -> Result<TaskDraft> {
    let count = draft.expectations.len() as u32;
    let unknown = expectations.iter().find(|it| !(1..=count).contains(it)).map(u32::to_string);
    if let Some(what) =
        unknown.or_else(|| files.iter().find(|it| !draft.files.contains(it)).cloned())
    {
        return Err(Error::invalid(tr!("cli-case-nothing-to-drop", what = what)));
    }
    draft.expectations.retain(|it| it.origin.is_none_or(|at| !expectations.contains(&(at + 1))));
    draft.files.retain(|it| !files.contains(it));
    Ok(draft)
}

fn list(page: &mut Page, evals: &EvalsPage) {
    for task in &evals.tasks {
        page.row(0, &[(BOLD, &task.draft.id), (PLAIN, &task.draft.prompt)]);
        for (number, expectation) in (1..).zip(&task.draft.expectations) {
            page.row(2, &[(SOFT, &number.to_string()), (PLAIN, &expectation.written())]);
        }
        task.draft.files.iter().for_each(|file| page.row(2, &[(SOFT, file)]));
        let remark = remark(&task.case);
        if !remark.is_empty() {
            page.row(2, &[(WARN, &remark)]);
        }
    }
    show_progress(page, evals);
}
