//! Running a prepared comparison. It leaves an archive, and a result only if one was asked for.

use std::sync::Arc;

use serde_json::json;
use skillmark_trials::compare::{self, Sides};
use skillmark_trials::runner::{Archive, Design, Meta, OpenArchive, Provenance};
use skillmark_trials::{Bench, Slot, Subject};

use super::execute::Session;
use super::prepare::NewRun;
use super::{RunEnding, RunInfo, SkillEstimate, SkillRun};
use crate::compare::{Comparison, Version, VersionName};
use crate::{Error, Result, shown, tr};

pub(super) struct ComparedRun {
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
    pub recordings: Vec<Recording>,
}

/// An ordinary run of the working copy, to which the comparison gives its trials.
pub(super) struct Recording {
    pub design: Arc<dyn Design>,
    /// What it needs beyond those.
    pub owed: Vec<Slot>,
    pub run: NewRun,
}

impl Session<'_> {
    pub(super) async fn compare(
        &self,
        skill: &SkillEstimate,
        bench: Bench,
        ComparedRun { sides, provenance, begun, versions, node, mut notes, recordings, .. }: ComparedRun,
    ) -> Result<(SkillRun, RunEnding)> {
        let app = self.app;
        let mut meta = Meta::new(&*sides, provenance, None, app.now());
        app.keep_measured(&mut meta, &versions.each_ref().map(|it| &it.given))?;
        let mut archive = OpenArchive::create(&app.comparisons_folder(), meta, &*sides)?;
        if let Some(begun) = &begun {
            for mut row in begun.counted().into_iter().cloned() {
                let transcript = begun.transcript(row.trial.number)?;
                row.trial.reused_from.get_or_insert_with(|| begun.meta.run_id.clone());
                archive.append(row, &transcript)?;
            }
        }
        let halt = self.perform(skill, bench.clone(), sides.clone(), &mut archive).await?;
        let findings = sides.findings(&archive).map_err(|error| {
            Error::invalid(tr!("in-file", path = shown(&archive.folder), cause = error.to_string()))
        })?;

        let owed = archive.owed(&*sides).len();
        let failure = archive.rows.iter().rev().find_map(|row| row.trial.failure.clone());
        let cause = failure.as_ref().map_or_else(|| tr!("run-not-tried"), |it| it.message.clone());
        let lacking =
            (tr!("run-lacks-trials", count = owed, cause = cause), failure.map(|it| it.advice));
        let trouble = halt.as_ref().map(|halt| halt.explain()).or((owed > 0).then_some(lacking));
        let mut ending = match &halt {
            Some(halt) => halt.into(),
            None if findings.net_passing.is_none() => RunEnding::Stopped,
            None => RunEnding::Done,
        };
        notes.extend(trouble.iter().map(|(reason, _)| reason.clone()));
        notes.extend((owed > 0).then(|| tr!("compare-go-on")));
        notes.extend(archive.meta.notes.iter().cloned());
        notes.extend((owed > 0 && !recordings.is_empty()).then(|| tr!("compare-not-recorded")));
        let (id, met) = (archive.meta.run_id.clone(), findings.is_met());
        let comparison =
            Comparison::new(id, &archive, versions.each_ref().map(Version::as_kept), findings);
        let mut comparison = Comparison { node, notes, ..comparison };
        if owed == 0 && !matches!(versions[1].name, VersionName::Kept(_)) {
            comparison.advise_on_committing();
        }
        archive.set_summary(Some(&json!(comparison)))?;
        archive.update(|meta| {
            meta.interrupted = ending != RunEnding::Done;
            meta.finished_at = (ending == RunEnding::Done).then(|| app.now());
            meta.stopped_at = (ending == RunEnding::Stopped).then(|| app.now());
            (meta.stopped_reason, meta.stopped_advice) =
                trouble.map_or((None, None), |(why, advice)| (Some(why), advice));
        })?;

        for (part, Recording { mut run, .. }) in recordings.into_iter().enumerate() {
            if owed > 0 || ending != RunEnding::Done {
                break;
            }
            run.reusable
                .add(&archive, Sides::rows_of(part, compare::Version::After, &archive.counted()))?;
            let bench = Bench { subject: run.subject.clone(), ..bench.clone() };
            let recorded;
            (recorded, ending) = self
                .start(&SkillEstimate { notes: Vec::new(), ..skill.clone() }, bench, run)
                .await?;
            let reason = recorded.skipped.or(recorded.run.and_then(|run| run.reason));
            comparison.notes.extend(
                recorded.record_file.map(|file| tr!("run-record-at", path = file)).or(reason),
            );
            archive.set_summary(Some(&json!(comparison)))?;
        }
        let run = RunInfo { can_resume: false, ..RunInfo::of(&archive, false) };
        Ok((SkillRun { met, run: Some(run), ..skill.into() }, ending))
    }
}
