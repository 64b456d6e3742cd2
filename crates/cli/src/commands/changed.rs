use std::path::PathBuf;

use clap::Args;
use serde_json::json;
use skillmark_app::views::SkillChanges;
use skillmark_app::{App, Result, tr};

use super::{Format, words};
use crate::terminal::Page;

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
        let is_first = app.keep_first_copy(&skill)?;
        let changes = app.skill_changes(&skill)?;
        self.format.print(&json!({ "changes": changes, "first_copy": is_first }), |page, _| {
            match &changes {
                Some(changes) => as_text(page, changes),
                None if is_first => page.line(0, &tr!("cli-changed-first-copy")),
                None => page.line(0, &tr!("changes-none")),
            }
        })?;
        changes.filter(|_| self.seen).map_or(Ok(()), |shown| app.mark_seen(&skill, &shown.token))
    }
}

fn as_text(page: &mut Page, changes: &SkillChanges) {
    page.line(0, &changes.summary);
    words::diffs(page, &changes.files);
}
