//! Rules over a loaded skill. They touch no disk, network or clock.

pub mod audit;
pub mod collection;
mod finding;
pub mod fixes;
mod levels;
pub mod listing;
mod page;
mod prose;
mod risk;

pub use finding::{Explanation, Finding, Level, Score, Severity};
pub use levels::{
    Deadline, Options, Rank, body_tokens, explain, fold_line, is_valid_name, miss_deadline,
    next_deadline, rank, rule_ids, score, tokens,
};

/// Compiles one of our own patterns.
fn pattern(source: &str) -> regex::Regex {
    regex::Regex::new(source).expect("a built-in pattern is valid")
}
