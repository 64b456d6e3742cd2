//! What every command that changes a project shares: preview, ask, apply, report.

use std::path::PathBuf;

use clap::Args;
use serde::Serialize;
use skillmark_app::projects::{
    ProjectPlan, ProjectPreview, ProjectProblemKind, ProjectTask, Request,
};
use skillmark_app::views::FileAction;
use skillmark_app::{App, Error, Result, tr};
use skillmark_messages::Join;

use super::check::{notices, paths, problems};
use crate::Outcome;
use crate::commands::resolving::{ResolveArgs, print_conflicts};
use crate::commands::{Asking, words};
use crate::terminal::{self, PLAIN, Page, SOFT};

#[derive(Args)]
pub struct Change {
    /// A folder or git source laid out as a catalog; by default, the project's own or the built-in one
    #[arg(long, value_name = "SOURCE")]
    pub catalog: Option<String>,
    /// Sync as well, in the same change
    #[arg(long)]
    sync: bool,
    /// Discard edits that are in the way; `undo` brings them back
    #[arg(long)]
    force: bool,
    /// Show every file's diff
    #[arg(long)]
    diff: bool,
    #[command(flatten)]
    pub asking: Asking,
}

#[derive(Serialize)]
struct Answer<'a> {
    #[serde(flatten)]
    preview: &'a ProjectPreview,
    applied: bool,
    /// Its number in the history.
    operation: Option<u64>,
}

impl Change {
    pub fn run(&self, app: &App, root: PathBuf, request: &Request) -> Result<Outcome> {
        self.finish(app, &app.plan_project(&self.task(root), request)?)
    }

    pub fn upgrade(&self, app: &App, root: PathBuf, resolve: &ResolveArgs) -> Result<Outcome> {
        let task = self.task(root);
        let mut plan =
            app.plan_project(&task, &Request::Upgrade { resolutions: Default::default() })?;
        if !plan.preview.report.is_invalid {
            let resolutions = resolve.resolutions(&plan.preview.report.conflicts)?;
            if !resolutions.is_empty() {
                plan = app.plan_project_again(&task, &Request::Upgrade { resolutions })?;
            }
        }
        let discarded = &plan.preview.report.discarded;
        if !discarded.is_empty() && !self.force && !self.asking.dry_run {
            self.print(&plan.preview, None)?;
            let error =
                Error::refused(tr!("projects-cli-would-discard", paths = discarded.join_items()));
            return Err(error.with_hint(tr!("projects-cli-force-hint")));
        }
        self.finish(app, &plan)
    }

    fn task(&self, root: PathBuf) -> ProjectTask {
        ProjectTask { root, catalog: self.catalog.clone(), force: self.force, then_sync: self.sync }
    }

    fn finish(&self, app: &App, plan: &ProjectPlan) -> Result<Outcome> {
        let ProjectPreview { action, report, files, .. } = &plan.preview;
        let is_stuck = report.is_invalid || !report.open.is_empty();
        let applies = !is_stuck && !self.asking.dry_run && !files.is_empty();
        let asks = applies && !self.asking.yes;
        if !applies || asks {
            self.print(&plan.preview, None)?;
        }
        if asks {
            self.asking.confirm(&tr!("projects-cli-ask"))?;
        }
        if applies || is_stuck {
            // Applying a plan that is stuck gives the reason.
            let operation = app.apply_project_plan(plan)?.operation;
            if !asks {
                self.print(&plan.preview, operation)?;
            }
            if let Some(id) = operation.filter(|_| !self.asking.format.json) {
                terminal::hint_at_undo(id);
                if !self.sync && !matches!(&**action, "sync" | "carry") {
                    terminal::hint(tr!("projects-cli-sync-hint"));
                }
            }
        }
        let has = |kind| report.problems.iter().any(|problem| problem.kind == kind);
        if has(ProjectProblemKind::HandEdited) {
            terminal::hint(tr!("projects-cli-carry-hint"));
        } else if has(ProjectProblemKind::Outdated) || has(ProjectProblemKind::Obsolete) {
            terminal::hint(tr!("projects-cli-force-hint"));
        }
        Ok(report.problems.is_empty().into())
    }

    fn print(&self, preview: &ProjectPreview, operation: Option<u64>) -> Result<()> {
        let answer = Answer { preview, applied: operation.is_some(), operation };
        self.asking.format.print(&answer, |page, answer| self.as_text(page, answer))
    }

    fn as_text(&self, page: &mut Page, Answer { preview, applied, .. }: &Answer) {
        let ProjectPreview { summary, report, files, .. } = preview;
        if let Some(detection) = &report.detection {
            let (id, reason) = (&detection.preset, &detection.reason);
            page.line(0, &tr!("projects-cli-preset", id = id, reason = reason));
        }
        if !report.is_invalid {
            let stage = match (files.is_empty(), applied) {
                (true, _) => "none",
                (_, true) => "done",
                (_, false) => "would",
            };
            page.heading(&tr!("projects-cli-title", stage = stage, summary = summary));
        }
        let row = |action, path: &String| {
            let action = match action {
                FileAction::Added => tr!("cli-create"),
                FileAction::Edited => tr!("cli-modify"),
                FileAction::Removed => tr!("cli-delete"),
            };
            [(SOFT, action), (PLAIN, path.clone())]
        };
        page.table(2, &files.iter().map(|it| row(it.action, &it.path)).collect::<Vec<_>>());
        // What touches a person's own words is always shown.
        let is_theirs = |path| report.merged.contains(path) || report.discarded.contains(path);
        let shown = files.iter().filter(|file| self.diff || is_theirs(&file.path));
        words::diffs(page, &shown.cloned().collect::<Vec<_>>());
        if !report.is_invalid && matches!(&*preview.action, "init" | "add" | "upgrade") {
            let [written, kept, collisions] =
                [&report.written, &report.kept, &report.collisions].map(Vec::len);
            page.heading(&tr!(
                "projects-cli-counts",
                written = written,
                kept = kept,
                collisions = collisions
            ));
        }
        for path in &report.collisions {
            page.row(2, &[(SOFT, &tr!("projects-cli-yours")), (PLAIN, path)]);
        }
        paths(page, "projects-cli-without-base", &report.without_base);
        let open = report.conflicts.iter().filter(|conflict| report.open.contains(&conflict.path));
        print_conflicts(page, &open.cloned().collect::<Vec<_>>());
        paths(page, "projects-cli-not-rendered", &report.not_rendered);
        if !report.problems.is_empty() {
            let key = if report.is_invalid { "projects-cli-refused" } else { "projects-cli-left" };
            page.heading(&tr!(key));
        }
        problems(page, &report.problems);
        notices(page, &report.notices);
    }
}
