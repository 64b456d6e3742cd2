use std::path::PathBuf;

use clap::{Args, Subcommand};
use serde_json::json;
use skillmark_app::forms::{CaseSaved, GoldenDraft, GoldenForm, read_text_file};
use skillmark_app::{App, Result, tr};

use super::{Row, Subject, outcome};
use crate::terminal::{self, BOLD, PLAIN, Page, SOFT};

#[derive(Subcommand)]
pub enum Command {
    /// List the goldens
    List(Subject),
    /// Add a golden, for a person to approve
    Add {
        #[command(flatten)]
        subject: Subject,
        /// Its folder's name; by default g1, g2 and so on
        #[arg(long)]
        id: Option<String>,
        #[command(flatten)]
        texts: Texts,
    },
    /// Change a golden that is not approved
    Edit {
        #[command(flatten)]
        row: Row,
        #[command(flatten)]
        texts: Texts,
    },
    /// Remove a golden that is not approved
    Remove(Row),
}

#[derive(Args)]
pub struct Texts {
    /// The request
    #[arg(long, value_name = "TEXT")]
    input: Option<String>,
    /// Read the request from this file
    #[arg(long, value_name = "FILE", conflicts_with = "input")]
    input_file: Option<PathBuf>,
    /// The answer that is right
    #[arg(long, value_name = "TEXT")]
    output: Option<String>,
    /// Read the answer from this file
    #[arg(long, value_name = "FILE", conflicts_with = "output")]
    output_file: Option<PathBuf>,
}

impl Texts {
    fn over(self, old: GoldenDraft) -> Result<GoldenDraft> {
        let read = |file: Option<PathBuf>| file.map(|file| read_text_file(&file)).transpose();
        let input = self.input.or(read(self.input_file)?).unwrap_or(old.input);
        let output = self.output.or(read(self.output_file)?).unwrap_or(old.output);
        Ok(GoldenDraft { id: old.id, input, output })
    }
}

impl Command {
    pub fn run(self, app: &App) -> Result<()> {
        let say = |subject: &Subject, saved: CaseSaved| {
            let message = tr!("cli-golden-saved", folder = &saved.file);
            subject.format.say(&saved, outcome(&saved.applied, message))
        };
        let find = |row: &Row| -> Result<_> {
            let skill = app.locate(&row.subject.skill)?;
            let goldens = app.golden_forms(&skill)?.into_iter();
            let (draft, token) =
                row.among(goldens.map(|it| (it.draft.id.clone(), it.token, it.draft)))?;
            Ok((skill, draft, token))
        };
        match self {
            Self::List(Subject { skill, format }) => {
                let goldens = app.golden_forms(&app.locate(&skill)?)?;
                format.print(&json!({ "goldens": goldens }), |page, _| list(page, &goldens))
            }
            Self::Add { subject, id, texts } => {
                let draft = texts
                    .over(GoldenDraft { id: id.unwrap_or_default(), ..GoldenDraft::default() })?;
                say(&subject, app.add_golden(&app.locate(&subject.skill)?, &draft)?)
            }
            Self::Edit { row, texts } => {
                let (skill, old, token) = find(&row)?;
                say(&row.subject, app.change_golden(&skill, &token, &texts.over(old)?)?)
            }
            Self::Remove(row) => {
                let (skill, _, token) = find(&row)?;
                let applied = app.remove_golden(&skill, &token)?;
                let log = app.misses(&skill)?;
                // A task that was made with the golden shares its id, and still guards.
                if !log.guards.iter().any(|guard| guard.id == row.id) {
                    for miss in log.misses.iter().filter(|miss| miss.eval == row.id) {
                        terminal::warn(tr!("cli-case-unguarded", miss = &miss.id));
                    }
                }
                row.subject.format.say(&applied, tr!("cli-case-removed", id = &row.id))
            }
        }
    }
}

fn list(page: &mut Page, goldens: &[GoldenForm]) {
    if goldens.is_empty() {
        page.line(0, &tr!("cli-golden-none"));
    }
    let row = |it: &GoldenForm| {
        let opening = it.draft.input.lines().next().unwrap_or_default().to_owned();
        [(BOLD, it.draft.id.clone()), (SOFT, it.state.label()), (PLAIN, opening)]
    };
    page.table(0, &goldens.iter().map(row).collect::<Vec<_>>());
}
