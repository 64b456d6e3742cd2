//! The cache's bare clone of one repository. It holds only the commits that were asked for.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use skillmark_git::{Blobs, EntryKind, Git, ShouldStop, TreeEntry};
use skillmark_messages::tr;
use skillmark_platform::modes::create_private_folder;
use skillmark_skill::tree::{Tree, TreeFile};
use skillmark_skill::{Environment, paths};

use super::spelling::checked_reference;
use super::unpack::{Unpacking, check_size};
use crate::{Error, ErrorKind, Result};

/// The clone's folder, in its source's.
pub(super) const CLONE: &str = "clone.git";
const INCOMING: &str = "refs/skillmark/incoming";
const EVERYTHING: [&str; 2] =
    ["+refs/heads/*:refs/skillmark/heads/*", "+refs/tags/*:refs/skillmark/tags/*"];

/// Git fails a fetch for these as it does for the network.
const DISK_FAULTS: [&str; 3] =
    ["No space left on device", "Disk quota exceeded", "Read-only file system"];

/// Other processes wait for as long as it is open.
pub(crate) struct Mirror<'a> {
    pub url: &'a str,
    pub folder: PathBuf,
    environment: &'a Environment,
    should_stop: Option<ShouldStop>,
    _lock: File,
}

impl<'a> Mirror<'a> {
    pub(super) fn open(
        home: &Path,
        url: &'a str,
        environment: &'a Environment,
        should_stop: Option<ShouldStop>,
    ) -> Result<Self> {
        let folder = home.join(CLONE);
        let lock = create_private_folder(&folder).and_then(|()| File::create(home.join("lock")));
        let lock = lock.and_then(|lock| lock.lock().map(|()| lock));
        let _lock = lock.map_err(|error| Error::writing(home, &error))?;
        let mirror = Self { url, folder, environment, should_stop, _lock };
        if !mirror.folder.join("objects").is_dir() {
            mirror
                .git(&["init", "--quiet", "--bare", "--template=", "--object-format=sha1"])
                .output()?;
        }
        // A git that was killed leaves these, and no other is running.
        for left in ["shallow.lock".to_owned(), format!("{INCOMING}.lock")] {
            let _ = fs::remove_file(mirror.folder.join(left));
        }
        Ok(mirror)
    }

    pub fn git(&self, arguments: &[&str]) -> Git {
        let git = Git::at(&self.folder, &[&["--git-dir=."], arguments].concat());
        git.within(self.environment.variables())
            .with_setting("gc.auto=0")
            .with_setting("maintenance.auto=false")
    }

    pub fn online(&self, arguments: &[&str]) -> Git {
        self.git(arguments).online().until(self.should_stop.clone())
    }

    /// The commit that `reference` names now, or `None` if the repository has no such ref.
    pub fn fetch_reference(&self, reference: Option<&str>) -> Result<Option<String>> {
        let reference = checked_reference(reference.unwrap_or("HEAD"))?;
        match self.fetch_tip(&format!("+{reference}:{INCOMING}"))? {
            Ok(()) => self.keep(INCOMING),
            // Not every server gives out a commit by its id, and none by a short one.
            Err(_) if is_commit_id(reference) => {
                self.fetch_whole(&EVERYTHING)?;
                self.keep(reference)
            }
            Err(complaint) if complaint.contains("couldn't find remote ref") => Ok(None),
            Err(complaint) => Err(self.unreachable(&complaint)),
        }
    }

    /// The refs of the repository at `url` that match, or else git's complaint.
    pub fn list(&self, url: &str, patterns: &[&str]) -> Result<Result<String, String>> {
        let listing = self.online(&[&["ls-remote", "--symref", "--", url], patterns].concat());
        Ok(listing.attempt()?.map(|listing| String::from_utf8_lossy(&listing).into_owned()))
    }

    /// Fetches the history of these refspecs from the beginning.
    pub fn fetch_whole(&self, refspecs: &[&str]) -> Result<()> {
        let depth: &[_] = if self.folder.join("shallow").exists() { &["--unshallow"] } else { &[] };
        self.fetch(depth, refspecs)?.map_err(|complaint| self.unreachable(&complaint))
    }

    pub fn deepen(&self, reference: Option<&str>) -> Result<()> {
        self.fetch_whole(&[&format!(
            "+{}:{INCOMING}",
            checked_reference(reference.unwrap_or("HEAD"))?
        )])
    }

    /// The newest commits of what was last fetched that changed `path`.
    pub fn commits_touching(&self, path: &str, limit: usize) -> Result<Vec<String>> {
        let (limit, path) = (format!("--max-count={limit}"), format!(":(top,literal){path}"));
        let list = self.git(&["rev-list", &limit, INCOMING, "--", &path]).text()?;
        Ok(list.lines().map(str::to_owned).collect())
    }

    /// The full id of the commit that `name` names here.
    pub fn find(&self, name: &str) -> Result<Option<String>> {
        self.object_id(&format!("{name}^{{commit}}"))
    }

