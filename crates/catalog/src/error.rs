use std::io;
use std::path::Path;

use skillmark_messages::tr;

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// A kind for callers to branch on, the cause in words, and what to do next.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    pub kind: ErrorKind,
    pub message: String,
    pub hint: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ErrorKind {
    NotFound,
    /// The request, or a file that it names, is not usable.
    Invalid,
    /// It is understood, and not allowed.
    Refused,
    /// Something is no longer as it was recorded or shown.
    Changed,
    /// A source did not answer, or did not let us in.
    Unreachable,
    /// The user stopped it.
    Stopped,
    Io,
}

impl Error {
    pub fn new(kind: ErrorKind, message: String) -> Self {
        Self { kind, message, hint: None }
    }

    pub fn with_hint(self, hint: String) -> Self {
        Self { hint: Some(hint), ..self }
    }

    pub fn not_found(message: String) -> Self {
        Self::new(ErrorKind::NotFound, message)
    }

    pub fn invalid(message: String) -> Self {
        Self::new(ErrorKind::Invalid, message)
    }

    pub fn refused(message: String) -> Self {
        Self::new(ErrorKind::Refused, message)
    }

    pub fn changed(message: String) -> Self {
        Self::new(ErrorKind::Changed, message)
    }

    pub fn reading(path: &Path, error: &io::Error) -> Self {
        let path = path.display().to_string();
        if error.kind() == io::ErrorKind::NotFound {
            return Self::not_found(tr!("path-missing", path = path));
        }
        Self::new(ErrorKind::Io, tr!("path-unreadable", path = path, cause = error.to_string()))
    }

    pub fn writing(path: &Path, error: &io::Error) -> Self {
        let path = path.display().to_string();
        Self::new(ErrorKind::Io, tr!("path-unwritable", path = path, cause = error.to_string()))
    }
}

impl From<skillmark_changes::Error> for Error {
    fn from(error: skillmark_changes::Error) -> Self {
        use skillmark_changes::ErrorKind as Kind;
        let kind = match error.kind() {
            Kind::Changed => ErrorKind::Changed,
            Kind::Refused => ErrorKind::Refused,
            Kind::NotFound => ErrorKind::NotFound,
            Kind::Io => ErrorKind::Io,
        };
        Self { kind, message: error.to_string(), hint: error.hint() }
    }
}

impl From<skillmark_git::Error> for Error {
    fn from(error: skillmark_git::Error) -> Self {
        let kind = match error {
            skillmark_git::Error::Missing => ErrorKind::NotFound,
            skillmark_git::Error::Failed(_) => ErrorKind::Io,
            skillmark_git::Error::Stopped => ErrorKind::Stopped,
        };
        Self { kind, message: error.to_string(), hint: error.hint() }
    }
}
