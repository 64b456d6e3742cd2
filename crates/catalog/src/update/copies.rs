//! An installation's folders as they are now, and what a new version makes of each.

use std::collections::BTreeSet;
use std::path::PathBuf;

use skillmark_changes::{ChangeSet, Store};
use skillmark_messages::tr;
use skillmark_skill::names::{GOLDENS, MISSES_MD, SKILL_LOCAL_MD};
use skillmark_skill::subpath;
use skillmark_skill::tree::{self, Tree, TreeFile};

use crate::install::{FileMark, Installation};
use crate::merge::{self, Merge, same_content};
use crate::{Error, ErrorKind, Result};

/// The folders of one installation that hold the same files.
#[derive(Debug, Clone)]
pub struct Copies {
    pub folders: Vec<PathBuf>,
    pub files: Tree,
}

impl Copies {
    /// A folder that is gone, or has become a link and so is not ours, is left out.
    pub fn of(record: &Installation) -> Result<Vec<Self>> {
        let mut groups = Vec::<Self>::new();
        let copies = record.places.iter().filter(|it| it.link.is_none() && it.is_as_recorded());
        for folder in copies.map(|place| place.path.clone()) {
            let files = tree::read(&folder, None).map_err(|it| Error::new(ErrorKind::Io, it))?;
            match groups.iter_mut().find(|group| group.files == files) {
                Some(group) => group.folders.push(folder),
                None => groups.push(Self { folders: vec![folder], files }),
            }
        }
        Ok(groups)
    }

    /// The source's files that the user has edited or deleted. Adding a file is no drift.
    pub fn drift(&self, base: &Tree) -> Vec<String> {
        let is_kept = |path, old| self.files.get(path).is_some_and(|now| same_content(old, now));
        let drifted = base.iter().filter(|(path, old)| !is_kept(*path, old));
        drifted.map(|(path, _)| path.clone()).filter(|path| own_part(path).is_none()).collect()
    }

    /// Merges the user's edits with `theirs`.
    pub fn merge(&self, base: &Tree, theirs: &Tree) -> Merge {
        merge::merge(base, &self.files, &self.sparing_own_parts(base, theirs))
    }

    /// Gives the source's files as `theirs` has them, and names the edits that this discards.
    pub fn reset(&self, base: &Tree, theirs: &Tree) -> (Merge, Vec<String>) {
        let theirs = self.sparing_own_parts(base, theirs);
        let is_sources = |path: &str| {
            own_part(path).is_none() && (base.contains_key(path) || theirs.contains_key(path))
        };
        // Merged against itself as the base, an edited file is one that only the source changed.
        let mut unedited: Tree = base.clone();
        unedited.retain(|path, _| !is_sources(path));
        let mut discarded = Vec::new();
        for (path, file) in self.files.iter().filter(|(path, _)| is_sources(path)) {
            if ![base, &theirs]
                .iter()
                .any(|side| side.get(path).is_some_and(|it| same_content(it, file)))
            {
                discarded.push(path.clone());
            }
            unedited.insert(path.clone(), file.clone());
        }
        (merge::merge(&unedited, &self.files, &theirs), discarded)
    }

    /// `theirs`, with no change to a part that the user has made their own.
    fn sparing_own_parts(&self, base: &Tree, theirs: &Tree) -> Tree {
        let paths = self.files.keys().chain(base.keys());
        let touched = paths.filter(|path| self.files.get(*path) != base.get(*path));
        let own: BTreeSet<&str> = touched.filter_map(|path| own_part(path)).collect();
        let is_own = |path: &str| own_part(path).is_some_and(|part| own.contains(part));
        let new = theirs.iter().filter(|(path, _)| !is_own(path));
        let old = base.iter().filter(|(path, _)| is_own(path));
        new.chain(old).map(|(path, file)| (path.clone(), file.clone())).collect()
    }

    /// Makes each folder hold `wanted`, provided that it still holds what was read.
    pub fn stage(&self, set: &mut ChangeSet, wanted: &Tree) -> Result<()> {
        self.refuse_change_of_kind(wanted)?;
        let paths: BTreeSet<&String> = self.files.keys().chain(wanted.keys()).collect();
        let changed = paths.into_iter().filter(|path| self.files.get(*path) != wanted.get(*path));
        for (path, folder) in changed.flat_map(|path| self.folders.iter().map(move |it| (path, it)))
        {
            match wanted.get(path) {
                Some(file) => {
                    set.write_file(folder, path, file.bytes.clone(), file.is_executable)?
                }
                None => set.delete(folder, path)?.remove_emptied_folders(folder, path)?,
            };
            set.planned_from(folder, path, self.files.get(path).map(|file| &*file.bytes))?;
        }
        Ok(())
    }

