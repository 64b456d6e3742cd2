//! A comparison in a terminal.

use skillmark_app::compare::{
    ComparePage, ComparedOutputs, Comparison, DiffWords, StaticComparison, StaticDifference,
};
use skillmark_app::evals::trials::compare::{CompareVerdict, ComparedCase};
use skillmark_app::tr;
use skillmark_app::views::DiffKind;

use crate::commands::words;
use crate::terminal::{BAD, GOOD, PLAIN, Page, SOFT, WARN};

pub fn on_paper(
    page: &mut Page,
    StaticComparison { name, before, after, difference }: &StaticComparison,
) {
    page.heading(&tr!("compare-heading", name = name, before = before, after = after));
    difference.summary.iter().for_each(|line| page.line(2, line));
    if difference.files.is_empty() {
        page.line(2, &tr!("compare-same-files"));
    }
    words::diffs(page, &difference.files);
}

pub fn comparison(page: &mut Page, comparison: &Comparison, difference: Option<&StaticDifference>) {
    let Comparison { name, before, after, findings, .. } = comparison;
    page.heading(&tr!(
        "compare-heading",
        name = name,
        before = &before.label,
        after = &after.label
    ));
    page.row(2, &[(SOFT, &comparison.conditions())]);
    let summary = difference.iter().flat_map(|it| &it.summary);
    summary.chain(&comparison.notes).for_each(|line| page.line(2, line));

    let cases = || findings.cases.iter();
    let groups: [(_, _, Vec<&ComparedCase>); 3] = [
        (tr!("compare-group-regressed"), BAD, findings.regressions().collect()),
        (tr!("compare-unmeasured"), WARN, cases().filter(|it| it.change.is_none()).collect()),
        (
            tr!("compare-group-improved"),
            GOOD,
            cases().filter(|it| it.has_changed() && !it.is_regression).collect(),
        ),
    ];
    for (heading, style, cases) in groups.into_iter().filter(|(_, _, cases)| !cases.is_empty()) {
        page.heading(&heading);
        let row = |case: &&ComparedCase| {
            let ComparedCase { id, kind, scores, .. } = (*case).clone();
            [
                (PLAIN, id),
                (SOFT, kind),
                (style, case.standing()),
                (PLAIN, scores),
                (SOFT, case.details()),
            ]
        };
        page.table(2, &cases.iter().map(row).collect::<Vec<_>>());
    }
    let shifts =
        findings.shared_shifts().map(|it| [(PLAIN, it.name.clone()), (PLAIN, it.scores())]);
    page.section(&tr!("compare-dimensions"), shifts);
    page.blank();
    findings.tallies().iter().for_each(|line| page.row(0, &[(SOFT, line)]));
    let style = match findings.verdict {
        CompareVerdict::Regressed => BAD,
        CompareVerdict::Incomplete | CompareVerdict::NotMeasured => WARN,
        CompareVerdict::Safe | CompareVerdict::NoChange => GOOD,
    };
    page.blank();
    page.row(0, &[(style.bold(), &comparison.title)]);
    page.line(0, &comparison.account);
}

/// Words that the other side lacks are marked as `git diff --word-diff` marks them.
pub fn outputs(page: &mut Page, outputs: &ComparedOutputs) {
    page.blank();
    page.quote("> ", SOFT, &outputs.prompt);
    let sides = [
        (tr!("compare-side-before"), &outputs.before),
        (tr!("compare-side-after"), &outputs.after),
    ];
    for (heading, output) in sides {
        let Some(output) = output else { continue };
        page.heading(&heading);
        let marked = output.words.iter().map(|DiffWords { kind, text }| match kind {
            DiffKind::Same => text.clone(),
            DiffKind::Removed => format!("[-{text}-]"),
            DiffKind::Added => format!("{{+{text}+}}"),
        });
        page.quote("  | ", PLAIN, &marked.collect::<String>());
        output.reasons.iter().for_each(|reason| page.row(2, &[(SOFT, reason)]));
    }
}

pub fn choices(page: &mut Page, known: &ComparePage) {
    page.heading(&tr!("compare-versions-heading"));
    let versions =
        known.versions.iter().map(|it| [(PLAIN, it.id.clone()), (SOFT, it.label.clone())]);
    page.table(2, &versions.collect::<Vec<_>>());
    let earlier = known.earlier.iter().map(|it| {
        let versions = tr!("compare-arrow", was = &it.before, now = &it.after);
        [(PLAIN, it.id.clone()), (SOFT, versions), (PLAIN, it.title.clone())]
    });
    page.section(&tr!("compare-earlier-heading"), earlier);
}
