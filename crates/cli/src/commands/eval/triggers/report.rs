//! A trigger run's findings, for a terminal.

use anstyle::Style;
use skillmark_app::evals::trials::kinds::triggers::{
    NamedRates, QueryShortfall, TriggerFindings, TriggerFlag, TriggerGrade, TriggerRates,
    TriggerSummary, percent,
};
use skillmark_app::tr;

use crate::terminal::{BAD, BOLD, GOOD, PLAIN, Page, SOFT, WARN};

/// Of each kind. `--json` has them all.
const MOST_QUERIES_SHOWN: usize = 5;

pub fn render(page: &mut Page, summary: &TriggerSummary) {
    findings(page, &summary.alone, summary.lower_bound);
    for flag in &summary.alone.flags {
        explain(page, *flag, &summary.alone);
    }
    listing_mode(page, summary.lists_descriptions);
    let Some(crowded) = &summary.neighbours else { return };
    page.blank();
    page.row(2, &[(BOLD, &tr!("trigger-among-neighbours"))]);
    findings(page, crowded, summary.lower_bound);
    let is_news = |flag: &&TriggerFlag| {
        **flag == TriggerFlag::Borderline || !summary.alone.flags.contains(flag)
    };
    for flag in crowded.flags.iter().filter(is_news) {
        explain(page, *flag, crowded);
    }
}

pub fn listing_mode(page: &mut Page, lists_descriptions: Option<bool>) {
    if lists_descriptions == Some(false) {
        page.row(2, &[(WARN, &tr!("trigger-names-only"))]);
    }
}

fn findings(page: &mut Page, found: &TriggerFindings, is_lower_bound: bool) {
    let style = match found.grade {
        TriggerGrade::Well => GOOD,
        TriggerGrade::Poorly => BAD,
        _ => WARN,
    };
    page.row(2, &[(style.bold(), &found.grade.label())]);
    rates(page, found, is_lower_bound);
    for thief in &found.stolen_by {
        page.line(2, &tr!("trigger-stolen", skill = &thief.skill, trials = thief.trials));
    }
    for (should_trigger, heading) in
        [(true, "trigger-weak-positives"), (false, "trigger-fired-negatives")]
    {
        queries(page, found, should_trigger, &tr!(heading));
    }
    for shortfall in found.shortfalls.iter().filter(|it| it.line.is_none()) {
        page.row(2, &[(WARN, &advice(shortfall))]);
    }
}

fn rates(page: &mut Page, found: &TriggerFindings, is_lower_bound: bool) {
    let TriggerRates { positives, negatives, .. } = found.rates;
    let header = [
        tr!("trigger-column-interval"),
        tr!("trigger-column-recall", queries = positives),
        tr!("trigger-column-fpr", queries = negatives),
    ];
    let row = |style: Style, name: String, it: &TriggerRates| {
        [name, rate(it.recall, it.recall_ci), rate(it.fpr, it.fpr_ci)].map(|text| (style, text))
    };
    let mut rows = vec![header.map(|text| (SOFT, text))];
    if is_lower_bound {
        rows.push(row(BOLD, tr!("trigger-row-read"), &found.rates));
    } else {
        rows.push(row(BOLD, tr!("trigger-row-first"), &found.rates));
        rows.push(row(PLAIN, tr!("trigger-row-any"), &found.any_use));
    }
    let no_tool = rate(found.no_tool_rate, found.no_tool_ci);
    rows.push([tr!("trigger-row-no-tool"), no_tool, String::new()].map(|text| (PLAIN, text)));
    let sets: Vec<_> = found
        .sets
        .iter()
        .map(|set| NamedRates { name: set.id.clone(), rates: set.rates })
        .collect();
    let groups = [
        ("trigger-row-set", &sets),
        ("trigger-row-clause", &found.clauses),
        ("trigger-row-language", &found.languages),
    ];
    for (key, group) in groups.into_iter().filter(|(_, group)| group.len() > 1) {
        rows.extend(group.iter().map(|it| row(PLAIN, tr!(key, name = &it.name), &it.rates)));
    }
    page.table(2, &rows);
    if let Some(spread) = found.spread {
        page.line(2, &tr!("trigger-spread", points = (spread * 100.0).round()));
    }
}

fn queries(page: &mut Page, found: &TriggerFindings, should_trigger: bool, heading: &str) {
    let notable = found
        .questions
        .iter()
        .filter(|it| it.needs_attention && it.should_trigger == should_trigger);
    let notable: Vec<_> = notable.collect();
    if notable.is_empty() {
        return;
    }
    page.line(2, heading);
    for it in notable.iter().take(MOST_QUERIES_SHOWN) {
        let later = (it.used_later > 0).then(|| tr!("trigger-used-later", runs = it.used_later));
        let hits = format!("{}/{}", it.hits, it.n);
        page.row(4, &[(BOLD, &hits), (PLAIN, &it.query), (SOFT, &later.unwrap_or_default())]);
    }
    if notable.len() > MOST_QUERIES_SHOWN {
        page.row(4, &[(SOFT, &tr!("trigger-more", count = notable.len() - MOST_QUERIES_SHOWN))]);
    }
}

fn explain(page: &mut Page, flag: TriggerFlag, found: &TriggerFindings) {
    let style = if flag == TriggerFlag::OneSet { SOFT } else { WARN };
    page.row(2, &[(style, &flag.explanation())]);
    match flag {
        TriggerFlag::Borderline => found.shortfalls.iter().for_each(|it| page.line(4, &advice(it))),
        TriggerFlag::WeakNegatives => {
            let weak: u32 = found.sets.iter().map(|set| set.weak_negatives).sum();
            let total = found.questions.iter().filter(|it| !it.should_trigger).count();
            page.line(4, &tr!("trigger-weak-count", weak = weak, total = total));
        }
        _ => {}
    }
}

fn advice(shortfall: &QueryShortfall) -> String {
    let side = if shortfall.should_trigger { "positive" } else { "negative" };
    match (shortfall.line, shortfall.more_queries) {
        (None, more) => tr!("trigger-to-grade", side = side, count = more.unwrap_or_default()),
        (line, Some(more)) => {
            tr!("trigger-to-settle", side = side, count = more, line = percent(line))
        }
        (line, None) => tr!("trigger-on-the-line", side = side, line = percent(line)),
    }
}

fn rate(rate: Option<f64>, interval: Option<(f64, f64)>) -> String {
    match interval {
        Some((low, high)) => format!("{} ({:.0}–{:.0})", percent(rate), low * 100.0, high * 100.0),
        None => percent(None),
    }
}
