//! A repository's worktrees, read from its `.git` files: a status line has no time to start git.

use std::fs;
use std::path::{Path, PathBuf};

use skillmark_skill::paths;
use skillmark_skill::text::Text;

/// All paths are real.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Repository {
    /// The top of the worktree that was asked about.
    pub top: PathBuf,
    /// The main worktree, or a bare repository's own folder.
    pub main: PathBuf,
    /// The `.git` folder that all worktrees share.
    common: PathBuf,
}

impl Repository {
    pub fn around(folder: &Path) -> Option<Self> {
        paths::real(folder).ok()?.ancestors().find_map(Self::at)
    }

    fn at(top: &Path) -> Option<Self> {
        let (marker, top) = (top.join(".git"), top.to_owned());
        if marker.metadata().ok()?.is_dir() {
            return Some(Self { common: paths::real(&marker).ok()?, main: top.clone(), top });
        }
        let own = followed(&marker, "gitdir:")?;
        // A submodule has a `.git` file too, but shares nothing.
        let Some(common) = followed(&own.join("commondir"), "") else {
            return Some(Self { common: own, main: top.clone(), top });
        };
        let main = common.parent().filter(|_| common.ends_with(".git")).unwrap_or(&common);
        Some(Self { top, main: main.to_owned(), common })
    }

    /// Whether `other` is a worktree of this repository.
    pub fn includes(&self, other: &Self) -> bool {
        self.common == other.common
    }

    /// It has an entry for each linked worktree.
    pub fn register(&self) -> PathBuf {
        self.common.join("worktrees")
    }

    /// The main one first.
    pub fn worktrees(&self) -> Vec<PathBuf> {
        let entries = fs::read_dir(self.register()).into_iter().flatten().flatten();
        let linked = entries
            .filter_map(|entry| Self::at(followed(&entry.path().join("gitdir"), "")?.parent()?));
        let mut trees: Vec<_> = linked.filter(|it| self.includes(it)).map(|it| it.top).collect();
        trees.sort();
        trees.insert(0, self.main.clone());
        trees
    }
}

/// The real path that a one-line file names after `prefix`. A relative one starts beside the file.
pub(crate) fn followed(file: &Path, prefix: &str) -> Option<PathBuf> {
    // Checked first, because wording the reader's refusal would load every message.
    let text = Text::read(Some(file).filter(|it| it.is_file())?).ok()?.value;
    let named = text.lines().next()?.strip_prefix(prefix)?.trim();
    paths::real(&file.parent()?.join(named)).ok()
}
