//! The third level: a person has approved its work, it learns from misses, and it measurably helps.

mod fixed_miss_has_eval;
mod golden_approved;
mod misses_log_present;
mod no_stale_open_miss;
mod run_evidence;
mod run_fresh;

use jiff::{SignedDuration, Timestamp};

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

/// With a day's grace, as a bare date may come from a time zone that is ahead.
fn is_in_the_future(date: Timestamp, now: Timestamp) -> bool {
    date.duration_since(now) > SignedDuration::from_hours(24)
}

/// The line of a JSON file on which a key first appears.
fn line_of_key(context: &Context, file: &str, key: &str) -> u32 {
    let line = |page: &Page| Some(page.line_at(page.text.find(&format!("\"{key}\""))?));
    context.page(file).and_then(line).unwrap_or(1)
}
