//! Two stored runs, compared at no cost.

use std::path::Path;

use skillmark_messages::Join;
use skillmark_skill::paths;
use skillmark_trials::Experiment;
use skillmark_trials::compare::{COMPARED_KINDS, CompareFindings, Reading};
use skillmark_trials::kinds::triggers::Triggers;
use skillmark_trials::runner::{Archive, Meta};

use super::kept::kept_by;
use super::saved::{model_of, scoring_model};
use super::target::Target;
use super::versions::run_label;
use super::{ComparedVersion, Comparison, VersionName};
use crate::evals::restore_design;
use crate::{App, Error, Result, tr};

impl App {
    /// Each is a run's folder or its id. Refuses runs of different kinds, hosts or models.
    pub fn compare_runs(&self, before: &Path, after: &Path) -> Result<Comparison> {
        let before = Archive::read(&self.locate_run(before)?)?;
        let after = Archive::read(&self.locate_run(after)?)?;
        require_alike(&before, &after)?;
        let findings = CompareFindings::of(&readings(&before)?, &readings(&after)?);
        let id = [&before, &after].map(|run| paths::file_name(&run.folder)).join("+");
        let versions = [&before, &after].map(|run| ComparedVersion {
            id: kept_by(&run.meta)
                .pop()
                .map(|it| VersionName::Kept(it).to_string())
                .unwrap_or_default(),
            label: run_label(&run.meta),
        });
        let (then, now) = (&before.meta.provenance, &after.meta.provenance);
        let is_same_files = then.subject_sha256 == now.subject_sha256;
        let mut others = then.agent.differences(&now.agent);
        others.extend(
            (!before.meta.has_prompts(&after.meta.prompts)).then(|| tr!("run-differs-prompts")),
        );
        let notes = [
            is_same_files.then(|| tr!("compare-same-files")),
            (!others.is_empty())
                .then(|| tr!("compare-runs-also-differ", what = others.join_clauses())),
        ];
        let notes = notes.into_iter().flatten().collect();
        Ok(Comparison { notes, ..Comparison::new(id, &after, versions, findings) })
    }

    /// Its runs whose version was kept, newest first.
    pub(super) fn measured_runs(&self, target: &Target) -> Vec<Meta> {
        let mut runs = self.run_metas();
        runs.retain(|it| {
            it.provenance.skill_path == target.entry.card.path && !kept_by(it).is_empty()
        });
        runs
    }
}

fn require_alike(before: &Archive, after: &Archive) -> Result<()> {
    let stated = |run: &Archive| {
        let Meta { kind, provenance, .. } = &run.meta;
        // Nothing judges a trigger.
        let judge = |it: Option<String>| it.filter(|_| kind != Triggers::KIND);
        [
            ("compare-differs-kind", Some(kind.clone())),
            ("run-differs-host", Some(provenance.agent.host.clone())),
            ("run-differs-model", model_of(&run.meta)),
            ("compare-differs-judge", judge(Some(provenance.judge.host.clone()))),
            ("compare-differs-judge", judge(scoring_model(run))),
        ]
    };
    let Some(((key, was), (_, now))) =
        stated(before).into_iter().zip(stated(after)).find(|(was, now)| was != now)
    else {
        return Ok(());
    };
    let [was, now] = [was, now].map(|value| value.unwrap_or_else(|| tr!("run-unset")));
    let error = Error::refused(tr!("compare-runs-differ", what = tr!(key, was = was, now = now)));
    Err(error.with_hint(tr!("compare-runs-differ-hint")))
}

fn readings(run: &Archive) -> Result<Vec<Reading>> {
    if !COMPARED_KINDS.contains(&run.meta.kind.as_str()) {
        return Err(super::unknown_kind(&run.meta.kind));
    }
    Reading::all(&*restore_design(run)?, &run.failed_and_counted())
        .map_err(|error| Error::in_file(&run.folder, error))
}
