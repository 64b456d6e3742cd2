//! The monitor's loop: wait for something to happen, let it settle, and bring the index up to date.

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::alerts::Alerts;
use super::chores::Chores;
use super::interest::Work;
use super::stock::Stock;
use super::watches::Watches;
use super::{Signal, scan};
use crate::index::Published;
use crate::library::{Entry, Shelf};
use crate::views::{CoreEvent, ScanProgress};
use crate::{App, tr};

/// Saving a file is several events; they are over when none has come for this long.
const SETTLE: Duration = Duration::from_millis(80);
const LONGEST_SETTLE: Duration = Duration::from_secs(1);
/// Time alone can lower a level, and a network drive may send no events.
const RESCAN_WHEN_WATCHING: Duration = Duration::from_secs(60 * 60);
const RESCAN_WHEN_POLLING: Duration = Duration::from_secs(5);
/// Polling rests this many times as long as it scans.
const POLLING_REST: u32 = 20;
const LARGE_LIBRARY: u32 = 5000;
const WINDOW_OPENING: Duration = Duration::from_secs(2);

pub(super) fn run(app: &App, sender: &Sender<Signal>, signals: &Receiver<Signal>) {
    let mut worker = Worker {
        app,
        stock: None,
        scan: None,
        next_scan: Instant::now() + head_start(app),
        watches: Watches::new(sender.clone()),
        published: Published::default(),
        alerts: Alerts::load(app),
        chores: Chores::default(),
    };
    thread::scope(|threads| {
        loop {
            if worker.scan.is_none() && Instant::now() >= worker.next_scan {
                worker.begin_scan();
                threads.spawn(|| scan::run(app, sender));
            }
            let Some(work) = worker.wait(signals) else { return };
            worker.carry_out(&work);
        }
    });
}

/// The index can show a large library at once, while its scan would take every core for seconds.
fn head_start(app: &App) -> Duration {
    let is_large = app.index.groups().is_ok_and(|groups| groups.counts.all > LARGE_LIBRARY);
    if is_large { WINDOW_OPENING } else { Duration::ZERO }
}

struct Worker<'a> {
    app: &'a App,
    /// `None` until the first scan has ended.
    stock: Option<Stock>,
    scan: Option<Scan>,
    next_scan: Instant,
    watches: Watches,
    published: Published,
    alerts: Alerts,
    chores: Chores,
}

/// A scan that is under way.
struct Scan {
    began: Instant,
    /// What has moved since. The scan may have passed it already.
    moved: HashSet<PathBuf>,
    /// Some card is newer than the scan's.
    is_overtaken: bool,
}

