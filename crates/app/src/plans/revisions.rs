//! What git knows about a task: where it starts, and what it changed.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use skillmark_git::{Blobs, EntryKind, Git, TreeEntry, failed};
use skillmark_plans::{PlanTask, Repository};
use skillmark_skill::Environment;

use super::PlanDiff;
use crate::views::ChangedFile;
use crate::{Error, Result, diff, shown, tr};

const MOST_FILES: usize = 300;
const LARGEST_FILE: u64 = 2 * 1024 * 1024;

type Listing = BTreeMap<PathBuf, TreeEntry>;

/// `None` outside git, without git, and before the first commit.
pub(super) fn short_head(folder: &Path, environment: &Environment) -> Option<String> {
    Repository::around(folder)?;
    let git = Git::at(folder, &["rev-parse", "--short", "--verify", "--quiet", "HEAD"]);
    git.within(environment.variables()).text().ok()
}

pub(super) fn diff_of(task: &PlanTask, tree: &Path, environment: &Environment) -> Result<PlanDiff> {
    let (Some(base), Some(commit)) = (&task.base, &task.commit) else {
        return Err(Error::invalid(tr!("plan-diff-no-range", task = task.id)));
    };
    if Repository::around(tree).is_none() {
        return Err(Error::invalid(tr!("plan-diff-no-repository", path = shown(tree))));
    }
    let git = |arguments: &[&str]| Git::at(tree, arguments).within(environment.variables());
    let (before, after) = (listing(git, base)?, listing(git, commit)?);
    let paths: BTreeSet<_> = before.keys().chain(after.keys()).collect();
    let sides = paths.into_iter().map(|path| (path, [before.get(path), after.get(path)]));
    let mut changed: Vec<_> = sides.filter(|(_, [before, after])| before != after).collect();
    let left_out = changed.len().saturating_sub(MOST_FILES);
    changed.truncate(MOST_FILES);

    let is_readable = |sides: &[Option<&TreeEntry>; 2]| {
        let mut entries = sides.iter().flatten();
        entries.all(|it| it.kind != EntryKind::Submodule && it.size <= Some(LARGEST_FILE))
    };
    let wanted = changed.iter().map(|(_, sides)| sides).filter(|sides| is_readable(sides));
    let mut blobs = Blobs::ask(git, wanted.flatten().flatten().map(|it| it.object.as_str()))?;
    let mut files = Vec::new();
    for (path, sides) in &changed {
        let mut is_whole = is_readable(sides);
        let mut contents = sides.map(|side| side.map(|_| Vec::new()));
        for bytes in contents.iter_mut().flatten().filter(|_| is_readable(sides)) {
            let read = blobs.next_with(|blob| blob.read_to_end(bytes))?;
            is_whole &= read.transpose().map_err(failed)?.is_some();
        }
        let file = diff::file(shown(path), contents[0].as_deref(), contents[1].as_deref());
        files.push(ChangedFile { hunks: file.hunks.filter(|_| is_whole), ..file });
    }
    Ok(PlanDiff { files, left_out })
}

/// A revision is whatever someone wrote in the run, so it is never taken for an option.
fn listing(git: impl Fn(&[&str]) -> Git, revision: &str) -> Result<Listing> {
    let unknown = || Error::not_found(tr!("plan-diff-unknown-revision", revision = revision));
    if revision.starts_with('-') || revision.contains(char::is_control) {
        return Err(unknown());
    }
    let named = format!("{revision}^{{commit}}");
    let id =
        git(&["rev-parse", "--verify", "--quiet", &named]).attempt()?.map_err(|_| unknown())?;
    let id = String::from_utf8_lossy(&id);
    let listed = git(&["ls-tree", "-r", "-z", "-l", "--full-tree", id.trim()]).output()?;
    Ok(TreeEntry::all_in(&listed).map(|entry| (entry.path.clone(), entry)).collect())
}
