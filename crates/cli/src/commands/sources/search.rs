use clap::Args;
use skillmark_app::audit::AuditStatus;
use skillmark_app::sources::{CatalogCard, CatalogPage, CatalogQuery};
use skillmark_app::{App, Result, tr};
use skillmark_messages::clipped;

use crate::commands::Format;
use crate::terminal::{self, BAD, BOLD, GOOD, PLAIN, Page, SOFT, WARN};

const LONGEST_DESCRIPTION: usize = 160;

#[derive(Args)]
pub struct Search {
    /// Each must be in a skill's name or description; with none, every skill is listed
    words: Vec<String>,
    /// Search this source alone; one that you have not added is fetched
    #[arg(long)]
    source: Option<String>,
    /// Show no more than this many
    #[arg(long, value_name = "N")]
    limit: Option<u32>,
    #[command(flatten)]
    format: Format,
}

impl Search {
    pub fn run(self, app: &App) -> Result<()> {
        let limit = self.limit.unwrap_or(u32::MAX);
        let query = CatalogQuery { search: self.words.join(" "), limit, ..CatalogQuery::default() };
        let found = match &self.source {
            Some(source) => app.search_source(source, &query)?,
            None => app.catalog(&query)?,
        };
        self.format.print(&found, as_text)?;
        if found.total == 0 && self.source.is_none() {
            terminal::hint(tr!("cli-search-hint"));
        }
        found.problems.into_iter().for_each(terminal::warn);
        Ok(())
    }
}

fn as_text(page: &mut Page, found: &CatalogPage) {
    for skill in &found.skills {
        card(page, skill);
        page.blank();
    }
    for plugin in &found.plugins {
        page.row(
            0,
            &[(BOLD, &plugin.name), (SOFT, &tr!("cli-search-plugin", address = &plugin.address))],
        );
        page.line(2, &shortened(&plugin.description));
        page.blank();
    }
    page.line(
        0,
        &tr!("cli-search-total", total = found.total, more = found.total - found.skills.len()),
    );
}

fn card(page: &mut Page, card: &CatalogCard) {
    let installed = if card.installed { tr!("cli-search-installed") } else { String::new() };
    let version = card.version.as_deref().unwrap_or_default();
    page.row(0, &[(BOLD, &card.name), (SOFT, version), (SOFT, &card.source), (GOOD, &installed)]);
    if !card.description.is_empty() {
        page.line(2, &shortened(&card.description));
    }
    let facts = &card.facts;
    if let (Some(level), Some(audit)) = (&facts.level_label, &facts.audit) {
        let style = match audit.status {
            AuditStatus::Fail => BAD,
            AuditStatus::Warn => WARN,
            AuditStatus::Pass | AuditStatus::Info => GOOD,
        };
        let risk =
            tr!("cli-search-risk", label = &audit.label, more = audit.risks.saturating_sub(1));
        let (always, used) = (facts.listing_tokens.unwrap_or(0), facts.tokens.unwrap_or(0));
        page.row(
            2,
            &[
                (PLAIN, level),
                (style, &risk),
                (SOFT, &tr!("cli-search-cost", always = always, used = used)),
            ],
        );
    }
    facts.fault.iter().for_each(|fault| page.row(2, &[(BAD, fault)]));
    for overlap in &card.overlaps {
        let words = match overlap.score.filter(|_| !overlap.same_name) {
            Some(score) => {
                tr!("cli-search-overlap", name = &overlap.name, percent = (score * 100.0).round())
            }
            None => tr!("cli-search-namesake"),
        };
        page.row(2, &[(WARN, &words)]);
    }
}

fn shortened(text: &str) -> String {
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    clipped(&text, LONGEST_DESCRIPTION).into_owned()
}
