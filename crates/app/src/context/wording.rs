//! A listing in words.

use skillmark_checks::listing::{Cause, Format, ListedAs, SkillListing};
use skillmark_skill::agents::InstalledAgent;

use crate::tr;

/// The worst that the budget does to the skills.
pub(super) fn headline(
    agent: &InstalledAgent,
    listing: &SkillListing,
    limit: Option<usize>,
) -> String {
    let agent = &agent.rules.name;
    let losses = [
        (ListedAs::Dropped, "context-headline-dropped"),
        (ListedAs::NameOnly, "context-headline-undescribed"),
        (ListedAs::Cut, "context-headline-cut"),
    ];
    for (listed, key) in losses {
        let count = listing.squeezed().filter(|line| line.listed == listed).count();
        if count > 0 {
            return tr!(key, count = count, total = listing.lines.len(), agent = agent);
        }
    }
    let key = match listing.lines.iter().find(|line| line.text.is_some()) {
        None => "context-headline-empty",
        Some(line) if line.cause == Some(Cause::NamesOnly) => "context-headline-names-only",
        Some(_) if limit.is_some() => "context-headline-fits",
        Some(_) => "context-headline-unknown",
    };
    tr!(key, total = listing.lines.iter().filter(|line| line.text.is_some()).count(), agent = agent)
}

pub(super) fn estimate(agent: &InstalledAgent, format: &Format) -> String {
    let key = match format {
        Format::ClaudeCode(_) => "context-estimate-claude",
        Format::Codex(_) => "context-estimate-codex",
        Format::Xml => "context-estimate-xml",
        Format::Unknown => "context-estimate-unknown",
    };
    tr!(key, agent = &agent.rules.name)
}

pub(super) fn cause(agent: &InstalledAgent, cause: Cause) -> String {
    let agent = &agent.rules.name;
    match cause {
        Cause::Budget => tr!("context-cause-budget"),
        Cause::TooLong(limit) => tr!("context-cause-too-long", limit = limit),
        Cause::Switch => tr!("context-cause-switch"),
        Cause::ManualOnly => tr!("context-cause-manual-only"),
        Cause::WaitsForFiles => tr!("context-cause-waits-for-files"),
        Cause::NoDescription => tr!("context-cause-no-description"),
        Cause::NamesOnly => tr!("context-cause-names-only", agent = agent),
        Cause::ListingOff => tr!("context-cause-listing-off", agent = agent),
    }
}

/// Fluent's Rust port does not group digits.
pub(super) fn grouped(number: u64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}
