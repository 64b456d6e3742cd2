//! A comparison in words, the same for the terminal, the window and a pull request.

use skillmark_messages::{Join, tr};

use super::{
    CompareChange, CompareFindings, CompareVerdict, ComparedCase, ComparedSide, DimensionShift,
};
use crate::kinds::triggers::percent;

/// How many regressions the headline names.
const NAMED: usize = 3;

impl CompareFindings {
    pub fn title(&self) -> String {
        match self.verdict {
            CompareVerdict::Regressed => {
                tr!("compare-title-regressed", count = self.regressions().count())
            }
            CompareVerdict::Incomplete => {
                tr!("compare-title-incomplete", count = self.counts.unmeasured)
            }
            CompareVerdict::NotMeasured => tr!("compare-title-not-measured"),
            CompareVerdict::Safe => tr!("compare-title-safe"),
            CompareVerdict::NoChange => tr!("compare-title-no-change"),
        }
    }

    /// Whole sentences.
    pub fn account(&self) -> String {
        let Some((net, points)) = self.net_passing.zip(self.net_points) else {
            let cause = self.cases.iter().find_map(|case| case.unmeasured.clone());
            return joined([tr!("compare-nothing-measured")].into_iter().chain(cause));
        };
        let (was, now) = (self.passing_before.passing, self.passing_after.passing);
        let total = self.passing_after.total;
        let mut sentences = vec![match net {
            0 => tr!("compare-passing-same", now = now, total = total),
            _ => {
                let points = format!("{points:+.0}");
                tr!("compare-passing", was = was, now = now, total = total, points = points)
            }
        }];
        let regressions: Vec<_> = self.regressions().collect();
        sentences.extend(regressions.iter().take(NAMED).map(|case| case.loss()));
        if regressions.len() > NAMED {
            sentences.push(tr!("compare-more-regressions", count = regressions.len() - NAMED));
        }
        let changed: Vec<_> = self.cases.iter().filter(|case| case.has_changed()).collect();
        let deciding = if regressions.is_empty() { &changed } else { &regressions };
        if regressions.is_empty() && self.counts.improved > 0 {
            sentences.push(tr!("compare-improved", count = self.counts.improved));
        }
        if !deciding.is_empty() && deciding.iter().all(|it| it.within_noise == Some(true)) {
            sentences.push(tr!("compare-all-noise"));
        } else if !deciding.is_empty() && deciding.iter().all(|it| it.within_noise.is_none()) {
            sentences.push(tr!("compare-one-run"));
        }
        joined(sentences)
    }

    /// Each side's passing cases, and then how many cases have each change.
    pub fn tallies(&self) -> Vec<String> {
        let [was, now] = [self.passing_before, self.passing_after].map(|it| {
            let share = out_of(it.passing.into(), it.total.into());
            tr!("compare-tally", share = share, percent = percent(it.rate))
        });
        let passing = self.net_passing.map(|net| {
            let net = if net == 0 { net.to_string() } else { format!("{net:+}") };
            tr!("compare-tallies", was = was, now = now, net = net)
        });
        let counts = [
            ("now-failing", self.counts.now_failing),
            ("regressed", self.counts.regressed),
            ("now-passing", self.counts.now_passing),
            ("improved", self.counts.improved),
            ("unchanged", self.counts.unchanged),
            ("unmeasured", self.counts.unmeasured),
        ];
        let counts = counts.into_iter().filter(|(_, count)| *count > 0);
        let counts: Vec<_> = counts
            .map(|(change, count)| tr!("compare-count", change = change, count = count))
            .collect();
        passing.into_iter().chain([tr!("compare-counts", list = counts.join_items())]).collect()
    }
}

impl DimensionShift {
    /// "80% → 60%".
    pub fn scores(&self) -> String {
        let [was, now] = [self.before, self.after].map(|share| percent(Some(share)));
        tr!("compare-arrow", was = was, now = now)
    }
}

impl ComparedCase {
    pub fn has_changed(&self) -> bool {
        self.change.is_some_and(|change| change != CompareChange::Unchanged)
    }

    /// Where it moved, or why it was not measured.
    pub fn details(&self) -> String {
        self.unmeasured.clone().unwrap_or_else(|| self.moved.join_clauses())
    }

    /// Its label, and whether that may be chance.
    pub fn standing(&self) -> String {
        match self.within_noise {
            Some(true) => tr!("compare-within-noise", change = &self.label),
            _ => self.label.clone(),
        }
    }

    /// Fills in the fields that are words.
    pub(super) fn worded(self) -> Self {
        let [was, now] = [&self.before, &self.after].map(|side| score(side.as_ref()));
        let moved = self.dimensions.iter().filter(|it| it.delta != 0.0).map(|it| {
            let [was, now] = [it.before, it.after].map(|score| out_of(score, it.max));
            tr!("compare-dimension", name = &it.name, was = was, now = now)
        });
        let expected = self.expected.map(|it| tr!("compare-expected", decision = decision(it)));
        let sides = self.before.as_ref().zip(self.after.as_ref());
        let passes =
            sides.filter(|(was, now)| was.passed_runs * now.runs != now.passed_runs * was.runs);
        let passes = passes.filter(|(was, now)| was.runs.max(now.runs) > 1).map(|(was, now)| {
            let [was, now] = [was, now].map(|it| out_of(it.passed_runs.into(), it.runs.into()));
            tr!("compare-runs-passed", was = was, now = now)
        });
        Self {
            scores: tr!("compare-arrow", was = was, now = now),
            moved: moved.chain(expected).chain(passes).collect(),
            label: match self.change {
                Some(CompareChange::NowFailing) => tr!("compare-now-failing"),
                Some(CompareChange::Regressed) => tr!("compare-regressed"),
                Some(CompareChange::NowPassing) if self.is_regression => tr!("compare-mixed"),
                Some(CompareChange::NowPassing) => tr!("compare-now-passing"),
                Some(CompareChange::Improved) => tr!("compare-better"),
                Some(CompareChange::Unchanged) => tr!("compare-unchanged"),
                None => tr!("compare-unmeasured"),
            },
            ..self
        }
    }

    fn loss(&self) -> String {
        let fallen = self.dimensions.iter().filter(|it| it.delta < 0.0);
        let names: Vec<_> = fallen.map(|it| it.name.as_str()).collect();
        match self.change {
            Some(CompareChange::NowFailing) => tr!("compare-loss-fails", case = &self.id),
            _ if names.is_empty() => tr!("compare-loss-total", case = &self.id),
            _ => tr!("compare-loss", case = &self.id, names = names.join_items()),
        }
    }
}

fn score(side: Option<&ComparedSide>) -> String {
    match side {
        None => "–".to_owned(),
        Some(ComparedSide { invoke: Some(is_used), .. }) => decision(*is_used),
        Some(ComparedSide { total: Some(total), max: Some(max), .. }) => out_of(*total, *max),
        Some(ComparedSide { pass: true, .. }) => tr!("compare-pass"),
        Some(_) => tr!("compare-fail"),
    }
}

fn decision(is_used: bool) -> String {
    if is_used { tr!("compare-used") } else { tr!("compare-not-used") }
}

/// `2/3`, or `2.67/3`.
pub fn out_of(score: f64, max: f64) -> String {
    format!("{}/{max}", (score * 100.0).round() / 100.0)
}

fn joined(sentences: impl IntoIterator<Item = String>) -> String {
    Vec::from_iter(sentences).join_sentences()
}
