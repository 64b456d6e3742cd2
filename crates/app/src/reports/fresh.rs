use std::path::{Path, PathBuf};

use rayon::prelude::*;
use serde::Serialize;
use skillmark_evidence::Evidence;
use skillmark_evidence::freshness::{Freshness, Moved, Verdict};
use skillmark_evidence::node::Node;
use skillmark_evidence::results::Measurement;
use skillmark_skill::{Problem, Skill, hash, paths};

use super::nothing_found;
use crate::library::{Suite, check_suites};
use crate::{App, Error, Result, shown, tr};

#[derive(Debug, Serialize)]
pub struct FreshReport {
    pub results: Vec<FreshResult>,
    /// Eval nodes for which no verdict can be given.
    pub undecided: Vec<Problem>,
    pub problems: Vec<Problem>,
}

#[derive(Debug, Serialize)]
pub struct FreshResult {
    /// A skill's folder, or a node's subject relative to its repository.
    pub target: String,
    pub verdict: Verdict,
    pub reason: String,
    /// Each of `moved` as `path (why)`.
    pub mismatched: Vec<String>,
    /// Result files that could not be read.
    pub skipped: Vec<String>,
    pub moved: Vec<Moved>,
    pub notes: Vec<String>,
    /// Of the record that gave the verdict.
    pub pass_rate: Option<f64>,
    pub model: Option<String>,
    /// The newest record of each kind.
    pub records: Vec<Measurement>,
    /// `skipped`, each with its cause.
    pub unreadable: Vec<Problem>,
    /// The eval node's folder; `None` for a skill's own records.
    pub node: Option<String>,
}

impl App {
    /// The verdict on every skill and eval node under `paths`. It always hashes.
    pub fn fresh(&self, paths: &[PathBuf]) -> Result<FreshReport> {
        let targets = self.targets(paths)?;
        if targets.skills.is_empty() && targets.nodes.is_empty() && targets.broken_nodes.is_empty()
        {
            return Err(nothing_found(paths, &targets.problems));
        }
        let trust = self.trust().trust;
        let suites = check_suites(self, &targets.nodes);
        let judge = |dir: &PathBuf| {
            let results = Evidence::load(&Skill::load(dir), &trust).results;
            let real = paths::real(dir).ok();
            let has_suite = suites.iter().any(|suite| suite.subject_folder == real);
            if has_suite && results.newest.is_empty() && results.broken.is_empty() {
                return None;
            }
            let worst = results.newest.iter().rev().max_by_key(|it| it.freshness.verdict);
            let none =
                || Freshness::absent(tr!("absent-no-record", skipped = results.broken.len()));
            let freshness = worst.map_or_else(none, |it| it.freshness.clone());
            let unreadable = results.broken.into_iter().map(|it| Problem::new(it.file, it.message));
            Some(FreshResult::new(shown(dir), freshness, results.newest, unreadable.collect()))
        };
        let mut results: Vec<_> = targets.skills.par_iter().filter_map(judge).collect();
        results.extend(suites.into_iter().map(FreshResult::from));
        Ok(FreshReport { results, undecided: targets.broken_nodes, problems: targets.problems })
    }

    /// The verdict on one eval node. It fails closed: a node that cannot be judged is refused.
    pub fn fresh_node(&self, dir: &Path) -> Result<FreshReport> {
        let node = Node::open(dir)
            .map_err(|cause| Error::refused(tr!("in-file", path = shown(dir), cause = cause)))?;
        let results = vec![Suite::check(self, node).into()];
        Ok(FreshReport { results, undecided: Vec::new(), problems: Vec::new() })
    }
}

pub fn hash_file(path: &Path) -> Result<String> {
    hash::file(path).map(|hash| hash.sha256).map_err(|error| Error::reading(path, &error))
}

pub fn hash_dir(path: &Path) -> Result<String> {
    hash::child_names(path).map(hash::names).map_err(|error| Error::reading(path, &error))
}

impl FreshResult {
    fn new(
        target: String,
        freshness: Freshness,
        records: Vec<Measurement>,
        unreadable: Vec<Problem>,
    ) -> Self {
        let deciding = records.iter().find(|record| record.freshness == freshness);
        let Freshness { verdict, reason, moved, notes } = freshness;
        Self {
            target,
            verdict,
            reason,
            mismatched: moved.iter().map(|it| format!("{} ({})", it.path, it.why)).collect(),
            skipped: unreadable.iter().map(|it| shown(&it.path)).collect(),
            moved,
            notes,
            pass_rate: deciding.and_then(|record| record.pass_rate),
            model: deciding.and_then(|record| record.model.clone()),
            records,
            unreadable,
            node: None,
        }
    }

    /// Why a current result still fails a gate: nothing passed, or less than `least` did.
    pub fn shortfall(&self, least: Option<f64>) -> Option<String> {
        self.records.iter().find_map(|record| match (record.pass_rate, least) {
            (Some(rate), Some(least)) if rate < least => {
                // Rounded apart, so that a near miss does not read as the rate that is required.
                let hundredths = |rate: f64| (rate * 1e10).round() / 1e6;
                let (rate, least) = (hundredths(rate).floor(), hundredths(least).ceil());
                Some(tr!("gate-below", rate = rate / 100.0, least = least / 100.0))
            }
            (None, Some(_)) => Some(tr!("gate-no-rate")),
            (Some(0.0), None) => Some(tr!("gate-all-failed")),
            _ => None,
        })
    }
}

impl From<Suite> for FreshResult {
    fn from(Suite { node, check, skipped, .. }: Suite) -> Self {
        let result = Self::new(
            node.subject,
            check.freshness,
            check.measurement.into_iter().collect(),
            skipped,
        );
        Self { node: Some(shown(&node.dir)), ..result }
    }
}
