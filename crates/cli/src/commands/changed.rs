use std::path::PathBuf;

use clap::Args;
use serde_json::json;
use skillmark_app::views::{ChangedFile, FileAction, SkillChanges};
use skillmark_app::{App, Result, tr};

use super::{Format, words};
use crate::terminal::{Page, SOFT};

#[derive(Args)]
pub struct Changed {
    /// An installed skill's name or folder
    skill: PathBuf,
    /// Then mark it as seen, so that later changes are shown against this version
    #[arg(long)]
    seen: bool,
    #[command(flatten)]
    format: Format,
}

impl Changed {
    pub fn run(self, app: &App) -> Result<()> {
        let skill = app.locate_among_installed(&self.skill)?;
        let changes = app.skill_changes(&skill)?;
        self.format.print(&json!({ "changes": changes }), |page, _| match &changes {
            Some(changes) => as_text(page, changes),
            None => page.line(0, &tr!("changes-none")),
        })?;
        changes.filter(|_| self.seen).map_or(Ok(()), |shown| app.mark_seen(&skill, &shown.token))
    }
}

fn as_text(page: &mut Page, changes: &SkillChanges) {
    page.line(0, &changes.summary);
    for ChangedFile { path, action, hunks } in &changes.files {
        let title = match action {
            FileAction::Added => "changes-file-added",
            FileAction::Edited => "changes-file-edited",
            FileAction::Removed => "changes-file-removed",
        };
        page.heading(&tr!(title, path = path));
        for hunk in hunks.iter().flatten() {
            page.row(0, &[(SOFT, &tr!("changes-at-line", line = hunk.line))]);
            hunk.lines.iter().for_each(|line| words::diff_line(page, line));
        }
    }
}
