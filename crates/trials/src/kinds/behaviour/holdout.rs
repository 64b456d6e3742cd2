//! Does a skill still help on a scenario that it was not written for?

use serde::{Deserialize, Serialize};
use skillmark_messages::tr;
use ts_rs::TS;

use super::{BehaviourSummary, LIFT_BAR, shown, signed, tenth};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct HoldoutOutcome {
    pub verdict: HoldoutVerdict,
    pub kind: HoldoutKind,
    pub lift: Option<f64>,
    pub reason: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(export)]
pub enum HoldoutVerdict {
    Pass,
    Block,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(export)]
pub enum HoldoutKind {
    Transfer,
    Regression,
    Indeterminate,
}

impl HoldoutOutcome {
    /// Any lift passes, as one scenario graded once is noisy.
    pub fn of(summary: &BehaviourSummary) -> Self {
        let aggregate = summary.aggregate;
        let (kind, key) = match aggregate.lift {
            None => return Self::indeterminate(tr!("behaviour-holdout-nothing")),
            Some(_) if aggregate.dropped > aggregate.n => {
                return Self::indeterminate(tr!("behaviour-holdout-dropped"));
            }
            Some(lift) if lift > 0.0 => (HoldoutKind::Transfer, "behaviour-holdout-transfer"),
            Some(_) => (HoldoutKind::Regression, "behaviour-holdout-regression"),
        };
        Self::new(kind, aggregate.lift, tr!(key, lift = signed(aggregate.lift)))
    }

    /// Also blocks an edit that scores clearly below the version before it.
    pub(crate) fn of_edit(edited: &BehaviourSummary, earlier: &BehaviourSummary) -> Self {
        let alone = Self::of(edited);
        let (now, then) = (edited.aggregate.absolute_score, earlier.aggregate.absolute_score);
        match now.zip(then) {
            _ if !alone.passes() => alone,
            None => Self::indeterminate(tr!("behaviour-holdout-no-earlier")),
            Some((now, then)) if tenth(then - now) >= LIFT_BAR => {
                let (now, then) = (shown(Some(now)), shown(Some(then)));
                let reason = tr!("behaviour-holdout-worse", now = now, then = then);
                Self::new(HoldoutKind::Regression, alone.lift, reason)
            }
            Some(_) => alone,
        }
    }

    pub(crate) fn indeterminate(reason: String) -> Self {
        Self::new(HoldoutKind::Indeterminate, None, reason)
    }

    pub fn passes(&self) -> bool {
        self.verdict == HoldoutVerdict::Pass
    }

    fn new(kind: HoldoutKind, lift: Option<f64>, reason: String) -> Self {
        let passes = kind == HoldoutKind::Transfer;
        let verdict = if passes { HoldoutVerdict::Pass } else { HoldoutVerdict::Block };
        Self { verdict, kind, lift, reason }
    }
}
