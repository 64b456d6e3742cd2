//! Comparisons that were run. Each has an archive, apart from the runs: it is no result.

use std::path::{Path, PathBuf};

use serde_json::Value;
use skillmark_trials::compare::{CompareFindings, CompareVerdict};
use skillmark_trials::runner::{Archive, Meta};

use super::kept::{kept_by, version_hash};
use super::names::is_plain;
use super::{ComparedVersion, Comparison, StaticDifference, Version};
use crate::evals::metas_in;
use crate::evals::report::Report;
use crate::library::id_of;
use crate::{App, Error, Result, shown, tr};

const FORMAT: u32 = 1;

impl App {
    /// One that was run, or that of two stored runs, named `<run>+<run>`.
    pub fn comparison(&self, id: &str) -> Result<Comparison> {
        let [folder, after] = self.archives_of(id)?;
        if id.contains('+') {
            return self.compare_runs(&folder, &after);
        }
        let saved = Archive::read(&folder)?.summary();
        let saved = saved.ok_or_else(|| Error::not_found(tr!("compare-unfinished", id = id)))?;
        let path = shown(&folder);
        if saved["format"].as_u64() > Some(FORMAT.into()) {
            return Err(Error::invalid(tr!("data-newer", path = path)));
        }
        serde_json::from_value(saved).map_err(|error| {
            Error::invalid(tr!("data-broken", path = path, cause = error.to_string()))
        })
    }

    /// As Markdown.
    pub fn comparison_report(&self, id: &str) -> Result<Report> {
        let comparison = self.comparison(id)?;
        Ok(comparison.report(self.difference_in(&comparison).as_ref()))
    }

    /// The folders with the transcripts of its two sides.
    pub(super) fn archives_of(&self, id: &str) -> Result<[PathBuf; 2]> {
        if let Some((before, after)) = id.split_once('+') {
            return Ok([self.run_folder(before)?, self.run_folder(after)?]);
        }
        let folder = Some(self.comparisons_folder().join(id))
            .filter(|it| is_plain(id) && Archive::is_at(it));
        let unknown = || {
            Error::not_found(tr!("compare-unknown", id = id)).with_hint(tr!("compare-unknown-hint"))
        };
        folder.map(|folder| [folder.clone(), folder]).ok_or_else(unknown)
    }

    /// What the first comparison that kept this version called it.
    pub(super) fn label_when_compared(&self, hash: &str) -> Option<String> {
        self.comparison_metas().iter().rev().find_map(|meta| {
            let side = kept_by(meta).iter().position(|kept| kept == hash)?;
            let Comparison { before, after, .. } = self.comparison(&meta.run_id).ok()?;
            Some(tr!(
                "compare-as-compared",
                version = if side == 0 { before.label } else { after.label }
            ))
        })
    }

    /// The latest attempt at exactly this comparison, if it did not get all of its trials.
    pub(crate) fn unfinished_comparison(
        &self,
        now: &Meta,
        versions: &[Version; 2],
    ) -> Option<Archive> {
        let hashes = versions.each_ref().map(|version| version_hash(&version.given));
        let (folder, _) = metas_in(&self.comparisons_folder()).into_iter().find(|(_, then)| {
            then.provenance == now.provenance
                && (&then.design_sha256, &then.prompts) == (&now.design_sha256, &now.prompts)
                && kept_by(then) == hashes
        })?;
        let archive = Archive::read(&folder).ok()?;
        (archive.counted().len() < archive.meta.planned as usize && !archive.is_running())
            .then_some(archive)
    }

    pub(crate) fn comparisons_folder(&self) -> PathBuf {
        self.data.path.join("comparisons")
    }

    /// Newest first.
    pub(super) fn comparison_metas(&self) -> Vec<Meta> {
        metas_in(&self.comparisons_folder()).into_iter().map(|(_, meta)| meta).collect()
    }
}

impl Comparison {
    /// `archive` holds the later side's trials.
    pub(crate) fn new(
        id: String,
        archive: &Archive,
        [before, after]: [ComparedVersion; 2],
        findings: CompareFindings,
    ) -> Self {
        let (meta, provenance) = (&archive.meta, &archive.meta.provenance);
        Self {
            format: FORMAT,
            skill: id_of(Path::new(&provenance.skill_path)),
            name: provenance.skill.clone(),
            path: provenance.skill_path.clone(),
            node: None,
            started_at: format!("{:.3}", meta.started_at),
            agent: provenance.agent.clone(),
            model: model_of(meta),
            scoring_model: scoring_model(archive).unwrap_or_else(|| "unknown".to_owned()),
            title: findings.title(),
            account: findings.account(),
            notes: Vec::new(),
            id,
            before,
            after,
            findings,
        }
    }

    pub(crate) fn advise_on_committing(&mut self) {
        let advice = match self.findings.verdict {
            CompareVerdict::Regressed => tr!("compare-do-not-commit"),
            CompareVerdict::Safe => tr!("compare-safe-to-commit"),
            _ => return,
        };
        self.account = format!("{} {advice}", self.account);
    }

    /// The host and the models, in one line.
    pub fn conditions(&self) -> String {
        let host = self.agent.host_and_version();
        let model = self.model.clone().unwrap_or_else(|| tr!("run-usual-model"));
        tr!("compare-conditions", host = host, model = model, judge = &self.scoring_model)
    }

    pub fn report(&self, difference: Option<&StaticDifference>) -> Report {
        Report::of_comparison(
            &self.name,
            [&self.before.label, &self.after.label],
            Some(self),
            difference,
        )
    }
}

pub(super) fn model_of(meta: &Meta) -> Option<String> {
    meta.model_resolved.clone().or_else(|| meta.provenance.agent.model.clone())
}

/// The one that really judged, as far as the trials say.
pub(super) fn scoring_model(archive: &Archive) -> Option<String> {
    let (meta, judge) = (&archive.meta, &archive.meta.provenance.judge);
    let seen =
        archive.rows.iter().find_map(|row| row.fields.get("judge_model").and_then(Value::as_str));
    let asked =
        || if *judge == meta.provenance.agent { model_of(meta) } else { judge.model.clone() };
    seen.map(str::to_owned).or_else(asked)
}
