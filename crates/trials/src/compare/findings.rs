//! All cases together, and the gate. Totals of different cases are never added or averaged.

use serde::{Deserialize, Serialize};
use skillmark_evidence::statistics::{mean, round};
use skillmark_messages::tr;
use ts_rs::TS;

use super::{CompareChange, ComparedCase, ComparedSide, Reading};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct CompareFindings {
    pub verdict: CompareVerdict,
    /// Over the cases that both sides measured.
    pub passing_before: CompareTally,
    pub passing_after: CompareTally,
    /// In passing cases. `None` with no such case, which is not 0.
    pub net_passing: Option<i32>,
    /// The same in percentage points.
    pub net_points: Option<f64>,
    pub counts: CompareCounts,
    pub dimensions: Vec<DimensionShift>,
    /// Regressions first, then what was not measured, then gains.
    pub cases: Vec<ComparedCase>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(export)]
pub enum CompareVerdict {
    Regressed,
    /// No regression among the measured cases, but there are others.
    Incomplete,
    NotMeasured,
    /// No regression, and more cases pass.
    Safe,
    NoChange,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct CompareTally {
    pub passing: u32,
    pub total: u32,
    pub rate: Option<f64>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(export)]
pub struct CompareCounts {
    pub now_failing: u32,
    pub regressed: u32,
    pub now_passing: u32,
    pub improved: u32,
    pub unchanged: u32,
    pub unmeasured: u32,
}

/// One dimension over the cases that have it, as the mean of score ÷ maximum.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct DimensionShift {
    pub kind: String,
    pub name: String,
    pub cases: u32,
    pub before: f64,
    pub after: f64,
    pub delta: f64,
}

impl CompareFindings {
    pub fn of(before: &[Reading], after: &[Reading]) -> Self {
        let mut cases = paired(before, after);
        cases.sort_by_key(|case| (!case.is_regression, case.change));
        let measured: Vec<_> = cases.iter().filter(|case| case.change.is_some()).collect();
        let tally = |side: fn(&ComparedCase) -> &Option<ComparedSide>| {
            let passes = || measured.iter().flat_map(|case| side(case)).map(|it| it.pass);
            CompareTally {
                passing: passes().filter(|pass| *pass).count() as u32,
                total: measured.len() as u32,
                rate: mean(passes().map(f64::from)).map(round),
            }
        };
        let (was, now) = (tally(|case| &case.before), tally(|case| &case.after));
        let net = (!measured.is_empty()).then(|| now.passing as i32 - was.passing as i32);
        let count = |change| cases.iter().filter(|case| case.change == change).count() as u32;
        let counts = CompareCounts {
            now_failing: count(Some(CompareChange::NowFailing)),
            regressed: count(Some(CompareChange::Regressed)),
            now_passing: count(Some(CompareChange::NowPassing)),
            improved: count(Some(CompareChange::Improved)),
            unchanged: count(Some(CompareChange::Unchanged)),
            unmeasured: count(None),
        };
        Self {
            verdict: match net {
                None => CompareVerdict::NotMeasured,
                _ if cases.iter().any(|case| case.is_regression) => CompareVerdict::Regressed,
                _ if counts.unmeasured > 0 => CompareVerdict::Incomplete,
                Some(1..) => CompareVerdict::Safe,
                Some(_) => CompareVerdict::NoChange,
            },
            passing_before: was,
            passing_after: now,
            net_passing: net,
            net_points: net.map(|net| round(f64::from(net) * 100.0 / f64::from(now.total))),
            counts,
            dimensions: shifts(&measured),
            cases,
        }
    }

    pub fn regressions(&self) -> impl Iterator<Item = &ComparedCase> {
        self.cases.iter().filter(|case| case.is_regression)
    }

    /// The dimensions that moved and that no single case's line tells in full.
    pub fn shared_shifts(&self) -> impl Iterator<Item = &DimensionShift> {
        self.dimensions.iter().filter(|it| it.cases > 1 && it.delta != 0.0)
    }

    /// The gate.
    pub fn is_met(&self) -> bool {
        matches!(self.verdict, CompareVerdict::Safe | CompareVerdict::NoChange)
    }

    /// The gate, for those who let a regression through if repeats show it to be within noise.
    pub fn is_met_but_for_noise(&self) -> bool {
        self.net_passing.is_some()
            && self.counts.unmeasured == 0
            && self.regressions().all(|case| case.within_noise == Some(true))
    }
}

fn paired(before: &[Reading], after: &[Reading]) -> Vec<ComparedCase> {
    let counterpart = |of: &Reading, among: &[Reading]| {
        among.iter().find(|it| it.kind == of.kind && it.id == of.id).cloned()
    };
    let absent =
        |like: &Reading| Reading::unmeasured(&like.kind, &like.id, tr!("compare-case-lone"));
    let current = after
        .iter()
        .map(|now| ComparedCase::of(&counterpart(now, before).unwrap_or_else(|| absent(now)), now));
    let dropped = before.iter().filter(|was| counterpart(was, after).is_none());
    current.chain(dropped.map(|was| ComparedCase::of(was, &absent(was)))).collect()
}

fn shifts(cases: &[&ComparedCase]) -> Vec<DimensionShift> {
    let all = cases.iter().flat_map(|case| case.dimensions.iter().map(|it| (&case.kind, it)));
    let mut all: Vec<_> = all.filter(|(_, it)| it.max > 0.0).collect();
    all.sort_by_key(|(kind, it)| (*kind, &it.name));
    let groups =
        all.chunk_by(|(kind, it), (next_kind, next)| (kind, &it.name) == (next_kind, &next.name));
    let shifts = groups.filter_map(|group| {
        let before = mean(group.iter().map(|(_, it)| it.before / it.max))?;
        let after = mean(group.iter().map(|(_, it)| it.after / it.max))?;
        let (kind, first) = group.first()?;
        Some(DimensionShift {
            kind: (*kind).clone(),
            name: first.name.clone(),
            cases: group.len() as u32,
            before: round(before),
            after: round(after),
            delta: round(after - before),
        })
    });
    shifts.collect()
}
