use std::path::PathBuf;

use clap::Subcommand;
use skillmark_app::forms::{EvalsPage, TriggerDraft, TriggerView, pasted_queries, read_text_file};
use skillmark_app::{App, Result, tr};

use super::{Row, Subject, outcome, read_evals, remark, show_progress};
use crate::terminal::{self, BOLD, PLAIN, Page, SOFT, WARN};

#[derive(Subcommand)]
pub enum Command {
    /// List the queries, and what "tested" still needs
    List(Subject),
    /// Add queries that should fire the skill, or with --not, ones that should not
    Add {
        #[command(flatten)]
        subject: Subject,
        /// Requests, as a user would type them
        #[arg(required_unless_present = "from")]
        queries: Vec<String>,
        /// Also each line of this file
        #[arg(long, value_name = "FILE")]
        from: Option<PathBuf>,
        /// They should not fire it
        #[arg(long)]
        not: bool,
    },
    /// Change a query
    Edit {
        #[command(flatten)]
        row: Row,
        /// Its new text
        #[arg(long, value_name = "TEXT")]
        query: Option<String>,
        /// Whether it should fire the skill
        #[arg(long, value_name = "true|false")]
        should_trigger: Option<bool>,
    },
    /// Remove a query
    Remove(Row),
}

impl Command {
    pub fn run(self, app: &App) -> Result<()> {
        let find = |row: &Row| -> Result<_> {
            let skill = app.locate(&row.subject.skill)?;
            let numbered = (1u32..).zip(read_evals(app, &skill)?.triggers);
            let (draft, token) = row.among(
                numbered.map(|(number, it)| (number.to_string(), it.case.token, it.draft)),
            )?;
            Ok((skill, draft, token))
        };
        match self {
            Self::List(Subject { skill, format }) => {
                format.print(&read_evals(app, &app.locate(&skill)?)?, list)
            }
            Self::Add { subject, mut queries, from, not } => {
                if let Some(file) = from {
                    queries.extend(pasted_queries(&read_text_file(&file)?));
                }
                let added = app.add_triggers(&app.locate(&subject.skill)?, &queries, !not)?;
                for it in &added.skipped {
                    let cause = it.problem.clone().unwrap_or_default();
                    terminal::warn(tr!("cli-trigger-skipped", query = &it.query, cause = cause));
                }
                subject
                    .format
                    .say(&added, tr!("cli-triggers-added", count = added.added, file = &added.file))
            }
            Self::Edit { row, query, should_trigger } => {
                let (skill, old, token) = find(&row)?;
                let should_trigger = should_trigger.unwrap_or(old.should_trigger);
                let draft = TriggerDraft { query: query.unwrap_or(old.query), should_trigger };
                let applied = app.change_trigger(&skill, &token, &draft)?;
                let message = tr!("cli-trigger-saved", query = draft.query);
                row.subject.format.say(&applied, outcome(&applied, message))
            }
            Self::Remove(row) => {
                let (skill, old, token) = find(&row)?;
                let applied = app.remove_trigger(&skill, &token)?;
                row.subject.format.say(&applied, tr!("cli-trigger-removed", query = old.query))
            }
        }
    }
}

fn list(page: &mut Page, evals: &EvalsPage) {
    let row = |(number, it): (u32, &TriggerView)| {
        let verdict =
            tr!(if it.draft.should_trigger { "cli-trigger-yes" } else { "cli-trigger-no" });
        [
            (BOLD, number.to_string()),
            (SOFT, verdict),
            (PLAIN, it.draft.query.clone()),
            (WARN, remark(&it.case)),
        ]
    };
    page.table(0, &(1..).zip(&evals.triggers).map(row).collect::<Vec<_>>());
    show_progress(page, evals);
}
