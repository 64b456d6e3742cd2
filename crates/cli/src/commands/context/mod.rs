//! `collection`, `near-miss` and `context`.

mod collection;
mod listing;

use clap::{Args, Subcommand};
use serde_json::json;
use skillmark_app::collection::PluginLine;
use skillmark_app::context::{ContextQuery, ContextReport};
use skillmark_app::{App, Error, Result, tr};

use super::Format;
use crate::Outcome;
use crate::terminal::{self, GOOD, PLAIN, Page, SOFT, WARN};

#[derive(Subcommand)]
pub enum Command {
    /// Check skills as a set: listing size, overlaps and their plugin
    Collection(collection::Collection),
    /// Add another skill's request as one that must not fire a skill
    NearMiss(collection::NearMiss),
    /// Show the listing of skills that an agent's model gets
    Context(Context),
}

impl Command {
    pub fn run(self, app: &App) -> Result<Outcome> {
        match self {
            Self::Collection(command) => command.run(app),
            Self::NearMiss(command) => command.run(app).map(|()| Outcome::Met),
            Self::Context(command) => command.run(app).map(|()| Outcome::Met),
        }
    }
}

#[derive(Args)]
pub struct Context {
    /// By default, the first agent that has skills
    #[arg(long)]
    agent: Option<String>,
    /// The folder that the agent is started in; by default, one with no skills of its own
    #[arg(long, value_name = "DIR")]
    project: Option<String>,
    /// Switch the least used skills so that the listing fits its budget
    #[arg(long)]
    trim: bool,
    /// Only show what the trim would change
    #[arg(long, requires = "trim")]
    dry_run: bool,
    /// Do not ask before the trim
    #[arg(long, short, requires = "trim")]
    yes: bool,
    #[command(flatten)]
    format: Format,
}

impl Context {
    fn run(self, app: &App) -> Result<()> {
        // The listing is worth showing without the newest counts.
        if let Err(error) = app.read_usage(&|| true) {
            terminal::warn(error.message);
        }
        let query = ContextQuery { agent: self.agent.clone(), project: self.project.clone() };
        let report = app.context(&query)?;
        if self.trim {
            self.run_trim(app, &report)
        } else {
            self.format.print(&report, listing::as_text)
        }
    }

    fn run_trim(&self, app: &App, report: &ContextReport) -> Result<()> {
        terminal::warn_of(&report.problems);
        let Some(trim) = &report.trim else {
            if report.over_budget {
                let agent = &report.agent_name;
                return Err(Error::refused(tr!("cli-context-trim-impossible", agent = agent)));
            }
            let answer = json!({ "trim": null, "preview": null, "operation": null });
            return self
                .format
                .print(&answer, |page, _| page.line(0, &tr!("cli-context-trim-needless")));
        };
        let plan = app.plan_switches(std::slice::from_ref(&trim.request))?;
        // Part of a trim would not bring the listing under its budget.
        if let Some(it) = plan.preview.blocked.first() {
            let message = tr!("switch-blocked", skill = &it.skill.name, reason = &it.reason);
            return Err(Error::refused(message));
        }
        let show = |operation: Option<u64>| {
            let answer = json!({ "trim": trim, "preview": plan.preview, "operation": operation });
            self.format.print(&answer, |page, _| {
                listing::trim(page, trim);
                listing::edits(page, &plan.preview);
            })
        };
        if self.dry_run {
            return show(None);
        }
        if self.yes {
            show(app.apply_switch_plan(&plan)?.operation)?;
        } else {
            show(None)?;
            terminal::confirm(&tr!("cli-context-trim-ask"), !self.format.json)?;
            app.apply_switch_plan(&plan)?;
        }
        terminal::tell(&tr!("cli-context-trimmed"));
        Ok(())
    }
}

pub(super) fn plugin_line(page: &mut Page, plugin: &PluginLine) {
    let title = [Some(tr!("cli-plugin")), plugin.name.clone(), plugin.version.clone()];
    page.heading(&title.into_iter().flatten().collect::<Vec<_>>().join(" "));
    for finding in &plugin.findings {
        let rule = format!("[{}]", finding.rule);
        let severity = super::words::severity(finding.severity);
        page.row(2, &[(WARN, &severity), (PLAIN, &finding.message), (SOFT, &rule)]);
        page.row(8, &[(SOFT, &finding.fix)]);
    }
    match plugin.superplugin {
        Some(true) => page.row(2, &[(GOOD, &tr!("cli-plugin-superplugin"))]),
        Some(false) => page.line(2, &tr!("cli-plugin-not-superplugin")),
        None if plugin.findings.is_empty() => page.row(2, &[(GOOD, &tr!("cli-plugin-passes"))]),
        None => {}
    }
}
