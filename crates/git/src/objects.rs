//! A commit's files as they were committed: no attribute, filter or line-end setting applies.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek};
use std::path::{Component, PathBuf};

use skillmark_platform::names;

use crate::{Git, Result, failed, path_from, records};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct TreeEntry {
    pub path: PathBuf,
    pub object: String,
    pub kind: EntryKind,
    /// Known if the listing was asked for with `-l`.
    pub size: Option<u64>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum EntryKind {
    File,
    Executable,
    Link,
    Submodule,
}

impl TreeEntry {
    /// Reads what `git ls-tree -r -z` printed. A path that would leave the tree is passed over.
    pub fn all_in(listing: &[u8]) -> impl Iterator<Item = Self> {
        records(listing).filter_map(Self::read)
    }

    /// Reads `<mode> <type> <object>[ <size>]\t<path>`.
    fn read(record: &[u8]) -> Option<Self> {
        let (about, path) = record.split_at(record.iter().position(|&byte| byte == b'\t')?);
        let mut about = str::from_utf8(about).ok()?.split_whitespace();
        let kind = match about.next()? {
            "100755" => EntryKind::Executable,
            "120000" => EntryKind::Link,
            "160000" => EntryKind::Submodule,
            _ => EntryKind::File,
        };
        let object = about.nth(1)?.to_owned();
        let size = about.next().and_then(|size| size.parse().ok());
        let path = path_from(&path[1..]);
        let is_name = |part| matches!(part, Component::Normal(name) if names::is_plain(name));
        let stays_inside = path.components().all(is_name);
        stays_inside.then_some(Self { path, object, kind, size })
    }
}

/// The contents of objects, in the order in which they were asked for.
pub struct Blobs(BufReader<File>);

impl Blobs {
    /// `run` makes a run of git in the repository from its arguments.
    pub fn ask<'a>(
        run: impl FnOnce(&[&str]) -> Git,
        objects: impl Iterator<Item = &'a str>,
    ) -> Result<Self> {
        let list: String = objects.flat_map(|object| [object, "\n"]).collect();
        // In a file, as the answer may be large.
        let mut answer = tempfile::tempfile().map_err(failed)?;
        let git = run(&["cat-file", "--batch", "--buffer"]).reading(list.as_bytes())?;
        git.writing(answer.try_clone().map_err(failed)?).output()?;
        answer.rewind().map_err(failed)?;
        Ok(Self(BufReader::new(answer)))
    }

    /// Gives the next object to `take`. `None` if the repository lacks it.
    pub fn next_with<T>(&mut self, take: impl FnOnce(&mut dyn Read) -> T) -> Result<Option<T>> {
        let mut header = String::new();
        self.0.read_line(&mut header).map_err(failed)?;
        let Some(size) = header.split_whitespace().nth(2).and_then(|size| size.parse().ok()) else {
            return Ok(None);
        };
        let mut contents = self.0.by_ref().take(size);
        let taken = take(&mut contents);
        io::copy(&mut contents, &mut io::sink()).map_err(failed)?;
        self.0.skip_until(b'\n').map_err(failed)?;
        Ok(Some(taken))
    }
}
