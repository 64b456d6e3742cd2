//! The app's end of a running monitor. With none running, every call does nothing.

use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex};

use super::Signal;
use crate::index::Index;
use crate::library::Library;
use crate::lock;
use crate::views::{CoreEvent, ScanProgress};

type Listener = Arc<dyn Fn(CoreEvent) + Send + Sync>;

#[derive(Default)]
pub struct Link {
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    connection: Option<(Sender<Signal>, Listener)>,
    progress: ScanProgress,
    /// A scan has been asked for and has not begun.
    requested: bool,
    /// `None` until the first scan has ended.
    library: Option<Arc<Library>>,
    /// The library predates one of the app's own changes.
    is_behind: bool,
    warning: Option<String>,
    index_generation: u32,
}

impl Link {
    pub(super) fn connect(&self, sender: Sender<Signal>, listener: Listener) {
        // Running from the start, so that an empty index is never taken for an empty library.
        let progress = ScanProgress { running: true, ..ScanProgress::default() };
        *lock(&self.state) =
            State { connection: Some((sender, listener)), progress, ..State::default() };
    }

    pub(super) fn disconnect(&self) {
        self.send(Signal::Stop);
        *lock(&self.state) = State::default();
    }

    pub fn is_connected(&self) -> bool {
        lock(&self.state).connection.is_some()
    }

    fn send(&self, signal: Signal) {
        if let Some((sender, _)) = &lock(&self.state).connection {
            let _ = sender.send(signal);
        }
    }

    /// The scan counts as running from now, so that a folder just added is never shown as empty.
    pub(super) fn request_scan(&self) {
        let mut state = lock(&self.state);
        state.requested = state.connection.is_some();
        state.progress.running |= state.requested;
        state.is_behind = true;
        drop(state);
        self.send(Signal::Rescan);
    }

    pub(super) fn begin_scan(&self) {
        lock(&self.state).requested = false;
    }

    /// Everything installed, as the cards show it.
    pub fn library(&self) -> Option<Arc<Library>> {
        lock(&self.state).library.clone()
    }

    /// As [`Self::library`], unless a scan that the app asked for has yet to end.
    pub fn settled_library(&self) -> Option<Arc<Library>> {
        let state = lock(&self.state);
        state.library.clone().filter(|_| !state.is_behind)
    }

    pub(super) fn lend(&self, library: Arc<Library>) {
        let mut state = lock(&self.state);
        state.library = state.connection.is_some().then_some(library);
    }

    pub(super) fn end_scan(&self) {
        let mut state = lock(&self.state);
        state.is_behind = state.requested;
    }

    pub fn emit(&self, event: CoreEvent) {
        // Unlocked first: a listener may call back into the app.
        let listener = lock(&self.state).connection.as_ref().map(|(_, listener)| listener.clone());
        if let Some(listener) = listener {
            listener(event);
        }
    }

    pub fn progress(&self) -> ScanProgress {
        lock(&self.state).progress
    }

    pub(super) fn report(&self, scan: ScanProgress) {
        let mut state = lock(&self.state);
        let scan = ScanProgress { running: scan.running || state.requested, ..scan };
        let before = std::mem::replace(&mut state.progress, scan);
        drop(state);
        if before != scan {
            self.emit(CoreEvent::ScanProgressed { scan });
        }
    }

    pub fn warning(&self) -> Option<String> {
        lock(&self.state).warning.clone()
    }

    pub(super) fn warn(&self, warning: Option<String>) {
        if std::mem::replace(&mut lock(&self.state).warning, warning.clone()) != warning {
            self.emit(CoreEvent::LibraryChanged);
        }
    }

    /// A query may be the first to find the index damaged, and leaves it empty.
    pub fn refill_if_rebuilt(&self, index: &Index) {
        let generation = index.generation();
        if std::mem::replace(&mut lock(&self.state).index_generation, generation) != generation {
            self.request_scan();
        }
    }
}
