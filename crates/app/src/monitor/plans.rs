//! Follows the added projects' runs on a thread of its own, so that no scan of skills delays it.

use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use super::Signal;
use super::watches::Watches;
use crate::App;
use crate::plans::Lookout;

/// One write is several events, and this is how long the rest are waited for.
const SETTLE: Duration = Duration::from_millis(60);
/// A network drive may send no events.
const LOOK_WHEN_WATCHING: Duration = Duration::from_secs(30);
const LOOK_WHEN_POLLING: Duration = Duration::from_secs(2);
/// Adding one sends a signal.
const LOOK_WITHOUT_PROJECTS: Duration = Duration::from_secs(24 * 60 * 60);

pub(super) fn run(app: &App, sender: Sender<Signal>, signals: &Receiver<Signal>) {
    let (mut lookout, mut watches) = (Lookout::default(), Watches::new(sender));
    loop {
        lookout.look(app).into_iter().for_each(|event| app.monitor.emit(event));
        // What changed before a new watch was set sent no event.
        let pause = match (watches.follow(&lookout.folders()), watches.are_working()) {
            (true, _) => SETTLE,
            _ if app.data.settings.read_or_default().folders.is_empty() => LOOK_WITHOUT_PROJECTS,
            (_, true) => LOOK_WHEN_WATCHING,
            _ => LOOK_WHEN_POLLING,
        };
        let mut until = Instant::now() + pause;
        while let Some(left) = until.checked_duration_since(Instant::now()) {
            let matters = match signals.recv_timeout(left) {
                Ok(Signal::Stop) | Err(RecvTimeoutError::Disconnected) => return,
                Err(RecvTimeoutError::Timeout) => break,
                Ok(Signal::Rescan) => true,
                Ok(Signal::Shelved(_) | Signal::Scanned(_)) => false,
                Ok(Signal::Disk(Ok(event))) if !event.need_rescan() => {
                    watches.forget_moved(&event);
                    event.paths.iter().any(|path| lookout.cares_about(path))
                }
                Ok(Signal::Disk(_)) => {
                    watches.forget_all();
                    true
                }
            };
            if matters {
                until = until.min(Instant::now() + SETTLE);
            }
        }
    }
}
