//! From counts to rates, and from rates to a grade.

use std::collections::BTreeMap;

use skillmark_evidence::statistics::{round, wilson};

use super::{QueryFindings, QueryShortfall, TriggerGrade, TriggerRates};

const GOOD_RECALL: f64 = 0.8;
pub(super) const POOR_RECALL: f64 = 0.5;
const GOOD_FPR: f64 = 0.1;
pub(super) const POOR_FPR: f64 = 0.25;
/// On each side.
const FEWEST_TRIALS: u32 = 10;
/// Nobody writes more, so a rate that needs more is simply on the line.
const MOST_QUERIES: u32 = 1000;

#[derive(Default)]
pub(super) struct Mean {
    pub rate: Option<f64>,
    pub interval: Option<(f64, f64)>,
    pub queries: u32,
}

/// The mean of each query's own rate. The interval is sized by queries, because the runs of one are
/// not independent; for the same reason a query that two sets have counts once.
pub(super) fn mean(
    questions: &[&QueryFindings],
    should_trigger: bool,
    counted: impl Fn(&QueryFindings) -> u32,
) -> Mean {
    let mut tallies = BTreeMap::<_, (u32, u32)>::new();
    for question in questions.iter().filter(|it| it.should_trigger == should_trigger && it.n > 0) {
        let tally = tallies.entry(question.query.to_lowercase()).or_default();
        *tally = (tally.0 + counted(question), tally.1 + question.n);
    }
    let queries = tallies.len() as u32;
    let sum: f64 = tallies.values().map(|&(hits, runs)| f64::from(hits) / f64::from(runs)).sum();
    let rate = (queries > 0).then(|| sum / f64::from(queries));
    Mean { rate: rate.map(round), interval: rate.and_then(|rate| interval(rate, queries)), queries }
}

pub(super) fn rates(
    questions: &[&QueryFindings],
    counted: impl Fn(&QueryFindings) -> u32 + Copy,
) -> TriggerRates {
    let [positives, negatives] = [true, false].map(|side| mean(questions, side, counted));
    TriggerRates {
        recall: positives.rate,
        recall_ci: positives.interval,
        positives: positives.queries,
        fpr: negatives.rate,
        fpr_ci: negatives.interval,
        negatives: negatives.queries,
    }
}

pub(super) fn grade(rates: &TriggerRates, questions: &[&QueryFindings]) -> TriggerGrade {
    let has_enough = [true, false].iter().all(|&side| trials(questions, side) >= FEWEST_TRIALS);
    band(rates).filter(|_| has_enough).unwrap_or(TriggerGrade::InsufficientData)
}

/// Where the rates fall, however few trials they rest on.
pub(super) fn band(rates: &TriggerRates) -> Option<TriggerGrade> {
    let (recall, fpr) = rates.recall.zip(rates.fpr)?;
    Some(if recall >= GOOD_RECALL && fpr <= GOOD_FPR {
        TriggerGrade::Well
    } else if recall < POOR_RECALL || fpr > POOR_FPR {
        TriggerGrade::Poorly
    } else {
        TriggerGrade::Fair
    })
}

/// For each side that has too few trials, the queries that would make them up. A failed trial
/// wants a resume, not another query, so those that were planned count.
pub(super) fn to_allow_a_grade(questions: &[&QueryFindings], runs: u32) -> Vec<QueryShortfall> {
    let shortfall = |should_trigger: bool| {
        let planned = questions.iter().filter(|it| it.should_trigger == should_trigger).count();
        let more = FEWEST_TRIALS.div_ceil(runs.max(1)).saturating_sub(planned as u32);
        (more > 0).then_some(QueryShortfall {
            should_trigger,
            line: None,
            more_queries: Some(more),
        })
    };
    [true, false].into_iter().filter_map(shortfall).collect()
}

/// For each side whose interval crosses a line, the queries that would narrow it enough.
pub(super) fn to_settle(rates: &TriggerRates) -> Vec<QueryShortfall> {
    let shortfall = |should_trigger: bool, rate: Option<f64>, queries: u32| {
        let rate = rate?;
        let crossed = |queries: u32| {
            let (low, high) = interval(rate, queries)?;
            let (lines, crosses): (_, &dyn Fn(f64) -> bool) = match should_trigger {
                true => ([GOOD_RECALL, POOR_RECALL], &|line| low < line && line <= high),
                false => ([GOOD_FPR, POOR_FPR], &|line| low <= line && line < high),
            };
            let crossed = lines.into_iter().filter(|&line| crosses(line));
            crossed.min_by(|one, other| (one - rate).abs().total_cmp(&(other - rate).abs()))
        };
        let line = Some(crossed(queries)?);
        let enough = (queries..=MOST_QUERIES).find(|&queries| crossed(queries).is_none());
        Some(QueryShortfall { should_trigger, line, more_queries: enough.map(|it| it - queries) })
    };
    let positives = shortfall(true, rates.recall, rates.positives);
    positives.into_iter().chain(shortfall(false, rates.fpr, rates.negatives)).collect()
}

fn trials(questions: &[&QueryFindings], should_trigger: bool) -> u32 {
    questions.iter().filter(|it| it.should_trigger == should_trigger).map(|it| it.n).sum()
}

fn interval(rate: f64, queries: u32) -> Option<(f64, f64)> {
    wilson(rate, queries).map(|(low, high)| (round(low), round(high)))
}
