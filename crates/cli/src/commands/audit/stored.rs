//! `audit --from`: a stored audit for a person to read. The skill's files are not opened.

use skillmark_app::audit::{AuditStatus, Capabilities, StoredAudit, StoredCheck, StoredScorecard};
use skillmark_app::tr;

use super::text::label;
use crate::commands::words::status_row;
use crate::gate::snippet::visible;
use crate::terminal::{BOLD, PLAIN, Page, SOFT};

/// Among several skills only warnings and failures are shown, unless `all` is set.
pub fn report(page: &mut Page, audit: &StoredAudit, all: bool) {
    for skill in &audit.skills {
        scorecard(page, skill, all || audit.skills.len() == 1);
        page.blank();
    }
    page.row(0, &[(SOFT, &tr!("stored-audit-note", count = audit.skills.len()))]);
}

fn scorecard(page: &mut Page, skill: &StoredScorecard, in_full: bool) {
    page.row(0, &[(BOLD, &visible(&skill.skill)), (SOFT, &visible(&skill.path))]);
    for sentence in skill.capabilities.iter().flat_map(Capabilities::summary) {
        page.line(2, &visible(&sentence));
    }
    for group in &skill.groups {
        if in_full {
            let (style, verdict) = label(group.verdict);
            status_row(
                page,
                2,
                &[(style, &verdict), (BOLD, &group.id), (BOLD, &visible(&group.title))],
            );
        }
        let shown = group.checks.iter().filter(|it| in_full || it.status >= AuditStatus::Warn);
        shown.for_each(|shown| check(page, shown));
    }
}

fn check(page: &mut Page, check: &StoredCheck) {
    let (style, status) = label(check.status);
    let (title, detail) = (visible(&check.title), visible(&check.detail));
    status_row(page, 4, &[(style, &status), (SOFT, &check.id), (PLAIN, &title), (SOFT, &detail)]);
    for hit in &check.hits {
        let (style, status) = match hit.accepted {
            Some(_) => (SOFT, tr!("cli-audit-accepted")),
            None => label(hit.status.unwrap_or(check.status)),
        };
        let at = visible(&format!("{}:{}", hit.file, hit.line));
        status_row(page, 10, &[(style, &status), (PLAIN, &at), (BOLD, &visible(&hit.text))]);
        if !hit.why.is_empty() {
            page.row(16, &[(SOFT, &visible(&hit.why))]);
        }
    }
    if check.more_hits > 0 {
        page.row(10, &[(SOFT, &tr!("cli-audit-more", n = check.more_hits))]);
    }
}
