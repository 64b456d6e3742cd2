//! Files outside a skill, as they will be once a change set is applied.

use std::collections::hash_map::Entry;
use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::{Path, PathBuf};

use serde_json::Value;
use skillmark_changes::{ChangeSet, Key, Region};
use skillmark_messages::tr;
use skillmark_skill::agents::ConfigFiles;
use skillmark_skill::limits::TREE_BYTES;
use skillmark_skill::paths;
use skillmark_skill::text::{Text, read_bytes};

use super::{Wish, Wished};
use crate::install::{Extra, ExtraPart, Filled, Installation};
use crate::{Error, Result};

#[derive(Default)]
pub struct SharedFiles {
    /// `None` where there is no file.
    bytes: HashMap<PathBuf, Option<Vec<u8>>>,
    /// The files and folders that were made for some extra. An empty one of the user's stays.
    made: HashSet<PathBuf>,
    filled: BTreeSet<Filled>,
}

impl SharedFiles {
    pub fn new(recorded: &[Installation]) -> Self {
        let made = recorded.iter().flat_map(|it| it.made.clone()).collect();
        let filled = recorded.iter().flat_map(|it| it.filled.clone()).collect();
        Self { made, filled, ..Self::default() }
    }

    pub fn filled_in(&self, file: &Path) -> Vec<Filled> {
        self.filled.iter().filter(|it| it.file == file).cloned().collect()
    }

    pub fn made_around(&self, extra: &Extra) -> Vec<PathBuf> {
        let mut around = vec![outermost(&extra.root, &extra.file), extra.path()];
        around.retain(|path| self.made.contains(path));
        around
    }

