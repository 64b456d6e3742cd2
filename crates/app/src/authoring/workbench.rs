//! Edits to one skill, gathered in memory so that the rules can see their result before they are
//! written as one change.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use skillmark_changes::ChangeSet;
use skillmark_skill::limits::{self, MIB, TEXT_FILE_BYTES};
use skillmark_skill::names::{SKILL_MD, is_approval, is_junk, is_tool_folder};
use skillmark_skill::resave::{WouldLoseBytes, resave};
use skillmark_skill::text::{Text, is_binary};
use skillmark_skill::{Skill, hash, paths};

use super::Applied;
use crate::views::ChangedFile;
use crate::{App, Error, Result, diff, disk, tr};

pub(crate) struct Workbench {
    /// As it would be after the edits.
    skill: Skill,
    pending: BTreeMap<String, Pending>,
}

struct Pending {
    /// `None` where there is, or is to be, no file.
    before: Option<Vec<u8>>,
    after: Option<Vec<u8>>,
    /// The file whose mode a new one takes.
    like: Option<PathBuf>,
}

impl App {
    /// Refuses a skill that its agent would overwrite.
    pub(crate) fn workbench(&self, id: &str) -> Result<Workbench> {
        Ok(Workbench::at(&self.writable_entry(id)?.dir))
    }

    /// Writes the edits as one undoable change. `kind` is a fixed word for programs.
    pub(crate) fn commit(&self, bench: &Workbench, kind: &str, summary: String) -> Result<Applied> {
        self.commit_all([bench], kind, summary)
    }

    pub(crate) fn commit_all<'a>(
        &self,
        benches: impl IntoIterator<Item = &'a Workbench>,
        kind: &str,
        summary: String,
    ) -> Result<Applied> {
        let mut set = ChangeSet::new(kind, summary.clone());
        benches.into_iter().try_for_each(|bench| bench.add_to(&mut set))?;
        Ok(Applied { operation: self.apply_if_needed(&set)?, summary })
    }
}

impl Workbench {
    /// The folder need not exist yet.
    pub fn at(dir: &Path) -> Self {
        Self { skill: Skill::load(dir), pending: BTreeMap::new() }
    }

    pub fn skill(&self) -> &Skill {
        &self.skill
    }

    /// `None` if there is no such file.
    pub fn bytes(&mut self, path: &str) -> Result<Option<&[u8]>> {
        Ok(self.touch(path)?.after.as_deref())
    }

    /// `None` if there is no such file.
    pub fn text(&mut self, path: &str) -> Result<Option<String>> {
        match self.bytes(path)? {
            Some(bytes) if is_binary(bytes) => {
                Err(Error::invalid(tr!("edit-not-text", path = path)))
            }
            bytes => Ok(bytes.map(|bytes| Text::decode(bytes.to_vec()).value)),
        }
    }

    /// Keeps the file's encoding, and the bytes of each line that is not edited.
    pub fn write_text(&mut self, path: &str, text: &str) -> Result<()> {
        let bytes = resave(self.bytes(path)?.unwrap_or_default(), text);
        self.write_bytes(path, bytes.map_err(|loss| would_lose(path, loss))?)
    }

    pub fn write_bytes(&mut self, path: &str, bytes: Vec<u8>) -> Result<()> {
        let limit = if path == SKILL_MD { limits::SKILL_MD_BYTES } else { TEXT_FILE_BYTES };
        if bytes.len() as u64 > limit {
            return Err(Error::invalid(tr!("edit-too-large", path = path, limit = limit / MIB)));
        }
        self.touch(path)?.after = Some(bytes.clone());
        self.skill.assume_file(path, bytes);
        Ok(())
    }

    /// Refuses a path that is taken.
    pub fn create(&mut self, path: &str, bytes: Vec<u8>) -> Result<()> {
        if self.skill.dir.join(path).is_dir() || self.bytes(path)?.is_some() {
            return Err(Error::refused(tr!("edit-exists", path = path)));
        }
        self.write_bytes(path, bytes)
    }

    /// As [`Self::create`]. The file can be run if `model` can.
    pub fn create_like(&mut self, path: &str, bytes: Vec<u8>, model: &Path) -> Result<()> {
        self.create(path, bytes)?;
        self.touch(path)?.like = Some(model.to_owned());
        Ok(())
    }

