use clap::Args;
use serde_json::json;
use skillmark_app::{Action, App, FileEffect, Result, tr};

use super::{Asking, Format, words};
use crate::terminal::{BOLD, PLAIN, Page, SOFT};

/// Of each change in the list.
const FILES_SHOWN: usize = 4;

#[derive(Args)]
pub struct History {
    /// Show this change's diff
    id: Option<u64>,
    #[command(flatten)]
    format: Format,
}

impl History {
    pub fn run(self, app: &App) -> Result<()> {
        if let Some(id) = self.id {
            let files = app.change_diff(id)?;
            let answer = json!({ "id": id, "files": files });
            return self.format.print(&answer, |page, _| words::diffs(page, &files));
        }
        self.format.print(&app.history()?, |page, history| {
            if history.operations.is_empty() {
                page.line(0, &tr!("cli-history-empty"));
            }
            for operation in &history.operations {
                let undone =
                    operation.undone_by.map(|by| tr!("cli-undone-by", id = by)).unwrap_or_default();
                let (id, time) = (operation.id.to_string(), format!("{:.0}", operation.time));
                page.row(
                    0,
                    &[(BOLD, &id), (SOFT, &time), (PLAIN, &operation.summary), (SOFT, &undone)],
                );
                some_effects(page, &operation.files);
            }
            history.problems.iter().for_each(|problem| page.warn(problem.message.clone()));
        })
    }
}

#[derive(Args)]
pub struct Undo {
    /// A change's number in `history`; by default, the newest still in effect
    id: Option<u64>,
    #[command(flatten)]
    asking: Asking,
}

impl Undo {
    pub fn run(self, app: &App) -> Result<()> {
        let plan = app.plan_undo(self.id)?;
        let report = |title: &str, applied: bool| {
            let answer =
                json!({ "undoes": plan.operation, "files": plan.files, "applied": applied });
            self.asking.format.print(&answer, |page, _| {
                page.line(
                    0,
                    &tr!(title, id = plan.operation.id, summary = &plan.operation.summary),
                );
                // Whoever was asked has just seen them.
                if !applied || self.asking.yes {
                    effects(page, &plan.files);
                }
            })
        };
        if self.asking.dry_run {
            return report("cli-would-undo", false);
        }
        if !self.asking.yes {
            report("cli-would-undo", false)?;
            self.asking.confirm(&tr!("cli-ask-undo"))?;
        }
        app.undo(&plan)?;
        report("cli-undid", true)
    }
}

fn some_effects(page: &mut Page, files: &[FileEffect]) {
    match files.len().checked_sub(FILES_SHOWN) {
        Some(more @ 2..) => {
            effects(page, &files[..FILES_SHOWN]);
            page.row(2, &[(SOFT, &tr!("cli-more-files", count = more))]);
        }
        _ => effects(page, files),
    }
}

fn effects(page: &mut Page, files: &[FileEffect]) {
    for FileEffect { path, action } in files {
        let action = match action {
            Action::Create => tr!("cli-create"),
            Action::Modify => tr!("cli-modify"),
            Action::Delete => tr!("cli-delete"),
        };
        page.row(2, &[(SOFT, &action), (PLAIN, &path.display().to_string())]);
    }
}
