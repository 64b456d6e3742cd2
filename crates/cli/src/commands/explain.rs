use clap::Args;
use serde_json::json;
use skillmark_app::{App, Explanation, Result, rule_ids, tr};

use super::{Format, words};
use crate::manual;
use crate::terminal::{self, BOLD, PLAIN, Page, SOFT};

#[derive(Args)]
pub struct Explain {
    /// A rule's id, such as name-format
    rule: Option<String>,
    /// Print every rule as a page of Markdown
    #[arg(long, conflicts_with_all = ["rule", "json"])]
    markdown: bool,
    #[command(flatten)]
    format: Format,
}

impl Explain {
    pub fn run(self, app: &App) -> Result<()> {
        if let Some(rule) = &self.rule {
            return self.format.print(&app.explain(rule)?, as_text);
        }
        let rules = rule_ids().map(|rule| app.explain(rule)).collect::<Result<Vec<_>>>()?;
        if self.markdown {
            return terminal::print_exact(&manual::rules::markdown(&rules));
        }
        let row = |it: &Explanation| {
            [
                (BOLD, it.rule.clone()),
                (SOFT, it.level.label()),
                (SOFT, words::severity(it.severity)),
                (PLAIN, it.summary.clone()),
            ]
        };
        self.format.print(&json!({ "rules": rules }), |page, _| {
            page.table(0, &rules.iter().map(row).collect::<Vec<_>>())
        })
    }
}

fn as_text(page: &mut Page, rule: &Explanation) {
    let (level, severity) = (rule.level.label(), words::severity(rule.severity));
    page.row(0, &[(BOLD, &rule.rule), (SOFT, &level), (SOFT, &severity)]);
    page.line(0, &rule.summary);
    let sections = [
        ("cli-explain-why", &rule.why),
        ("cli-explain-advice", &rule.advice),
        ("cli-explain-bad", &rule.bad),
        ("cli-explain-good", &rule.good),
    ];
    for (title, text) in sections {
        page.heading(&tr!(title));
        page.quote("  ", PLAIN, text);
    }
}
