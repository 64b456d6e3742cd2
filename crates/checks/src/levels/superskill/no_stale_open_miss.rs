use skillmark_evidence::misses::Miss;
use skillmark_evidence::time::age_in_days;
use skillmark_messages::tr;
use skillmark_skill::names::MISSES_MD;

use super::{Deadline, is_in_the_future};
use crate::Severity;
use crate::levels::{Context, Report, Rule};

pub const RULE: Rule = Rule {
    id: "no-stale-open-miss",
    severity: Severity::Fail,
    bad: "\
==> MISSES.md <==
## m1 · 2026-01-05 · open
- What happened: Gave 9 min for sencha.",
    good: "\
==> MISSES.md <==
## m1 · 2026-01-05 · fixed
- What happened: Gave 9 min for sencha.
- Eval: 1",
    check,
};

const MOST_DAYS: i64 = 14;

fn check(context: &Context, report: &mut Report) {
    let now = context.options.now;
    for miss in context.evidence.misses.iter().flat_map(|log| log.open()) {
        let age = miss.date.filter(|date| !is_in_the_future(*date, now));
        let finding = match age.map(|date| age_in_days(date, now).max(0)) {
            None => report
                .warn(tr!("check-miss-undated", id = &miss.id))
                .fix(tr!("check-miss-heading-fix")),
            Some(days) => report.add(
                if days > MOST_DAYS { Severity::Fail } else { Severity::Info },
                tr!("check-miss-open", id = &miss.id, days = days, limit = MOST_DAYS),
            ),
        };
        finding.at(MISSES_MD, miss.line);
    }
}

pub fn miss_deadline(miss: &Miss) -> Option<Deadline> {
    let reason = tr!("ageing-miss", id = &miss.id, limit = MOST_DAYS);
    Deadline::after(miss.date.filter(|_| !miss.is_fixed)?, MOST_DAYS, &RULE, reason)
}
