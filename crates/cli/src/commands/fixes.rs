//! `doctor --fix`.

use std::path::PathBuf;

use clap::Args;
use serde_json::{Value, json};
use skillmark_app::authoring::{FixChoice, FixPlan, Safety};
use skillmark_app::gate::GateOptions;
use skillmark_app::{App, Result, tr};

use super::words;
use crate::terminal::{self, BOLD, PLAIN, Page, SOFT, WARN};

#[derive(Args)]
pub struct Fixing {
    /// Mend what has a safe, mechanical remedy, after showing the diff
    #[arg(long, group = "act")]
    pub fix: bool,
    /// With --fix, also apply the fixes that change a value or a body
    #[arg(long, requires = "fix")]
    all: bool,
    /// With --fix, only show what would change
    #[arg(long, requires = "fix")]
    dry_run: bool,
    /// With --fix or --run, do not ask first
    #[arg(long, short, requires = "act")]
    pub yes: bool,
}

impl Fixing {
    /// Returns what goes under `fixes` in the report. In text, the diff is shown here.
    pub fn run(
        &self,
        app: &App,
        paths: &[PathBuf],
        gate: &GateOptions,
        as_json: bool,
    ) -> Result<Option<Value>> {
        if !self.fix {
            return Ok(None);
        }
        let Some(paths) = app.gated_paths(paths, gate)? else {
            return Ok(Some(json!({ "operation": null, "skills": [], "problems": [] })));
        };
        let plan =
            app.plan_fixes(&paths, if self.all { &FixChoice::All } else { &FixChoice::Safe })?;
        let count: usize = plan.skills.iter().map(|skill| skill.fixes.len()).sum();
        if !as_json {
            preview(&plan).print()?;
        }
        notes(&plan);
        let mut operation = None;
        if count > 0 && self.dry_run {
            terminal::tell(&tr!("install-cli-dry-run"));
        } else if count > 0 {
            if !self.yes {
                terminal::confirm(&tr!("cli-ask-fix"), !as_json)?;
            }
            operation = app.apply_fix_plan(&plan)?.operation;
            terminal::tell(&tr!("cli-fix-done", count = count));
        }
        let FixPlan { skills, problems, .. } = plan;
        Ok(Some(json!({ "operation": operation, "skills": skills, "problems": problems })))
    }
}

fn preview(plan: &FixPlan) -> Page {
    let mut page = Page::default();
    if plan.skills.is_empty() && plan.problems.is_empty() {
        page.line(0, &tr!("cli-fix-none"));
    }
    for skill in plan.skills.iter().filter(|skill| !skill.fixes.is_empty()) {
        page.row(0, &[(BOLD, &skill.name), (SOFT, &skill.path)]);
        for fix in &skill.fixes {
            let review = (fix.safety == Safety::NeedsReview).then(|| tr!("cli-fix-needs-review"));
            let place = format!("{}:{}", fix.file, fix.line);
            page.row(
                2,
                &[(SOFT, &place), (PLAIN, &fix.summary), (WARN, &review.unwrap_or_default())],
            );
        }
        words::diffs(&mut page, &skill.files);
        page.blank();
    }
    page
}

fn notes(plan: &FixPlan) {
    terminal::warn_of(&plan.problems);
    let held_back: usize = plan.skills.iter().map(|skill| skill.held_back.len()).sum();
    if held_back > 0 {
        terminal::hint(tr!("cli-fix-held-back", count = held_back));
    }
}
