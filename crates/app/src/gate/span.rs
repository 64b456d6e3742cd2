//! The repository and the commits that a run's arguments stand for.

use std::path::{Path, PathBuf};

use crate::repository::{Commit, Repository};
use crate::{Error, Result, folder_argument, shown, tr};

pub fn repository_of(paths: &[PathBuf]) -> Result<Repository> {
    let first = paths.first().map_or(Path::new("."), PathBuf::as_path);
    let repository = Repository::around(&folder_argument(first)?)?;
    for path in paths {
        if repository.relative(&folder_argument(path)?).is_none() {
            let root = shown(&repository.root);
            return Err(Error::invalid(tr!("gate-elsewhere", path = shown(path), root = root)));
        }
    }
    Ok(repository)
}

/// The base's tip, and the commit at which the change begins.
pub fn commits(
    repository: &Repository,
    base: Option<&str>,
) -> Result<(Option<Commit>, Option<Commit>)> {
    match base {
        // A hook runs before the first commit too.
        None | Some("HEAD") => repository.head().map(|head| (head.clone(), head)),
        Some(name) => {
            let tip = repository.commit(name)?;
            let since = repository.merge_base(&tip, name)?;
            Ok((Some(tip), Some(since)))
        }
    }
}
