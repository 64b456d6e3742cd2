use skillmark_messages::tr;
use skillmark_skill::names::MISSES_MD;

use crate::Severity;
use crate::levels::{Context, Report, Rule};

pub const RULE: Rule = Rule {
    id: "misses-log-present",
    severity: Severity::Fail,
    bad: "==> SKILL.md <==\n# Tea timer",
    good: "==> SKILL.md <==\n# Tea timer\n\n==> MISSES.md <==\n# Misses",
    check,
};

fn check(context: &Context, report: &mut Report) {
    let Some(log) = &context.evidence.misses else {
        report.fail(tr!("check-no-miss-log")).at(MISSES_MD, 1);
        return;
    };
    if let Some(broken) = &log.broken {
        report.broken(Severity::Fail, broken);
    }
    for line in &log.unclear_headings {
        report
            .warn(tr!("check-unclear-miss"))
            .at(MISSES_MD, *line)
            .fix(tr!("check-miss-heading-fix"));
    }
}
