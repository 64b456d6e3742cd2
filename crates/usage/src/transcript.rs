//! One transcript on disk, and finding one's place in it again.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use walkdir::{DirEntry, WalkDir};

use crate::fingerprint;

/// Deep enough for the subagents of a workflow.
const DEEPEST: usize = 8;
/// How much of each end of what was read must be unchanged for reading to go on from there.
const SAMPLE: u64 = 1024;

pub(crate) struct Transcript {
    pub path: PathBuf,
    /// Stands for its path, which names the user's project.
    pub key: i64,
    pub stamp: Stamp,
    pub is_compressed: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Stamp {
    pub size: i64,
    /// In nanoseconds since 1970.
    pub modified: i64,
}

/// How far a transcript was read.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Bookmark {
    pub stamp: Stamp,
    /// Where the first unfinished line begins.
    pub offset: i64,
    /// The fingerprint of both ends of what comes before `offset`.
    pub sample: i64,
    pub reached_end: bool,
}

impl Transcript {
    /// Regular files only: a pipe would never end.
    pub fn all_in(folder: &Path) -> impl Iterator<Item = Self> + use<> {
        let entries = WalkDir::new(folder).max_depth(DEEPEST).follow_links(true).into_iter();
        entries.flatten().filter(|entry| entry.file_type().is_file()).filter_map(Self::of)
    }

    fn of(entry: DirEntry) -> Option<Self> {
        let name = entry.file_name().as_encoded_bytes();
        let is_compressed = name.ends_with(b".jsonl.zst");
        if !is_compressed && !name.ends_with(b".jsonl") {
            return None;
        }
        let metadata = entry.metadata().ok().filter(|metadata| metadata.len() > 0)?;
        let age = metadata.modified().ok()?.duration_since(UNIX_EPOCH).unwrap_or_default();
        Some(Self {
            key: fingerprint([entry.path().as_os_str().as_encoded_bytes()]),
            stamp: Stamp { size: metadata.len() as i64, modified: age.as_nanos() as i64 },
            path: entry.into_path(),
            is_compressed,
        })
    }

    /// Whether all that has happened since `earlier` is that lines were added.
    pub fn continues(&self, earlier: &Bookmark) -> bool {
        let has_grown = self.stamp.size > earlier.stamp.size && !self.is_compressed;
        (has_grown || self.stamp == earlier.stamp)
            && self.sample(earlier.offset).is_ok_and(|sample| sample == earlier.sample)
    }

    pub fn open_at(&self, offset: i64) -> io::Result<Box<dyn Read>> {
        let mut file = File::open(&self.path)?;
        if self.is_compressed {
            return Ok(Box::new(zstd::Decoder::new(file)?));
        }
        file.seek(SeekFrom::Start(offset as u64))?;
        Ok(Box::new(file))
    }

    pub fn bookmark(&self, offset: i64, reached_end: bool) -> io::Result<Bookmark> {
        // A compressed file can only be read from its start.
        let offset = if self.is_compressed { 0 } else { offset };
        Ok(Bookmark { stamp: self.stamp, offset, sample: self.sample(offset)?, reached_end })
    }

    fn sample(&self, offset: i64) -> io::Result<i64> {
        let mut file = File::open(&self.path)?;
        let length = SAMPLE.min(offset as u64);
        let (mut first, mut last) = (vec![0; length as usize], vec![0; length as usize]);
        file.read_exact(&mut first)?;
        file.seek(SeekFrom::Start(offset as u64 - length))?;
        file.read_exact(&mut last)?;
        Ok(fingerprint([first, last]))
    }
}
