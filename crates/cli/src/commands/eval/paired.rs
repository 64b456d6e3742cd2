//! With against without, as tasks and gain both print it.

use anstyle::Style;
use skillmark_app::evals::imports::{Contrast, PassRate};
use skillmark_app::evals::trials::kinds::paired::{CaseSummary, PairedSummary, SkillEffect};
use skillmark_app::reports::percent;
use skillmark_app::tr;
use skillmark_messages::clipped;

use crate::terminal::{BAD, GOOD, PLAIN, Page, SOFT, WARN};

const LONGEST_LABEL: usize = 60;

pub type Row = [(Style, String); 3];

/// Each case with its checks below it, and why it failed with the skill.
pub fn cases(page: &mut Page, summary: &PairedSummary) {
    let mut rows = vec![header()];
    for case in &summary.per_case {
        rows.push(row(PLAIN, &case_label(case), &case.contrast));
        let checks = case.expectations.iter();
        rows.extend(checks.map(|it| row(SOFT, &format!("└ {}", it.text), &it.contrast)));
    }
    page.table(2, &rows);
    for case in &summary.per_case {
        if let Some(reason) = case.failures.first() {
            page.row(2, &[(WARN, &tr!("cli-paired-failed", id = &case.id)), (PLAIN, reason)]);
        }
    }
}

pub fn totals(page: &mut Page, summary: &PairedSummary) {
    let Contrast { with_skill, without_skill, margin, margin_interval } = &summary.contrast;
    let points = |margin: f64| format!("{:+}", (margin * 100.0).round() as i32);
    let margin = margin.zip(*margin_interval).map(|(margin, (low, high))| {
        tr!("cli-paired-points", margin = points(margin), low = points(low), high = points(high))
    });
    let mut rows = vec![
        (tr!("cli-paired-with-skill"), rate(with_skill)),
        (tr!("cli-paired-without-skill"), rate(without_skill)),
        (tr!("cli-paired-margin"), margin.unwrap_or_else(|| tr!("cli-not-measured"))),
    ];
    rows.extend((summary.fired.runs > 0).then(|| (tr!("cli-paired-fired"), count(&summary.fired))));
    page.blank();
    page.table(
        2,
        &rows.into_iter().map(|(name, value)| [(SOFT, name), (PLAIN, value)]).collect::<Vec<_>>(),
    );
    let style = match summary.effect {
        SkillEffect::Helped => GOOD,
        SkillEffect::Behind => BAD,
        _ => WARN,
    };
    page.row(2, &[(style, &summary.conclusion)]);
}

pub fn header() -> Row {
    [tr!("cli-paired-with"), tr!("cli-paired-without"), String::new()].map(|text| (SOFT, text))
}

pub fn row(style: Style, label: &str, contrast: &Contrast) -> Row {
    let short = clipped(label, LONGEST_LABEL).into_owned();
    [count(&contrast.with_skill), count(&contrast.without_skill), short].map(|text| (style, text))
}

/// A dash for a check that this side does not get.
pub fn count(rate: &PassRate) -> String {
    match (rate.runs, rate.unmeasured) {
        (0, 0) => "–".to_owned(),
        (0, _) => tr!("cli-not-measured"),
        (runs, _) => format!("{}/{runs}", rate.passes),
    }
}

pub fn share(rate: Option<f64>) -> String {
    rate.map_or_else(|| tr!("cli-not-measured"), |rate| format!("{}%", percent(rate)))
}

fn case_label(case: &CaseSummary) -> String {
    match case.effect {
        SkillEffect::NeverFired => tr!("cli-paired-never-fired", id = &case.id),
        _ => case.id.clone(),
    }
}

fn rate(rate: &PassRate) -> String {
    let measured = rate.interval.map_or_else(
        || tr!("cli-not-measured"),
        |(low, high)| {
            let share = share(rate.pass_rate);
            tr!(
                "cli-paired-rate",
                rate = share,
                low = percent(low),
                high = percent(high),
                runs = rate.runs
            )
        },
    );
    let lost = (rate.unmeasured > 0).then(|| tr!("cli-paired-lost", count = rate.unmeasured));
    lost.into_iter().fold(measured, |text, lost| format!("{text}, {lost}"))
}
