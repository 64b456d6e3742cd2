//! Putting an earlier version back. Only what an agent is given moves: the evidence stays.

use std::path::Path;

use skillmark_changes::ChangeSet;
use skillmark_evidence::cases::Cases;
use skillmark_skill::tree::{Tree, TreeFile};
use skillmark_skill::{Skill, hash};

use super::difference::changed_files;
use super::{CompareTarget, RevertPreview, VersionName};
use crate::authoring::Applied;
use crate::views::ChangedFile;
use crate::{App, Error, Result, tr};

impl App {
    pub fn preview_revert(
        &self,
        target: &CompareTarget,
        to: &VersionName,
    ) -> Result<RevertPreview> {
        Ok(self.plan_revert(target, to)?.0)
    }

    pub fn revert(&self, target: &CompareTarget, to: &VersionName, token: &str) -> Result<Applied> {
        let (preview, set) = self.plan_revert(target, to)?;
        if preview.token != token {
            return Err(Error::changed(tr!("revert-moved-on")));
        }
        Ok(Applied { operation: self.apply_if_needed(&set)?, summary: preview.summary })
    }

    fn plan_revert(
        &self,
        target: &CompareTarget,
        to: &VersionName,
    ) -> Result<(RevertPreview, ChangeSet)> {
        let target = self.compare_target(target)?;
        if self.is_read_only(&target.entry) {
            return Err(target.entry.why_read_only());
        }
        let (now, then) =
            (self.version(&target, &VersionName::Working)?, self.version(&target, to)?);
        let spared = target.scattered_evidence();
        let cases = target.entry.is_skill().then(|| Cases::read(&Skill::load(&target.folder)));
        let fixtures: Vec<_> =
            cases.iter().flat_map(|it| &it.tasks).flat_map(|it| &it.files).collect();
        let moves = |path: &str| match target.lone_node() {
            // A file that one version does not link to is not missing from it.
            Some(_) if !then.given.contains_key(path) => false,
            Some(_) => {
                now.given.contains_key(path) || target.folder.join(path).symlink_metadata().is_err()
            }
            // A new case would lose its input.
            None if !then.given.contains_key(path) && fixtures.iter().any(|it| *it == path) => {
                false
            }
            None => !spared.iter().any(|it| Path::new(path).starts_with(it)),
        };
        let files = changed_files(&now.given, &then.given, moves);
        let summary = tr!("revert-summary", name = &target.entry.card.name, version = &then.label);
        let (mut set, root) = (ChangeSet::new("revert", summary.clone()), &target.folder);
        // Deletions first, as a folder may have taken a file's place.
        let (restored, removed): (Vec<_>, Vec<_>) =
            files.iter().partition(|it| then.given.contains_key(&it.path));
        for ChangedFile { path, .. } in removed.into_iter().chain(restored) {
            match then.given.get(path) {
                Some(file) => set.write_file(root, path, file.bytes.clone(), file.is_executable)?,
                None => set.delete(root, path)?.remove_emptied_folders(root, path)?,
            };
            set.planned_from(root, path, now.given.get(path).map(|file| &*file.bytes))?;
        }
        let sha256 = |tree: &Tree, path| tree.get(path).map(TreeFile::sha256).unwrap_or_default();
        let sides = files.iter().map(|it| &it.path);
        let token = hash::parts(
            sides.flat_map(|it| [it.clone(), sha256(&now.given, it), sha256(&then.given, it)]),
        );
        Ok((RevertPreview { summary, files, token }, set))
    }
}
