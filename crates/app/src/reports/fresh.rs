//! The answer of `fresh`: whether each result still describes the files.

use std::path::{Path, PathBuf};

use rayon::prelude::*;
use serde::Serialize;
use skillmark_evidence::Evidence;
use skillmark_evidence::freshness::{Freshness, Moved, Verdict};
use skillmark_evidence::goldens::Trust;
use skillmark_evidence::node::Node;
use skillmark_evidence::results::Measurement;
use skillmark_skill::{Problem, Skill, hash, paths};

use crate::gate::ratchet::fresh::{broken_node, past_of_node, regression};
use crate::gate::{Gate, GateOptions, GateReport, Regression};
use crate::library::{Suite, check_suites};
use crate::{App, Error, Result, shown, tr};

#[derive(Debug, Serialize)]
pub struct FreshReport {
    pub results: Vec<FreshResult>,
    /// Eval nodes for which no verdict can be given.
    pub undecided: Vec<Problem>,
    pub problems: Vec<Problem>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub gate: Option<GateReport>,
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
    /// The verdict on every skill and eval node under `paths`. It always hashes. With a `base`,
    /// it also says which got worse, where `least` is the pass rate that is required.
    pub fn fresh(
        &self,
        paths: &[PathBuf],
        base: Option<String>,
        least: Option<f64>,
    ) -> Result<FreshReport> {
        let options = GateOptions { base, ..GateOptions::default() };
        let mut gate = Gate::open(self, paths, &options)?;
        if gate.targets.nodes.is_empty() && gate.targets.broken_nodes.is_empty() {
            gate.require_skills()?;
        }
        let [_, trust] = gate.trust(self);
        let suites = check_suites(self, &gate.targets.nodes);
        let judge = |dir: &PathBuf| {
            let result = FreshResult::of_skill(dir, &trust);
            let past = gate.ratchet().and_then(|change| change.touched.get(dir));
            let past = past.map(|past| past.as_ref().map(|it| FreshResult::of_skill(it, &trust)));
            let worse = past.and_then(|past| regression(&result, past.as_ref(), least));
            let real = paths::real(dir).ok();
            let has_suite = suites.iter().any(|suite| suite.subject_folder == real);
            let is_silent = has_suite && result.records.is_empty() && result.unreadable.is_empty();
            ((!is_silent).then_some(result), worse)
        };
        let (results, worse): (Vec<_>, Vec<_>) = gate.targets.skills.par_iter().map(judge).unzip();
        let mut results: Vec<_> = results.into_iter().flatten().collect();
        let mut worse: Vec<_> = worse.into_iter().flatten().collect();
        let of_nodes: Vec<_> = suites.into_iter().map(FreshResult::from).collect();
        worse.extend(self.worse_nodes(&mut gate, &of_nodes, least)?);
        results.extend(of_nodes);
        Ok(FreshReport {
            results,
            gate: gate.report(worse),
            undecided: gate.targets.broken_nodes,
            problems: gate.targets.problems,
        })
    }

    /// `results` are those of the gate's nodes, in their order.
    fn worse_nodes(
        &self,
        gate: &mut Gate,
        results: &[FreshResult],
        least: Option<f64>,
    ) -> Result<Vec<Regression>> {
        let mut worse = Vec::new();
        let Some(change) = gate.change.as_mut().filter(|it| !it.paths.is_empty()) else {
            return Ok(worse);
        };
        for (node, result) in gate.targets.nodes.iter().zip(results) {
            if result.verdict != Verdict::Current || result.shortfall(least).is_some() {
                let past = past_of_node(self, node, change)?;
                worse.extend(regression(result, past.as_ref(), least));
            }
        }
        for node in &gate.targets.broken_nodes {
            worse.extend(broken_node(node, change)?);
        }
        Ok(worse)
    }

    /// The verdict on one eval node. It fails closed: a node that cannot be judged is refused.
    pub fn fresh_node(&self, dir: &Path) -> Result<FreshReport> {
        let node = Node::open(dir)
            .map_err(|cause| Error::refused(tr!("in-file", path = shown(dir), cause = cause)))?;
        let results = vec![Suite::check(self, node).into()];
        Ok(FreshReport { results, undecided: Vec::new(), problems: Vec::new(), gate: None })
    }
}

pub fn hash_file(path: &Path) -> Result<String> {
    hash::file(path).map(|hash| hash.sha256).map_err(|error| Error::reading(path, &error))
}

pub fn hash_dir(path: &Path) -> Result<String> {
    paths::child_names(path).map(hash::names).map_err(|error| Error::reading(path, &error))
}

impl FreshResult {
    fn of_skill(dir: &Path, trust: &Trust) -> Self {
        let results = Evidence::load(&Skill::load(dir), trust).results;
        let worst = results.newest.iter().rev().max_by_key(|it| it.freshness.verdict);
        let none = || Freshness::absent(tr!("absent-no-record", skipped = results.broken.len()));
        let freshness = worst.map_or_else(none, |it| it.freshness.clone());
        let unreadable = results.broken.into_iter().map(|it| Problem::new(it.file, it.message));
        Self::new(shown(dir), freshness, results.newest, unreadable.collect())
    }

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
        let has_rate = self.records.iter().any(|record| record.pass_rate.is_some());
        self.records.iter().find_map(|record| match (record.pass_rate, least) {
            (Some(rate), Some(least)) if rate < least => {
                // Rounded apart, so that a near miss does not read as the rate that is required.
                let hundredths = |rate: f64| (rate * 1e10).round() / 1e6;
                let (rate, least) = (hundredths(rate).floor(), hundredths(least).ceil());
                Some(tr!("gate-below", rate = rate / 100.0, least = least / 100.0))
            }
            (_, Some(1.0)) if record.suite.as_ref().is_some_and(|it| it.unmeasured > 0) => {
                Some(tr!("suite-gate-unmeasured"))
            }
            // Kinds such as triggers have no pass rate to hold to the bar, if another record has.
            (None, Some(_)) if record.headline.is_some() && has_rate => None,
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
