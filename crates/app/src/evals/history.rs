//! Past runs: the list, one run's trials, and one trial's transcript.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;
use skillmark_skill::paths;
use skillmark_trials::Experiment;
use skillmark_trials::kinds::behaviour::Behaviour;
use skillmark_trials::kinds::gain::Gain;
use skillmark_trials::kinds::tasks::Tasks;
use skillmark_trials::runner::{Archive, ArchiveError, Meta, Row, RunOutcome, Transcript};

use super::kinds::{restore, typed_summary};
use super::{RunInfo, RunPage, RunState, TrialPage, TrialRow, foreign_archives};
use crate::library::id_of;
use crate::views::ErrorCode;
use crate::{App, Error, Result, disk, shown, tr};

/// The runs in the data folder, newest first. One that cannot be read is left out.
pub(super) struct Archives(Vec<(PathBuf, Meta)>);

impl Archives {
    pub fn of_skill(&self, real_folder: &str) -> Vec<Archive> {
        self.matching(|meta| meta.provenance.skill_path == real_folder)
    }

    fn matching(&self, wanted: impl Fn(&Meta) -> bool) -> Vec<Archive> {
        let found = self.0.iter().filter(|(_, meta)| wanted(meta));
        found.filter_map(|(folder, _)| Archive::read(folder).ok()).collect()
    }
}

impl App {
    /// One skill's runs, or with `None` every run in the data folder. Newest first.
    pub fn runs(&self, skill: Option<&str>) -> Result<Vec<RunInfo>> {
        let entry = skill.map(|id| self.entry(id)).transpose()?;
        let archives = match &entry {
            Some(entry) => self.archives().of_skill(&entry.card.path),
            None => self.archives().matching(|_| true),
        };
        let mut runs: Vec<_> = archives.iter().map(|it| RunInfo::of(it, it.is_running())).collect();
        runs.extend(entry.iter().flat_map(foreign_archives::runs));
        let started =
            |run: &RunInfo| run.started_at.as_deref().and_then(skillmark_evidence::time::parse);
        runs.sort_by_key(|run| std::cmp::Reverse(started(run)));
        Ok(runs)
    }

    pub fn run_page(&self, run: &str) -> Result<RunPage> {
        match foreign_archives::split_id(run) {
            Some((skill, name)) => foreign_archives::page(&self.entry(skill)?, name),
            None => self.run_page_at(&self.run_folder(run)?),
        }
    }

    pub fn trial(&self, run: &str, number: u32) -> Result<TrialPage> {
        self.trial_at(&self.run_folder(run)?, number)
    }

    /// For the command line, which may name any folder.
    pub fn run_page_at(&self, folder: &Path) -> Result<RunPage> {
        foreign_archives::refuse(folder)?;
        let archive = Archive::read(folder)?;
        Ok(RunPage {
            run: RunInfo::of(&archive, archive.is_running()),
            summary: summary(&archive).and_then(|it| typed_summary(&archive.meta.kind, it)),
            trials: trials(&archive),
        })
    }

    pub fn trial_at(&self, folder: &Path, number: u32) -> Result<TrialPage> {
        let archive = Archive::read(folder)?;
        let trial = trials(&archive).into_iter().find(|trial| trial.number == number);
        let trial = trial.ok_or_else(|| Error::not_found(tr!("run-no-trial", number = number)))?;
        let Transcript { prompt, observation } = archive.transcript(number)?;
        Ok(TrialPage { trial, prompt, observation })
    }

    /// The folder of a run that is named by its folder or by its id.
    pub fn locate_run(&self, run: &Path) -> Result<PathBuf> {
        if Archive::is_at(run) {
            return disk::absolute(run);
        }
        self.run_folder(&run.to_string_lossy())
    }

    pub(crate) fn run_folder(&self, id: &str) -> Result<PathBuf> {
        let is_plain =
            !id.is_empty() && id.chars().all(|it| it.is_ascii_alphanumeric() || it == '-');
        let folder = Some(self.runs_folder().join(id)).filter(|it| is_plain && Archive::is_at(it));
        let unknown = || Error::not_found(tr!("run-unknown", run = id));
        folder.ok_or_else(|| unknown().with_hint(tr!("run-unknown-hint")))
    }

    pub(super) fn runs_folder(&self) -> PathBuf {
        self.data.path.join("runs")
    }

