//! One case on both versions.

use serde::{Deserialize, Serialize};
use skillmark_evidence::statistics::{mean, round};
use skillmark_messages::tr;
use ts_rs::TS;

use super::noise::Runs;
use super::{CompareMark, CompareSample, Reading};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct ComparedCase {
    /// The kind of run that has it. With `id`, it is unique.
    pub kind: String,
    pub id: String,
    /// `None` unless both sides were measured.
    pub change: Option<CompareChange>,
    /// Why it has no change.
    pub unmeasured: Option<String>,
    /// It now fails, or its total or a dimension is lower, whatever else rose.
    pub is_regression: bool,
    /// Whether chance could explain all that fell or, with no fall, all that rose. `None` without
    /// a change, or without two runs a side.
    pub within_noise: Option<bool>,
    pub before: Option<ComparedSide>,
    pub after: Option<ComparedSide>,
    pub dimensions: Vec<ComparedDimension>,
    /// For a trigger, whether the skill should be used.
    pub expected: Option<bool>,
    /// In words: the change, both scores ("2/5 → 4/5"), and where they moved.
    pub label: String,
    pub scores: String,
    pub moved: Vec<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(export)]
pub enum CompareChange {
    NowFailing,
    Regressed,
    NowPassing,
    Improved,
    Unchanged,
}

/// Scores are means over the valid runs.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct ComparedSide {
    pub pass: bool,
    pub runs: u32,
    pub passed_runs: u32,
    pub total: Option<f64>,
    pub max: Option<f64>,
    /// For a trigger, whether the skill was used.
    pub invoke: Option<bool>,
    pub samples: Vec<CompareSample>,
}

/// A rubric's dimension, or one check of a task, which counts 1.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct ComparedDimension {
    pub name: String,
    pub max: f64,
    pub before: f64,
    pub after: f64,
    pub delta: f64,
    pub within_noise: Option<bool>,
}

impl ComparedCase {
    /// The two readings are of one case.
    pub fn of(before: &Reading, after: &Reading) -> Self {
        Self::counted(before, after).worded()
    }

    fn counted(before: &Reading, after: &Reading) -> Self {
        let mut case = Self {
            kind: after.kind.clone(),
            id: after.id.clone(),
            before: ComparedSide::of(before),
            after: ComparedSide::of(after),
            expected: after.expected.or(before.expected),
            ..Self::default()
        };
        let (Some(was), Some(now)) = (&case.before, &case.after) else {
            let lacking = if case.after.is_none() { after } else { before };
            let reason = lacking.trouble.clone().unwrap_or_else(|| tr!("compare-not-reached"));
            return Self { unmeasured: Some(reason), ..case };
        };
        if before.key.as_ref().zip(after.key.as_ref()).is_some_and(|(was, now)| was != now) {
            return Self { unmeasured: Some(tr!("compare-case-edited")), ..case };
        }

        let runs = |max, value: &dyn Fn(&CompareSample) -> Option<f64>| Runs {
            before: before.samples.iter().filter_map(value).collect(),
            after: after.samples.iter().filter_map(value).collect(),
            max,
        };
        let mut moves = Vec::new();
        for CompareMark { name, max, .. } in &after.samples[0].marks {
            let scores = runs(*max, &|sample| Some(sample.mark(name)?.score));
            case.dimensions.extend(ComparedDimension::of(name, &scores));
            moves.push((scores.gap(), scores.is_within_noise()));
        }
        let totals = runs(now.max.unwrap_or_default(), &|sample| sample.total);
        moves.push((totals.gap(), totals.is_within_noise()));
        let passes = runs(1.0, &|sample| Some(f64::from(sample.pass)));
        moves.push((f64::from(now.pass) - f64::from(was.pass), passes.is_within_noise()));

        case.is_regression = moves.iter().any(|(gap, _)| *gap < 0.0);
        moves.retain(|(gap, _)| if case.is_regression { *gap < 0.0 } else { *gap > 0.0 });
        let noise: Option<Vec<_>> = moves.iter().map(|(_, is_noise)| *is_noise).collect();
        case.within_noise = noise.filter(|it| !it.is_empty()).map(|it| !it.contains(&false));
        case.change = Some(match (was.pass, now.pass) {
            (true, false) => CompareChange::NowFailing,
            (false, true) => CompareChange::NowPassing,
            _ if case.is_regression => CompareChange::Regressed,
            _ if moves.is_empty() => CompareChange::Unchanged,
            _ => CompareChange::Improved,
        });
        case
    }
}

impl ComparedSide {
    fn of(reading: &Reading) -> Option<Self> {
        let samples = &reading.samples;
        let (first, runs) = (samples.first()?, samples.len() as u32);
        let passed_runs = samples.iter().filter(|sample| sample.pass).count() as u32;
        let pass = reading.verdict.unwrap_or(passed_runs * 2 > runs);
        Some(Self {
            total: mean(samples.iter().filter_map(|sample| sample.total)).map(round),
            max: first.max,
            invoke: reading.expected.map(|expected| expected == pass),
            samples: samples.clone(),
            pass,
            runs,
            passed_runs,
        })
    }
}

impl ComparedDimension {
    fn of(name: &str, scores: &Runs) -> Option<Self> {
        Some(Self {
            name: name.to_owned(),
            max: scores.max,
            before: round(mean(scores.before.iter().copied())?),
            after: round(mean(scores.after.iter().copied())?),
            delta: round(scores.gap()),
            within_noise: scores.is_within_noise().filter(|_| scores.gap() != 0.0),
        })
    }
}
