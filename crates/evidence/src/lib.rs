//! What is known about a skill: its evals, goldens and seals, misses, results and their freshness.

pub mod freshness;
pub mod goldens;
pub mod json;
pub mod results;
pub mod time;
