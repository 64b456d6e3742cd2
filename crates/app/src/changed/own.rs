//! What Skillmark itself writes to an installed skill is no news.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use skillmark_changes::Operation;
use skillmark_skill::names::SKILL_MD;

use super::SeenCopy;
use crate::{App, Result};

impl App {
    /// `done` is a change that was just made or undone. Only one that a person reviewed as a whole
    /// version counts: a saved edit must not vouch for what another tool did to other files.
    pub(crate) fn note_operation(&self, done: &Operation) {
        let records = self.records();
        if done.kind == "reconcile" || done.files.iter().any(|file| records.holds(&file.path)) {
            self.note_own_write(&Vec::from_iter(done.files.iter().map(|file| file.path.clone())));
        }
    }

    /// The skills at or above these real paths count as seen, as they are now.
    pub(crate) fn note_own_write(&self, paths: &[PathBuf]) {
        if let Err(error) = self.renew_copies(paths) {
            tracing::warn!(%error, "our own change may be shown as another tool's");
        }
    }

    fn renew_copies(&self, paths: &[PathBuf]) -> Result<()> {
        let seen = self.data.last_seen.read()?.skills;
        if seen.is_empty() {
            return Ok(());
        }
        let touched: HashSet<_> = paths.iter().flat_map(|path| path.ancestors()).collect();
        let mut renewed = Vec::new();
        for (key, copy) in seen {
            let dir = Path::new(&copy.folder);
            if touched.contains(dir) {
                let stands = dir.join(SKILL_MD).exists();
                renewed.push((key, stands.then(|| SeenCopy::take(self, dir)).transpose()?));
            }
        }
        if renewed.is_empty() {
            return Ok(());
        }
        self.data.last_seen.update(|last_seen| {
            for (key, copy) in renewed {
                last_seen.skills.remove(&key);
                last_seen.skills.extend(copy.map(|copy| (key, copy)));
            }
            Ok(())
        })
    }
}
