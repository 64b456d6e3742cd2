//! The operating system's watches.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::mpsc::Sender;

use notify::event::ModifyKind;
use notify::{
    Config, ErrorKind, Event, EventKind, EventKindMask, PathOp, RecommendedWatcher, Watcher,
};

use super::Signal;

pub struct Watches {
    /// `None` once the system has refused: the monitor polls instead.
    watcher: Option<RecommendedWatcher>,
    watched: BTreeSet<PathBuf>,
}

impl Watches {
    pub fn new(signals: Sender<Signal>) -> Self {
        // By default opening a file is an event too, and every scan would cause the next.
        let config = Config::default().with_event_kinds(EventKindMask::CORE);
        let forward = move |event| drop(signals.send(Signal::Disk(event)));
        let watcher = RecommendedWatcher::new(forward, config);
        let watcher =
            watcher.inspect_err(|error| tracing::warn!(%error, "cannot watch files")).ok();
        Self { watcher, watched: BTreeSet::new() }
    }

    pub fn are_working(&self) -> bool {
        self.watcher.is_some()
    }

    /// Watches exactly `wanted`, and returns whether any watch is new.
    pub fn follow(&mut self, wanted: &BTreeSet<PathBuf>) -> bool {
        let unwatch = self.watched.difference(wanted).map(PathOp::unwatch).collect();
        let watch: Vec<_> =
            wanted.difference(&self.watched).map(PathOp::watch_non_recursive).collect();
        let any_new = !watch.is_empty();
        self.apply(unwatch);
        self.apply(watch);
        self.watched.clone_from(wanted);
        any_new && self.are_working()
    }

    /// A watch stays with a folder that is moved or deleted, not with its path.
    pub fn forget_moved(&mut self, event: &Event) {
        use EventKind::{Create, Modify, Remove};
        if matches!(event.kind, Create(_) | Remove(_) | Modify(ModifyKind::Name(_))) {
            event.paths.iter().for_each(|path| self.forget_under(path));
        }
    }

    fn forget_under(&mut self, folder: &Path) {
        let below =
            self.watched.range(folder.to_owned()..).take_while(|path| path.starts_with(folder));
        let below: Vec<_> = below.cloned().collect();
        for path in &below {
            self.watched.remove(path);
        }
        self.apply(below.into_iter().map(PathOp::unwatch).collect());
    }

    pub fn forget_all(&mut self) {
        self.follow(&BTreeSet::new());
    }

    fn apply(&mut self, mut operations: Vec<PathOp>) {
        while let Some(watcher) = self.watcher.as_mut().filter(|_| !operations.is_empty()) {
            let Err(error) = watcher.update_paths(operations) else { return };
            if matches!(error.source.kind, ErrorKind::MaxFilesWatch) {
                // Dropping the watcher gives other programs their share of the limit back.
                self.watcher = None;
            }
            // Any other failure is a folder that has gone or is unreadable, which the scan reports.
            operations = error.remaining;
        }
    }
}