    /// One change set cannot put a folder where a file is, or a file where a folder is.
    fn refuse_change_of_kind(&self, wanted: &Tree) -> Result<()> {
        let in_the_way = |files: &Tree, folders: &Tree| {
            let mut parents = folders.keys().flat_map(|path| subpath::folders_above(path));
            parents.find(|parent| files.contains_key(*parent)).map(str::to_owned)
        };
        let Some(name) =
            in_the_way(&self.files, wanted).or_else(|| in_the_way(wanted, &self.files))
        else {
            return Ok(());
        };
        let path = self.folders[0].join(name).display().to_string();
        let error = Error::refused(tr!("update-change-of-kind", path = path));
        Err(error.with_hint(tr!("update-change-of-kind-hint")))
    }
}

/// The files as they were installed. One that the store has lost, and that no copy still has
/// unedited, is left out, and then merges as if nothing were known about it.
pub fn base_of(record: &Installation, copies: &[Copies], store: &Store) -> Tree {
    let file = |(path, mark): (&String, &FileMark)| {
        let mut here = copies.iter().filter_map(|it| it.files.get(path));
        let here = here.find(|file| file.sha256() == mark.sha256).map(|file| file.bytes.clone());
        let bytes = here.or_else(|| Some(store.get(&mark.sha256).ok()?.into()))?;
        Some((path.clone(), TreeFile { bytes, is_executable: mark.executable }))
    };
    record.files.iter().filter_map(file).collect()
}

/// The golden, the result, the log of misses or the local notes that `path` belongs to.
///
/// Merging by lines would void a seal or forge a measurement, so each is taken whole or not at all.
fn own_part(path: &str) -> Option<&str> {
    match path.split('/').collect::<Vec<_>>()[..] {
        [GOLDENS, id, _, ..] => Some(&path[..GOLDENS.len() + 1 + id.len()]),
        [MISSES_MD] | ["evals", "results", _, ..] | [.., SKILL_LOCAL_MD] => Some(path),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::merge::Resolutions;

    fn tree(files: &[(&str, &str)]) -> Tree {
        files.iter().map(|(path, text)| ((*path).to_owned(), TreeFile::plain(text))).collect()
    }

    fn result(merge: &Merge) -> Tree {
        assert_eq!(merge.conflicts, []);
        merge.resolve(&Resolutions::new()).unwrap().tree
    }

    #[test]
    fn evidence_that_the_user_touched_stays_whole_and_the_rest_follows_the_source() {
        let paths = ["MISSES.md", "evals/results/latest.json", "goldens/a/in", "goldens/b/in"];
        let base = tree(&paths.map(|path| (path, "1")));
        let mut theirs = tree(&paths.map(|path| (path, "2")));
        theirs.extend(tree(&[("SKILL.local.md", "2"), ("goldens/a/extra", "2")]));
        let mut files = base.clone();
        let own =
            ["MISSES.md", "evals/results/latest.json", "goldens/a/APPROVAL.json", "SKILL.local.md"];
        files.extend(tree(&own.map(|path| (path, "mine"))));
        let copies = Copies { folders: Vec::new(), files: files.clone() };

        files.extend(tree(&[("goldens/b/in", "2")]));
        assert_eq!(result(&copies.merge(&base, &theirs)), files);
        assert_eq!(result(&copies.reset(&base, &theirs).0), files);
        assert_eq!(copies.drift(&base), [""; 0]);
    }

    #[test]
    fn a_reset_takes_back_edits_and_deletions_and_leaves_added_files() {
        let base = tree(&[("deleted", "1"), ("dropped", "1"), ("edited", "1"), ("resaved", "1\n")]);
        let theirs = tree(&[("deleted", "1"), ("edited", "1"), ("resaved", "1\n")]);
        let files =
            tree(&[("added", "I"), ("dropped", "I"), ("edited", "I"), ("resaved", "1\r\n")]);
        let copies = Copies { folders: Vec::new(), files };
        assert_eq!(copies.drift(&base), ["deleted", "dropped", "edited"]);

        let (merge, discarded) = copies.reset(&base, &theirs);
        assert_eq!(discarded, ["dropped", "edited"]);
        assert_eq!(result(&merge), theirs.into_iter().chain(tree(&[("added", "I")])).collect());
    }
}
