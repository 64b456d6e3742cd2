//! The verdict. Whatever is unknown counts against a pass.

use serde::{Deserialize, Serialize};
use skillmark_messages::tr;
use ts_rs::TS;

use super::{BehaviourAggregate, BehaviourIntegrity, IntegrityViolation, shown, signed};

pub const ABSOLUTE_BAR: f64 = 8.5;
pub const LIFT_BAR: f64 = 1.0;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export)]
pub struct BehaviourGate {
    pub pass: bool,
    pub reasons: Vec<String>,
    pub must_fix: Vec<String>,
    /// The run measured nothing, so it is neither a pass nor a fail.
    pub blocked: bool,
    pub violations: Vec<IntegrityViolation>,
}

pub fn clears_bars(absolute: f64, lift: f64) -> bool {
    absolute >= ABSOLUTE_BAR && lift >= LIFT_BAR
}

impl BehaviourGate {
    /// `has_lost_most_runs` is about repeats, as `dropped` is about scenarios.
    pub(super) fn of(aggregate: &BehaviourAggregate, has_lost_most_runs: bool) -> Self {
        let BehaviourAggregate { absolute_score, lift, n, dropped } = *aggregate;
        let mut gate = Self { pass: true, ..Self::default() };
        if n + dropped == 0 {
            gate.fail(tr!("behaviour-reason-none"), tr!("behaviour-fix-none"));
        } else if dropped > n {
            let reason = tr!("behaviour-reason-dropped", dropped = dropped, all = n + dropped);
            gate.fail(reason, tr!("behaviour-fix-dropped"));
        } else if has_lost_most_runs {
            gate.fail(tr!("behaviour-reason-lost-runs"), tr!("behaviour-fix-dropped"));
        }
        if absolute_score.is_some_and(|score| score < ABSOLUTE_BAR) {
            let (score, bar) = (shown(absolute_score), shown(Some(ABSOLUTE_BAR)));
            let reason = tr!("behaviour-reason-absolute", score = score, bar = bar);
            gate.fail(reason, tr!("behaviour-fix-absolute"));
        }
        if lift.is_some_and(|lift| lift < LIFT_BAR) {
            let (lift, bar) = (signed(lift), signed(Some(LIFT_BAR)));
            gate.fail(
                tr!("behaviour-reason-lift", lift = lift, bar = bar),
                tr!("behaviour-fix-lift"),
            );
        }
        gate
    }

    pub(super) fn blocked(integrity: &BehaviourIntegrity) -> Self {
        let violations = integrity.violations.clone();
        let reasons = integrity.problem.iter().cloned();
        Self {
            pass: false,
            reasons: reasons.chain(violations.iter().map(IntegrityViolation::sentence)).collect(),
            must_fix: vec![tr!("behaviour-fix-blocked")],
            blocked: true,
            violations,
        }
    }

    pub(super) fn fail(&mut self, reason: String, remedy: String) {
        self.pass = false;
        self.reasons.push(reason);
        self.must_fix.push(remedy);
    }

    pub fn label(&self) -> String {
        match self {
            Self { blocked: true, .. } => tr!("behaviour-blocked"),
            Self { pass: true, .. } => tr!("behaviour-pass"),
            Self { .. } => tr!("behaviour-fail"),
        }
    }
}
