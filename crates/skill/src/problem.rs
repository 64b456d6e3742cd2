use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use skillmark_messages::tr;
use ts_rs::TS;

/// Something on disk that could not be read or followed, and why.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct Problem {
    #[serde(serialize_with = "crate::paths::serialize_lossy")]
    #[ts(type = "string")]
    pub path: PathBuf,
    pub message: String,
}

impl Problem {
    pub fn new(path: impl Into<PathBuf>, message: String) -> Self {
        Self { path: path.into(), message }
    }

    pub fn unreadable(path: &Path, error: &io::Error) -> Self {
        Self::new(path, tr!("cannot-read", cause = error.to_string()))
    }
}
