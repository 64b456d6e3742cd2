//! Drafting that the window starts. It goes on when the window closes.

use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};

use serde::Serialize;
use skillmark_trials::runner::Stop;
use ts_rs::TS;

use super::drafts::{DraftReport, DraftRequest};
use crate::views::{CoreEvent, UiError};
use crate::{App, Error, Result, lock, tr};

#[derive(Debug, Clone, Default, Serialize, TS)]
#[ts(export)]
pub struct DraftJob {
    pub done: u32,
    pub total: u32,
    /// One of these two is set when it has ended.
    pub report: Option<DraftReport>,
    pub error: Option<UiError>,
}

/// Holds one job at a time.
#[derive(Default)]
pub struct Drafting(Mutex<Option<Started>>);

struct Started {
    job: DraftJob,
    stop: Stop,
    thread: Option<JoinHandle<()>>,
}

impl Drafting {
    pub fn start(self: &Arc<Self>, app: Arc<App>, request: DraftRequest) -> Result<()> {
        let mut current = lock(&self.0);
        if current.as_ref().is_some_and(Started::is_at_work) {
            return Err(Error::refused(tr!("draft-job-busy")));
        }
        let stop = Stop::default();
        let (drafting, its_stop) = (self.clone(), stop.clone());
        let thread = Some(thread::spawn(move || drafting.work(&app, &request, &its_stop)));
        *current = Some(Started { job: DraftJob::default(), stop, thread });
        Ok(())
    }

    pub fn job(&self) -> Option<DraftJob> {
        lock(&self.0).as_ref().map(|started| started.job.clone())
    }

    /// Returns once its agents have been ended.
    pub fn stop(&self) {
        let thread = lock(&self.0).as_mut().and_then(|started| {
            started.stop.request();
            started.thread.take()
        });
        drop(thread.map(JoinHandle::join));
    }

    /// Forgets a job that has ended. Its proposals stay.
    pub fn dismiss(&self) {
        lock(&self.0).take_if(|started| !started.is_at_work());
    }

    fn work(&self, app: &App, request: &DraftRequest, stop: &Stop) {
        let ended = app.draft_cases(request, stop, |done, total| {
            self.note(app, |job| (job.done, job.total) = (done, total));
        });
        self.note(app, |job| match ended {
            Ok(report) => job.report = Some(report),
            Err(error) => job.error = Some(error.into()),
        });
    }

    fn note(&self, app: &App, change: impl FnOnce(&mut DraftJob)) {
        if let Some(started) = lock(&self.0).as_mut() {
            change(&mut started.job);
        }
        app.monitor.emit(CoreEvent::RunsChanged);
    }
}

impl Started {
    fn is_at_work(&self) -> bool {
        self.job.report.is_none() && self.job.error.is_none()
    }
}