    /// The id of whatever `revision` names here, such as `<commit>:<folder>`.
    pub fn object_id(&self, revision: &str) -> Result<Option<String>> {
        let id = self.git(&["rev-parse", "--verify", "--quiet", "--end-of-options", revision]);
        Ok(id.attempt()?.ok().map(|id| String::from_utf8_lossy(&id).trim().to_owned()))
    }

    /// Returns the source's root.
    pub fn unpack(&self, commit: &str, destination: &Path, name: &str) -> Result<PathBuf> {
        let mut unpacking = Unpacking::beside(destination)?;
        self.read(self.entries(commit, "")?, |entry, contents| match entry.kind {
            EntryKind::Link => unpacking.link(&entry.path, contents),
            kind => unpacking.file(&entry.path, contents, kind == EntryKind::Executable),
        })?;
        unpacking.finish(destination, name)
    }

    /// The files below `folder`, without its links.
    pub fn files(&self, commit: &str, folder: &str) -> Result<Tree> {
        let mut entries = self.entries(commit, folder)?;
        entries.retain(|entry| entry.kind != EntryKind::Link);
        let mut tree = Tree::new();
        self.read(entries, |entry, contents| {
            let mut bytes = Vec::new();
            contents.read_to_end(&mut bytes).map_err(skillmark_git::failed)?;
            let is_executable = entry.kind == EntryKind::Executable;
            let path = paths::relative(&entry.path, Path::new(folder));
            tree.extend(path.map(|path| (path, TreeFile { bytes: bytes.into(), is_executable })));
            Ok(())
        })?;
        Ok(tree)
    }

    /// The files and links below `folder`, by their path from the root.
    pub fn entries(&self, commit: &str, folder: &str) -> Result<Vec<TreeEntry>> {
        let folder = format!(":(top,literal){folder}");
        let listing = self.git(&["ls-tree", "-r", "-l", "-z", commit, "--", &folder]).output()?;
        Ok(TreeEntry::all_in(&listing).filter(|it| it.kind != EntryKind::Submodule).collect())
    }

    pub fn unreachable(&self, complaint: &str) -> Error {
        tracing::warn!(source = %self.url, cause = %gist(complaint), "git failed");
        if let Some(cause) = DISK_FAULTS.into_iter().find(|fault| complaint.contains(fault)) {
            return Error::writing(&self.folder, &std::io::Error::other(cause));
        }
        let message = tr!("source-unreachable", source = self.url, cause = gist(complaint));
        let needs_access = ["Username", "Authentication", "Permission denied", "not found", "403"];
        let hint = if needs_access.iter().any(|sign| complaint.contains(sign)) {
            tr!("source-access-hint")
        } else {
            tr!("source-unreachable-hint")
        };
        Error::new(ErrorKind::Unreachable, message).with_hint(hint)
    }

    fn read(
        &self,
        entries: Vec<TreeEntry>,
        mut take: impl FnMut(&TreeEntry, &mut dyn std::io::Read) -> Result<()>,
    ) -> Result<()> {
        check_size(entries.iter().map(|entry| entry.size.unwrap_or_default()))?;
        let objects = entries.iter().map(|entry| entry.object.as_str());
        let mut blobs = Blobs::ask(|arguments| self.git(arguments), objects)?;
        for entry in &entries {
            let lacking = || {
                let path = self.folder.display().to_string();
                Error::invalid(tr!("source-cache-damaged", path = path))
            };
            blobs.next_with(|contents| take(entry, contents))?.ok_or_else(lacking)??;
        }
        Ok(())
    }

    fn fetch_tip(&self, refspec: &str) -> Result<Result<(), String>> {
        match self.fetch(&["--depth=1"], &[refspec])? {
            // A plain web server cannot leave history out.
            Err(complaint) if complaint.contains("does not support shallow") => {
                self.fetch(&[], &[refspec])
            }
            ended => Ok(ended),
        }
    }

    fn fetch(&self, options: &[&str], refspecs: &[&str]) -> Result<Result<(), String>> {
        let usual = ["fetch", "--quiet", "--no-tags", "--no-write-fetch-head"];
        let arguments = [&usual, options, &["--", self.url], refspecs].concat();
        Ok(self.online(&arguments).attempt()?.map(drop))
    }

    /// With a ref of its own, a commit stays known to be whole.
    fn keep(&self, name: &str) -> Result<Option<String>> {
        let Some(commit) = self.find(name)? else { return Ok(None) };
        self.git(&["update-ref", &format!("refs/skillmark/kept/{commit}"), &commit]).output()?;
        Ok(Some(commit))
    }
}

pub(crate) fn is_commit_id(text: &str) -> bool {
    (7..=64).contains(&text.len()) && text.bytes().all(|it| it.is_ascii_hexdigit())
}

/// Git's complaint on one line, without its standing advice.
pub(crate) fn gist(complaint: &str) -> String {
    let lines = complaint.lines().take_while(|line| !line.starts_with("Please make sure"));
    let lines = lines
        .filter(|line| !line.starts_with("hint:"))
        .map(|line| line.trim_start_matches("fatal:").trim_start_matches("error:").trim());
    lines.filter(|line| !line.is_empty()).take(6).collect::<Vec<_>>().join(" ")
}
