//! Measuring skills with real agents.
//!
//! Each kind turns a skill into a `Plan`. The plans of a selection give one estimate; after a yes
//! they run in turn, each into its own archive, and each finished run leaves a record.

pub mod drafts;
pub mod gain;
pub mod imports;
mod kinds;
mod options;
mod plan;
pub mod probe;
pub mod tasks;
pub mod triggers;

pub use kinds::{Measure, RunSummary};
pub use options::*;
pub(crate) use plan::{Candidate, Kind, Plan};
pub use skillmark_trials as trials;
