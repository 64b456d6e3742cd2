//! One copy of a skill on disk, and the edits that fill, empty or move it.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use skillmark_changes::ChangeSet;
use skillmark_platform::modes::is_executable;
use skillmark_skill::limits::TREE_BYTES;
use skillmark_skill::names::{SKILL_MD, is_tool_folder};
use skillmark_skill::paths;
use skillmark_skill::text::read_bytes;
use skillmark_skill::tree::{Tree, TreeFile};
use walkdir::WalkDir;

use super::FileMarks;
use crate::{Error, Result};

/// Unlike a listing, it follows no link and passes nothing over in silence.
#[derive(Debug, Default)]
pub struct OnDisk {
    pub dir: PathBuf,
    pub files: Tree,
    /// Each with its target.
    pub links: BTreeMap<String, PathBuf>,
    /// Tool folders, pipes and the like. They are never touched.
    pub others: Vec<PathBuf>,
}

impl OnDisk {
    /// A folder that does not exist is empty.
    pub fn read(dir: &Path) -> Result<Self> {
        let mut found = Self { dir: dir.to_owned(), ..Self::default() };
        if !dir.is_dir() {
            return Ok(found);
        }
        let mut entries = WalkDir::new(dir).min_depth(1).sort_by_file_name().into_iter();
        while let Some(entry) = entries.next() {
            let entry = entry.map_err(|error| {
                let path = error.path().unwrap_or(dir).to_owned();
                Error::reading(&path, &error.into())
            })?;
            let (path, kind) = (entry.path(), entry.file_type());
            let reading = |error| Error::reading(path, &error);
            let is_foreign = entry.file_name().to_str().is_none_or(is_tool_folder);
            let relative = paths::relative(path, dir).unwrap_or_default();
            if is_foreign || !(kind.is_dir() || kind.is_file() || kind.is_symlink()) {
                found.others.push(path.to_owned());
                if kind.is_dir() {
                    entries.skip_current_dir();
                }
            } else if kind.is_symlink() {
                found.links.insert(relative, path.read_link().map_err(reading)?);
            } else if kind.is_file() {
                let is_executable = is_executable(&path.metadata().map_err(reading)?);
                let bytes = read_bytes(path, TREE_BYTES).map_err(reading)?.into();
                found.files.insert(relative, TreeFile { bytes, is_executable });
            }
        }
        Ok(found)
    }

    /// Puts `tree` in place of `base`, and leaves every other file. Returns the files in which
    /// that discards something of the user's.
    pub fn replace(
        &self,
        set: &mut ChangeSet,
        base: &FileMarks,
        tree: &Tree,
    ) -> Result<Vec<PathBuf>> {
        let mut edits = Vec::new();
        for (path, file) in tree {
            let now = self.files.get(path);
            if now == Some(file) {
                continue;
            }
            let is_linked = self.links.contains_key(path);
            if is_linked
                || now.is_some_and(|now| now.bytes != file.bytes && !is_base(base, path, now))
            {
                edits.push(self.dir.join(path));
            }
            set.write_file(&self.dir, path, file.bytes.clone(), file.is_executable)?;
            if !is_linked {
                set.planned_from(&self.dir, path, now.map(|now| &*now.bytes))?;
            }
        }
        let dropped = self.files.iter().filter(|(path, _)| !tree.contains_key(*path));
        for (path, now) in dropped.filter(|(path, _)| base.contains_key(*path)) {
            edits.extend((!is_base(base, path, now)).then(|| self.dir.join(path)));
            self.delete(set, path, now)?;
        }
        Ok(edits)
    }

    /// What stays when the files of `base` are taken away.
    pub fn beyond(&self, base: &FileMarks) -> Vec<PathBuf> {
        let added = self.files.keys().filter(|path| !base.contains_key(*path));
        let named = added.chain(self.links.keys()).map(|path| self.dir.join(path));
        named.chain(self.others.iter().cloned()).collect()
    }

    /// The same files and links, in a folder that has none of them.
    pub fn copy_to(&self, set: &mut ChangeSet, dir: &Path) -> Result<()> {
        write_tree(set, dir, &self.files)?;
        for (path, target) in &self.links {
            set.link(dir, path, target)?;
        }
        Ok(())
    }

    /// Every file and link.
    pub fn delete_all(&self, set: &mut ChangeSet) -> Result<()> {
        self.files.iter().try_for_each(|(path, file)| self.delete(set, path, file))?;
        for path in self.links.keys() {
            set.unlink(&self.dir, path)?;
            self.tidy_above(set, path)?;
        }
        Ok(())
    }

    fn delete(&self, set: &mut ChangeSet, path: &str, file: &TreeFile) -> Result<()> {
        set.delete(&self.dir, path)?.planned_from(&self.dir, path, Some(&file.bytes))?;
        self.tidy_above(set, path)
    }

    /// The skill's own folder goes too, once it is empty.
    fn tidy_above(&self, set: &mut ChangeSet, path: &str) -> Result<()> {
        let parent = self.dir.parent().unwrap_or(&self.dir);
        set.remove_emptied_folders(parent, &format!("{}/{path}", paths::file_name(&self.dir)))?;
        Ok(())
    }
}

pub fn write_tree(set: &mut ChangeSet, dir: &Path, tree: &Tree) -> Result<()> {
    for (path, file) in tree {
        set.write_file(dir, path, file.bytes.clone(), file.is_executable)?;
    }
    Ok(())
}

/// Whether a skill lies at `path`, or anything that a folder cannot be put in.
pub fn is_taken(path: &Path) -> bool {
    let holds_skill = || path.join(SKILL_MD).symlink_metadata().is_ok();
    path.symlink_metadata().is_ok_and(|it| !it.is_dir() || holds_skill())
}

/// The way from a real folder to a real path, so that a link survives a move of both.
pub fn relative_target(from: &Path, to: &Path) -> PathBuf {
    let shared = from.components().zip(to.components()).take_while(|(a, b)| a == b).count();
    // With only the root in common, the two would not move together.
    if shared <= 1 {
        return to.to_owned();
    }
    let up = from.components().skip(shared).map(|_| Path::new("..").as_os_str());
    up.chain(to.iter().skip(shared)).collect()
}

fn is_base(base: &FileMarks, path: &str, file: &TreeFile) -> bool {
    base.get(path).is_some_and(|mark| mark.sha256 == file.sha256())
}
