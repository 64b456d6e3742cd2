//! The files of a skill, from their metadata alone.

use std::fs::{self, Metadata};
use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};
use skillmark_messages::tr;
use skillmark_platform::files::identity;
use skillmark_platform::modes::is_executable;

use crate::names::{is_junk, is_tool_folder};
use crate::{limits, paths};

/// Every file below a folder, links followed, without tool folders and junk.
#[derive(Debug, Clone, Default)]
pub struct Listing {
    pub dir: PathBuf,
    /// Sorted by path.
    pub files: Vec<ListedFile>,
    /// Sorted, without the folder itself.
    pub folders: Vec<String>,
    /// The real targets of the links that were followed.
    pub link_targets: Vec<PathBuf>,
    /// Those that lead out of the folder, each as its relative path and its real target.
    pub outside_links: Vec<(String, PathBuf)>,
    pub gaps: Vec<Gap>,
    /// The tool folders and junk that were passed over.
    pub skipped: Vec<String>,
}

#[derive(Debug, Clone)]
pub struct ListedFile {
    /// Relative, with `/` separators.
    pub path: String,
    /// Where to open it; unlike `path`, exact for a name that is not UTF-8.
    pub on_disk: PathBuf,
    pub size: u64,
    pub is_link: bool,
    pub is_executable: bool,
    /// Nanoseconds since 1970.
    pub modified: i128,
    /// What changes when a file is replaced by one of the same size and time.
    identity: [i64; 3],
}

/// A part of the folder that was not listed or not read.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Gap {
    /// Relative; empty for the folder itself.
    pub path: String,
    pub kind: GapKind,
    pub message: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum GapKind {
    /// A dangling link, a loop, a pipe or a device: there is no content to miss.
    NoContent,
    Unreadable,
    OverLimit,
}

impl Listing {
    pub fn of(dir: &Path) -> Self {
        let mut listing = Self { dir: dir.to_owned(), ..Self::default() };
        listing.add_folder(dir, "");
        listing.files.sort_unstable_by(|a, b| a.path.cmp(&b.path));
        listing.folders.sort_unstable();
        listing
    }

    /// Changes whenever a file's size, times or inode do, as in git's index.
    pub fn stamp(&self) -> String {
        let mut hasher = Sha256::new();
        for file in &self.files {
            hasher.update(&file.path);
            hasher.update([0, u8::from(file.is_link)]);
            hasher.update(file.size.to_le_bytes());
            hasher.update(file.modified.to_le_bytes());
            file.identity.iter().for_each(|part| hasher.update(part.to_le_bytes()));
        }
        for name in self.folders.iter().chain(self.gaps.iter().flat_map(|g| [&g.path, &g.message]))
        {
            hasher.update(name);
            hasher.update([0]);
        }
        hex::encode(hasher.finalize())
    }

    /// The newest file's time, in nanoseconds since 1970.
    pub fn modified(&self) -> i128 {
        self.files.iter().map(|file| file.modified).max().unwrap_or(0)
    }

    fn add_folder(&mut self, folder: &Path, path: &str) {
        let entries = fs::read_dir(folder).and_then(Iterator::collect::<Result<Vec<_>, _>>);
        let mut entries = match entries {
            Ok(entries) => entries,
            Err(error) => return self.unreadable(path, &error),
        };
        // Files first, so that the file limit never costs `SKILL.md` its place.
        entries.sort_by_cached_key(|entry| {
            let name = entry.file_name();
            (name != crate::names::SKILL_MD, entry.file_type().is_ok_and(|t| t.is_dir()), name)
        });
        for entry in entries {
            let name = entry.file_name();
            let name = name.to_string_lossy();
            let path = if path.is_empty() { name.to_string() } else { format!("{path}/{name}") };
            if is_junk(&name) || is_tool_folder(&name) {
                self.skipped.push(path);
                continue;
            }
            if self.files.len().max(self.folders.len()) >= limits::FILES_IN_SKILL {
                return self.over_file_limit();
            }
            match entry.metadata() {
                Ok(metadata) if metadata.is_symlink() => self.add_link(entry.path(), path),
                Ok(metadata) => self.add(entry.path(), path, &metadata, false),
                Err(error) => self.unreadable(&path, &error),
            }
        }
    }

    fn add_link(&mut self, link: PathBuf, path: String) {
        let followed = paths::real(&link).and_then(|target| Ok((fs::metadata(&target)?, target)));
        let (metadata, target) = match followed {
            Ok(followed) => followed,
            Err(error) => return self.gap(&path, GapKind::NoContent, broken_link(&link, &error)),
        };
        if metadata.is_dir() {
            let mut above = link.ancestors().skip(1).take_while(|up| up.starts_with(&self.dir));
            if above.any(|up| paths::real(up).is_ok_and(|up| up.starts_with(&target))) {
                return self.gap(&path, GapKind::NoContent, tr!("link-loop"));
            }
        }
        if !paths::real(&self.dir).is_ok_and(|dir| target.starts_with(dir)) {
            self.outside_links.push((path.clone(), target.clone()));
        }
        self.link_targets.push(target);
        self.add(link, path, &metadata, true);
    }

    fn add(&mut self, on_disk: PathBuf, path: String, metadata: &Metadata, is_link: bool) {
        if metadata.is_dir() {
            self.folders.push(path.clone());
            self.add_folder(&on_disk, &path);
        } else if metadata.is_file() {
            let since_1970 = metadata
                .modified()
                .ok()
                .and_then(|time| time.duration_since(std::time::UNIX_EPOCH).ok());
            let modified = since_1970.map_or(0, |duration| duration.as_nanos() as i128);
            let (size, identity) = (metadata.len(), identity(metadata));
            let is_executable = is_executable(metadata);
            let file =
                ListedFile { path, on_disk, size, is_link, is_executable, modified, identity };
            self.files.push(file);
        } else {
            self.gap(&path, GapKind::NoContent, tr!("not-a-regular-file"));
        }
    }

    fn over_file_limit(&mut self) {
        if !self.gaps.iter().any(|gap| gap.kind == GapKind::OverLimit) {
            self.gap("", GapKind::OverLimit, tr!("limit-files", limit = limits::FILES_IN_SKILL));
        }
    }

    fn unreadable(&mut self, path: &str, error: &std::io::Error) {
        self.gap(path, GapKind::Unreadable, tr!("cannot-read", cause = error.to_string()));
    }

    fn gap(&mut self, path: &str, kind: GapKind, message: String) {
        self.gaps.push(Gap { path: path.to_owned(), kind, message });
    }
}

/// Why a link could not be followed.
pub(crate) fn broken_link(link: &Path, error: &std::io::Error) -> String {
    let target = fs::read_link(link).unwrap_or_default().display().to_string();
    if error.kind() == std::io::ErrorKind::NotFound {
        tr!("link-dangling", target = target)
    } else {
        tr!("link-unusable", target = target, cause = error.to_string())
    }
}
