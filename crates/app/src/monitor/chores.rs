//! What the monitor does when nothing has changed, a slice at a time so that an edit never waits long.

use std::cell::Cell;
use std::time::{Duration, Instant};

use crate::changed::Unseen;
use crate::index::Unindexed;
use crate::library::{Entry, Shelf};
use crate::views::CoreEvent;
use crate::{App, Result};

const SLICE: Duration = Duration::from_millis(500);
/// Transcripts change with every message, so they are read on a timer and never watched.
const USAGE_EVERY: Duration = Duration::from_secs(10 * 60);

#[derive(Default)]
pub struct Chores {
    unseen: Vec<Unseen>,
    unindexed: Unindexed,
    /// The most of those that a scan has left, for the log.
    backlog: usize,
    /// `None` until the first scan.
    usage_due: Option<Instant>,
    reads_usage: bool,
    usage_changed: bool,
}

impl Chores {
    /// After a scan.
    pub fn plan(&mut self, app: &App, shelf: &Shelf) {
        let reads_usage = app.preferences().read_usage;
        if self.usage_due.is_none() {
            let pruned =
                app.index.prune_assessments().and_then(|()| app.forget_uninstalled(&shelf.entries));
            log(pruned.and_then(|()| app.clean_store()));
        }
        if self.usage_due.is_none() || reads_usage != self.reads_usage {
            (self.usage_due, self.reads_usage) = (Some(Instant::now()), reads_usage);
        }
        self.unseen = app.unseen(&shelf.entries);
        let unindexed = log(app.index.unindexed_bodies(&Vec::from_iter(&shelf.entries)));
        self.unindexed.replace(unindexed.unwrap_or_default());
        self.backlog = self.backlog.max(self.unindexed.len());
    }

    pub fn add_bodies(&mut self, app: &App, entries: &[&Entry]) {
        self.unindexed.add(log(app.index.unindexed_bodies(entries)).unwrap_or_default());
    }

    pub fn read_usage_next(&mut self) {
        self.usage_due = self.usage_due.map(|_| Instant::now());
    }

    pub fn due(&self) -> Option<Instant> {
        if self.unseen.is_empty() && self.unindexed.is_empty() {
            self.usage_due
        } else {
            Some(Instant::now())
        }
    }

    /// Returns whether the cards are now out of date.
    pub fn do_some(&mut self, app: &App) -> bool {
        let (began, ran_out) = (Instant::now(), Cell::new(false));
        let keep_going = || {
            ran_out.set(began.elapsed() >= SLICE);
            !ran_out.get()
        };
        if !self.unseen.is_empty() {
            if log(app.keep_copies(&mut self.unseen, keep_going)).is_none() {
                self.unseen.clear();
            }
        } else if self.usage_due.is_some_and(|due| due <= began) {
            let changed = log(app.read_usage(&keep_going));
            self.usage_changed |= changed == Some(true);
            if changed.is_none() || !ran_out.get() {
                self.usage_due = Some(Instant::now() + USAGE_EVERY);
                return std::mem::take(&mut self.usage_changed);
            }
        } else if !self.unindexed.is_empty() {
            log(app.index.index_some_bodies(&mut self.unindexed));
            if self.unindexed.is_empty() {
                app.monitor.emit(CoreEvent::SearchExtended);
                if let bodies @ 1.. = std::mem::take(&mut self.backlog) {
                    tracing::info!(bodies, "indexed");
                }
            }
        }
        false
    }
}

/// A chore that fails costs a nicety, never the cards.
fn log<T>(outcome: Result<T>) -> Option<T> {
    outcome.inspect_err(|error| tracing::warn!(%error, "background work failed")).ok()
}
