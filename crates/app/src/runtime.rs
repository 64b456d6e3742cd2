//! Running async work from this crate, whose API blocks.

use skillmark_trials::runner::Stop;

use crate::views::ErrorCode;
use crate::{Error, Result, tr};

/// Runs `work` on this thread. `None` if it was stopped, which drops it and all that it spawned.
pub fn drive<T>(stop: &Stop, work: impl Future<Output = T>) -> Result<Option<T>> {
    block_on(unless_stopped(stop, work))
}

pub async fn unless_stopped<T>(stop: &Stop, work: impl Future<Output = T>) -> Option<T> {
    tokio::select! {
        biased;
        () = stop.requested() => None,
        done = work => Some(done),
    }
}

pub fn block_on<T>(work: impl Future<Output = T>) -> Result<T> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    let failed = |error: std::io::Error| {
        Error::new(ErrorCode::Io, tr!("run-cannot-start", cause = error.to_string()))
    };
    Ok(runtime.map_err(failed)?.block_on(work))
}
