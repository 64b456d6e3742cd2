//! The one API that the command line and the desktop app call, at the same time, on the same data.

pub mod audit;
pub mod authoring;
mod changed;
mod changing;
pub mod collection;
pub mod compare;
pub mod context;
pub mod contribute;
mod data;
mod diff;
mod disk;
mod error;
pub mod evals;
mod examples;
mod files;
pub mod forms;
pub mod gate;
mod goldens;
pub mod harden;
mod history;
mod inbox;
mod index;
pub mod install;
mod language;
mod library;
mod locate;
pub mod log;
mod monitor;
mod naming;
mod pages;
pub mod plans;
pub mod projects;
pub mod reports;
mod repository;
mod runtime;
mod scoring;
mod settings;
pub mod sources;
pub mod starting;
pub mod switching;
pub mod update;
pub mod usage;
pub mod views;

use std::collections::HashMap;
use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};

use jiff::Timestamp;
use skillmark_changes::Changes;

pub use changing::replanning;
use disk::folder_argument;
pub use error::{Error, Result};

pub use language::{LANGUAGE_VARIABLE, asked_language, chosen_language};
pub use monitor::Monitor;
pub use skillmark_changes::{Action, FileEffect, History, Operation, UndoPlan};
pub use skillmark_checks::{Explanation, Finding, Level, Score, Severity, rule_ids};
pub use skillmark_evidence::freshness::Verdict;
pub use skillmark_evidence::goldens::{ApprovalState, Golden};
pub use skillmark_evidence::results::Measurement;
pub use skillmark_messages::{
    Join, Language, clipped, inert_line, inert_text, language, set_language, tr,
};
pub use skillmark_platform::modes::create_private_folder;
pub use skillmark_skill::agents::{LoadState, Location};
pub use skillmark_skill::{Environment, Problem};

pub struct App {
    environment: Environment,
    data: data::DataFolder,
    changes: Changes,
    index: index::Index,
    pinned_now: Option<Timestamp>,
    /// Skills that [`App::locate`] found. They need not be in the index.
    located: Mutex<HashMap<String, library::Entry>>,
    monitor: monitor::Link,
    runs: evals::RunsState,
    sources: sources::SourcesState,
    updates: update::CheckState,
    contribution_stops: sources::Stops,
}

impl App {
    /// Each part of the data folder is opened when it is first needed.
    pub fn open(environment: Environment) -> Result<Self> {
        let data = data::DataFolder::find(&environment)?;
        let app = Self {
            pinned_now: pinned_now(&environment)?,
            changes: Changes::new(&data.path),
            index: index::Index::new(data.path.join("cache")),
            data,
            environment,
            located: Mutex::default(),
            monitor: monitor::Link::default(),
            runs: evals::RunsState::default(),
            sources: sources::SourcesState::default(),
            updates: update::CheckState::default(),
            contribution_stops: sources::Stops::default(),
        };
        app.recover();
        Ok(app)
    }

    pub fn data_folder(&self) -> &Path {
        &self.data.path
    }

    /// What is wrong with the data folder or the watcher. Skillmark works on regardless.
    pub fn warnings(&self) -> Vec<String> {
        let rebuilt = self.index.was_rebuilt().then(|| tr!("index-rebuilt"));
        self.data.problems().into_iter().chain(rebuilt).chain(self.monitor.warning()).collect()
    }

    fn now(&self) -> Timestamp {
        self.pinned_now.unwrap_or_else(Timestamp::now)
    }
}

fn pinned_now(environment: &Environment) -> Result<Option<Timestamp>> {
    let pinned = environment.get("SUPERSKILL_NOW").map(|now| now.to_string_lossy());
    let parsed = pinned.map(|now| {
        skillmark_evidence::time::parse(&now)
            .ok_or_else(|| Error::invalid(tr!("bad-now", text = &*now)))
    });
    parsed.transpose()
}

/// Everything behind our locks stays consistent if a holder panics, so poisoning is ignored.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn shown(path: &Path) -> String {
    path.display().to_string()
}
