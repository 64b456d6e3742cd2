//! The third level: a person has approved its work, it learns from misses, and it measurably helps.

mod fixed_miss_has_eval;
mod golden_approved;
mod misses_log_present;
mod no_stale_open_miss;
mod run_evidence;
mod run_fresh;

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};
use skillmark_evidence::Evidence;
use skillmark_skill::Skill;

pub use self::no_stale_open_miss::miss_deadline;
use super::{Context, Rule};
use crate::page::Page;

pub const RULES: &[Rule] = &[
    golden_approved::RULE,
    misses_log_present::RULE,
    no_stale_open_miss::RULE,
    fixed_miss_has_eval::RULE,
    run_evidence::RULE,
    run_fresh::RULE,
];

/// When a rule that passes today starts to fail, if no file changes.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deadline {
    pub at: Timestamp,
    pub rule: String,
    /// The limit, as a clause.
    pub reason: String,
}

/// The earliest deadline of these rules. It may have passed.
pub fn next_deadline(skill: &Skill, evidence: &Evidence) -> Option<Deadline> {
    let misses = evidence.misses.iter().flat_map(|log| log.open()).filter_map(miss_deadline);
    misses.chain(run_fresh::deadline(skill, evidence)).min_by_key(|deadline| deadline.at)
}

impl Deadline {
    /// When the age of `date` first exceeds `days`.
    fn after(date: Timestamp, days: i64, rule: &Rule, reason: String) -> Option<Self> {
        let at = date.checked_add(SignedDuration::from_hours(24 * (days + 1))).ok()?;
        Some(Self { at, rule: rule.id.to_owned(), reason })
    }
}

/// With a day's grace, as a bare date may come from a time zone that is ahead.
fn is_in_the_future(date: Timestamp, now: Timestamp) -> bool {
    date.duration_since(now) > SignedDuration::from_hours(24)
}

/// The line of a JSON file on which a key first appears.
fn line_of_key(context: &Context, file: &str, key: &str) -> u32 {
    let line = |page: &Page| Some(page.line_at(page.text.find(&format!("\"{key}\""))?));
    context.page(file).and_then(line).unwrap_or(1)
}
