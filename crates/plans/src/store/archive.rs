//! Closed runs.

use std::fs;
use std::path::PathBuf;

use jiff::Timestamp;

use super::{Store, read_run};
use crate::{Error, Result, Run};

/// Leaves room for the stamp within any file system's limit on a name.
const LONGEST_SLUG: usize = 200;

impl Store {
    pub fn archive_folder(&self) -> PathBuf {
        self.folder().join("archive")
    }

    /// Moves the run to the archive as it is, readable or not, and returns its new path.
    pub fn close(&self) -> Result<PathBuf> {
        let _lock = self.lock()?;
        if !self.is_live() {
            return Err(Error::no_run(&self.tree));
        }
        let target = self.free_archive_path()?;
        fs::rename(self.file(), &target).map_err(Error::writing(&target))?;
        self.stop_forwarding();
        Ok(target)
    }

    pub(super) fn copy_to_archive(&self) -> Result<PathBuf> {
        let (file, target) = (self.file(), self.free_archive_path()?);
        // A link keeps the time of the last write, which is when the run ended.
        let copied = fs::hard_link(&file, &target).or_else(|_| fs::copy(&file, &target).map(drop));
        copied.map_err(Error::writing(&target))?;
        Ok(target)
    }

    /// The closed runs' file names, the latest start first.
    pub fn archived(&self) -> Vec<String> {
        let entries = fs::read_dir(self.archive_folder()).into_iter().flatten().flatten();
        let names = entries.filter_map(|entry| entry.file_name().into_string().ok());
        let mut names: Vec<_> = names.filter(|name| name.ends_with(".json")).collect();
        names.sort_by_cached_key(|name| {
            let stem = name.trim_end_matches(".json").to_owned();
            std::cmp::Reverse((name.starts_with(|it: char| it.is_ascii_digit()), stem))
        });
        names
    }

    /// `name` is one of [`Self::archived`].
    pub fn read_archived(&self, name: &str) -> Result<Run> {
        read_run(&self.archive_folder().join(name))
    }

    /// When a closed run was last written. Closing leaves no time of its own.
    pub fn end_of_archived(&self, name: &str, run: &Run) -> Option<Timestamp> {
        let modified = || self.archive_folder().join(name).metadata().ok()?.modified().ok();
        run.updated().or_else(|| modified()?.try_into().ok())
    }

    fn free_archive_path(&self) -> Result<PathBuf> {
        let folder = self.archive_folder();
        fs::create_dir_all(&folder).map_err(Error::writing(&folder))?;
        let stem = stem(self.read().ok().as_ref());
        let path = |count: usize| match count {
            1 => folder.join(format!("{stem}.json")),
            _ => folder.join(format!("{stem}-{count}.json")),
        };
        Ok(path(1 + (1..).take_while(|count| path(*count).symlink_metadata().is_ok()).count()))
    }
}

fn stem(run: Option<&Run>) -> String {
    let field = |key| run.and_then(|run| run.text(key));
    let mut stamp = field("started").unwrap_or_default().to_owned();
    stamp.retain(|it| it.is_ascii_digit() || it == 'T' || it == 'Z');
    let is_kept = |it: &u8| it.is_ascii_alphanumeric() || b"._-".contains(it);
    let topic = field("topic").unwrap_or("run").as_bytes();
    let stretches = topic.chunk_by(|one, next| is_kept(one) == is_kept(next));
    let slug = stretches.flat_map(|it| if is_kept(&it[0]) { it } else { b"-" }).take(LONGEST_SLUG);
    let stamp = if stamp.is_empty() { "unknown" } else { &stamp };
    format!("{stamp:.32}-{}", slug.map(|it| char::from(*it)).collect::<String>())
}
