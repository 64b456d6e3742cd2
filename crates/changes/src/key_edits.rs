//! Changes to single keys as part of a change set, and their undo.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::change_set::Edit;
use crate::keys::{Document, Key, KeyChange};
use crate::{ChangeSet, Error, Result, paths};

/// What setting some keys does to a file.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct KeysEdited {
    /// There was no file.
    pub created: bool,
    /// Its whole new text.
    pub after: String,
    /// Of the keys that were not as wanted already.
    pub changes: Vec<KeyChange>,
}

/// The keys that a change set in one file, as the journal keeps them.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct KeyRecord {
    /// The path that gives the file's format. A link's target may be called anything.
    named: PathBuf,
    /// In the order in which they were made.
    changes: Vec<KeyChange>,
}

impl ChangeSet {
    /// Gives each key its value, or removes it for `None`, and keeps every other byte of the file.
    ///
    /// `file` is TOML if its name says so, else JSON. It is made if need be, and must lie inside
    /// `root` once links are followed. Returns `None` if every key is as wanted already.
    pub fn set_keys(
        &mut self,
        root: &Path,
        file: &Path,
        wanted: &[(Key, Option<Value>)],
    ) -> Result<Option<KeysEdited>> {
        let path = paths::real_inside(root, file)?;
        let mut edit = match self.edits.get(&path) {
            Some(earlier) => Edit { regions: None, ..earlier.clone() },
            None => {
                let record = KeyRecord { named: file.to_owned(), changes: Vec::new() };
                Edit { keys: Some(record), ..Edit::leaving(&path)? }
            }
        };
        let mut document = Document::parse(file, edit.bytes.as_deref().unwrap_or_default())?;
        let mut changes = Vec::new();
        for (key, value) in wanted {
            changes.extend(document.change(key, value.as_ref())?);
        }
        if changes.is_empty() {
            return Ok(None);
        }
        let after = document.into_text()?;
        let created = edit.bytes.replace(after.as_bytes().into()).is_none();
        if let Some(record) = &mut edit.keys {
            record.changes.extend_from_slice(&changes);
        }
        self.edits.insert(path, edit);
        Ok(Some(KeysEdited { created, after, changes }))
    }

    /// As [`Self::set_keys`], for a file whose layout is ours, such as a sorted lock: it becomes
    /// `text`, in which only `keys` may have other values than now.
    pub fn rewrite_keys(
        &mut self,
        root: &Path,
        file: &Path,
        text: &str,
        keys: &[Key],
    ) -> Result<()> {
        let document = Document::parse(file, text.as_bytes())?;
        let wanted: Vec<_> = keys.iter().map(|key| (key.clone(), document.get(key))).collect();
        if self.set_keys(root, file, &wanted)?.is_some() {
            let edit = self.edits.entry(paths::real_inside(root, file)?);
            edit.and_modify(|edit| edit.bytes = Some(text.as_bytes().into()));
        }
        Ok(())
    }
}

impl KeyRecord {
    /// Takes the keys back in a file that has been edited since operation `id`, keeping that edit.
    pub fn reverse(&self, id: u64, path: &Path) -> Result<Edit> {
        let mut edit = Edit::leaving(path)?;
        let mut document = Document::parse(&self.named, edit.bytes.as_deref().unwrap_or_default())?;
        let mut is_changed = false;
        for change in self.changes.iter().rev() {
            let key = &change.key;
            match document.get(key) {
                now if now == change.before => {}
                now if now == change.after && edit.bytes.is_some() => {
                    document.revert(change)?;
                    is_changed = true;
                }
                _ => {
                    return Err(Error::KeyEditedSince {
                        id,
                        path: path.into(),
                        key: key.to_string(),
                    });
                }
            }
        }
        if is_changed {
            edit.bytes = Some(document.into_text()?.into_bytes().into());
        }
        Ok(edit)
    }
}
