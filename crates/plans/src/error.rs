use std::io;
use std::path::{Path, PathBuf};

use skillmark_messages::tr;

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a command on a run failed. The state is then as it was.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    pub kind: ErrorKind,
    pub message: String,
    pub hint: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ErrorKind {
    /// Writing or locking failed.
    Unwritable,
    NoRun,
    PlanRejected,
    AlreadyLive,
    BadArgument,
    Corrupt,
}

impl ErrorKind {
    /// Those of the scripts that share the files.
    pub fn exit_code(self) -> u8 {
        match self {
            Self::Unwritable => 1,
            Self::NoRun | Self::PlanRejected => 2,
            Self::AlreadyLive => 3,
            Self::BadArgument => 4,
            Self::Corrupt => 6,
        }
    }
}

impl Error {
    pub fn new(kind: ErrorKind, message: String) -> Self {
        Self { kind, message, hint: None }
    }

    pub fn with_hint(self, hint: String) -> Self {
        Self { hint: Some(hint), ..self }
    }

    pub fn bad_argument(message: String) -> Self {
        Self::new(ErrorKind::BadArgument, message)
    }

    pub fn no_run(folder: &Path) -> Self {
        Self::new(ErrorKind::NoRun, tr!("plan-no-run", path = shown(folder)))
            .with_hint(tr!("plan-no-run-hint"))
    }

    pub(crate) fn corrupt(path: &Path, cause: String) -> Self {
        Self::new(ErrorKind::Corrupt, tr!("plan-corrupt", path = shown(path), cause = cause))
    }

    pub(crate) fn writing(path: impl Into<PathBuf>) -> impl FnOnce(io::Error) -> Self {
        move |error| {
            let (path, cause) = (shown(&path.into()), error.to_string());
            Self::new(ErrorKind::Unwritable, tr!("path-unwritable", path = path, cause = cause))
        }
    }
}

pub(crate) fn shown(path: &Path) -> String {
    path.display().to_string()
}
