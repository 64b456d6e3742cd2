//! Rules over a loaded skill. They touch no disk, network or clock.

pub mod audit;
pub mod collection;
mod finding;
mod levels;
pub mod listing;
mod margin;
mod page;
mod prose;
mod risk;

pub use finding::{Explanation, Finding, Level, Score, Severity};
pub use levels::{Options, body_tokens, explain, rule_ids, score};

/// Compiles one of our own patterns.
fn pattern(source: &str) -> regex::Regex {
    regex::Regex::new(source).expect("a built-in pattern is valid")
}
