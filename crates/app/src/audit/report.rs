//! The audit of a set of paths, and whether it passes.

use std::path::PathBuf;

use rayon::prelude::*;
use serde::Serialize;
use skillmark_checks::audit::{AuditHit, AuditStatus, Scorecard, audit};
use skillmark_skill::{Problem, Skill};

use crate::gate::ratchet::audit::{Past, regressions};
use crate::gate::{Gate, GateOptions, GateReport};
use crate::{App, Result, tr};

#[derive(Debug, Clone, Default)]
pub struct AuditOptions {
    /// Without it only a ratchet fails, on a new warning.
    pub fail_on: Option<AuditStatus>,
    /// The groups that can fail the run. With none: all, or B, C and D if there is no `fail_on`.
    pub groups: Vec<String>,
    pub gate: GateOptions,
}

#[derive(Debug, Serialize)]
pub struct AuditReport {
    pub skills: Vec<Scorecard>,
    pub problems: Vec<Problem>,
    pub ok: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub gate: Option<GateReport>,
    /// The project file whose settings applied.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub project: Option<String>,
    #[serde(skip)]
    pub(crate) threshold: Option<Threshold>,
}

#[derive(Debug)]
pub(crate) struct Threshold {
    status: AuditStatus,
    /// Their letters.
    groups: String,
}

impl App {
    /// Audits the skills from their files, never from the index.
    pub fn audit(&self, paths: &[PathBuf], options: &AuditOptions) -> Result<AuditReport> {
        let gate = Gate::open(self, paths, &options.gate)?;
        gate.require_skills()?;
        // The library's projects are read from disk, where the change can edit them.
        let mut accepted =
            if gate.ratchet().is_some() { self.own_accepted() } else { self.accepted() };
        if let Some(project) = &gate.project {
            accepted.add(&project.root, project.file.accepted.clone());
        }
        let threshold = Threshold::of(options);
        let judge = |dir: &PathBuf| {
            let (skill, rules) = (Skill::load(dir), gate.rules_for(dir));
            let known = accepted.keys_for(dir).acceptances();
            let scorecard = rules.regrade(audit(&skill, &known));
            let worse = gate.ratchet().zip(threshold.as_ref()).and_then(|(change, threshold)| {
                let past = change.touched.get(dir)?.as_ref();
                let past = past.map(|past| Past::of(past, &skill, change, rules, &known));
                Some(regressions(&scorecard, past.as_ref(), threshold))
            });
            (scorecard, worse.unwrap_or_default())
        };
        let (skills, worse): (Vec<_>, Vec<_>) = gate.reported().par_iter().map(judge).unzip();
        let worse: Vec<_> = worse.into_iter().flatten().collect();
        let checks = || skills.iter().flat_map(Scorecard::checks);
        let ok = match (&threshold, gate.ratchet()) {
            (Some(threshold), None) => !checks().any(|it| threshold.fails(it.id, it.status)),
            _ => worse.is_empty(),
        };
        let (project, report) = (gate.project_file(), gate.report(worse));
        let problems = [gate.targets.problems, accepted.problems].concat();
        Ok(AuditReport { skills, problems, ok, gate: report, project, threshold })
    }
}

impl Threshold {
    fn of(AuditOptions { fail_on, groups, gate }: &AuditOptions) -> Option<Self> {
        let status = fail_on.or(gate.base.is_some().then_some(AuditStatus::Warn))?;
        let usual = if fail_on.is_some() { "ABCDE" } else { "BCD" };
        let groups = if groups.is_empty() { usual.into() } else { groups.concat().to_uppercase() };
        Some(Self { status, groups })
    }

    pub fn fails(&self, check: &str, status: AuditStatus) -> bool {
        status >= self.status && check.starts_with(|group| self.groups.contains(group))
    }
}

pub(crate) fn hit_message(hit: &AuditHit) -> String {
    tr!("gate-hit", why = &hit.why, text = &hit.text)
}