    pub(super) fn archives(&self) -> Archives {
        Archives(metas_in(&self.runs_folder()))
    }

    /// Newest first.
    pub(crate) fn run_metas(&self) -> Vec<Meta> {
        self.archives().0.into_iter().map(|(_, meta)| meta).collect()
    }
}

/// The archives in a folder, newest first.
pub(crate) fn metas_in(folder: &Path) -> Vec<(PathBuf, Meta)> {
    let folders = subfolders(folder).into_iter();
    let mut found: Vec<_> =
        folders.filter_map(|it| Archive::read_meta(&it).ok().map(|meta| (it, meta))).collect();
    found.sort_by_key(|(_, it)| (it.started_at, it.run_id.len(), it.run_id.clone()));
    found.reverse();
    found
}

pub(super) fn subfolders(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let folders = entries.filter(|entry| entry.file_type().is_ok_and(|it| it.is_dir()));
    let mut folders: Vec<_> = folders.map(|entry| entry.path()).collect();
    folders.sort();
    folders
}

impl RunInfo {
    pub(super) fn of(archive: &Archive, is_running: bool) -> Self {
        let (meta, counted) = (&archive.meta, archive.counted());
        let valid = counted.len() as u32;
        let state = match (meta.finished_at, meta.stopped_at) {
            _ if is_running => RunState::Running,
            (Some(_), _) if valid < meta.planned => RunState::Incomplete,
            (Some(_), _) => RunState::Finished,
            (None, Some(_)) => RunState::Stopped,
            (None, None) => RunState::Interrupted,
        };
        let own = || archive.rows.iter().filter(|row| row.trial.reused_from.is_none());
        let cost = |row: &Row| row.trial.cost_usd.or(row.trial.failure.as_ref().map(|_| 0.0));
        let has_cost = own().any(|row| row.trial.cost_usd.is_some());
        Self {
            id: paths::file_name(&archive.folder),
            skill: id_of(Path::new(&meta.provenance.skill_path)),
            name: meta.provenance.skill.clone(),
            kind: meta.kind.clone(),
            folder: shown(&archive.folder),
            agent: meta.provenance.agent.clone(),
            model_resolved: meta.model_resolved.clone(),
            started_at: Some(format!("{:.3}", meta.started_at)),
            shard: meta.shard,
            planned: meta.planned,
            reused: counted.iter().filter(|row| row.trial.reused_from.is_some()).count() as u32,
            errors: own().filter(|row| row.trial.failure.is_some()).count() as u32,
            cost_usd: own().map(cost).sum::<Option<f64>>().filter(|_| has_cost),
            outcome: meta.outcome.as_ref().map(RunOutcome::translated),
            reason: meta.stopped_reason.clone(),
            advice: meta.stopped_advice.clone(),
            notes: meta.notes.clone(),
            can_resume: !matches!(state, RunState::Running | RunState::Finished),
            is_imported: false,
            state,
            valid,
        }
    }
}

/// A summary that holds sentences is made again, in the reader's language.
fn summary(archive: &Archive) -> Option<Value> {
    let stored = archive.summary()?;
    let reworded = || restore(archive).ok()?.conclude(&archive.counted()).ok();
    let has_sentences = [Tasks::KIND, Gain::KIND, Behaviour::KIND].contains(&&*archive.meta.kind);
    let reworded = has_sentences.then(reworded).flatten();
    Some(reworded.map_or(stored, |conclusion| conclusion.summary))
}

fn trials(archive: &Archive) -> Vec<TrialRow> {
    let counted: HashSet<_> = archive.counted().iter().map(|row| row.trial.number).collect();
    let listed = |Row { slot, fields, trial }: Row| TrialRow {
        number: trial.number,
        counts: counted.contains(&trial.number),
        failure: trial.failure,
        judgement: fields,
        duration_ms: trial.duration_ms,
        tokens: trial.tokens,
        reused_from: trial.reused_from,
        slot,
    };
    archive.rows.iter().cloned().map(listed).collect()
}

impl From<ArchiveError> for Error {
    fn from(error: ArchiveError) -> Self {
        let code = match error {
            ArchiveError::Io(..) | ArchiveError::Unwritable(..) => ErrorCode::Io,
            ArchiveError::Refused(_) => ErrorCode::Refused,
        };
        Self::new(code, error.to_string())
    }
}
