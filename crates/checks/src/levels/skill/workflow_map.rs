use skillmark_messages::tr;

use crate::Severity;
use crate::levels::{Context, Report, Rule};

pub const RULE: Rule = Rule {
    id: "workflow-map",
    severity: Severity::Info,
    bad: "==> HDSOP.md <==\n# How a pot of tea is made",
    good: "# Tea timer",
    check,
};

const FILE: &str = "HDSOP.md";

fn check(context: &Context, report: &mut Report) {
    if context.skill.file(FILE).is_some() {
        report.info(tr!("check-workflow-map")).at(FILE, 1);
    }
}
