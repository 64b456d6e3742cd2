//! The scores of a skill's scenarios, summed up.

use serde::{Deserialize, Serialize};
use skillmark_evidence::statistics::mean;
use skillmark_messages::{in_english, tr};
use ts_rs::TS;

use super::gate::clears_bars;
use super::{
    ABSOLUTE_BAR, BehaviourGate, BehaviourIntegrity, BehaviourJudgement, GradedItem, Grading,
    IntegrityState, LIFT_BAR, Scenario, shown, signed, tenth,
};

/// Why a scenario of a run was dropped. The run's trials give the cause.
const TRIAL_FAILED: &str = "trial-failed";

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export)]
pub struct BehaviourSummary {
    pub skill_id: String,
    /// Empty when the gate is blocked.
    pub scenarios: Vec<ScoredScenario>,
    pub aggregate: BehaviourAggregate,
    pub gate: BehaviourGate,
    pub integrity: BehaviourIntegrity,
    pub are_quotes_checked: bool,
    pub notes: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub holdout_scenario: Option<String>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export)]
pub struct BehaviourAggregate {
    pub absolute_score: Option<f64>,
    pub lift: Option<f64>,
    pub n: u32,
    pub dropped: u32,
}

/// A dropped scenario has an `error` and no scores.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export)]
pub struct ScoredScenario {
    pub index: usize,
    pub id: String,
    pub scenario: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub error: Option<String>,
    /// Means over the runs.
    pub treatment: Option<f64>,
    pub baseline: Option<f64>,
    pub absolute: Option<f64>,
    pub delta: Option<f64>,
    /// Whether it clears both bars on its own.
    pub pass: Option<bool>,
    /// `None` for one run with one grader.
    pub spread: Option<BehaviourSpread>,
    pub runs: Vec<BehaviourJudgement>,
    pub lost_runs: u32,
}

/// The lowest and the highest that any one grader gave in any one run.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct BehaviourSpread {
    pub absolute: (f64, f64),
    pub delta: (f64, f64),
}

impl BehaviourSummary {
    pub(super) fn of(
        skill: &str,
        mut scenarios: Vec<ScoredScenario>,
        integrity: BehaviourIntegrity,
    ) -> Self {
        let is_blocked = integrity.state == IntegrityState::Blocked;
        if is_blocked {
            scenarios.clear();
        }
        let dropped = scenarios.iter().filter(|it| it.error.is_some()).count();
        let aggregate = BehaviourAggregate {
            absolute_score: mean(scenarios.iter().filter_map(|it| it.absolute)).map(tenth),
            lift: mean(scenarios.iter().filter_map(|it| it.delta)).map(tenth),
            n: (scenarios.len() - dropped) as u32,
            dropped: dropped as u32,
        };
        let gate = match is_blocked {
            true => BehaviourGate::blocked(&integrity),
            false => BehaviourGate::of(&aggregate, has_lost_most_runs(&scenarios)),
        };
        Self {
            skill_id: skill.to_owned(),
            notes: doubts(&scenarios),
            scenarios,
            aggregate,
            gate,
            integrity,
            are_quotes_checked: false,
            holdout_scenario: None,
        }
    }

    /// For a model, whose prompt must not depend on the user's language.
    pub fn remedies_in_english(&self) -> Vec<String> {
        let gate = || match self.gate.blocked {
            true => BehaviourGate::blocked(&self.integrity),
            false => BehaviourGate::of(&self.aggregate, has_lost_most_runs(&self.scenarios)),
        };
        in_english(gate).must_fix
    }

    pub fn headline(&self) -> String {
        let (score, lift) = (shown(self.aggregate.absolute_score), signed(self.aggregate.lift));
        tr!("behaviour-headline", verdict = self.gate.label(), score = score, lift = lift)
    }

