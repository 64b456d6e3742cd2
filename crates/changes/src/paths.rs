//! Changes are planned, checked and logged by real path, so that no link can redirect one.

use std::collections::BTreeSet;
use std::io::ErrorKind::NotFound;
use std::path::{Component, Path, PathBuf};

use skillmark_platform::files::is_plainly_real;

use crate::{Error, Result};

/// The real path of `relative`, which must lie below the real `root`. Neither has to exist.
pub(crate) fn resolve_inside(root: &Path, relative: &str) -> Result<PathBuf> {
    let root = real_path(root)?;
    let named = root.join(relative);
    let descends = |part| matches!(part, Component::Normal(_) | Component::CurDir);
    if !Path::new(relative).components().all(descends) {
        return Err(Error::OutsideRoot { path: named, root });
    }
    real_inside(&root, &named)
}

/// As [`resolve_inside`], but the last name is not followed: it is a link's own.
pub(crate) fn resolve_name_inside(root: &Path, relative: &str) -> Result<PathBuf> {
    let (relative, root) = (Path::new(relative), real_path(root)?);
    let outside = || Error::OutsideRoot { path: root.join(relative), root: root.clone() };
    let (folder, name) = relative.parent().zip(relative.file_name()).ok_or_else(outside)?;
    let folder = match folder.to_str().unwrap_or_default() {
        "" | "." => root.clone(),
        folder => resolve_inside(&root, folder)?,
    };
    let path = folder.join(name);
    if path.to_str().is_none() {
        return Err(Error::PathNotUnicode { path });
    }
    Ok(path)
}

/// The real path of `named`, which must lie below the real `root`.
pub(crate) fn real_inside(root: &Path, named: &Path) -> Result<PathBuf> {
    let (root, path) = (real_path(root)?, real_path(named)?);
    if path == root || !path.starts_with(&root) {
        return Err(Error::OutsideRoot { path, root });
    }
    if path.to_str().is_none() {
        return Err(Error::PathNotUnicode { path });
    }
    Ok(path)
}

/// `path` with every link followed, as far as it exists.
pub(crate) fn real_path(path: &Path) -> Result<PathBuf> {
    let path = std::path::absolute(path).map_err(Error::reading(path))?;
    if is_plainly_real(&path) {
        return Ok(path.components().collect());
    }
    match (path.symlink_metadata(), path.parent().zip(path.file_name())) {
        (Ok(found), _) => dunce::canonicalize(&path).map_err(|source| match source.kind() {
            NotFound if found.is_symlink() => Error::DanglingLink { path },
            _ => Error::Read { path, source },
        }),
        (Err(error), Some((parent, name))) if error.kind() == NotFound => {
            Ok(real_path(parent)?.join(name))
        }
        (Err(source), _) => Err(Error::Read { path, source }),
    }
}

/// The folders above `files` that do not exist, outermost first.
pub(crate) fn missing_folders<'a>(files: impl Iterator<Item = &'a Path>) -> Vec<PathBuf> {
    let mut missing = BTreeSet::new();
    for file in files {
        for folder in file.ancestors().skip(1) {
            if missing.contains(folder) || folder.exists() {
                break;
            }
            missing.insert(folder);
        }
    }
    missing.into_iter().map(Path::to_owned).collect()
}
