//! Task evals with the skill and without it, and making a golden of an answer.

use std::path::Path;

use serde::{Deserialize, Serialize};
use skillmark_trials::kinds::tasks::{CaseNotRun, GOLDEN_INPUTS, Tasks};
use skillmark_trials::runner::Archive;
use ts_rs::TS;

use super::{Candidate, Kind, Plan, TrialPage};
use crate::forms::{CaseSaved, GoldenDraft, free_id, write_golden};
use crate::{App, Error, Result, tr};

pub(super) const USUAL_REPEAT: u32 = 3;

#[derive(Debug, Clone, Default, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct TaskOptions {}

impl Kind for TaskOptions {
    type Design = Tasks;

    fn plan(&self, candidate: &Candidate) -> Result<Plan<Tasks>> {
        let Candidate { skill, evidence, host, repeat, .. } = candidate;
        Ok(match Tasks::design(skill, evidence, *host, repeat.unwrap_or(USUAL_REPEAT)) {
            Ok(tasks) => {
                let not_run = tasks.not_run.iter().map(CaseNotRun::sentence);
                let notes = not_run.chain(tasks.notes.clone()).collect();
                Plan::ready(tasks).with_notes(notes)
            }
            Err(reason) => Plan::not_measurable(reason),
        })
    }
}

impl App {
    /// Saves a task trial's prompt, fixtures and work as a golden, which is not approved.
    pub fn propose_golden(&self, run: &str, number: u32) -> Result<CaseSaved> {
        self.propose_golden_at(&self.run_folder(run)?, number)
    }

    /// For the command line, which may name any run's folder.
    pub fn propose_golden_at(&self, folder: &Path, number: u32) -> Result<CaseSaved> {
        let TrialPage { trial, prompt, observation } = self.trial_at(folder, number)?;
        let archive = Archive::read(folder)?;
        let tasks = serde_json::from_value::<Tasks>(archive.design()?).ok();
        let tasks = tasks.filter(|_| observation.failure().is_none());
        let tasks = tasks.ok_or_else(|| Error::refused(tr!("propose-not-a-task")))?;
        let output = observation.work();
        if output.is_empty() {
            return Err(Error::refused(tr!("propose-no-answer")));
        }

        let skill = self.locate(Path::new(&archive.meta.provenance.skill_path))?;
        let mut bench = self.workbench(&skill)?;
        let id = free_id(bench.skill(), "g");
        let file =
            write_golden(&mut bench, &GoldenDraft { id: id.clone(), input: prompt, output })?;
        for fixture in tasks.fixtures(&trial.slot).map_err(Error::invalid)? {
            bench.create(
                &format!("{file}/{GOLDEN_INPUTS}{}", fixture.path),
                fixture.bytes.to_vec(),
            )?;
        }
        let summary = tr!("form-golden-added", id = &id, name = bench.skill().name());
        Ok(CaseSaved { id, file, applied: self.commit(&bench, "add-golden", summary)? })
    }
}
