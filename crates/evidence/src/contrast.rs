//! Pass rates with a skill and without it.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::statistics::{difference, mean, round, wilson};

/// How often something passed, among the runs that were measured.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct PassRate {
    pub runs: u32,
    pub passes: u32,
    /// Runs that gave no result. They are in neither count.
    pub unmeasured: u32,
    /// From 0 to 1. `None` without a measured run.
    pub pass_rate: Option<f64>,
    /// Wilson's 95% interval, over runs.
    pub interval: Option<(f64, f64)>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct Contrast {
    pub with_skill: PassRate,
    pub without_skill: PassRate,
    /// With, minus without. `None` unless both were measured.
    pub margin: Option<f64>,
    /// Newcombe's 95% interval.
    pub margin_interval: Option<(f64, f64)>,
}

impl PassRate {
    /// `None` is a run that gave no result.
    pub fn count(outcomes: impl IntoIterator<Item = Option<bool>>) -> Self {
        let mut counts = Self::default();
        for outcome in outcomes {
            counts.runs += u32::from(outcome.is_some());
            counts.passes += u32::from(outcome == Some(true));
            counts.unmeasured += u32::from(outcome.is_none());
        }
        counts.with_rate(counts.share())
    }

    /// Each measured case weighs the same, however many of its runs were lost.
    pub fn mean(cases: &[Self]) -> Self {
        let sum = |count: fn(&Self) -> u32| cases.iter().map(count).sum();
        let counts = Self {
            runs: sum(|it| it.runs),
            passes: sum(|it| it.passes),
            unmeasured: sum(|it| it.unmeasured),
            ..Self::default()
        };
        counts.with_rate(mean(cases.iter().filter_map(Self::share)))
    }

    fn share(&self) -> Option<f64> {
        (self.runs > 0).then(|| f64::from(self.passes) / f64::from(self.runs))
    }

    fn with_rate(self, rate: Option<f64>) -> Self {
        let interval = rate.and_then(|rate| wilson(rate, self.runs)).map(round_both);
        Self { pass_rate: rate.map(round), interval, ..self }
    }
}

impl Contrast {
    pub fn of(with_skill: PassRate, without_skill: PassRate) -> Self {
        let rates = with_skill.pass_rate.zip(without_skill.pass_rate);
        let interval = |(with, without)| {
            difference((with, with_skill.runs), (without, without_skill.runs)).map(round_both)
        };
        Self {
            with_skill,
            without_skill,
            margin: rates.map(|(with, without)| round(with - without)),
            margin_interval: rates.and_then(interval),
        }
    }

    /// Both sides cover the same cases: one that only a single side measured counts for neither.
    pub fn over(cases: impl IntoIterator<Item = Self>) -> Self {
        let (paired, lone): (Vec<_>, Vec<_>) =
            cases.into_iter().partition(|it| it.margin.is_some());
        let side = |of: fn(&Self) -> PassRate| {
            let lost = |case| PassRate { unmeasured: of(case).unmeasured, ..PassRate::default() };
            PassRate::mean(&paired.iter().map(of).chain(lone.iter().map(lost)).collect::<Vec<_>>())
        };
        Self::of(side(|it| it.with_skill), side(|it| it.without_skill))
    }
}

/// Rounded, but never up to "all" or down to "none".
pub fn percent(rate: f64) -> u32 {
    let rounded = (rate * 100.0).round() as u32;
    if rate > 0.0 && rate < 1.0 { rounded.clamp(1, 99) } else { rounded }
}

fn round_both((low, high): (f64, f64)) -> (f64, f64) {
    (round(low), round(high))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `+` passed, `-` failed, `?` gave no result.
    fn case(with: &str, without: &str) -> Contrast {
        let rate =
            |runs: &str| PassRate::count(runs.chars().map(|c| (c != '?').then_some(c == '+')));
        Contrast::of(rate(with), rate(without))
    }

    #[test]
    fn nothing_measured_is_no_rate_and_no_margin() {
        let lost = case("+++", "???");
        assert_eq!((lost.without_skill.pass_rate, lost.margin), (None, None));
        assert_eq!(case("+++", "---").margin, Some(1.0));
    }

    #[test]
    fn errors_on_one_side_cannot_make_a_margin() {
        let total = Contrast::over([case("+++", "+??"), case("-??", "---"), case("+++", "???")]);
        assert_eq!((total.with_skill.pass_rate, total.margin), (Some(0.5), Some(0.0)));
        assert_eq!((total.with_skill.unmeasured, total.without_skill.unmeasured), (2, 5));
    }
}
