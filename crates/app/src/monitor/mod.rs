//! Keeps the index true while the desktop app runs, and says when a result goes stale.

mod alerts;
mod chores;
mod interest;
mod link;
mod plans;
mod scan;
mod stock;
#[cfg(test)]
mod tests;
mod watches;
mod worker;

use std::sync::{Arc, mpsc};
use std::thread::{self, JoinHandle};

use crate::App;
use crate::library::Shelf;
use crate::views::CoreEvent;
pub use link::Link;

/// Scans, then watches, on threads of its own until it is dropped.
pub struct Monitor {
    app: Arc<App>,
    to_plans: mpsc::Sender<Signal>,
    threads: Vec<JoinHandle<()>>,
}

enum Signal {
    Disk(notify::Result<notify::Event>),
    Rescan,
    /// The cards so far, from a scan that is still reading.
    Shelved(Box<Shelf>),
    Scanned(Box<stock::Stock>),
    Stop,
}

impl Monitor {
    /// `listener` hears of changes on disk and of the app's own actions, from any thread.
    pub fn start(app: Arc<App>, listener: impl Fn(CoreEvent) + Send + Sync + 'static) -> Self {
        let (sender, signals) = mpsc::channel();
        let (to_plans, plan_signals) = mpsc::channel();
        let projects_changed = to_plans.clone();
        let listener = move |event| {
            if event == CoreEvent::SettingsChanged {
                let _ = projects_changed.send(Signal::Rescan);
            }
            listener(event);
        };
        app.monitor.connect(sender.clone(), Arc::new(listener));
        let shared = app.clone();
        let skills = thread::spawn(move || worker::run(&shared, &sender, &signals));
        let (shared, sender) = (app.clone(), to_plans.clone());
        let plans = thread::spawn(move || plans::run(&shared, sender, &plan_signals));
        Self { app, to_plans, threads: vec![skills, plans] }
    }
}

impl Drop for Monitor {
    fn drop(&mut self) {
        self.app.monitor.disconnect();
        let _ = self.to_plans.send(Signal::Stop);
        for thread in self.threads.drain(..) {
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
