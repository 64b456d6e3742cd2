use std::io;
use std::path::{Path, PathBuf};

use skillmark_messages::{inert_line, tr};

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{}", about("change-file-changed", path))]
    Changed { path: PathBuf },
    #[error("{}", tr!("change-outside-root", path = shown(path), root = shown(root)))]
    OutsideRoot { path: PathBuf, root: PathBuf },
    #[error("{}", about("change-link-dangling", path))]
    DanglingLink { path: PathBuf },
    #[error("{}", about("change-link-not-deleted", path))]
    LinkNotDeleted { path: PathBuf },
    #[error("{}", about("change-not-a-file", path))]
    NotAFile { path: PathBuf },
    #[error("{}", about("change-not-a-link", path))]
    NotALink { path: PathBuf },
    #[error("{}", about("change-file-and-folder", path))]
    FileAndFolder { path: PathBuf },
    #[error("{}", about("change-path-not-unicode", path))]
    PathNotUnicode { path: PathBuf },
    #[error("{}", tr!("change-not-understood", path = shown(path), cause = inert_line(cause)))]
    NotUnderstood { path: PathBuf, cause: String },

    #[error("{}", tr!("undo-nothing"))]
    NothingToUndo,
    #[error("{}", tr!("undo-no-such-change", id = id.to_string()))]
    NoSuchOperation { id: u64 },
    #[error("{}", tr!("undo-already-undone", id = *id, by = *by))]
    AlreadyUndone { id: u64, by: u64 },
    #[error("{}", tr!("undo-refused", id = *id, reason = reason))]
    NotUndoable { id: u64, reason: String },
    #[error("{}", tr!("undo-edited-since", id = *id, path = shown(path)))]
    EditedSince { id: u64, path: PathBuf },
    #[error("{}", tr!("undo-key-edited-since", id = *id, path = shown(path), key = inert_line(key)))]
    KeyEditedSince { id: u64, path: PathBuf, key: String },

    #[error("{}", tr!("journal-newer-format", path = shown(path), format = *format))]
    NewerFormat { path: PathBuf, format: u64 },
    #[error("{}", tr!("journal-damaged", path = shown(path), cause = inert_line(cause)))]
    DamagedEntry { path: PathBuf, cause: String },
    #[error("{}", tr!("store-object-missing", hash = inert_line(hash)))]
    MissingObject { hash: String },
    #[error("{}", about("store-object-damaged", path))]
    DamagedObject { path: PathBuf },

    #[error("{}", tr!("change-cannot-read", path = shown(path), cause = source.to_string()))]
    Read { path: PathBuf, source: io::Error },
    #[error("{}", tr!("change-cannot-write", path = shown(path), cause = source.to_string()))]
    Write { path: PathBuf, source: io::Error },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ErrorKind {
    /// A file is no longer what the caller saw.
    Changed,
    Refused,
    NotFound,
    Io,
}

impl Error {
    pub fn kind(&self) -> ErrorKind {
        match self {
            Self::Changed { .. } | Self::EditedSince { .. } | Self::KeyEditedSince { .. } => {
                ErrorKind::Changed
            }
            Self::OutsideRoot { .. }
            | Self::DanglingLink { .. }
            | Self::LinkNotDeleted { .. }
            | Self::NotAFile { .. }
            | Self::NotALink { .. }
            | Self::FileAndFolder { .. }
            | Self::PathNotUnicode { .. }
            | Self::NotUnderstood { .. }
            | Self::AlreadyUndone { .. }
            | Self::NotUndoable { .. }
            | Self::NewerFormat { .. } => ErrorKind::Refused,
            Self::NothingToUndo | Self::NoSuchOperation { .. } | Self::MissingObject { .. } => {
                ErrorKind::NotFound
            }
            Self::DamagedEntry { .. }
            | Self::DamagedObject { .. }
            | Self::Read { .. }
            | Self::Write { .. } => ErrorKind::Io,
        }
    }

    /// What to do next.
    pub fn hint(&self) -> Option<String> {
        match self {
            Self::Changed { .. } => Some(tr!("change-file-changed-hint")),
            Self::DanglingLink { .. } => Some(tr!("change-link-dangling-hint")),
            Self::NotUnderstood { .. } => Some(tr!("change-not-understood-hint")),
            Self::EditedSince { .. } | Self::KeyEditedSince { .. } => {
                Some(tr!("undo-edited-since-hint"))
            }
            Self::NoSuchOperation { .. } | Self::NotUndoable { .. } => Some(tr!("undo-pick-hint")),
            Self::NewerFormat { .. } => Some(tr!("journal-newer-format-hint")),
            Self::DamagedEntry { .. } => Some(tr!("journal-damaged-hint")),
            _ => None,
        }
    }

    pub(crate) fn reading(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |source| Self::Read { path: path.to_owned(), source }
    }

    pub(crate) fn writing(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |source| Self::Write { path: path.to_owned(), source }
    }
}

fn about(key: &str, path: &Path) -> String {
    tr!(key, path = shown(path))
}

pub(crate) fn shown(path: &Path) -> String {
    inert_line(&path.to_string_lossy())
}
