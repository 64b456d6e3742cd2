//! Plan files, and the state of an agent's run through one. `docs/plans.md` gives the formats.

mod error;
mod line;
mod plan;
mod ready;
mod repository;
mod run;
mod store;
mod touches;

pub use error::{Error, ErrorKind, Result};
pub use plan::{Plan, PlanFinding, PlanReport};
pub use ready::{PlanClash, PlanFlightClash, PlanReadiness};
pub use repository::Repository;
pub use run::{Imported, NewRun, PlanStatus, PlanTask, Renamed, Run, RunEdit, TaskPatch};
pub use store::{STATE_FOLDER, Store};

pub type TaskId = u64;

/// A number written with digits alone: no sign, no space.
pub fn digits(text: &str) -> Option<u64> {
    text.bytes().all(|byte| byte.is_ascii_digit()).then(|| text.parse().ok())?
}
