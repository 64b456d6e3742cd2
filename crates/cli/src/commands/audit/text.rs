//! An audit for a person to read.

use anstyle::Style;
use skillmark_app::audit::{
    AcceptedReport, AuditCheck, AuditHit, AuditReport, AuditStatus, ListedAcceptance, Scorecard,
    status_label,
};
use skillmark_app::gate::SourceLines;
use skillmark_app::tr;

use crate::commands::words::status_row;
use crate::gate::snippet::{self, visible};
use crate::terminal::{BAD, BOLD, GOOD, PLAIN, Page, SOFT, WARN};

/// Among several skills only warnings and failures are shown, unless `all` is set.
pub fn report(page: &mut Page, report: &AuditReport, all: bool) {
    for skill in &report.skills {
        scorecard(page, skill, all || report.skills.len() == 1);
        page.blank();
    }
    let risky = report.skills.iter().filter(|skill| !skill.risks().is_empty()).count();
    page.line(0, &tr!("cli-audit-totals", count = report.skills.len(), risky = risky));
    if risky > 0 {
        page.row(0, &[(SOFT, &tr!("cli-audit-accept-hint"))]);
    }
    crate::gate::summary(page, report.gate.as_ref(), report.project.as_deref());
    page.warn_of(&report.problems);
}

pub fn accepted(page: &mut Page, report: &AcceptedReport) {
    for ListedAcceptance { key, finding, project } in &report.findings {
        let (skill, text) = (visible(&finding.skill), visible(&finding.text));
        page.row(
            0,
            &[(BOLD, &skill), (SOFT, &finding.check), (PLAIN, &finding.file), (PLAIN, &text)],
        );
        page.line(2, &tr!("cli-audit-reason", reason = &finding.reason));
        let project = project.as_deref().unwrap_or_default();
        page.row(
            2,
            &[(SOFT, &tr!("cli-audit-key", key = key)), (SOFT, &finding.at), (SOFT, project)],
        );
    }
    if report.findings.is_empty() {
        page.line(0, &tr!("cli-accepted-none"));
    }
    page.warn_of(&report.problems);
}

fn scorecard(page: &mut Page, skill: &Scorecard, in_full: bool) {
    page.row(0, &[(BOLD, &visible(&skill.skill)), (SOFT, &visible(&skill.path))]);
    for sentence in skill.capabilities.summary() {
        page.line(2, &visible(&sentence));
    }
    let mut source = SourceLines::of(&skill.path);
    for group in &skill.groups {
        if in_full {
            let (style, verdict) = label(group.verdict);
            status_row(page, 2, &[(style, &verdict), (BOLD, group.id), (BOLD, &group.title)]);
        }
        for check in &group.checks {
            let has_accepted = check.hits.iter().any(|hit| hit.accepted.is_some());
            if in_full || has_accepted || check.status >= AuditStatus::Warn {
                self::check(page, check, in_full, &mut source);
            }
        }
    }
}

fn check(page: &mut Page, check: &AuditCheck, in_full: bool, source: &mut SourceLines) {
    let (style, status) = label(check.status);
    let detail = visible(&check.detail);
    status_row(
        page,
        4,
        &[(style, &status), (SOFT, check.id), (PLAIN, &check.title), (SOFT, &detail)],
    );
    let shown = check.hits.iter().filter(|hit| in_full || hit.status >= AuditStatus::Warn);
    let listed = shown.map(|shown| hit(page, shown, source)).count();
    let left_out = check.hits.len() - listed + check.more_hits;
    if left_out > 0 {
        page.row(10, &[(SOFT, &tr!("cli-audit-more", n = left_out))]);
    }
}

fn hit(page: &mut Page, hit: &AuditHit, source: &mut SourceLines) {
    let (style, status) = match hit.accepted {
        Some(_) => (SOFT, tr!("cli-audit-accepted")),
        None => label(hit.status),
    };
    let at = visible(&format!("{}:{}", hit.file, hit.line));
    status_row(page, 10, &[(style, &status), (PLAIN, &at), (BOLD, &visible(&hit.text))]);
    if hit.status >= AuditStatus::Warn {
        snippet::show(page, 16, source, &hit.file, hit.line, &hit.text);
    }
    page.row(16, &[(SOFT, &visible(&hit.why))]);
    if let Some(accepted) = &hit.accepted {
        page.row(16, &[(SOFT, &tr!("cli-audit-reason", reason = &accepted.reason))]);
    }
    if hit.status >= AuditStatus::Warn {
        page.row(16, &[(SOFT, &tr!("cli-audit-key", key = &hit.key))]);
    }
}

pub fn label(status: AuditStatus) -> (Style, String) {
    let style = match status {
        AuditStatus::Pass => GOOD,
        AuditStatus::Info => SOFT,
        AuditStatus::Warn => WARN,
        AuditStatus::Fail => BAD,
    };
    (style, status_label(status))
}
