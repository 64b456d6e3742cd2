//! Reading the paths that a user gives, with errors that name them.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use skillmark_skill::limits::TEXT_FILE_BYTES;
use skillmark_skill::paths;
use skillmark_skill::text::{Text, read_bytes};

use crate::{Error, Result, shown, tr};

/// An existing folder that the user named, made absolute.
pub fn folder_argument(path: &Path) -> Result<PathBuf> {
    let metadata = path.metadata().map_err(|error| Error::reading(path, &error))?;
    if !metadata.is_dir() {
        let error = Error::invalid(tr!("not-a-folder", path = shown(path)));
        return Err(error.with_hint(tr!("not-a-folder-hint")));
    }
    absolute(path)
}

/// As [`folder_argument`], with every link resolved.
pub fn real_folder(path: &Path) -> Result<PathBuf> {
    paths::real(&folder_argument(path)?).map_err(|error| Error::reading(path, &error))
}

pub fn absolute(path: &Path) -> Result<PathBuf> {
    paths::absolute(path).map_err(|error| Error::reading(path, &error))
}

pub fn read_text(file: &Path) -> Result<Text> {
    Text::read(file).map_err(|error| Error::reading(file, &error))
}

pub fn read_if_present(file: &Path) -> Result<Option<Vec<u8>>> {
    match read_bytes(file, TEXT_FILE_BYTES) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        read => read.map(Some).map_err(|error| Error::reading(file, &error)),
    }
}
