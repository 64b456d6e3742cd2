//! Runs that the window starts. Each has a thread, and they take turns.

use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};

use skillmark_trials::runner::Stop;

use super::hosts::SearchPath;
use super::prepare::PreparedRun;
use super::{ResumeOptions, RunConsent, RunEstimate, RunJob, RunLimits, RunProgress, RunRequest};
use crate::runtime::drive;
use crate::views::CoreEvent;
use crate::{App, Error, Result, lock, tr};

#[derive(Default)]
pub(crate) struct RunsState {
    jobs: Mutex<Jobs>,
    /// Given out in the order asked for.
    turn: tokio::sync::Mutex<()>,
    pub(super) search_path: Mutex<SearchPath>,
}

#[derive(Default)]
struct Jobs {
    all: Vec<Job>,
    last_id: u32,
}

struct Job {
    view: RunJob,
    stop: Stop,
    thread: Option<JoinHandle<()>>,
}

impl App {
    pub fn estimate_run(&self, request: &RunRequest) -> Result<RunEstimate> {
        Ok(self.prepare_run(request)?.estimate)
    }

    pub fn estimate_resume(&self, run: &str, limits: RunLimits) -> Result<RunEstimate> {
        Ok(self.prepare_resume_of(run, limits)?.estimate)
    }

    /// Returns the job's id at once. It refuses if the estimate is no longer the one agreed to.
    pub fn start_run(self: &Arc<Self>, request: &RunRequest, consent: &RunConsent) -> Result<u32> {
        self.start_job(self.prepare_run(request)?, consent)
    }

    pub fn resume_run(
        self: &Arc<Self>,
        run: &str,
        limits: RunLimits,
        consent: &RunConsent,
    ) -> Result<u32> {
        self.start_job(self.prepare_resume_of(run, limits)?, consent)
    }

    /// Oldest first.
    pub fn run_jobs(&self) -> Vec<RunJob> {
        lock(&self.runs.jobs).all.iter().map(|job| job.view.clone()).collect()
    }

    pub fn stop_job(&self, id: u32) -> Result<()> {
        self.with_job(id, |job| job.stop.request())
    }

    /// Forgets a job that has ended. Its runs stay.
    pub fn dismiss_job(&self, id: u32) -> Result<()> {
        if self.with_job(id, |job| job.view.report.is_none() && job.view.error.is_none())? {
            return Err(Error::refused(tr!("run-job-running")));
        }
        lock(&self.runs.jobs).all.retain(|job| job.view.id != id);
        self.monitor.emit(CoreEvent::RunsChanged);
        Ok(())
    }

    /// Returns once every agent has been ended. Call it before quitting.
    pub fn stop_all_jobs(&self) {
        let stop = |job: &mut Job| {
            job.stop.request();
            job.thread.take()
        };
        let threads: Vec<_> = lock(&self.runs.jobs).all.iter_mut().filter_map(stop).collect();
        threads.into_iter().for_each(|thread| drop(thread.join()));
    }

    fn prepare_resume_of(&self, run: &str, limits: RunLimits) -> Result<PreparedRun> {
        let options = ResumeOptions { limits, ..ResumeOptions::default() };
        self.prepare_resume(&self.run_folder(run)?, None, &options)
    }

    pub(crate) fn start_job(
        self: &Arc<Self>,
        prepared: PreparedRun,
        consent: &RunConsent,
    ) -> Result<u32> {
        if prepared.estimate.token != consent.token {
            return Err(Error::changed(tr!("run-estimate-changed")));
        }
        if prepared.has_commands() && !consent.allow_commands {
            return Err(Error::refused(tr!("run-commands-refused")));
        }
        let mut jobs = lock(&self.runs.jobs);
        jobs.last_id += 1;
        let (id, estimate, stop) = (jobs.last_id, prepared.estimate.clone(), Stop::default());
        let (app, its_stop) = (self.clone(), stop.clone());
        let thread = Some(thread::spawn(move || app.work_on(id, prepared, &its_stop)));
        let view = RunJob { id, estimate, progress: None, report: None, error: None };
        jobs.all.push(Job { view, stop, thread });
        drop(jobs);
        self.monitor.emit(CoreEvent::RunsChanged);
        Ok(id)
    }

    fn work_on(&self, id: u32, prepared: PreparedRun, stop: &Stop) {
        let on_progress = |progress: &RunProgress| {
            let _ = self.with_job(id, |job| job.view.progress = Some(progress.clone()));
            self.monitor.emit(CoreEvent::RunsChanged);
        };
        // A job that is stopped while it waits goes on without a turn, and starts nothing.
        let ended = drive(stop, self.runs.turn.lock())
            .and_then(|_turn| self.execute_run(prepared, stop, &on_progress));
        let _ = self.with_job(id, |job| match ended {
            Ok(report) => job.view.report = Some(report),
            Err(error) => job.view.error = Some(error.into()),
        });
        self.monitor.emit(CoreEvent::RunsChanged);
    }

    fn with_job<R>(&self, id: u32, act: impl FnOnce(&mut Job) -> R) -> Result<R> {
        let mut jobs = lock(&self.runs.jobs);
        let job = jobs.all.iter_mut().find(|job| job.view.id == id);
        job.map(act).ok_or_else(|| Error::not_found(tr!("run-job-unknown")))
    }
}
