//! The one error type, and how those of the lower crates become it.

use std::io;
use std::path::Path;

use skillmark_changes::ErrorKind;
use skillmark_evidence::goldens::KeyError;
use skillmark_messages::Join;

use crate::views::{ErrorCode, UiError};
use crate::{shown, tr};

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// A code for callers to branch on, the cause in words, and what to do next.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    pub code: ErrorCode,
    pub message: String,
    pub hint: Option<String>,
}

impl Error {
    pub fn new(code: ErrorCode, message: String) -> Self {
        Self { code, message, hint: None }
    }

    pub fn with_hint(self, hint: String) -> Self {
        Self { hint: Some(hint), ..self }
    }

    /// The message and the hint as one text.
    pub(crate) fn into_sentences(self) -> String {
        Vec::from_iter([self.message].into_iter().chain(self.hint)).join_sentences()
    }

    pub fn invalid(message: String) -> Self {
        Self::new(ErrorCode::Invalid, message)
    }

    pub fn refused(message: String) -> Self {
        Self::new(ErrorCode::Refused, message)
    }

    /// What the caller saw is no longer what is there.
    pub(crate) fn changed(message: String) -> Self {
        Self::new(ErrorCode::Changed, message)
    }

    /// For a file or folder that could be read, and whose contents are wrong.
    pub(crate) fn in_file(path: &Path, cause: impl ToString) -> Self {
        Self::invalid(tr!("in-file", path = shown(path), cause = cause.to_string()))
    }

    pub(crate) fn read_only() -> Self {
        Self::refused(tr!("read-only")).with_hint(tr!("edit-read-only-hint"))
    }

    pub(crate) fn not_found(message: String) -> Self {
        Self::new(ErrorCode::NotFound, message)
    }

    pub(crate) fn reading(path: &Path, error: &io::Error) -> Self {
        if error.kind() == io::ErrorKind::NotFound {
            return Self::not_found(tr!("path-missing", path = shown(path)));
        }
        Self::new(
            ErrorCode::Io,
            tr!("path-unreadable", path = shown(path), cause = error.to_string()),
        )
    }

    pub(crate) fn writing(path: &Path, error: &io::Error) -> Self {
        Self::new(
            ErrorCode::Io,
            tr!("path-unwritable", path = shown(path), cause = error.to_string()),
        )
    }
}

impl From<skillmark_changes::Error> for Error {
    fn from(error: skillmark_changes::Error) -> Self {
        let code = match error.kind() {
            ErrorKind::Changed => ErrorCode::Changed,
            ErrorKind::Refused => ErrorCode::Refused,
            ErrorKind::NotFound => ErrorCode::NotFound,
            ErrorKind::Io => ErrorCode::Io,
        };
        Self { code, message: error.to_string(), hint: error.hint() }
    }
}

impl From<skillmark_catalog::Error> for Error {
    fn from(skillmark_catalog::Error { kind, message, hint }: skillmark_catalog::Error) -> Self {
        use skillmark_catalog::ErrorKind as Kind;
        let code = match kind {
            Kind::NotFound => ErrorCode::NotFound,
            Kind::Invalid => ErrorCode::Invalid,
            Kind::Refused | Kind::Stopped => ErrorCode::Refused,
            Kind::Changed => ErrorCode::Changed,
            Kind::Unreachable | Kind::Io => ErrorCode::Io,
        };
        Self { code, message, hint }
    }
}

impl From<skillmark_git::Error> for Error {
    fn from(error: skillmark_git::Error) -> Self {
        skillmark_catalog::Error::from(error).into()
    }
}

impl From<KeyError> for Error {
    fn from(error: KeyError) -> Self {
        let code = match error {
            KeyError::WrongPassphrase => ErrorCode::WrongPassphrase,
            KeyError::Unusable(_) => ErrorCode::Invalid,
        };
        Self::new(code, error.to_string())
    }
}

impl From<Error> for UiError {
    fn from(Error { code, message, hint }: Error) -> Self {
        Self { code, message, hint }
    }
}
