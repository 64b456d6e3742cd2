//! Bringing a ledger up to date with the transcripts on disk.

use std::fs::{File, TryLockError};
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

struct Update<'a> {
    tables: Tables,
    keep_going: &'a dyn Fn() -> bool,
    blocks_read: u32,
}

#[derive(Clone, Copy, PartialEq)]
enum Ending {
    Complete,
    Unreadable,
    Stopped,
}

impl Ledger {
    /// Reads what is new, and says whether the totals changed.
    ///
    /// It returns soon after `keep_going` turns false; the next call goes on from there.
    pub fn update(&self, sources: &[Source], keep_going: &dyn Fn() -> bool) -> Result<bool> {
        if sources.iter().all(|source| source.transcripts().next().is_none()) {
            return Ok(false);
        }
        let Some(_lock) = self.lock(keep_going)? else { return Ok(false) };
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

    fn read_new(&self, sources: &[Source], keep_going: &dyn Fn() -> bool) -> Result<bool> {
        let mut update = Update { tables: self.create()?, keep_going, blocks_read: 0 };
        let before = update.tables.totals()?;
        for source in sources {
            if update.read_source(source)? == Ending::Stopped {
                break;
            }
        }
        update.tables.commit()?;
        Ok(update.tables.totals()? != before)
    }
}

impl Source {
    fn transcripts(&self) -> impl Iterator<Item = Transcript> {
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
                ending => any_read |= ending == Ending::Complete,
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
        let resumed = earlier.filter(|earlier| transcript.continues(earlier));
        let start = resumed.map_or(0, |bookmark| bookmark.offset);
        let Ok(mut lines) = transcript.open_at(start).map(Lines::new) else {
            return Ok(Ending::Unreadable);
        };
        if resumed.is_none() {
            self.tables.clear(transcript.key)?;
        }

        let ending = loop {
            if !(self.keep_going)() {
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
                Err(_) => break Ending::Unreadable,
            }
        };
        let offset = start + lines.finished_bytes as i64;
        if let Ok(bookmark) = transcript.bookmark(offset, ending == Ending::Complete) {
            self.tables.set_bookmark(transcript.key, &bookmark)?;
        }
        Ok(ending)
    }
}
