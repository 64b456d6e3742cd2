use std::path::PathBuf;

use clap::Args;
use serde::Serialize;
use serde_json::json;
use skillmark_app::update::{Adoptee, AdoptionPreview, AdoptionProof};
use skillmark_app::{App, Result, tr};

use crate::Outcome;
use crate::commands::Asking;
use crate::commands::install::tell_done;
use crate::terminal::{self, BOLD, PLAIN, Page, SOFT, WARN};

#[derive(Args)]
pub struct Adopt {
    /// Skills' names. By default, all in skills-lock.json, .skill-lock.json and .agent-skills.lock
    names: Vec<String>,
    /// Where they came from, if no lock says: owner/repo, a git URL or a folder
    #[arg(long, value_name = "SOURCE")]
    from: Option<String>,
    /// Look in this project. By default, in the working folder and among your own skills
    #[arg(long, value_name = "DIR")]
    project: Option<PathBuf>,
    #[command(flatten)]
    asking: Asking,
}

#[derive(Default, Serialize)]
struct Row {
    name: String,
    adoption: Option<AdoptionPreview>,
    /// Its number in the history, once it is adopted.
    operation: Option<u64>,
    error: Option<String>,
}

impl Adopt {
    pub fn run(self, app: &App) -> Result<Outcome> {
        let mut rows = Vec::new();
        for adoptee in app.adoptees(&self.names, self.project.as_deref())? {
            let mut row = Row { name: adoptee.name.clone(), ..Row::default() };
            if let Err(error) = self.adopt(app, &adoptee, &mut row) {
                row.error = Some(error.message.clone());
                terminal::complain(error);
            }
            rows.push(row);
        }
        self.asking.format.print(&json!({ "skills": rows }), |page, _| {
            if rows.is_empty() {
                page.line(0, &tr!("adopt-cli-nothing"));
            }
        })?;
        Ok(rows.iter().all(|row| row.error.is_none()).into())
    }

    fn adopt(&self, app: &App, adoptee: &Adoptee, row: &mut Row) -> Result<()> {
        let plan = app.plan_named_adoption(adoptee, self.from.as_deref())?;
        row.adoption = Some(plan.preview.clone());
        if !self.asking.format.json {
            as_text(&plan.preview).print()?;
        }
        if self.asking.dry_run {
            return Ok(());
        }
        self.asking.confirm(&tr!("adopt-cli-ask", name = &row.name))?;
        let done = app.apply_adoption(&plan)?;
        row.operation = done.operation;
        if !self.asking.format.json {
            tell_done(done.operation, &done.summary)?;
            if plan.preview.has_update {
                terminal::hint(tr!("adopt-cli-update-hint", name = &row.name));
            }
        }
        Ok(())
    }
}

fn as_text(preview: &AdoptionPreview) -> Page {
    let mut page = Page::default();
    page.row(0, &[(BOLD, &preview.name), (SOFT, &preview.source)]);
    let style = if preview.proof == AdoptionProof::None { WARN } else { PLAIN };
    page.row(2, &[(style, &preview.explanation)]);
    let lists = [
        ("adopt-cli-place", &preview.places),
        ("adopt-cli-place", &preview.extras),
        ("adopt-cli-edited", &preview.edited),
        ("adopt-cli-added", &preview.added),
    ];
    let rows = lists
        .into_iter()
        .flat_map(|(key, list)| list.iter().map(move |it| [(SOFT, tr!(key)), (PLAIN, it.clone())]));
    page.table(2, &rows.collect::<Vec<_>>());
    preview.notes.iter().for_each(|note| page.row(2, &[(WARN, note)]));
    page
}
