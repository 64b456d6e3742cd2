//! A version in git, as a checkout would have it. No filter runs, and nothing is fetched.

use std::path::{Path, PathBuf};

use skillmark_skill::paths;
use skillmark_skill::text::Text;
use skillmark_skill::tree::{self, Tree, TreeFile};
use skillmark_trials::Subject;

use super::kept::tree_of;
use super::target::Target;
use crate::repository::{Repository, Snapshot};
use crate::{Error, Result, shown, tr};

impl Target {
    /// Its label and its files. It has none if the commit lacks the main file.
    pub(super) fn at_commit(&self, reference: &str) -> Result<(String, Tree)> {
        let repository = Repository::around(&self.folder)?;
        let commit = repository.commit(reference)?;
        let label = match commit.id().starts_with(reference) {
            true => commit.short_id().to_owned(),
            false => format!("{reference} ({})", commit.short_id()),
        };
        let inside = repository.relative(&self.folder).unwrap_or_default();
        let mut snapshot = repository.snapshot(Some(&commit))?;
        let (then, main) = (snapshot.root.join(&inside), inside.join(&self.main_file));
        snapshot.restore([main.clone()])?;
        if !snapshot.root.join(&main).exists() {
            return Ok((label, Tree::new()));
        }
        let copy = shown(&snapshot.root.join(""));
        let as_in_git =
            |cause: String| Error::invalid(cause.replace(&copy, &format!("{reference}:")));
        if let Some(node) = self.lone_node() {
            restore_mentioned(&mut snapshot, main)?;
            let subject = Subject::of_node(node, &then).map_err(|it| as_in_git(it.message))?;
            return Ok((label, tree_of(&subject)));
        }
        snapshot.restore([inside.clone()])?;
        let mut tree = tree::read(&then, Some(&snapshot.root)).map_err(as_in_git)?;
        self.resolve_large_files(&mut tree, &label)?;
        // A checkout leaves these where they are.
        let ignored = repository.ignored_in(&inside)?;
        let stays = |path: &str| {
            ignored.iter().any(|it| inside.join(path).starts_with(it)) || self.is_in_submodule(path)
        };
        Ok((label, self.completed(tree, stays)?))
    }

    /// A pointer of Git LFS must never reach an agent, or be written over the file that it stands for.
    fn resolve_large_files(&self, tree: &mut Tree, label: &str) -> Result<()> {
        if tree.values().all(|file| pointed_hash(file).is_none()) {
            return Ok(());
        }
        let today = self.working_tree()?;
        for (path, file) in tree {
            let Some(hash) = pointed_hash(file) else { continue };
            // Without Git LFS, the working copy has the pointer too.
            let same = today.get(path).filter(|it| it.bytes == file.bytes || it.sha256() == hash);
            let lacking = || {
                Error::not_found(tr!("compare-in-lfs", version = label, file = path))
                    .with_hint(tr!("compare-in-lfs-hint"))
            };
            file.bytes = same.ok_or_else(lacking)?.bytes.clone();
        }
        Ok(())
    }

    fn is_in_submodule(&self, path: &str) -> bool {
        let mut folders = Path::new(path).ancestors().skip(1);
        folders.any(|it| it != Path::new("") && self.folder.join(it).join(".git").exists())
    }
}

/// The SHA-256 that a pointer of Git LFS names.
fn pointed_hash(file: &TreeFile) -> Option<&str> {
    let fields = file.bytes.strip_prefix(b"version https://git-lfs.github.com/spec/")?;
    str::from_utf8(fields).ok()?.lines().find_map(|line| line.strip_prefix("oid sha256:"))
}

/// A file's links may lead anywhere in a repository, which may be too large to restore whole.
fn restore_mentioned(snapshot: &mut Snapshot, main: PathBuf) -> Result<()> {
    let mut others: Vec<_> =
        snapshot.files().filter(|it| *it != main).map(Path::to_owned).collect();
    let mut unread = vec![main];
    while let Some(file) = unread.pop() {
        let Ok(text) = Text::read(&snapshot.root.join(file)) else { continue };
        let text = text.value.replace("%20", " ");
        let named: Vec<_> =
            others.extract_if(.., |it| text.contains(&paths::file_name(it))).collect();
        snapshot.restore(named.clone())?;
        unread.extend(named.into_iter().filter(|it| it.extension().is_some_and(|it| it == "md")));
    }
    Ok(())
}
