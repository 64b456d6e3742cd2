//! A project's say in how much each rule and each audit check counts.

use std::collections::BTreeMap;

use skillmark_checks::audit::{AuditCheck, AuditStatus, Scorecard};
use skillmark_checks::{Finding, Score, Severity, explain};

use crate::tr;

const CHECKS: [&str; 21] = [
    "A1", "A2", "A4", "B2", "B5", "B7", "C3", "C4", "C5", "C6", "C7", "D1", "D2", "D3", "D4", "D5",
    "D6", "E1", "E2", "E3", "E5",
];
/// These never warn or fail.
const FACT_CHECKS: [&str; 8] = ["A3", "B1", "B3", "B4", "B6", "C1", "C2", "E4"];
/// While it fails the other rules wait, so excusing that would excuse them all.
const FIRST_RULE: &str = "frontmatter-valid";

#[derive(Debug, Default)]
pub struct Rules(pub BTreeMap<String, Setting>);

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Setting {
    Off,
    /// What its warnings and failures count as. A note stays a note: it is often good news.
    As(Severity),
}

impl Setting {
    pub fn of(rule: &str, word: &str) -> Result<Self, String> {
        let states_facts = match explain(rule) {
            Some(rule) => rule.severity == Severity::Info,
            None if FACT_CHECKS.contains(&rule) => true,
            None if CHECKS.contains(&rule) => false,
            None => return Err(tr!("project-unknown-rule", rule = rule)),
        };
        match word {
            "off" => Ok(Self::Off),
            "info" => Ok(Self::As(Severity::Info)),
            "warn" | "fail" if states_facts => Err(tr!("project-only-facts", rule = rule)),
            "warn" => Ok(Self::As(Severity::Warn)),
            "fail" => Ok(Self::As(Severity::Fail)),
            _ => Err(tr!("project-bad-setting", word = word)),
        }
    }
}

impl Rules {
    pub fn rescore(&self, score: Score) -> Score {
        if self.0.is_empty() {
            return score;
        }
        Score::of(score.findings.into_iter().filter_map(|it| self.weigh(it)).collect())
    }

    /// A check that is off is left out, so that it does not read as passed.
    pub fn regrade(&self, mut scorecard: Scorecard) -> Scorecard {
        for group in &mut scorecard.groups {
            group.checks.retain_mut(|check| match self.0.get(check.id) {
                Some(Setting::Off) => false,
                Some(Setting::As(severity)) => {
                    regrade_check(check, *severity);
                    true
                }
                None => true,
            });
            let alarms = group.checks.iter().map(|it| it.status);
            let worst = alarms.filter(|status| *status >= AuditStatus::Warn).max();
            group.verdict = worst.unwrap_or(AuditStatus::Pass);
        }
        scorecard
    }

    fn weigh(&self, finding: Finding) -> Option<Finding> {
        match (self.0.get(&finding.rule), finding.severity) {
            (_, Severity::Fail) if finding.rule == FIRST_RULE => Some(finding),
            (Some(Setting::Off), _) => None,
            (None, _) | (_, Severity::Info) => Some(finding),
            (Some(&Setting::As(severity)), _) => Some(Finding { severity, ..finding }),
        }
    }
}

fn regrade_check(check: &mut AuditCheck, severity: Severity) {
    let statuses = check.hits.iter_mut().map(|hit| &mut hit.status).chain([&mut check.status]);
    for status in statuses.filter(|status| **status >= AuditStatus::Warn) {
        *status = match severity {
            Severity::Info => AuditStatus::Info,
            Severity::Warn => AuditStatus::Warn,
            Severity::Fail => AuditStatus::Fail,
        };
    }
}
