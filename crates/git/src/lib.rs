//! The only code that starts git.
//!
//! A run is local unless it says [`Git::online`], and it never starts a program that a repository
//! names.

mod command;
mod objects;
mod process;

use skillmark_messages::tr;

pub use command::{Git, ShouldStop};
pub use objects::{Blobs, EntryKind, TreeEntry};
pub use skillmark_platform::names::path_from;

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("{}", tr!("git-missing"))]
    Missing,
    #[error("{}", tr!("git-failed", cause = .0.as_str()))]
    Failed(String),
    #[error("{}", tr!("git-stopped"))]
    Stopped,
}

impl Error {
    pub fn hint(&self) -> Option<String> {
        matches!(self, Self::Missing).then(|| tr!("git-missing-hint"))
    }
}

pub fn failed(cause: impl ToString) -> Error {
    Error::Failed(cause.to_string())
}

/// The entries of what git prints with `-z`.
pub fn records(output: &[u8]) -> impl Iterator<Item = &[u8]> {
    output.split(|&byte| byte == 0).filter(|record| !record.is_empty())
}
