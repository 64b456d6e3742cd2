//! Bringing a ledger up to date with the transcripts on disk.

use std::fs::{File, TryLockError};
use std::io;
use std::path::PathBuf;
use std::time::Duration;

use crate::dialects::Recogniser;
use crate::ledger::{Result, Tables};
use crate::lines::Lines;
use crate::transcript::Transcript;
use crate::{Dialect, Ledger};

/// So that a kill loses little, and others never wait long for the counts.
const BLOCKS_PER_COMMIT: u32 = 256;
const LOCK_RETRY: Duration = Duration::from_millis(25);

/// An agent whose transcripts can be read.
#[derive(Debug, Clone)]
pub struct Source {
    /// The id under which its uses are counted.
    pub agent: String,
    pub dialect: Dialect,
    /// The agent's own folder, such as `~/.codex`.
    pub home: PathBuf,
}

/// What came of an update.
#[derive(Debug, Default)]
pub struct Reading {
    /// The totals are not what they were.
    pub changed: bool,
    /// The transcripts whose uses are missing, or counted only in part.
    pub unreadable: Vec<(PathBuf, io::Error)>,
}

struct Update<'a> {
    tables: Tables,
    keep_going: &'a dyn Fn() -> bool,
    blocks_read: u32,
    unreadable: Vec<(PathBuf, io::Error)>,
}

enum Ending {
    Complete,
    Unreadable(io::Error),
    Stopped,
}

impl Ledger {
    /// Reads what is new.
    ///
    /// It returns soon after `keep_going` turns false, but not before it has got somewhere. The
    /// next call goes on from there.
    pub fn update(&self, sources: &[Source], keep_going: &dyn Fn() -> bool) -> Result<Reading> {
        if sources.iter().all(|source| source.transcripts().next().is_none()) {
            return Ok(Reading::default());
        }
        let Some(_lock) = self.lock(keep_going)? else { return Ok(Reading::default()) };
        match self.read_new(sources, keep_going) {
            // Nothing in a damaged file can be saved; the transcripts give most of it back.
            Err(error) if error.is_damage() => {
                self.forget()?;
                self.read_new(sources, keep_going)
            }
            outcome => outcome,
        }
    }

    fn lock(&self, keep_going: &dyn Fn() -> bool) -> Result<Option<File>> {
        let file = self.lock_file()?;
        loop {
            match file.try_lock() {
                Ok(()) => return Ok(Some(file)),
                Err(TryLockError::Error(error)) => return Err(error.into()),
                Err(TryLockError::WouldBlock) if keep_going() => std::thread::sleep(LOCK_RETRY),
                Err(TryLockError::WouldBlock) => return Ok(None),
            }
        }
    }

    fn read_new(&self, sources: &[Source], keep_going: &dyn Fn() -> bool) -> Result<Reading> {
        let mut update =
            Update { tables: self.create()?, keep_going, blocks_read: 0, unreadable: Vec::new() };
        let before = update.tables.totals()?;
        for source in sources {
            if matches!(update.read_source(source)?, Ending::Stopped) {
                break;
            }
        }
        update.tables.commit()?;
        Ok(Reading { changed: update.tables.totals()? != before, unreadable: update.unreadable })
    }
}

impl Source {
    pub(crate) fn transcripts(&self) -> impl Iterator<Item = Transcript> {
        self.dialect.folders(&self.home).into_iter().flat_map(|it| Transcript::all_in(&it))
    }
}

impl Update<'_> {
    fn read_source(&mut self, source: &Source) -> Result<Ending> {
        let recogniser = source.dialect.recogniser();
        let mut any_read = false;
        for transcript in source.transcripts() {
            match self.read(&transcript, &source.agent, &recogniser)? {
                Ending::Stopped => return Ok(Ending::Stopped),
                Ending::Complete => any_read = true,
                Ending::Unreadable(error) => self.unreadable.push((transcript.path, error)),
            }
        }
        if any_read {
            self.tables.mark_covered(&source.agent)?;
        }
        Ok(Ending::Complete)
    }

    fn read(
        &mut self,
        transcript: &Transcript,
        agent: &str,
        finder: &Recogniser,
    ) -> Result<Ending> {
        let earlier = self.tables.bookmark(transcript.key)?;
        if earlier.is_some_and(|it| it.reached_end && it.stamp == transcript.stamp) {
            return Ok(Ending::Complete);
        }
        if self.blocks_read > 0 && !(self.keep_going)() {
            return Ok(Ending::Stopped);
        }
        let resumed = earlier.filter(|earlier| transcript.continues(earlier));
        let start = resumed.map_or(0, |bookmark| bookmark.offset);
        let mut lines = match transcript.open_at(start) {
            Ok(reader) => Lines::new(reader),
            Err(error) => return Ok(Ending::Unreadable(error)),
        };
        if resumed.is_none() {
            self.tables.clear(transcript.key)?;
        }

        let ending = loop {
            // Stopping where no bookmark can be set would have every call start over.
            if !transcript.is_compressed && lines.finished_bytes > 0 && !(self.keep_going)() {
                break Ending::Stopped;
            }
            let mut uses = Vec::new();
            let has_more = lines.next_block(|line| uses.extend(finder.uses(line)));
            uses.iter().try_for_each(|found| self.tables.add_use(transcript.key, agent, found))?;
            self.blocks_read += 1;
            if self.blocks_read.is_multiple_of(BLOCKS_PER_COMMIT) {
                self.tables.commit()?;
            }
            match has_more {
                Ok(true) => {}
                Ok(false) => break Ending::Complete,
                Err(error) => break Ending::Unreadable(error),
            }
        };
        let offset = start + lines.finished_bytes as i64;
        if let Ok(bookmark) = transcript.bookmark(offset, matches!(ending, Ending::Complete)) {
            self.tables.set_bookmark(transcript.key, &bookmark)?;
        }
        Ok(ending)
    }
}
