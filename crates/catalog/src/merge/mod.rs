//! The three-way merge of a folder: what was installed, the user's copy, and a new version.

mod file;
mod lines;
mod resolve;
#[cfg(test)]
mod tests;
mod views;

use std::collections::{BTreeMap, BTreeSet};

use skillmark_skill::subpath;
use skillmark_skill::tree::{Tree, TreeFile};

use file::{Merged, Sides};
pub use resolve::{ResolveError, Resolved};
pub use views::*;

#[derive(Debug, Clone)]
pub struct Merge {
    /// Every path of any side, sorted. What lies under a file-against-folder conflict is left out.
    pub files: Vec<MergeFile>,
    pub conflicts: Vec<MergeConflict>,
    /// The result, less whatever is in conflict.
    settled: Tree,
    base: Tree,
    mine: Tree,
    theirs: Tree,
}

/// With an empty `base` nothing is assumed: every difference inside a file is a conflict.
pub fn merge(base: &Tree, mine: &Tree, theirs: &Tree) -> Merge {
    let paths: BTreeSet<&String> = base.keys().chain(mine.keys()).chain(theirs.keys()).collect();
    let mut merged: BTreeMap<&str, Merged> = (paths.into_iter())
        .map(|path| (path.as_str(), file::merge(Sides::at(path, base, mine, theirs))))
        .collect();
    join_file_and_folder(&mut merged);

    let (mut files, mut conflicts, mut settled) = (Vec::new(), Vec::new(), Tree::new());
    for (path, merged) in merged {
        let outcome = match merged {
            Merged::Settled(outcome, file) => {
                settled.extend(file.map(|file| (path.to_owned(), file)));
                outcome
            }
            Merged::Conflict(kind, parts) => {
                conflicts.push(MergeConflict { path: path.to_owned(), kind, parts });
                MergeOutcome::Conflict
            }
        };
        files.push(MergeFile { path: path.to_owned(), outcome });
    }
    let (base, mine, theirs) = (base.clone(), mine.clone(), theirs.clone());
    Merge { files, conflicts, settled, base, mine, theirs }
}

/// One file's merge: `None` for a conflict, and `Some(None)` if the result has no such file.
pub fn merge_file(
    base: Option<&TreeFile>,
    mine: Option<&TreeFile>,
    theirs: Option<&TreeFile>,
) -> Option<Option<TreeFile>> {
    match file::merge(Sides { base, mine, theirs }) {
        Merged::Settled(_, file) => Some(file),
        Merged::Conflict(..) => None,
    }
}

/// A name that one side needs for a file and the other for a folder is one conflict, for all of it.
fn join_file_and_folder(merged: &mut BTreeMap<&str, Merged>) {
    let may_exist = |merged: &Merged| !matches!(merged, Merged::Settled(_, None));
    let clashes: BTreeSet<&str> = (merged.iter())
        .filter(|(_, merged)| may_exist(merged))
        .flat_map(|(&path, _)| subpath::folders_above(path))
        .filter(|folder| merged.get(folder).is_some_and(may_exist))
        .collect();
    for name in clashes {
        if let Some(file) = merged.get_mut(name) {
            *file = Merged::Conflict(MergeConflictKind::FileAndFolder, Vec::new());
            merged.retain(|path, _| subpath::below(path, name).is_none());
        }
    }
}

/// Whether two files differ only in encoding, line ends, the final newline or the execute bit.
pub fn same_content(one: &TreeFile, other: &TreeFile) -> bool {
    one.bytes == other.bytes
        || lines::Lines::exactly(one)
            .zip(lines::Lines::exactly(other))
            .is_some_and(|(one, other)| one.text == other.text)
}
