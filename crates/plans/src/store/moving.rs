//! Moving a run to another worktree, and the note in the main one that says where it went.

use std::fs;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use skillmark_messages::tr;

use super::{Store, replace};
use crate::error::shown;
use crate::repository::followed;
use crate::{Error, Repository, Result, Run};

const NOTE: &str = "run.at";

/// The tree that the note names. A repository can ship any note, so it must be one of its own.
pub(super) fn forwarded(repository: &Repository) -> Option<PathBuf> {
    let tree = followed(&note_of(repository), "")?;
    repository.includes(&Repository::around(&tree)?).then_some(tree)
}

fn note_of(repository: &Repository) -> PathBuf {
    Store::at(&repository.main).folder().join(NOTE)
}

impl Store {
    /// Moves the run to the worktree around `folder`.
    pub fn move_to(&self, folder: &Path, now: Timestamp) -> Result<Run> {
        let ours = Repository::around(&self.tree);
        let repository = Repository::around(folder)
            .filter(|theirs| ours.is_some_and(|ours| ours.includes(theirs)))
            .ok_or_else(|| Error::bad_argument(tr!("plan-not-a-worktree", path = shown(folder))))?;
        let target = Self::at(&repository.top);
        let _lock = self.lock()?;
        let mut run = self.read()?;
        // Also asked before locking, as the target may be this very tree.
        let _target_lock = (!target.is_live()).then(|| target.lock()).transpose()?;
        if target.is_live() {
            return Err(target.already_live());
        }
        target.write(&mut run, now)?;
        let leave = || {
            if repository.top != repository.main {
                Self::at(&repository.main).made_folder()?;
                replace(&note_of(&repository), &format!("{}\n", shown(&target.tree)))?;
            }
            fs::remove_file(self.file()).map_err(Error::writing(self.file()))
        };
        leave().inspect_err(|_| drop(fs::remove_file(target.file())))?;
        self.stop_forwarding();
        Ok(run)
    }

    /// Removes a note that leads to no run. One left behind is harmless, so this cannot fail.
    pub(super) fn stop_forwarding(&self) {
        let Some(repository) = Repository::around(&self.tree) else { return };
        if forwarded(&repository).is_some_and(|tree| !Self::at(tree).is_live()) {
            let _ = fs::remove_file(note_of(&repository));
        }
    }
}