impl Worker<'_> {
    /// Blocks until there is work, a scan has ended or a timer is due. `None` means stop.
    fn wait(&mut self, signals: &Receiver<Signal>) -> Option<Work> {
        let (mut work, mut until, mut latest) = (Work::default(), self.next_timer(), None);
        loop {
            let more = match signals.recv_timeout(until.saturating_duration_since(Instant::now())) {
                Ok(Signal::Stop) | Err(RecvTimeoutError::Disconnected) => return None,
                Err(RecvTimeoutError::Timeout) => return Some(work),
                Ok(Signal::Disk(Ok(event))) if !event.need_rescan() => self.note(event),
                Ok(Signal::Disk(_)) => {
                    // Events were lost, so any watch may be on a folder that has gone.
                    self.watches.forget_all();
                    Work::RESCAN
                }
                Ok(Signal::Rescan) => {
                    self.chores.read_usage_next();
                    Work::RESCAN
                }
                Ok(Signal::Shelved(shelf)) => {
                    self.show_so_far(&shelf);
                    Work::default()
                }
                Ok(Signal::Scanned(stock)) => {
                    // The skills in `work` are numbered by the old stock; their paths are kept.
                    self.end_scan(*stock);
                    return Some(Work { rescan: work.rescan, ..Work::default() });
                }
            };
            let now = Instant::now();
            if !more.is_empty() {
                until = (now + SETTLE).min(*latest.get_or_insert(now + LONGEST_SETTLE));
            }
            work.add(more);
            if latest.is_some_and(|latest| now >= latest) {
                return Some(work);
            }
        }
    }

    fn next_timer(&self) -> Instant {
        let when_idle = [Some(self.next_scan), self.alerts.due()];
        let when_idle = when_idle.into_iter().flatten().filter(|_| self.scan.is_none());
        let timers = when_idle.chain(self.chores.due());
        timers.fold(Instant::now() + RESCAN_WHEN_WATCHING, Instant::min)
    }

    /// What an event calls for.
    fn note(&mut self, event: notify::Event) -> Work {
        self.watches.forget_moved(&event);
        if event.paths.contains(&self.app.data.settings.path) {
            self.app.monitor.emit(CoreEvent::SettingsChanged);
        }
        let work = self.stock.as_ref().map(|stock| stock.interest.work_for(&event.paths));
        if let Some(scan) = &mut self.scan {
            scan.moved.extend(event.paths);
        }
        work.unwrap_or_default()
    }

    /// Edited skills come first, also when a scan is to follow.
    fn carry_out(&mut self, work: &Work) {
        // More work, or a scan, may bring more of the same burst.
        let is_quiet = work.is_empty() && self.scan.is_none() && Instant::now() < self.next_scan;
        if self.alerts.is_overdue() || (is_quiet && self.alerts.is_due()) {
            self.alerts.tell(self.app);
        }
        if work.suites || !work.skills.is_empty() {
            self.refresh(work);
        }
        if work.rescan || (work.is_empty() && self.chores.do_some(self.app)) {
            self.next_scan = Instant::now();
        }
    }

    fn refresh(&mut self, work: &Work) {
        let (app, Some(mut stock)) = (self.app, self.stock.take()) else { return };
        let renewal = stock.renew(app, work);
        let entries: Vec<_> = renewal.entries.iter().map(|&at| &stock.shelf.entries[at]).collect();
        app.monitor.lend(stock.library.clone());
        if self.publish(&stock.shelf, Some(&entries)) {
            app.monitor.emit(CoreEvent::LibraryChanged);
        }
        self.alerts.observe(app, &stock.library, &stock.shelf);
        self.chores.add_bodies(app, &entries);
        if renewal.needs_scan {
            self.next_scan = Instant::now();
        }
        if let Some(scan) = &mut self.scan {
            scan.is_overtaken = true;
        }
        self.stock = Some(stock);
    }

    fn begin_scan(&mut self) {
        let began = Instant::now();
        self.app.monitor.begin_scan();
        self.scan = Some(Scan { began, moved: HashSet::new(), is_overtaken: false });
        self.next_scan = began + RESCAN_WHEN_WATCHING;
    }

    fn show_so_far(&mut self, shelf: &Shelf) {
        if self.scan.as_ref().is_some_and(|scan| !scan.is_overtaken) && self.publish(shelf, None) {
            self.app.monitor.emit(CoreEvent::LibraryChanged);
        }
    }

    fn end_scan(&mut self, mut stock: Stock) {
        let (app, Some(Scan { began, moved, .. })) = (self.app, self.scan.take()) else { return };
        let missed = stock.interest.work_for(&moved);
        let is_outdated =
            !missed.is_empty() && (stock.renew(app, &missed).needs_scan || missed.rescan);
        app.monitor.lend(stock.library.clone());
        app.monitor.end_scan();
        if self.publish(&stock.shelf, None) {
            app.monitor.emit(CoreEvent::LibraryChanged);
        }
        if self.stock.is_none() {
            tracing::info!(cards = stock.shelf.entries.len(), "published");
        }
        self.alerts.observe(app, &stock.library, &stock.shelf);
        self.chores.plan(app, &stock.shelf);

        // What changed before a new watch was set sent no event.
        let needs_second_look = self.watches.follow(&stock.interest.folders);
        let is_polling = !self.watches.are_working();
        app.monitor.warn(is_polling.then(|| tr!("watch-limit")));
        let now = &stock.library.survey.settings;
        let earlier = self.stock.as_ref().map(|it| &it.library.survey.settings);
        if is_polling
            && earlier
                .is_some_and(|it| it.folders != now.folders || it.preferences != now.preferences)
        {
            app.monitor.emit(CoreEvent::SettingsChanged);
        }
        self.stock = Some(stock);
        if needs_second_look || is_outdated {
            self.next_scan = Instant::now();
        } else if is_polling {
            let rest = RESCAN_WHEN_POLLING.max(POLLING_REST * began.elapsed());
            self.next_scan = self.next_scan.min(Instant::now() + rest);
        }
        if !needs_second_look {
            app.monitor.report(ScanProgress::default());
        }
    }

    /// Returns whether anything changed. `only` names the entries that can have.
    fn publish(&mut self, shelf: &Shelf, only: Option<&[&Entry]>) -> bool {
        let (index, published) = (&self.app.index, &mut self.published);
        let mut outcome = match only {
            Some(entries) => index.publish_only(shelf, entries, published),
            None => index.publish(shelf, published),
        };
        if !published.is_current(index) {
            outcome = index.publish(shelf, published);
        }
        outcome.unwrap_or_else(|error| {
            tracing::error!(%error, "the cards were not updated");
            // The next change has everything compared again.
            *published = Published::default();
            false
        })
    }
}
