use skillmark_evidence::results::{LATEST_JSON, Measurement};
use skillmark_evidence::{statistics, time};
use skillmark_messages::{Join, tr};

use super::{is_in_the_future, line_of_key};
use crate::Severity;
use crate::levels::{Context, Report, Rule};

pub const RULE: Rule = Rule {
    id: "run-evidence",
    severity: Severity::Fail,
    bad: r#"==> evals/results/latest.json <==
{
  "run_at": "2027-02-03", "cases": 4, "repeat": 3,
  "with_skill": {"pass_rate": 0.25}, "without_skill": {"pass_rate": 0.25}
}"#,
    good: r#"==> evals/results/latest.json <==
{
  "run_at": "2027-02-03", "cases": 4, "repeat": 3,
  "with_skill": {"pass_rate": 0.917}, "without_skill": {"pass_rate": 0.25}
}"#,
    check,
};

fn check(context: &Context, report: &mut Report) {
    let results = &context.evidence.results;
    match &results.latest {
        None => {
            report.fail(tr!("check-never-run")).at(LATEST_JSON, 1);
        }
        Some(Err(broken)) => report.broken(Severity::Fail, broken),
        Some(Ok(run)) => judge(run, context, report),
    }
    for broken in results.broken.iter().filter(|broken| broken.file != LATEST_JSON) {
        report.broken(Severity::Warn, broken);
    }
}

fn judge(run: &Measurement, context: &Context, report: &mut Report) {
    let line = |key| line_of_key(context, LATEST_JSON, key);
    let date = run.run_at.as_deref().unwrap_or_default();
    if time::parse(date).is_some_and(|date| is_in_the_future(date, context.options.now)) {
        report.fail(tr!("check-run-in-future", date = date)).at(LATEST_JSON, line("run_at"));
        return;
    }
    let (Some(with), Some(without)) = (run.pass_rate, run.baseline_rate) else {
        let side = if run.pass_rate.is_none() { "with_skill" } else { "without_skill" };
        report.fail(tr!("check-no-rate", side = side)).at(LATEST_JSON, line(side));
        return;
    };
    let finding = if with > without {
        report.info(describe_gain(run, with, without)).fix(tr!("check-gain-fix"))
    } else {
        let message = tr!("check-no-gain", with = percent(with), without = percent(without));
        report.fail(message).fix(tr!("check-no-gain-fix"))
    };
    finding.at(LATEST_JSON, line("with_skill"));
}

fn describe_gain(run: &Measurement, with: f64, without: f64) -> String {
    let margin = points(with - without);
    let gain = tr!("check-gain", with = percent(with), without = percent(without), margin = margin);
    let mut sentences = Vec::from_iter(run.sample.then(|| tr!("check-sample")));
    sentences.push(gain);
    let interval = |runs| Some((runs, statistics::difference((with, runs), (without, runs))?));
    match run.runs.and_then(interval) {
        None => sentences.push(tr!("check-no-interval")),
        Some((runs, (low, high))) => {
            let interval =
                tr!("check-interval", runs = runs, low = points(low), high = points(high));
            sentences.push(interval);
            sentences.extend((low <= 0.0).then(|| tr!("check-may-be-chance")));
        }
    }
    sentences.join_sentences()
}

fn percent(rate: f64) -> f64 {
    (rate * 1000.0).round() / 10.0
}

fn points(difference: f64) -> String {
    format!("{:+}", percent(difference))
}
