//! The end of a run: its summary and its record, or why it has neither.

use jiff::Timestamp;
use serde_json::{Value, json};
use skillmark_evidence::results::headline_translations;
use skillmark_trials::runner::{Archive, Conclusion, Design, Halt, Meta, OpenArchive, RunOutcome};

use super::kinds::typed_summary;
use super::records::Record;
use super::{RunEnding, RunInfo, SkillRun, suite};
use crate::{App, Error, Result, tr};

impl App {
    pub(super) fn close_run(
        &self,
        mut result: SkillRun,
        mut archive: OpenArchive,
        design: &dyn Design,
        halt: Option<Halt>,
    ) -> Result<(SkillRun, RunEnding)> {
        let (owed, now) = (archive.owed(design).len() as u32, self.now());
        let is_whole = halt.is_none() && archive.meta.shard.is_none();
        let conclusion = is_whole.then(|| conclude(&archive, design)).transpose()?;
        let has_measured = match &conclusion {
            Some(conclusion) => conclusion.is_recordable,
            None => owed == 0 || !archive.counted().is_empty(),
        };

        let (ending, trouble) = match &halt {
            Some(halt) => (halt.into(), Some(halt.explain())),
            None if !has_measured => {
                let (cause, advice) = last_failure(&archive);
                (RunEnding::Stopped, Some((tr!("run-measured-nothing", cause = cause), advice)))
            }
            None => (RunEnding::Done, lacking_trials(&archive, owed)),
        };

        result.met = ending == RunEnding::Done && owed == 0;
        if let Some(conclusion) = conclusion.filter(|it| it.is_recordable) {
            self.publish(&mut result, &mut archive, conclusion, owed)?;
        }
        // Last, so that a run that is killed before its record is written can be resumed.
        archive.update(|meta| {
            ending.write_into(meta, trouble, now);
            meta.incomplete_trials = (owed > 0).then_some(owed);
        })?;
        result.run = Some(RunInfo::of(&archive, false));
        Ok((result, ending))
    }

    fn publish(
        &self,
        result: &mut SkillRun,
        archive: &mut OpenArchive,
        mut conclusion: Conclusion,
        owed: u32,
    ) -> Result<()> {
        let mut record = Record::of(archive, &conclusion, owed, self.now());
        let (file, note) = if archive.meta.kind == suite::KIND {
            let (record, summary) = (&mut record.full, &mut conclusion.summary);
            (self.write_suite_record(&result.skill, &archive.meta, record, summary)?, None)
        } else {
            self.write_record(&result.skill, &record)?
        };
        archive.set_summary(Some(&summary_file(archive, conclusion.summary.clone(), owed)))?;
        let field = |pointer| record.full.pointer(pointer);
        let outcome = RunOutcome {
            headline: field("/headline").and_then(Value::as_str).map(str::to_owned),
            translations: headline_translations(&record.full),
            pass_rate: field("/with_skill/pass_rate").and_then(Value::as_f64),
            baseline_rate: field("/without_skill/pass_rate").and_then(Value::as_f64),
            is_met: conclusion.is_met,
        };
        archive.update(|meta| {
            note.iter().for_each(|note| meta.note(note));
            meta.outcome = Some(outcome);
        })?;
        let taken = json!(result);
        result.record = record.into_answer();
        result.record.retain(|key, _| taken.get(key).is_none());
        result.summary = typed_summary(&archive.meta.kind, conclusion.summary);
        (result.met, result.record_file) = (conclusion.is_met, Some(file));
        Ok(())
    }
}

/// Why a run lacks trials, and what to do about it.
type Trouble = (String, Option<String>);

impl RunEnding {
    pub(super) fn write_into(self, meta: &mut Meta, trouble: Option<Trouble>, now: Timestamp) {
        meta.interrupted = self != Self::Done;
        meta.finished_at = (self == Self::Done).then_some(now);
        meta.stopped_at = (self == Self::Stopped).then_some(now);
        let (reason, advice) = trouble.unzip();
        (meta.stopped_reason, meta.stopped_advice) = (reason, advice.flatten());
    }
}

pub(super) fn lacking_trials(archive: &Archive, owed: u32) -> Option<Trouble> {
    let (cause, advice) = last_failure(archive);
    (owed > 0).then(|| (tr!("run-lacks-trials", count = owed, cause = cause), advice))
}

fn last_failure(archive: &Archive) -> Trouble {
    match archive.rows.iter().rev().find_map(|row| row.trial.failure.clone()) {
        Some(failure) => (failure.message, Some(failure.advice)),
        None => (tr!("run-not-tried"), None),
    }
}

pub(super) fn conclude(archive: &Archive, design: &dyn Design) -> Result<Conclusion> {
    design.conclude(&archive.counted()).map_err(|error| Error::in_file(&archive.folder, error))
}

/// The kind's summary, and what SkillGauntlet's says of every run.
fn summary_file(archive: &Archive, mut summary: Value, owed: u32) -> Value {
    let (meta, agent) = (&archive.meta, &archive.meta.provenance.agent);
    let failed = archive.rows.iter().filter(|row| row.trial.failure.is_some()).count();
    let usual = [
        ("trials", json!(archive.counted().len())),
        ("failedTrials", json!(failed)),
        ("incomplete", json!(owed)),
        ("model", json!(meta.model_resolved.as_ref().or(agent.model.as_ref()))),
        ("backend", json!(agent.backend)),
        ("host", json!(agent.host)),
    ];
    if let Some(fields) = summary.as_object_mut() {
        for (key, value) in usual {
            fields.entry(key).or_insert(value);
        }
    }
    summary
}
