//! `validate` and `import`.

use std::path::{Path, PathBuf};

use clap::Args;
use skillmark_app::plans::{ImportOptions, Imported, PlanErrorKind, PlanReport, Workplace};
use skillmark_app::tr;

use super::Result;
use crate::commands::Format;
use crate::terminal::{self, BAD, PLAIN, Page, WARN};

/// Returns the exit code.
pub fn validate(workplace: &Workplace, file: &Path, format: &Format) -> Result<u8> {
    let report = workplace.validate(file)?;
    format.print(&report, findings)?;
    Ok(if report.errors.is_empty() { 0 } else { PlanErrorKind::PlanRejected.exit_code() })
}

fn findings(page: &mut Page, PlanReport { summary, errors, warnings }: &PlanReport) {
    page.heading(summary);
    if !errors.is_empty() || !warnings.is_empty() {
        page.blank();
    }
    let levels =
        [(BAD, tr!("plan-finding-error"), errors), (WARN, tr!("plan-finding-warn"), warnings)];
    let rows = levels.iter().flat_map(|(style, level, findings)| {
        findings.iter().map(move |it| {
            let text = tr!("plan-finding", message = &it.message, line = it.line);
            (*style, level, text)
        })
    });
    for (style, level, text) in rows {
        page.padded_row(2, &[(style, level), (PLAIN, &text)], &[5]);
    }
}

#[derive(Args)]
pub struct Import {
    /// The plan file
    plan: PathBuf,
    /// Import a plan that has errors
    #[arg(long)]
    force: bool,
    /// Remove the run's tasks that the plan no longer has
    #[arg(long)]
    prune: bool,
    /// Only say what would happen
    #[arg(long)]
    dry_run: bool,
}

impl Import {
    pub fn run(self, workplace: &Workplace, format: &Format) -> Result<()> {
        let Self { plan, force, prune, dry_run } = self;
        let report = workplace.import(&plan, ImportOptions { force, prune, dry_run })?;
        let file = plan.file_name().unwrap_or_default().to_string_lossy();
        let line = tr!("plan-imported", count = report.imported, file = &*file);
        format
            .say(&report, if dry_run { tr!("plan-would-import", imported = line) } else { line })?;
        warn_of(&report, prune && !dry_run);
        Ok(())
    }
}

fn warn_of(Imported { orphans, renamed, pruned, .. }: &Imported, has_pruned: bool) {
    for task in orphans {
        let key = if has_pruned { "plan-pruned" } else { "plan-orphan" };
        terminal::warn(tr!(key, task = task.id, name = &task.name, status = task.status.word()));
    }
    if !orphans.is_empty() && !pruned {
        terminal::hint(tr!("plan-orphan-hint"));
    }
    for it in renamed {
        let status = it.status.word();
        terminal::warn(tr!(
            "plan-renamed",
            task = it.id,
            status = status,
            from = &it.from,
            to = &it.to
        ));
    }
    if !renamed.is_empty() {
        terminal::hint(tr!("plan-renamed-hint"));
    }
}
