//! Running a prepared comparison. It leaves an archive, and a result only if one was asked for.

use std::sync::Arc;

use serde_json::json;
use skillmark_trials::compare::{self, Sides};
use skillmark_trials::runner::{Archive, Design, Halt, Meta, OpenArchive, Provenance};
use skillmark_trials::{Bench, Slot, Subject};

use crate::compare::{Comparison, Version};
use crate::evals::closing::lacking_trials;
use crate::evals::execute::Session;
use crate::evals::prepare::NewRun;
use crate::evals::{RunEnding, RunInfo, SkillEstimate, SkillRun};
use crate::{App, Error, Result, tr};

pub(in crate::evals) struct ComparedRun {
    /// For the bench. Each trial gets its own version in its place.
    pub subject: Arc<Subject>,
    pub sides: Arc<Sides>,
    pub provenance: Provenance,
    /// An attempt that was cut short, whose trials need not be paid for again.
    pub begun: Option<Archive>,
    pub versions: [Version; 2],
    pub node: Option<String>,
    pub notes: Vec<String>,
    /// One for each part, or none.
    pub(super) recordings: Vec<Recording>,
}

/// An ordinary run of the working copy, to which the comparison gives its trials.
pub(super) struct Recording {
    pub design: Arc<dyn Design>,
    /// What it needs beyond those.
    pub owed: Vec<Slot>,
    pub run: NewRun,
}

impl Session<'_> {
    pub(in crate::evals) async fn compare(
        &self,
        skill: &SkillEstimate,
        bench: Bench,
        run: ComparedRun,
    ) -> Result<(SkillRun, RunEnding)> {
        let mut archive = run.open_archive(self.app)?;
        let halt = self.perform(skill, bench.clone(), run.sides.clone(), &mut archive).await?;
        let (mut comparison, mut ending) = run.conclude(self.app, &mut archive, halt)?;

        let is_whole = archive.owed(&*run.sides).is_empty();
        for (part, Recording { mut run, .. }) in run.recordings.into_iter().enumerate() {
            if !is_whole || ending != RunEnding::Done {
                break;
            }
            let rows = Sides::rows_of(part, compare::Version::After, &archive.counted());
            run.reusable.add(&archive, rows)?;
            let bench = Bench { subject: run.subject.clone(), ..bench.clone() };
            let skill = SkillEstimate { notes: Vec::new(), ..skill.clone() };
            let recorded;
            (recorded, ending) = self.start(&skill, bench, run).await?;
            let place = recorded.record_file.map(|file| tr!("run-record-at", path = file));
            let reason = recorded.skipped.or(recorded.run.and_then(|run| run.reason));
            comparison.notes.extend(place.or(reason));
            archive.set_summary(Some(&json!(comparison)))?;
        }
        let run = RunInfo { can_resume: false, ..RunInfo::of(&archive, false) };
        Ok((SkillRun { met: comparison.findings.is_met(), run: Some(run), ..skill.into() }, ending))
    }
}

impl ComparedRun {
    /// A new one, with the valid trials of the attempt before.
    fn open_archive(&self, app: &App) -> Result<OpenArchive> {
        let mut meta = Meta::new(&*self.sides, self.provenance.clone(), None, app.now());
        app.keep_measured(&mut meta, &self.versions.each_ref().map(|it| &it.given))?;
        let mut archive = OpenArchive::create(&app.comparisons_folder(), meta, &*self.sides)?;
        if let Some(begun) = &self.begun {
            for mut row in begun.counted().into_iter().cloned() {
                let transcript = begun.transcript(row.trial.number)?;
                row.trial.reused_from.get_or_insert_with(|| begun.meta.run_id.clone());
                archive.append(row, &transcript)?;
            }
        }
        Ok(archive)
    }

    /// Saves what the trials show, however few of them there are.
    fn conclude(
        &self,
        app: &App,
        archive: &mut OpenArchive,
        halt: Option<Halt>,
    ) -> Result<(Comparison, RunEnding)> {
        let findings =
            self.sides.findings(archive).map_err(|error| Error::in_file(&archive.folder, error))?;
        let owed = archive.owed(&*self.sides).len() as u32;
        let trouble = halt.as_ref().map(Halt::explain).or_else(|| lacking_trials(archive, owed));
        let ending = match &halt {
            Some(halt) => halt.into(),
            None if findings.net_passing.is_none() => RunEnding::Stopped,
            None => RunEnding::Done,
        };

        let mut notes = self.notes.clone();
        notes.extend(trouble.iter().map(|(reason, _)| reason.clone()));
        notes.extend((owed > 0).then(|| tr!("compare-go-on")));
        notes.extend(archive.meta.notes.iter().cloned());
        notes
            .extend((owed > 0 && !self.recordings.is_empty()).then(|| tr!("compare-not-recorded")));
        let versions = self.versions.each_ref().map(Version::as_kept);
        let comparison = Comparison::new(archive.meta.run_id.clone(), archive, versions, findings);
        let mut comparison = Comparison { node: self.node.clone(), notes, ..comparison };
        if owed == 0 && self.versions[1].name.is_editable() {
            comparison.advise_on_committing();
        }

        archive.set_summary(Some(&json!(comparison)))?;
        archive.update(|meta| ending.write_into(meta, trouble, app.now()))?;
        Ok((comparison, ending))
    }
}
