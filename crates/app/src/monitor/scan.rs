//! One look at everything installed. It has threads of its own, which give way to the window, so
//! edits reach the cards meanwhile.

use std::sync::mpsc::Sender;
use std::time::Instant;

use rayon::ThreadPoolBuilder;

use super::Signal;
use super::stock::Stock;
use crate::App;
use crate::library::{Library, Scope, Shelf};
use crate::views::ScanProgress;

/// Skills for each core between two reports of progress. At a report the cores wait for each other.
const STEP: usize = 250;
/// Cards appear as the scan goes. Making them takes at most one part in this many of its time.
const SHELVING_SHARE: u32 = 40;

pub(super) fn run(app: &App, worker: &Sender<Signal>) {
    let scan = || take_stock(app, worker);
    let pool = ThreadPoolBuilder::new()
        .start_handler(|_| skillmark_platform::processes::give_way())
        .build();
    if let Some(stock) = pool.map_or_else(|_| scan(), |pool| pool.install(scan)) {
        let _ = worker.send(Signal::Scanned(Box::new(stock)));
    }
}

/// `None` if the monitor has stopped.
fn take_stock(app: &App, worker: &Sender<Signal>) -> Option<Stock> {
    let began = Instant::now();
    let mut library = Library::from_index(app, &Scope::installed());
    let skills = library.assessments.len();
    let mut new_first = Vec::from_iter(0..skills);
    new_first.sort_by_key(|&skill| library.assessments[skill].is_some());
    let (mut done, mut read, mut shelved, mut shelve_at) = (0, 0, 0, began);
    for step in new_first.chunks(STEP * rayon::current_num_threads()) {
        if !app.monitor.is_connected() {
            return None;
        }
        read += library.verify(app, step);
        done += step.len();
        // A rescan that finds nothing new shows no progress bar.
        if done < skills && (read > 0 || app.monitor.progress().running) {
            app.monitor.report(ScanProgress {
                running: true,
                done: done as u32,
                total: skills as u32,
            });
        }
        if done < skills && read > shelved && Instant::now() >= shelve_at {
            let shelving = Instant::now();
            worker.send(Signal::Shelved(Box::new(Shelf::of(app, &library)))).ok()?;
            (shelved, shelve_at) = (read, shelving + SHELVING_SHARE * shelving.elapsed());
        }
    }
    if read > 0 {
        tracing::info!(skills, read, milliseconds = began.elapsed().as_millis(), "scanned");
    }
    Some(Stock::of(app, library))
}
