//! Earlier versions of a project's files: in the content store, and in the repository's history.

use std::path::Path;

use skillmark_changes::Store;
use skillmark_git::Git;
use skillmark_projects::Past;

const MOST_COMMITS: &str = "--max-count=200";

pub(super) struct PastFiles<'a> {
    pub store: &'a Store,
    pub root: &'a Path,
}

impl Past for PastFiles<'_> {
    fn kept(&self, sha256: &str) -> Option<Vec<u8>> {
        self.store.get(sha256).ok()
    }

    /// None, if there is no git or no repository.
    fn committed<'a>(&'a self, path: &str) -> Box<dyn Iterator<Item = Vec<u8>> + 'a> {
        let log = ["rev-list", MOST_COMMITS, "HEAD", "--", &format!("./{path}")];
        let commits = Git::at(self.root, &log).text().unwrap_or_default();
        let objects: Vec<_> = commits.lines().map(|commit| format!("{commit}:./{path}")).collect();
        let read =
            |object: String| Git::at(self.root, &["cat-file", "blob", &object]).output().ok();
        Box::new(objects.into_iter().filter_map(read))
    }
}
