//! Rules over a loaded skill. They touch no disk, network or clock.

mod finding;

pub use finding::{Explanation, Finding, Level, Score, Severity};