    /// The verdict, with each number beside its bar.
    pub fn verdict(&self) -> String {
        let BehaviourAggregate { absolute_score, lift, n, dropped } = self.aggregate;
        if self.gate.blocked {
            return tr!("behaviour-verdict-blocked");
        }
        tr!(
            "behaviour-verdict",
            verdict = self.gate.label(),
            score = shown(absolute_score),
            scoreBar = shown(Some(ABSOLUTE_BAR)),
            lift = signed(lift),
            liftBar = signed(Some(LIFT_BAR)),
            n = n,
            dropped = dropped,
        )
    }
}

impl ScoredScenario {
    pub(super) fn of(scenario: &Scenario, runs: Vec<BehaviourJudgement>) -> Self {
        let side = |of: fn(&BehaviourJudgement) -> f64| mean(runs.iter().map(of)).map(tenth);
        let (treatment, baseline) = (side(|it| it.treatment.score), side(|it| it.baseline.score));
        let delta = treatment.zip(baseline).map(|(with, without)| tenth(with - without));
        let gradings: Vec<_> = runs.iter().flat_map(|run| &run.gradings).collect();
        let range = |of: fn(&Grading) -> f64| {
            let values = gradings.iter().map(|it| of(it));
            values.fold((f64::MAX, f64::MIN), |(low, high), it| (low.min(it), high.max(it)))
        };
        let spread = (gradings.len() > 1).then(|| BehaviourSpread {
            absolute: range(|it| it.treatment),
            delta: range(|it| tenth(it.treatment - it.baseline)),
        });
        Self {
            index: scenario.index,
            id: scenario.id.clone(),
            scenario: scenario.text.clone(),
            error: runs.is_empty().then(|| TRIAL_FAILED.to_owned()),
            pass: treatment.zip(delta).map(|(score, delta)| clears_bars(score, delta)),
            absolute: treatment,
            treatment,
            baseline,
            delta,
            spread,
            runs,
            lost_runs: 0,
        }
    }

    /// The items that the treatment left unmet in any run, in the checklist's order.
    pub fn missed(&self) -> impl Iterator<Item = &str> {
        let marks = || self.runs.iter().map(|run| &run.treatment.must_include);
        let is_missed =
            move |at| marks().filter_map(|it| it.get(at)).any(|it: &GradedItem| !it.satisfied);
        let items = marks().take(1).flatten().enumerate();
        items.filter(move |(at, _)| is_missed(*at)).map(|(_, it)| it.item.as_str())
    }
}

impl BehaviourSpread {
    pub fn sentence(&self) -> String {
        let (low, high) = (shown(Some(self.absolute.0)), shown(Some(self.absolute.1)));
        let (least, most) = (signed(Some(self.delta.0)), signed(Some(self.delta.1)));
        tr!("behaviour-spread", low = low, high = high, least = least, most = most)
    }
}

/// What a reader should know before trusting the verdict.
fn doubts(scenarios: &[ScoredScenario]) -> Vec<String> {
    let outputs =
        scenarios.iter().flat_map(|it| &it.runs).flat_map(|it| [&it.treatment, &it.baseline]);
    let invented =
        outputs.flat_map(|it| &it.must_include).filter(|it| it.is_quote_invented).count();
    let measured = || scenarios.iter().filter(|it| it.error.is_none());
    let would_pass = |end: fn((f64, f64)) -> f64| {
        let absolute =
            measured().filter_map(|it| it.spread.map(|it| end(it.absolute)).or(it.absolute));
        let lift = measured().filter_map(|it| it.spread.map(|it| end(it.delta)).or(it.delta));
        mean(absolute).zip(mean(lift)).map(|(score, lift)| clears_bars(tenth(score), tenth(lift)))
    };
    let is_close = would_pass(|(low, _)| low) != would_pass(|(_, high)| high);
    let invented = (invented > 0).then(|| tr!("behaviour-invented", count = invented));
    invented.into_iter().chain(is_close.then(|| tr!("behaviour-close"))).collect()
}

fn has_lost_most_runs(scenarios: &[ScoredScenario]) -> bool {
    let lost: u32 = scenarios.iter().map(|it| it.lost_runs).sum();
    lost as usize > scenarios.iter().map(|it| it.runs.len()).sum()
}