    /// Returns the bytes that it held.
    pub fn delete(&mut self, path: &str) -> Result<Vec<u8>> {
        let bytes = self.touch(path)?.after.take();
        self.skill.assume_no_file(path);
        bytes.ok_or_else(|| Error::not_found(tr!("path-missing", path = path)))
    }

    pub fn rename(&mut self, from: &str, to: &str) -> Result<()> {
        let bytes = self.delete(from)?;
        self.create_like(to, bytes, &self.skill.dir.join(from))
    }

    /// Fails where writing would, such as on a link that leads out of the skill.
    pub fn verify(&self) -> Result<()> {
        self.add_to(&mut ChangeSet::new("", String::new()))
    }

    pub fn diffs(&self) -> Vec<ChangedFile> {
        let file = |(path, it): (&String, &Pending)| {
            diff::file(path.clone(), it.before.as_deref(), it.after.as_deref())
        };
        self.edits().map(file).collect()
    }

    /// Differs if any byte that would be replaced or written does.
    pub fn token(&self) -> String {
        let sha256 = |bytes: &Option<Vec<u8>>| bytes.as_ref().map(hash::bytes).unwrap_or_default();
        let parts =
            |(path, it): (&String, &Pending)| [path.clone(), sha256(&it.before), sha256(&it.after)];
        hash::parts(self.edits().flat_map(parts))
    }

    fn edits(&self) -> impl Iterator<Item = (&String, &Pending)> {
        self.pending.iter().filter(|(_, pending)| pending.before != pending.after)
    }

    fn add_to(&self, set: &mut ChangeSet) -> Result<()> {
        let root = &self.skill.dir;
        for (path, Pending { before, after, like }) in self.edits() {
            match (after, like) {
                (Some(bytes), Some(like)) => set.write_like(root, path, bytes.clone(), like)?,
                (Some(bytes), None) => set.write(root, path, bytes.clone())?,
                (None, _) => set.delete(root, path)?.remove_emptied_folders(root, path)?,
            };
            set.planned_from(root, path, before.as_deref())?;
        }
        Ok(())
    }

    /// Reads a file when it is first needed.
    fn touch(&mut self, path: &str) -> Result<&mut Pending> {
        require_editable(path)?;
        let pending = match self.pending.remove(path) {
            Some(pending) => pending,
            None => {
                let before = self.read_as_loaded(path)?;
                Pending { after: before.clone(), before, like: None }
            }
        };
        Ok(self.pending.entry(path.to_owned()).or_insert(pending))
    }

    /// An edit is worked out from the loaded skill, so the file must still say the same.
    fn read_as_loaded(&self, path: &str) -> Result<Option<Vec<u8>>> {
        let on_disk = self.skill.dir.join(path);
        let bytes = disk::read_if_present(&on_disk)?;
        let loaded = self.skill.file(path).and_then(|file| file.text());
        let now = || bytes.clone().map(|bytes| Text::decode(bytes).value);
        // A file may also be one that no load lists.
        let has_appeared = bytes.is_some()
            && self.skill.file(path).is_none()
            && Skill::load(&self.skill.dir).file(path).is_some();
        if has_appeared || loaded.is_some_and(|loaded| now().as_deref() != Some(loaded)) {
            let error = Error::changed(tr!("edit-changed", path = path));
            return Err(error.with_hint(tr!("edit-changed-hint")));
        }
        Ok(bytes)
    }
}

pub(super) fn require_editable(path: &str) -> Result<()> {
    let is_plain = !path.is_empty() && !path.contains(char::is_control);
    if !is_plain || paths::confine(path).as_deref() != Some(path) {
        return Err(Error::invalid(tr!("edit-bad-path", path = path)));
    }
    if path.split('/').any(|name| is_tool_folder(name) || is_junk(name)) {
        return Err(Error::invalid(tr!("edit-hidden-path", path = path)));
    }
    // Otherwise an edit, or the undo of one, would be a third way to approve.
    if is_approval(path) {
        return Err(Error::refused(tr!("edit-approval", path = path)));
    }
    Ok(())
}

pub(super) fn would_lose(path: &str, WouldLoseBytes { line }: WouldLoseBytes) -> Error {
    Error::invalid(tr!("edit-would-lose", path = path, line = line))
        .with_hint(tr!("edit-would-lose-hint"))
}
