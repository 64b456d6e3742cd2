//! Which commit each ref of a source was last seen at, and the clearing away of the others.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use jiff::Timestamp;
use skillmark_platform::files::touch_folder;
use skillmark_skill::{hash, paths};

use super::Address;
use super::mirror::is_commit_id;
use crate::{Error, Result};

/// Another process may still be reading a commit that was used this lately.
const GRACE: Duration = Duration::from_secs(24 * 60 * 60);

pub(super) struct Pins {
    pub home: PathBuf,
}

impl Pins {
    /// The commit, and when it was fetched.
    pub fn get(&self, address: &Address) -> Option<(String, Timestamp)> {
        let file = self.file(address);
        let commit = fs::read_to_string(&file).ok().filter(|it| is_commit_id(it))?;
        Some((commit, file.metadata().ok()?.modified().ok()?.try_into().ok()?))
    }

    pub fn set(&self, address: &Address, commit: &str) -> Result<()> {
        let file = self.file(address);
        skillmark_changes::write_private(&file, commit.as_bytes())
            .map_err(|error| Error::writing(&file, &error))?;
        self.clear_away();
        Ok(())
    }

    /// Returns the folder in which `commit` is laid out.
    pub fn note_use(&self, commit: &str) -> PathBuf {
        let folder = self.home.join(commit);
        // A cache that cannot be written is not cleared away either.
        let _ = touch_folder(&folder);
        folder
    }

    pub fn holds_anything(&self) -> bool {
        children(self.home.clone()).any(|child| is_commit_id(&paths::file_name(&child)))
    }

    /// The clone keeps these commits, so they can be laid out again offline.
    fn clear_away(&self) {
        let pins = children(self.home.join("pins"));
        let pinned: BTreeSet<_> = pins.filter_map(|pin| fs::read_to_string(pin).ok()).collect();
        for child in children(self.home.clone()) {
            let name = paths::file_name(&child);
            let is_spare =
                name.starts_with('.') || (is_commit_id(&name) && !pinned.contains(&name));
            let age = child.metadata().ok().and_then(|it| it.modified().ok()?.elapsed().ok());
            if is_spare && age.is_some_and(|age| age > GRACE) {
                // Out of sight first: half a commit must never pass for a whole one.
                let spare = self.home.join(format!(".spare-{}", name.trim_start_matches('.')));
                let _ = fs::rename(&child, &spare).and_then(|()| fs::remove_dir_all(&spare));
            }
        }
    }

    fn file(&self, address: &Address) -> PathBuf {
        let reference = address.reference.as_deref().unwrap_or("HEAD");
        self.home.join("pins").join(&hash::bytes(reference)[..16])
    }
}

fn children(folder: PathBuf) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}
