//! A version in a temporary folder, for the code that reads folders.

use std::path::PathBuf;

use skillmark_skill::paths;
use skillmark_skill::tree::{Tree, write_scratch};
use tempfile::TempDir;

use crate::{Error, Result};

pub(crate) struct LaidOut {
    pub dir: PathBuf,
    _scratch: TempDir,
}

impl LaidOut {
    pub fn new(folder_name: &str, tree: &Tree) -> Result<Self> {
        let writing = |error| Error::writing(&std::env::temp_dir(), &error);
        let scratch = tempfile::Builder::new().prefix("skillmark-").tempdir().map_err(writing)?;
        let name = paths::confine(folder_name).filter(|name| !name.is_empty());
        let dir = paths::real(scratch.path()).map_err(writing)?;
        let dir = dir.join(name.as_deref().unwrap_or("skill"));
        write_scratch(tree, &dir).map_err(writing)?;
        Ok(Self { dir, _scratch: scratch })
    }
}
