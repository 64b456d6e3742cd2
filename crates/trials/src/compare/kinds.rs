//! How each kind's judgement reads as a score.

use skillmark_messages::tr;

use super::{CompareMark, CompareSample, Reading};
use crate::Experiment;
use crate::kinds::behaviour::{Behaviour, BehaviourJudgement, BehaviourSummary, GradedItem};
use crate::kinds::paired::{CheckOutcome, TaskJudgement};
use crate::kinds::suite::{Suite, SuiteJudgement, SuiteSummary};
use crate::kinds::tasks::{CaseNotRun, Tasks, TasksSummary};
use crate::kinds::triggers::{FirstMove, TriggerJudgement, TriggerSummary, Triggers};

const BEHAVIOUR_MAX: f64 = 10.0;

pub(super) trait Comparable: Experiment {
    fn sample(judgement: &Self::Judgement) -> CompareSample;

    /// Adds what only the summary knows: a case's verdict over its runs, and cases that never ran.
    fn complete(summary: &Self::Summary, readings: &mut Vec<Reading>);

    fn expected(_: &Self::Judgement) -> Option<bool> {
        None
    }
}

impl Comparable for Tasks {
    fn sample(judgement: &TaskJudgement) -> CompareSample {
        let marks: Vec<_> = judgement.checks.iter().filter(|it| it.is_scored).map(mark).collect();
        CompareSample {
            pass: judgement.passed,
            reasons: Vec::from_iter(
                (judgement.fired == Some(false)).then(|| tr!("compare-never-loaded")),
            ),
            ..summed(marks)
        }
    }

    fn complete(summary: &TasksSummary, readings: &mut Vec<Reading>) {
        add_not_run(Self::KIND, &summary.not_run, readings);
    }
}

impl Comparable for Triggers {
    fn sample(judgement: &TriggerJudgement) -> CompareSample {
        let other =
            judgement.invoked_skill.iter().filter(|_| judgement.verdict == FirstMove::OtherSkill);
        let other = other.map(|name| tr!("compare-other-skill", name = name));
        CompareSample {
            pass: (judgement.verdict == FirstMove::Triggered) == judgement.should_trigger,
            reasons: other.chain(judgement.used_later.then(|| tr!("compare-used-later"))).collect(),
            ..CompareSample::default()
        }
    }

    fn complete(_: &TriggerSummary, _: &mut Vec<Reading>) {}

    fn expected(judgement: &TriggerJudgement) -> Option<bool> {
        Some(judgement.should_trigger)
    }
}

impl Comparable for Suite {
    fn sample(judgement: &SuiteJudgement) -> CompareSample {
        let marks = judgement.dimensions.iter().map(|it| CompareMark {
            name: it.name.clone(),
            score: it.score,
            max: it.max,
            reason: Some(it.reason.clone()).filter(|reason| !reason.is_empty()),
        });
        let broken = judgement.checks.iter().filter(|check| !check.passed);
        let broken = broken.map(|it| tr!("compare-not-met", what = it.explained()));
        let said = [
            ("compare-what-worked", &judgement.what_worked),
            ("compare-what-failed", &judgement.what_failed),
        ];
        let said = said.into_iter().filter(|(_, text)| !text.is_empty() && *text != "nothing");
        let sample = summed(marks.collect());
        CompareSample {
            pass: judgement.pass,
            total: judgement.total,
            max: judgement.total.and(sample.max),
            reasons: broken.chain(said.map(|(key, text)| tr!(key, text = text))).collect(),
            ..sample
        }
    }

    fn complete(summary: &SuiteSummary, readings: &mut Vec<Reading>) {
        for reading in readings.iter_mut() {
            let case = summary.cases.iter().find(|case| case.id == reading.id);
            reading.verdict = case.map(|case| case.pass);
            reading.expected = case.and_then(|case| case.expected);
        }
        add_not_run(Self::KIND, &summary.unmeasured, readings);
    }
}

impl Comparable for Behaviour {
    fn sample(judgement: &BehaviourJudgement) -> CompareSample {
        let graded = &judgement.treatment;
        let mark = |(name, score): (&str, f64)| CompareMark {
            name: name.to_owned(),
            score,
            max: BEHAVIOUR_MAX,
            reason: None,
        };
        let missed = graded.must_include.iter().filter(|item| !item.satisfied);
        let missed = missed.map(|GradedItem { item, .. }| tr!("compare-not-met", what = item));
        CompareSample {
            pass: judgement.passes(),
            marks: graded.dimensions().map(mark).into(),
            total: Some(graded.score),
            max: Some(BEHAVIOUR_MAX),
            reasons: missed
                .chain(Some(graded.reason.clone()).filter(|it| !it.is_empty()))
                .collect(),
            ..CompareSample::default()
        }
    }

    fn complete(summary: &BehaviourSummary, readings: &mut Vec<Reading>) {
        for reading in readings {
            reading.verdict =
                summary.scenarios.iter().find(|it| it.id == reading.id).and_then(|it| it.pass);
        }
    }
}

fn mark(check: &CheckOutcome) -> CompareMark {
    let (name, reason) = (check.text.clone(), check.reason.clone());
    CompareMark { name, score: check.passed.into(), max: 1.0, reason }
}

fn summed(marks: Vec<CompareMark>) -> CompareSample {
    CompareSample {
        total: Some(marks.iter().map(|mark| mark.score).sum()),
        max: Some(marks.iter().map(|mark| mark.max).sum()),
        marks,
        ..CompareSample::default()
    }
}

fn add_not_run(kind: &str, not_run: &[CaseNotRun], readings: &mut Vec<Reading>) {
    for CaseNotRun { id, reason } in not_run {
        if readings.iter().all(|reading| reading.id != *id) {
            readings.push(Reading::unmeasured(kind, id, reason.clone()));
        }
    }
}
