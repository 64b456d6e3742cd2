//! How the same things read in every report.

use std::sync::OnceLock;

use anstyle::Style;
use skillmark_app::gate::SourceLines;
use skillmark_app::reports::percent;
use skillmark_app::views::{ChangedFile, DiffKind, DiffLine, FileAction};
use skillmark_app::{Finding, Level, LoadState, Measurement, Score, Severity, Verdict, tr};
use skillmark_messages::{Join, Language, columns, language};

use crate::gate::snippet;
use crate::terminal::{BAD, GOOD, PLAIN, Page, SOFT, WARN};

pub fn verdict_style(verdict: Verdict) -> Style {
    match verdict {
        Verdict::Current => GOOD,
        Verdict::Absent => SOFT,
        Verdict::Incomplete | Verdict::Stale => WARN,
    }
}

pub fn load_state(state: LoadState) -> (Style, String) {
    match state {
        LoadState::Active => (GOOD, tr!("load-state-active")),
        LoadState::Disabled => (SOFT, tr!("load-state-disabled")),
        LoadState::Shadowed => (WARN, tr!("load-state-shadowed")),
        LoadState::Unloadable => (BAD, tr!("load-state-unloadable")),
    }
}

pub fn diffs(page: &mut Page, files: &[ChangedFile]) {
    for ChangedFile { path, action, hunks } in files {
        let title = match action {
            FileAction::Added => "changes-file-added",
            FileAction::Edited => "changes-file-edited",
            FileAction::Removed => "changes-file-removed",
        };
        page.heading(&tr!(title, path = path));
        for hunk in hunks.iter().flatten() {
            page.row(0, &[(SOFT, &tr!("changes-at-line", line = hunk.line))]);
            hunk.lines.iter().for_each(|line| diff_line(page, line));
        }
    }
}

pub fn diff_line(page: &mut Page, line: &DiffLine) {
    let (margin, style) = match line.kind {
        DiffKind::Same => ("  ", PLAIN),
        DiffKind::Removed => ("- ", BAD),
        DiffKind::Added => ("+ ", GOOD),
    };
    page.quote(margin, style, &line.text);
}

/// What a record found, and under which conditions.
pub fn outcome(record: &Measurement) -> String {
    let rate = |rate: Option<f64>| {
        rate.map_or_else(|| tr!("cli-not-measured"), |it| format!("{}%", percent(it)))
    };
    let headline = record.headline.clone().filter(|_| record.pass_rate.is_none());
    let parts = [
        Some(record.kind.clone()),
        headline.or_else(|| Some(tr!("cli-pass-rate", rate = rate(record.pass_rate)))),
        record.baseline_rate.map(|baseline| tr!("cli-baseline-rate", rate = rate(Some(baseline)))),
        Some(
            record
                .model
                .as_ref()
                .map_or_else(|| tr!("cli-no-model"), |model| tr!("cli-model", model = model)),
        ),
        record.run_at.clone(),
        record.sample.then(|| tr!("cli-sample")),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join_items()
}

/// Warnings and notes, then the to-do list, then whatever else stands between it and `target`.
pub fn findings(page: &mut Page, score: &Score, target: Level) {
    findings_in(page, score, target, None);
}

/// As [`findings`], each with its line from `source`.
pub fn findings_in(page: &mut Page, score: &Score, target: Level, mut source: Option<SourceLines>) {
    score
        .findings
        .iter()
        .filter(|it| it.severity != Severity::Fail)
        .for_each(|it| finding(page, 2, it, &mut source));
    let Some(next) = score.next.first().map(|finding| finding.level) else { return };
    let failures = score
        .findings
        .iter()
        .filter(|it| it.severity == Severity::Fail && it.level <= target.max(next));
    let mut failures: Vec<_> = failures.collect();
    failures.sort_by_key(|finding| finding.level);
    for at_level in failures.chunk_by(|a, b| a.level == b.level) {
        page.line(2, &tr!("cli-to-reach", level = at_level[0].level.label()));
        at_level.iter().for_each(|it| finding(page, 4, it, &mut source));
    }
}

/// A row that starts with a status, in a column as wide as the language's widest.
pub fn status_row(page: &mut Page, indent: usize, parts: &[(Style, &str)]) {
    static WIDEST: [OnceLock<usize>; Language::ALL.len()] = [const { OnceLock::new() }; _];
    let widest = WIDEST[language() as usize].get_or_init(|| {
        let width = |status| columns(&tr!("audit-status", status = status));
        ["pass", "info", "warn", "fail"].map(width).into_iter().fold(0, usize::max)
    });
    page.padded_row(indent, parts, &[*widest]);
}

pub fn severity(severity: Severity) -> String {
    tr!("audit-status", status = severity.as_str())
}

fn finding(page: &mut Page, indent: usize, finding: &Finding, source: &mut Option<SourceLines>) {
    let style = if finding.severity == Severity::Info { SOFT } else { WARN };
    let place = format!("{}:{}", finding.file, finding.line);
    let rule = format!("[{}]", finding.rule);
    status_row(
        page,
        indent,
        &[
            (style, &severity(finding.severity)),
            (PLAIN, &place),
            (PLAIN, &finding.message),
            (SOFT, &rule),
        ],
    );
    if let Some(source) = source {
        // What a message quotes is the part of a long line to show.
        let quoted = finding.message.split(['“', '”', '…']).nth(1).unwrap_or_default();
        snippet::show(page, indent + 6, source, &finding.file, finding.line, quoted);
    }
    page.row(indent + 6, &[(SOFT, &finding.fix)]);
}
