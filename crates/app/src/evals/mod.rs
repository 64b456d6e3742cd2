//! Measuring skills with real agents.
//!
//! Each kind turns a skill into a `Plan`. The plans of a selection give one estimate; after a yes
//! they run in turn, each into its own archive, and each finished run leaves a record.

pub mod behaviour;
mod candidate;
mod closing;
mod comparison;
pub mod draft_job;
pub mod drafts;
mod execute;
mod foreign_archives;
pub mod gain;
pub mod gauntlet;
mod hardening;
mod history;
mod hosts;

pub mod imports;
mod jobs;
mod kinds;
mod options;
mod plan;
mod prepare;
pub mod probe;
mod records;
pub mod report;
mod resume;
mod shards;
pub mod suite;
pub mod tasks;
#[cfg(test)]
mod tests;
pub mod triggers;
mod views;

pub(crate) use history::metas_in;

pub(crate) use jobs::RunsState;
pub(crate) use kinds::restore as restore_design;
pub use kinds::{Measure, RunSummary};
pub use options::*;
pub(crate) use plan::{Candidate, Kind, Plan};
pub use prepare::PreparedRun;
pub use resume::ResumeOptions;
pub use skillmark_trials as trials;
pub use views::*;
