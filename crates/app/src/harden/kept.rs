//! Where a hardening is kept: `harden/<id>/` in the data folder.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::path::PathBuf;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use skillmark_trials::harden::HardenLog;
use skillmark_trials::runner::{Halt, Provenance, create_dated_folder, is_locked};

use crate::data::DataFile;
use crate::{App, Error, Result, tr};

const FILE: &str = "harden.json";
/// Locked for as long as the loop runs.
const RUNNING: &str = "running";

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Hardening {
    pub started_at: Timestamp,
    /// Of the skill as it was at the start.
    pub provenance: Provenance,
    pub log: HardenLog,
    pub cost_usd: Option<f64>,
    /// The change that wrote its edits.
    pub operation: Option<u64>,
    pub is_discarded: bool,
    pub committed: Option<String>,
    pub commit_error: Option<String>,
}

pub(crate) struct Kept {
    pub id: String,
    folder: PathBuf,
    file: DataFile<Hardening>,
    _running: Option<File>,
}

impl App {
    pub(crate) fn begin_hardening(&self, provenance: Provenance) -> Result<Kept> {
        let (all, started_at) = (self.hardenings_folder(), self.now());
        let writing = |error| Error::writing(&all, &error);
        let id = create_dated_folder(&all, started_at).map_err(writing)?;
        let lock = File::create(all.join(&id).join(RUNNING)).map_err(writing)?;
        lock.lock().map_err(writing)?;
        let kept = Kept { _running: Some(lock), ..self.kept_at(&id) };
        kept.update(|it| *it = Hardening { started_at, provenance, ..Hardening::default() })?;
        Ok(kept)
    }

    pub(super) fn kept_hardening(&self, id: &str) -> Result<Kept> {
        let is_id = id.chars().all(|it| it.is_ascii_digit() || it == '-');
        let kept = Some(self.kept_at(id)).filter(|it| is_id && it.file.path.is_file());
        kept.ok_or_else(|| {
            Error::not_found(tr!("harden-unknown", id = id)).with_hint(tr!("harden-list-hint"))
        })
    }

    /// Newest first.
    pub(super) fn all_hardenings(&self) -> Vec<(Kept, Hardening)> {
        let folders = fs::read_dir(self.hardenings_folder()).into_iter().flatten().flatten();
        let kept = folders.filter_map(|it| self.kept_hardening(it.file_name().to_str()?).ok());
        let mut all: Vec<_> = kept.filter_map(|it| it.read().ok().map(|read| (it, read))).collect();
        all.sort_by_key(|(kept, it)| Reverse((it.started_at, kept.id.len(), kept.id.clone())));
        all
    }

    fn kept_at(&self, id: &str) -> Kept {
        let folder = self.hardenings_folder().join(id);
        Kept { id: id.to_owned(), file: DataFile::new(folder.join(FILE)), folder, _running: None }
    }

    fn hardenings_folder(&self) -> PathBuf {
        self.data.path.join("harden")
    }
}

impl Kept {
    pub fn runs_folder(&self) -> PathBuf {
        self.folder.join("runs")
    }

    /// A log with no outcome is that of a running loop.
    pub(super) fn read(&self) -> Result<Hardening> {
        // Asked first: a loop that ends in between has written its outcome by then.
        let is_running = is_locked(&self.folder.join(RUNNING));
        let mut hardening = self.file.read()?;
        // One that was killed never wrote it.
        if hardening.log.outcome.is_none() && !is_running {
            hardening.log.end(Err(Halt::Interrupted));
        }
        Ok(hardening)
    }

    pub fn save(&self, log: &HardenLog, cost_usd: Option<f64>) -> Result<()> {
        self.update(|it| (it.log, it.cost_usd) = (log.clone(), cost_usd))
    }

    pub(super) fn update(&self, change: impl FnOnce(&mut Hardening)) -> Result<()> {
        self.file.update(|hardening| {
            change(hardening);
            Ok(())
        })
    }
}
