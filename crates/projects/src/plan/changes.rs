//! A plan as a preview, and as a change set.

use std::sync::Arc;

use skillmark_changes::{ChangeSet, Result};
use skillmark_skill::hash;

use super::Plan;
use crate::folder::Edit;
use crate::survey::region;

/// Of a shared file, the two sides show our part alone.
pub struct PlannedFile {
    pub path: String,
    pub before: Option<Arc<[u8]>>,
    pub after: Option<Arc<[u8]>>,
}

impl Plan {
    /// Sorted by path.
    pub fn files(&self) -> Vec<PlannedFile> {
        let bytes = |text: &String| Arc::from(text.as_bytes());
        let planned = |(path, edit): (&String, &Edit)| {
            let found = self.folder.original(path).ok().flatten();
            let old = found.as_ref().map(|it| it.bytes.clone());
            let (before, after) = match edit {
                Edit::Write(file) if found.as_ref() == Some(file) => return None,
                Edit::Write(file) => (old, Some(file.bytes.clone())),
                Edit::Delete => (Some(old?), None),
                Edit::Region { before, after } => {
                    let part = |text: &Option<String>| bytes(&text.clone().unwrap_or_default());
                    (old.map(|_| part(before)), Some(part(after)))
                }
                Edit::Keys { before, after, .. } => {
                    (before.as_ref().map(bytes), Some(bytes(after)))
                }
            };
            Some(PlannedFile { path: path.clone(), before, after })
        };
        self.folder.edits.iter().filter_map(planned).collect()
    }

    /// Stands for what the preview shows.
    pub fn token(&self) -> String {
        let side = |side: &Option<Arc<[u8]>>| side.as_ref().map(hash::bytes).unwrap_or_default();
        hash::parts(
            self.files().iter().flat_map(|it| [it.path.clone(), side(&it.before), side(&it.after)]),
        )
    }

    pub fn change_set(&self, kind: &str, summary: String) -> Result<ChangeSet> {
        let (mut set, root) = (ChangeSet::new(kind, summary), &self.folder.root);
        for (path, edit) in &self.folder.edits {
            let has_effect = match edit {
                Edit::Write(file) => set
                    .write_file(root, path, file.bytes.clone(), file.is_executable)
                    .map(|_| true)?,
                Edit::Delete => {
                    set.delete(root, path)?.remove_emptied_folders(root, path).map(|_| true)?
                }
                Edit::Region { after, .. } => {
                    set.edit_region(root, path, &region(), after.as_deref())?.is_some()
                }
                Edit::Keys { keys, .. } => set.set_keys(root, &root.join(path), keys)?.is_some(),
            };
            if let (true, Ok(found)) = (has_effect, self.folder.original(path)) {
                set.planned_from(root, path, found.as_ref().map(|it| &*it.bytes))?;
            }
        }
        Ok(set)
    }
}
