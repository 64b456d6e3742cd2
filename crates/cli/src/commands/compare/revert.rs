use std::path::PathBuf;

use clap::Args;
use serde_json::json;
use skillmark_app::compare::VersionName;
use skillmark_app::{App, Error, Result, tr};

use crate::commands::{Format, words};
use crate::terminal::{self, Page};

#[derive(Args)]
pub struct Revert {
    /// A skill by folder or name
    #[arg(required_unless_present = "node", conflicts_with = "node")]
    skill: Option<PathBuf>,
    /// An eval node, whose subject is reverted
    #[arg(long, value_name = "DIR")]
    node: Option<PathBuf>,
    /// A git ref, a path, or the id of the run that measured it [default: HEAD]
    #[arg(long, value_name = "REF|PATH|RUN")]
    to: Option<PathBuf>,
    /// Only show what would change
    #[arg(long)]
    dry_run: bool,
    /// Do not ask first; as edits are discarded, it also takes --force
    #[arg(long, short)]
    yes: bool,
    /// Discard the edits without asking; they are backed up for `undo`
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    format: Format,
}

impl Revert {
    pub fn run(self, app: &App) -> Result<()> {
        let target = match &self.node {
            Some(node) => app.node_to_compare(node)?,
            None => app.skill_to_compare(&self.skill.clone().unwrap_or_default())?,
        };
        let to = self.to.as_ref().map_or_else(VersionName::head, |to| app.version_named(to));
        let preview = app.preview_revert(&target, &to)?;
        if !self.format.json {
            let mut page = Page::default();
            page.line(
                0,
                &if preview.files.is_empty() {
                    tr!("revert-nothing")
                } else {
                    preview.summary.clone()
                },
            );
            words::diffs(&mut page, &preview.files);
            page.print()?;
        }
        let mut operation = None;
        if !preview.files.is_empty() && !self.dry_run {
            if !self.force {
                let refused = Error::refused(tr!("revert-needs-force"))
                    .with_hint(tr!("revert-needs-force-hint"));
                let asked = terminal::confirm(&tr!("revert-ask"), !self.format.json && !self.yes);
                asked.map_err(|no| {
                    if self.yes { refused } else { no.with_hint(tr!("revert-needs-force-hint")) }
                })?;
            }
            operation = app.revert(&target, &to, &preview.token)?.operation;
            operation
                .iter()
                .for_each(|id| terminal::tell(&tr!("revert-done", id = id.to_string())));
        }
        let answer =
            json!({ "operation": operation, "summary": preview.summary, "files": preview.files });
        self.format.print(&answer, |_, _| {})
    }
}
