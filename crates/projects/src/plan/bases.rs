//! The catalog's original of each edited copy, which the next upgrade merges from.
//!
//! It is kept in the repository, so that whoever upgrades has it, on any computer.

use std::collections::BTreeSet;

use skillmark_skill::subpath;
use skillmark_skill::tree::TreeFile;

use super::Planner;
use crate::content;
use crate::problem::Checked;
use crate::records::scaffold::Scaffold;

const BASES: &str = ".ai-hub/.base";

impl Planner<'_> {
    /// Adds the originals that are due and at hand, and drops those that no copy needs any more.
    pub(super) fn keep_bases(&mut self, scaffold: &Scaffold) -> Checked<()> {
        let mut needed = BTreeSet::new();
        for (path, copied) in &scaffold.files {
            let Ok(Some(file)) = self.folder.read(path) else { continue };
            if content::has_hash(path, &file, &copied.sha256) {
                continue;
            }
            needed.insert(&copied.sha256);
            let place = subpath::join(BASES, &copied.sha256);
            if let Some(base) =
                self.at_hand(path, &copied.sha256).filter(|_| !self.folder.has(&place))
            {
                self.folder.write(&place, base);
            }
        }
        for name in self.folder.contents(BASES)?.files.into_keys() {
            if is_hash(&name) && !needed.contains(&name) {
                self.folder.delete(&subpath::join(BASES, &name));
            }
        }
        Ok(())
    }

    /// The version of `path` that has this hash.
    pub(super) fn earlier(&self, path: &str, sha256: &str) -> Option<TreeFile> {
        self.at_hand(path, sha256).or_else(|| {
            let mut versions = self.options.past.committed(path).map(TreeFile::plain);
            versions.find_map(|file| verified(path, file, sha256))
        })
    }

    fn at_hand(&self, path: &str, sha256: &str) -> Option<TreeFile> {
        let in_project = || self.folder.read(&subpath::join(BASES, sha256)).ok().flatten();
        let in_catalog = || self.options.catalog?.file_with_hash(sha256).cloned();
        let in_store = || self.options.past.kept(sha256).map(TreeFile::plain);
        let places: [&dyn Fn() -> Option<TreeFile>; 3] = [&in_project, &in_catalog, &in_store];
        let mut places = places.into_iter().filter(|_| is_hash(sha256));
        places.find_map(|place| verified(path, place()?, sha256))
    }
}

fn verified(path: &str, file: TreeFile, sha256: &str) -> Option<TreeFile> {
    let file = TreeFile { is_executable: false, ..file };
    content::has_hash(path, &file, sha256).then(|| content::normalised(path, &file))
}

fn is_hash(text: &str) -> bool {
    text.len() == 64 && text.bytes().all(|byte| byte.is_ascii_hexdigit())
}
