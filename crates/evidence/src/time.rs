//! Dates in files that other tools write.

use jiff::Timestamp;
use jiff::civil::{Date, DateTime};
use jiff::tz::TimeZone;

/// An ISO 8601 instant. Without an offset it is UTC, and a bare date is midnight.
pub fn parse(text: &str) -> Option<Timestamp> {
    let text = text.trim();
    let without_offset = || TimeZone::UTC.to_timestamp(text.parse::<DateTime>().ok()?).ok();
    text.parse().ok().or_else(without_offset)
}

/// As [`parse`], or a day as people type it. `03/02/2027` is two different days, and so none.
pub fn parse_day(text: &str) -> Option<Timestamp> {
    const SPELLINGS: [&str; 8] = [
        "%Y-%m-%d",
        "%Y/%m/%d",
        "%Y.%m.%d",
        "%Y年%m月%d日",
        "%d %b %Y",
        "%d %B %Y",
        "%b %d %Y",
        "%B %d %Y",
    ];
    let typed = text.trim().replace(',', "");
    let day = |spelling| Date::strptime(spelling, &typed).ok().filter(|day| day.year() > 999);
    parse(text).or_else(|| TimeZone::UTC.to_timestamp(SPELLINGS.iter().find_map(day)?.into()).ok())
}

/// Days from `now` to `then`, rounded up, and 0 once it has come.
pub fn days_until(then: Timestamp, now: Timestamp) -> i64 {
    (-age_in_days(then, now)).max(0)
}

/// Whole days from `then` to `now`, rounded down: negative when `then` is still to come.
pub fn age_in_days(then: Timestamp, now: Timestamp) -> i64 {
    (now.as_second() - then.as_second()).div_euclid(24 * 60 * 60)
}
