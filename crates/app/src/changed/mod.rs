//! Changes that other tools make to installed skills, against the copy that the user last saw.

mod copy;
mod own;

use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};

use skillmark_skill::Skill;
use skillmark_skill::limits::TEXT_FILE_BYTES;
use skillmark_skill::text::read_bytes;

use crate::library::{Entry, Fingerprint};
use crate::views::{ChangedFile, CoreEvent, FileAction, SkillChanges};
use crate::{App, Error, Result, diff, tr};
pub use copy::{LastSeen, SeenCopy};

/// An installed skill of which no copy has been kept yet.
pub struct Unseen {
    key: String,
    dir: PathBuf,
}

impl App {
    /// `None` for a skill that is the user's own, or is as it was last seen.
    pub fn skill_changes(&self, id: &str) -> Result<Option<SkillChanges>> {
        let entry = self.entry(id)?;
        let mut last_seen = self.data.last_seen.read()?;
        let Some(seen) = entry.seen_as.and_then(|key| last_seen.skills.remove(&key)) else {
            return Ok(None);
        };
        let skill = Skill::load(&entry.dir);
        let now = Fingerprint::of(&skill);
        if now.subject == seen.fingerprint.subject {
            return Ok(None);
        }
        let (before, after) = (seen.files(self.changes.store())?, copy::file_hashes(&skill));
        let paths: BTreeSet<_> = before.keys().chain(after.keys()).collect();
        let changed = paths.into_iter().filter(|path| before.get(*path) != after.get(*path));
        let files = changed.filter_map(|path| {
            let old = before.get(path).map(|hash| self.changes.store().get(hash).ok());
            let new =
                after.get(path).map(|_| read_bytes(&skill.dir.join(path), TEXT_FILE_BYTES).ok());
            changed_file(path, old, new)
        });
        Ok(Some(SkillChanges {
            since: seen.taken_at,
            summary: seen.news(&now),
            files: files.collect(),
            token: now.subject,
        }))
    }

    /// Starts to follow an installed skill. False if it is followed already, or is the user's own.
    pub fn keep_first_copy(&self, id: &str) -> Result<bool> {
        let mut unseen = self.unseen(&[self.entry(id)?]);
        let is_first = !unseen.is_empty();
        self.keep_copies(&mut unseen, || true)?;
        Ok(is_first)
    }

    /// Makes the version that `token` stands for the one that later changes are shown against.
    pub fn mark_seen(&self, id: &str, token: &str) -> Result<()> {
        let entry = self.entry(id)?;
        let key = entry.seen_as.ok_or_else(|| Error::refused(tr!("changes-not-installed")))?;
        let copy = SeenCopy::take(self, &entry.dir)?;
        if copy.fingerprint.subject != token {
            return Err(Error::changed(tr!("changes-moved-on")));
        }
        self.data.last_seen.update(|last_seen| Ok(last_seen.skills.insert(key, copy)))?;
        self.monitor.emit(CoreEvent::LibraryChanged);
        self.rescan();
        Ok(())
    }

    pub(crate) fn unseen(&self, entries: &[Entry]) -> Vec<Unseen> {
        let Ok(last_seen) = self.data.last_seen.read() else { return Vec::new() };
        let installed =
            entries.iter().filter_map(|entry| Some((entry.seen_as.as_ref()?, &entry.dir)));
        let unseen = installed.filter(|(key, _)| !last_seen.skills.contains_key(*key));
        unseen.map(|(key, dir)| Unseen { key: key.clone(), dir: dir.clone() }).collect()
    }

    /// Keeps a first copy of each, for as long as `keep_going`, and takes those off the list.
    pub(crate) fn keep_copies(
        &self,
        unseen: &mut Vec<Unseen>,
        keep_going: impl Fn() -> bool,
    ) -> Result<()> {
        let mut copies = Vec::new();
        while let Some(Unseen { key, dir }) = unseen.pop() {
            copies.push((key, SeenCopy::take(self, &dir)?));
            if !keep_going() {
                break;
            }
        }
        if copies.is_empty() {
            return Ok(());
        }
        self.data.last_seen.update(|last_seen| {
            for (key, copy) in copies {
                last_seen.skills.entry(key).or_insert(copy);
            }
            Ok(())
        })
    }

    /// Forgets the copies of skills that have been uninstalled.
    pub(crate) fn forget_uninstalled(&self, entries: &[Entry]) -> Result<()> {
        let installed: HashSet<_> =
            entries.iter().filter_map(|entry| entry.seen_as.as_ref()).collect();
        let stays = |key: &String, copy: &SeenCopy| {
            installed.contains(key) || Path::new(&copy.folder).exists()
        };
        if self.data.last_seen.read()?.skills.iter().all(|(key, copy)| stays(key, copy)) {
            return Ok(());
        }
        self.data.last_seen.update(|last_seen| {
            last_seen.skills.retain(|key, copy| stays(key, copy));
            Ok(())
        })
    }
}

/// Each side is `None` where the file is absent, and `Some(None)` where its bytes are not at hand.
/// There is no change if only line ends differ.
fn changed_file(
    path: &str,
    old: Option<Option<Vec<u8>>>,
    new: Option<Option<Vec<u8>>>,
) -> Option<ChangedFile> {
    let is_at_hand = [&old, &new].iter().all(|side| !matches!(side, Some(None)));
    let [old, new] = [old, new].map(|side| side.map(Option::unwrap_or_default));
    let mut file = diff::file(path.to_owned(), old.as_deref(), new.as_deref());
    file.hunks = file.hunks.filter(|_| is_at_hand);
    let is_same =
        file.action == FileAction::Edited && file.hunks.as_ref().is_some_and(Vec::is_empty);
    (!is_same).then_some(file)
}
