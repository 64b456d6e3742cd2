//! Keeps the index true while the desktop app runs, and says when a result goes stale.

mod alerts;
mod chores;
mod interest;
mod link;
mod watches;
mod worker;

use std::sync::{Arc, mpsc};
use std::thread::{self, JoinHandle};

use crate::App;
use crate::views::CoreEvent;
pub use link::Link;

/// Scans, then watches, on a thread of its own until it is dropped.
pub struct Monitor {
    app: Arc<App>,
    thread: Option<JoinHandle<()>>,
}

enum Signal {
    Disk(notify::Result<notify::Event>),
    Rescan,
    Stop,
}

impl Monitor {
    /// `listener` hears of changes on disk and of the app's own actions, from any thread.
    pub fn start(app: Arc<App>, listener: impl Fn(CoreEvent) + Send + Sync + 'static) -> Self {
        let (sender, signals) = mpsc::channel();
        app.monitor.connect(sender.clone(), Arc::new(listener));
        let shared = app.clone();
        let thread = thread::spawn(move || worker::run(&shared, sender, &signals));
        Self { app, thread: Some(thread) }
    }
}

impl Drop for Monitor {
    fn drop(&mut self) {
        self.app.monitor.disconnect();
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}

impl App {
    /// Asks a running [`Monitor`] to look at everything again.
    pub fn rescan(&self) {
        self.monitor.request_scan();
    }
}
