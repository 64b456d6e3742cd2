//! Where an agent's long job stands.

mod catalogue;
mod ledger;
mod lookout;
mod revisions;
mod screen;
mod shell_line;
mod status_line;
mod views;
mod workplace;

pub use catalogue::FoundRun;
pub use ledger::{PlanAgent, PlanLedger, PlanSpend, PlanTokens};
pub(crate) use lookout::Lookout;
pub use skillmark_plans::{
    Error as PlanError, ErrorKind as PlanErrorKind, Imported, NewRun, PlanReadiness, PlanReport,
    PlanStatus, PlanTask, Run, RunEdit, TaskId, TaskPatch, digits,
};
pub use status_line::{StatusLineChange, StatusLineRequest};
pub use views::*;
pub use workplace::{ImportOptions, Workplace};

use crate::Error;
use crate::views::ErrorCode;

impl From<PlanError> for Error {
    fn from(PlanError { kind, message, hint }: PlanError) -> Self {
        let code = match kind {
            PlanErrorKind::Unwritable => ErrorCode::Io,
            PlanErrorKind::NoRun => ErrorCode::NotFound,
            PlanErrorKind::AlreadyLive | PlanErrorKind::PlanRejected => ErrorCode::Refused,
            PlanErrorKind::BadArgument | PlanErrorKind::Corrupt => ErrorCode::Invalid,
        };
        Self { code, message, hint }
    }
}

/// Any other failure within `skillmark plan`, whose exit codes are its own.
impl From<Error> for PlanError {
    fn from(Error { code, message, hint }: Error) -> Self {
        let is_misuse = matches!(code, ErrorCode::NotFound | ErrorCode::Invalid);
        let kind = if is_misuse { PlanErrorKind::BadArgument } else { PlanErrorKind::Unwritable };
        Self { kind, message, hint }
    }
}
