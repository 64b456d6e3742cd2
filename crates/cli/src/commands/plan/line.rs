//! The status line, and putting it into Claude Code's settings.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use serde_json::{Value, json};
use skillmark_app::plans::{PlanStatusLine, StatusLineRequest, Workplace};
use skillmark_app::{App, Environment, Result, tr};

use crate::commands::{Format, switching};
use crate::terminal::{self, Page};

#[derive(Args)]
pub struct Line {
    /// Three coloured rows, with a bar of the tasks
    #[arg(long)]
    full: bool,
    /// Take the folder from the JSON that Claude Code sends to a status line
    #[arg(long)]
    stdin: bool,
}

impl Line {
    pub fn run(self, folder: &Path, environment: &Environment, format: &Format) -> Result<()> {
        let session = self.stdin.then(|| serde_json::from_reader(io::stdin().lock()).ok());
        let session: Value = session.flatten().unwrap_or_default();
        let workspace = &session["workspace"];
        let named = [&workspace["current_dir"], &session["cwd"], &workspace["project_dir"]];
        let mut folders: Vec<_> =
            named.into_iter().filter_map(Value::as_str).map(Path::new).collect();
        if folders.is_empty() {
            folders.push(folder);
        }
        let line_in = |folder| Workplace::new(folder, environment.clone()).line(self.full);
        let line = folders.into_iter().find_map(line_in);
        if format.json {
            return terminal::print_json(&json!({ "line": line }));
        }
        // Its reader is seldom a terminal, yet wants the colours. Stored text is inert already.
        let _ = line.map(|line| io::stdout().write_all((line + "\n").as_bytes()));
        Ok(())
    }
}

#[derive(Args)]
pub struct StatusLine {
    /// Only in this project, through its settings.local.json
    #[arg(long, value_name = "DIR", num_args = 0..=1, default_missing_value = ".")]
    project: Option<PathBuf>,
    /// Take it out again, and leave your own status line
    #[arg(long)]
    remove: bool,
    /// Only show what would change
    #[arg(long)]
    dry_run: bool,
    /// Do not ask first
    #[arg(long, short)]
    yes: bool,
}

impl StatusLine {
    pub fn run(self, app: &App, format: &Format) -> Result<()> {
        let request = StatusLineRequest { project: self.project, removes: self.remove };
        let change = app.preview_status_line(&request)?;
        let report = |operation: Option<u64>| {
            let PlanStatusLine { summary, edit, notes } = &change.preview;
            let answer = json!({ "summary": summary, "edit": edit, "notes": notes,
                "applied": operation.is_some(), "operation": operation });
            format.print(&answer, |page, _| as_text(page, &change.preview, operation.is_some()))
        };
        if self.dry_run || change.preview.edit.is_none() {
            return report(None);
        }
        if !self.yes {
            report(None)?;
            terminal::confirm(&tr!("plan-status-line-ask"), !format.json)?;
        }
        let operation = app.apply_status_line(&change)?.operation;
        report(operation)?;
        if let Some(id) = operation.filter(|_| !format.json) {
            terminal::hint_at_undo(id);
        }
        Ok(())
    }
}

fn as_text(
    page: &mut Page,
    PlanStatusLine { summary, edit, notes }: &PlanStatusLine,
    is_done: bool,
) {
    match edit {
        Some(edit) => {
            page.heading(&tr!(
                if is_done { "switch-done" } else { "switch-would" },
                summary = summary
            ));
            switching::settings_edit(page, edit);
        }
        None => page.line(0, &tr!("plan-status-line-unchanged")),
    }
    notes.iter().for_each(|note| page.line(0, note));
}
