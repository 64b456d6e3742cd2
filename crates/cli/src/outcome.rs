//! How a command ends, and the exit code of each ending.

use std::process::ExitCode;

use skillmark_app::Result;
use skillmark_app::evals::RunEnding;
use skillmark_app::views::ErrorCode;

use crate::terminal;

/// Whether what a command was asked about holds.
#[derive(Clone, Copy)]
pub enum Outcome {
    Met,
    NotMet,
    /// A run ended on errors or at a limit.
    Stopped,
    Interrupted,
}

impl Outcome {
    /// The process ends next, and freeing a report on thousands of skills would only delay that.
    pub fn of_report<T>(is_met: bool, report: T) -> Self {
        std::mem::forget(report);
        is_met.into()
    }

    /// `is_met` counts only for a run that is done.
    pub fn of_run(ending: RunEnding, is_met: bool) -> Self {
        match ending {
            RunEnding::Done => is_met.into(),
            RunEnding::Stopped => Self::Stopped,
            RunEnding::Interrupted => Self::Interrupted,
        }
    }
}

impl From<bool> for Outcome {
    fn from(met: bool) -> Self {
        if met { Self::Met } else { Self::NotMet }
    }
}

/// An error is told first.
pub fn exit_code(outcome: Result<Outcome>) -> ExitCode {
    ExitCode::from(match outcome {
        Ok(Outcome::Met) => 0,
        Ok(Outcome::NotMet) => 1,
        Ok(Outcome::Stopped) => 3,
        Ok(Outcome::Interrupted) => 130,
        Err(error) => {
            let code = error.code;
            terminal::complain(error);
            match code {
                ErrorCode::Refused | ErrorCode::Changed | ErrorCode::WrongPassphrase => 1,
                ErrorCode::NotFound | ErrorCode::Invalid | ErrorCode::Io => 2,
            }
        }
    })
}