    pub fn bytes(&mut self, path: &Path) -> Result<Option<&[u8]>> {
        let known = match self.bytes.entry(path.to_owned()) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(unknown) => unknown.insert(match read_bytes(path, TREE_BYTES) {
                Err(error) if paths::is_absent(&error) => None,
                read => Some(read.map_err(|error| Error::reading(path, &error))?),
            }),
        };
        Ok(known.as_deref())
    }

    /// An item of a list is a hook, which is known by the skill that it names.
    pub fn value(&mut self, path: &Path, skill: &str, key: &Key) -> Result<Option<Value>> {
        Ok(match key {
            Key::Field { path: names } => self.at(path, names)?,
            Key::Item { path: names, .. } => {
                let list = self.at(path, names)?.unwrap_or_default();
                list.as_array().into_iter().flatten().rfind(|item| is_hook_of(item, skill)).cloned()
            }
        })
    }

    pub fn block(&mut self, path: &Path, skill: &str) -> Result<Option<String>> {
        let text = Text::decode(self.bytes(path)?.unwrap_or_default().to_vec()).value;
        region(skill).content(&text).map_err(|cause| not_understood(path, cause))
    }

    pub fn put(&mut self, set: &mut ChangeSet, skill: &str, wish: &Wish) -> Result<()> {
        let Wish { root, file, content, .. } = wish;
        let path = root.join(file);
        let around = [outermost(root, file), path.clone()];
        self.made.extend(around.into_iter().filter(|path| !path.exists()));
        let after = match content {
            Wished::File(new) => {
                set.write_file(root, file, new.bytes.clone(), new.is_executable)?;
                Some(new.bytes.to_vec())
            }
            Wished::Key { key, value } => {
                self.note_what_is_empty(&path, key)?;
                let wanted = [(key.clone(), Some(value.clone()))];
                set.set_keys(root, &path, &wanted)?.map(|it| it.after.into())
            }
            Wished::Block(text) => {
                set.edit_region(root, file, &region(skill), Some(text))?.map(|it| it.after.into())
            }
            Wished::RemoveScript { .. } => None,
        };
        self.bytes.extend(after.map(|after| (path, Some(after))));
        Ok(())
    }

    /// What is left empty goes too: a list, a table, the file, its folders.
    pub fn take(&mut self, set: &mut ChangeSet, skill: &str, extra: &Extra) -> Result<()> {
        let (root, path) = (&extra.root, extra.path());
        let is_emptied = match &extra.what {
            ExtraPart::File(_) => true,
            ExtraPart::Key { key, .. } => self.take_key(set, skill, extra, key)?,
            ExtraPart::Block { .. } => {
                let edited = set.edit_region(root, &extra.file, &region(skill), None)?;
                let is_blank = edited.as_ref().is_some_and(|it| it.after.is_empty());
                self.bytes.extend(edited.map(|it| (path.clone(), Some(it.after.into()))));
                is_blank
            }
            ExtraPart::RemoveScript { .. } => false,
        };
        let is_ours = matches!(extra.what, ExtraPart::File(_)) || self.made.contains(&path);
        if is_emptied && is_ours && !path.is_symlink() {
            set.delete(root, &extra.file)?;
            let top = outermost(root, &extra.file);
            match extra.file.split_once('/').filter(|_| !self.made.contains(&top)) {
                Some((_, below)) => set.remove_emptied_folders(&top, below)?,
                None => set.remove_emptied_folders(root, &extra.file)?,
            };
            self.bytes.insert(path, None);
        }
        Ok(())
    }

    fn note_what_is_empty(&mut self, path: &Path, key: &Key) -> Result<()> {
        let (Key::Field { path: names } | Key::Item { path: names, .. }) = key;
        for names in (0..=names.len()).map(|length| &names[..length]) {
            let is_empty = |it: Value| if names.is_empty() { it.is_null() } else { is_empty(&it) };
            if self.at(path, names)?.is_some_and(is_empty) {
                self.filled.insert(Filled { file: path.to_owned(), names: names.to_vec() });
            }
        }
        Ok(())
    }

    /// Returns whether the file then holds nothing, not even a comment.
    fn take_key(
        &mut self,
        set: &mut ChangeSet,
        skill: &str,
        of: &Extra,
        key: &Key,
    ) -> Result<bool> {
        let path = of.path();
        let (mut key, mut around) = match key {
            Key::Field { path: names } => {
                (key.clone(), names.split_last().map_or(&[][..], |it| it.1))
            }
            Key::Item { path: list, .. } => {
                let matching = self.value(&path, skill, key)?.unwrap_or_default();
                (Key::Item { path: list.clone(), matching }, &list[..])
            }
        };
        loop {
            let Some(edited) = set.set_keys(&of.root, &path, &[(key, None)])? else {
                return Ok(false);
            };
            self.bytes.insert(path.clone(), Some(edited.after.clone().into()));
            if self.filled.contains(&Filled { file: path.clone(), names: around.to_vec() }) {
                // A file with no value was given its braces along with the key.
                let before =
                    edited.after.trim_end().strip_suffix("{}").filter(|_| around.is_empty());
                if let Some(before) = before {
                    set.write(&of.root, &of.file, before.into())?;
                    self.bytes.insert(path, Some(before.into()));
                }
                return Ok(false);
            }
            let Some((_, outer)) = around.split_last() else {
                return Ok(edited.after.split_whitespace().collect::<String>() == "{}");
            };
            if !self.at(&path, around)?.is_some_and(|it| is_empty(&it)) {
                return Ok(false);
            }
            (key, around) = (Key::Field { path: around.to_vec() }, outer);
        }
    }

    fn at(&mut self, path: &Path, names: &[String]) -> Result<Option<Value>> {
        let Some(bytes) = self.bytes(path)? else { return Ok(None) };
        let settings = ConfigFiles::parse(path, bytes).map_err(|it| not_understood(path, it))?;
        Ok(names.iter().try_fold(&settings, |table, name| table.get(name)).cloned())
    }
}

/// Such as a project's `.cursor`, which even when empty shows that the agent is used there.
fn outermost(root: &Path, file: &str) -> PathBuf {
    root.join(file.split('/').next().unwrap_or(file))
}

/// The markers of the installer that these catalogs were made for, so that neither adds a second.
fn region(skill: &str) -> Region {
    let marker = |side| format!("<!-- agent-skills:{side}:{skill} -->");
    Region { start: marker("start"), end: marker("end") }
}

fn is_hook_of(item: &Value, skill: &str) -> bool {
    // That installer's older entries are known only by their text.
    let words = format!("Activate {skill} skill");
    item["hooks"].as_array().into_iter().flatten().any(|hook| match hook.get("skill") {
        Some(named) => named == skill,
        None => hook["command"].as_str().is_some_and(|command| command.contains(&words)),
    })
}

fn is_empty(value: &Value) -> bool {
    value.as_object().is_some_and(|it| it.is_empty()) || value.as_array().is_some_and(Vec::is_empty)
}

fn not_understood(path: &Path, cause: String) -> Error {
    Error::refused(tr!("change-not-understood", path = path.display().to_string(), cause = cause))
        .with_hint(tr!("change-not-understood-hint"))
}
