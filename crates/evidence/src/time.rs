//! Dates in files that other tools write.

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;

/// An ISO 8601 instant. Without an offset it is UTC, and a bare date is midnight.
pub fn parse(text: &str) -> Option<Timestamp> {
    let text = text.trim();
    let without_offset = || TimeZone::UTC.to_timestamp(text.parse::<DateTime>().ok()?).ok();
    text.parse().ok().or_else(without_offset)
}

/// Whole days from `then` to `now`, rounded down: negative when `then` is still to come.
pub fn age_in_days(then: Timestamp, now: Timestamp) -> i64 {
    (now.as_second() - then.as_second()).div_euclid(24 * 60 * 60)
}
