//! The monitor's loop: wait for something to happen, let it settle, and bring the index up to date.

use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use super::Signal;
use super::alerts::Alerts;
use super::chores::Chores;
use super::interest::{Interest, Work};
use super::watches::Watches;
use crate::index::Published;
use crate::library::{Library, Scope, Shelf};
use crate::views::{CoreEvent, ScanProgress};
use crate::{App, tr};

/// Saving a file is several events; they are over when none has come for this long.
const SETTLE: Duration = Duration::from_millis(80);
const LONGEST_SETTLE: Duration = Duration::from_secs(1);
/// Time alone can lower a level, and a network drive may send no events.
const RESCAN_WHEN_WATCHING: Duration = Duration::from_secs(60 * 60);
const RESCAN_WHEN_POLLING: Duration = Duration::from_secs(5);
/// Skills between two reports of progress.
const STEP: usize = 250;

pub(super) fn run(app: &App, sender: Sender<Signal>, signals: &Receiver<Signal>) {
    let mut worker = Worker {
        app,
        library: None,
        interest: Interest::default(),
        watches: Watches::new(sender),
        published: Published::default(),
        alerts: Alerts::load(app),
        chores: Chores::default(),
        next_rescan: Instant::now(),
    };
    worker.rescan();
    while let Some(work) = worker.wait(signals) {
        // More work may be more of the same burst.
        if worker.alerts.is_overdue() || (work.is_empty() && worker.alerts.is_due()) {
            worker.alerts.tell(app);
        }
        if work.rescan || Instant::now() >= worker.next_rescan {
            worker.rescan();
        } else if !work.is_empty() {
            worker.refresh(work);
        } else if worker.chores.do_some(app) {
            worker.refresh(Work::default());
        }
    }
}

struct Worker<'a> {
    app: &'a App,
    library: Option<Library>,
    interest: Interest,
    watches: Watches,
    published: Published,
    alerts: Alerts,
    chores: Chores,
    next_rescan: Instant,
}

impl Worker<'_> {
    /// Blocks until there is work or a timer is due. `None` means stop.
    fn wait(&mut self, signals: &Receiver<Signal>) -> Option<Work> {
        let timers = [self.chores.due(), self.alerts.due()].into_iter().flatten();
        let mut until = timers.fold(self.next_rescan, Instant::min);
        let (mut work, mut latest) = (Work::default(), None);
        loop {
            let matters = match signals
                .recv_timeout(until.saturating_duration_since(Instant::now()))
            {
                Ok(Signal::Stop) | Err(RecvTimeoutError::Disconnected) => return None,
                Err(RecvTimeoutError::Timeout) => return Some(work),
                Ok(Signal::Disk(Ok(event))) if !event.need_rescan() => self.note(&event, &mut work),
                Ok(Signal::Disk(_)) => {
                    // Events were lost, so any watch may be on a folder that has gone.
                    self.watches.forget_all();
                    work.rescan = true;
                    true
                }
                Ok(Signal::Rescan) => {
                    self.chores.read_usage_next();
                    work.rescan = true;
                    true
                }
            };
            let now = Instant::now();
            if matters {
                until = (now + SETTLE).min(*latest.get_or_insert(now + LONGEST_SETTLE));
            }
            if latest.is_some_and(|latest| now >= latest) {
                return Some(work);
            }
        }
    }

    /// Adds what an event calls for to `work`, and returns whether that is anything.
    fn note(&mut self, event: &notify::Event, work: &mut Work) -> bool {
        self.watches.forget_moved(event);
        let mut called_for = Work::default();
        for path in &event.paths {
            self.interest.note(path, &mut called_for);
            if *path == self.app.data.settings.path {
                self.app.monitor.emit(CoreEvent::SettingsChanged);
            }
        }
        let matters = !called_for.is_empty();
        work.rescan |= called_for.rescan;
        work.suites |= called_for.suites;
        work.skills.extend(called_for.skills);
        matters
    }

    fn rescan(&mut self) {
        let (app, began) = (self.app, Instant::now());
        app.monitor.begin_scan();
        let mut library = Library::from_index(app, &Scope::installed());
        let all: Vec<_> = (0..library.assessments.len()).collect();
        let (mut done, mut unpublished, mut publish_at) = (0, 0, began);
        for step in all.chunks(STEP) {
            if !app.monitor.is_connected() {
                return;
            }
            unpublished += library.verify(app, step);
            done += step.len();
            // A rescan that finds nothing new shows no progress bar.
            if done < all.len() && (unpublished > 0 || app.monitor.progress().running) {
                app.monitor.report(ScanProgress {
                    running: true,
                    done: done as u32,
                    total: all.len() as u32,
                });
            }
            if done < all.len() && unpublished > 0 && Instant::now() >= publish_at {
                let publishing = Instant::now();
                self.publish(&Shelf::of(app, &library));
                // Cards appear as the scan goes, for at most a fifth of its time.
                (unpublished, publish_at) = (0, Instant::now() + 4 * publishing.elapsed());
            }
        }
        self.conclude(&library);
        let needs_second_look = self.watch(&library);
        self.library = Some(library);

        let working = self.watches.are_working();
        app.monitor.warn((!working).then(|| tr!("watch-limit")));
        let pause = if working {
            RESCAN_WHEN_WATCHING
        } else {
            RESCAN_WHEN_POLLING.max(10 * began.elapsed())
        };
        self.next_rescan = Instant::now() + if needs_second_look { Duration::ZERO } else { pause };
        if !needs_second_look {
            app.monitor.report(ScanProgress::default());
        }
    }

    /// Looks again at a few skills, and at the eval suites.
    fn refresh(&mut self, work: Work) {
        let Some(mut library) = self.library.take() else { return };
        let skills: Vec<_> = work.skills.into_iter().collect();
        let reach = |library: &Library| {
            let elsewhere = skills
                .iter()
                .map(|&index| library.assessments[index].as_ref().map(|it| it.elsewhere.clone()));
            let inputs = library.suites.iter().map(|suite| suite.check.inputs.clone());
            (elsewhere.collect::<Vec<_>>(), inputs.collect::<Vec<_>>())
        };
        let before = reach(&library);
        library.verify(self.app, &skills);
        library.check_suites(self.app);
        self.conclude(&library);
        if reach(&library) != before && self.watch(&library) {
            self.next_rescan = Instant::now();
        }
        self.library = Some(library);
    }

    /// Returns whether any watch is new: what changed there before it was set sent no event.
    fn watch(&mut self, library: &Library) -> bool {
        self.interest = Interest::of(self.app, library);
        self.watches.follow(&self.interest.folders)
    }

    fn conclude(&mut self, library: &Library) {
        let shelf = Shelf::of(self.app, library);
        self.alerts.observe(self.app, library, &shelf);
        self.publish(&shelf);
        self.chores.plan(self.app, &shelf);
    }

    fn publish(&mut self, shelf: &Shelf) {
        let index = &self.app.index;
        let mut published = index.publish(shelf, &mut self.published);
        if !self.published.is_current(index) {
            published = index.publish(shelf, &mut self.published);
        }
        match published {
            Ok(false) => {}
            Ok(true) => self.app.monitor.emit(CoreEvent::LibraryChanged),
            Err(error) => tracing::error!(%error, "the cards were not updated"),
        }
    }
}
