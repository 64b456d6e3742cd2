use std::collections::HashMap;

use clap::Args;
use skillmark_app::usage::{SkillUsage, Tally, UsageReport};
use skillmark_app::{App, Result, tr};
use skillmark_messages::Join;

use crate::commands::Format;
use crate::terminal::{self, BOLD, PLAIN, Page, SOFT};

#[derive(Args)]
pub struct Usage {
    /// Only this agent's skills and uses; may be repeated
    #[arg(long = "agent", value_name = "AGENT")]
    agents: Vec<String>,
    #[command(flatten)]
    format: Format,
}

impl Usage {
    pub fn run(self, app: &App) -> Result<()> {
        let report = app.usage_report(&self.agents)?;
        self.format.print(&report, as_text)?;
        terminal::warn_of(&report.problems);
        if !report.enabled {
            terminal::hint(tr!("usage-off-hint"));
        }
        Ok(())
    }
}

fn as_text(page: &mut Page, report: &UsageReport) {
    if !report.enabled {
        return page.line(0, &tr!("usage-off"));
    }
    let mut bearers = HashMap::<&str, usize>::new();
    report.skills.iter().for_each(|skill| *bearers.entry(&skill.name).or_default() += 1);
    let row = |skill: &SkillUsage| {
        let Tally { uses, last_used, .. } = skill.total;
        let last = last_used.map(|time| tr!("usage-last", date = time.strftime("%F").to_string()));
        // With one agent, it would only repeat the total.
        let adds_something = report.agents.len() > 1;
        let by_agent =
            skill.agents.iter().filter(|_| adds_something).map(|it| match it.tally.uses {
                Some(uses) => format!("{} {uses}", it.agent),
                None => format!("{} {}", it.agent, tr!("usage-unknown")),
            });
        [
            (BOLD, skill.name.clone()),
            uses.map_or_else(
                || (SOFT, tr!("usage-unknown")),
                |it| (PLAIN, tr!("usage-uses", count = it)),
            ),
            (PLAIN, last.unwrap_or_default()),
            (SOFT, by_agent.collect::<Vec<_>>().join_items()),
            (SOFT, if bearers[&*skill.name] > 1 { skill.path.clone() } else { String::new() }),
        ]
    };
    page.table(0, &report.skills.iter().map(row).collect::<Vec<_>>());
    page.line(0, &tr!("cli-skill-count", count = report.skills.len()));
    let unknown = report.agents.iter().filter(|agent| !agent.known);
    let unknown: Vec<_> = unknown.map(|agent| agent.name.as_str()).collect();
    if !unknown.is_empty() {
        page.line(0, &tr!("usage-no-transcripts", agents = unknown.join_items()));
    }
}
