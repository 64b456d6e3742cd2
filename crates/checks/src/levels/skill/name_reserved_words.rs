use skillmark_messages::tr;

use crate::Severity;
use crate::levels::{Context, Report, Rule};

pub const RULE: Rule = Rule {
    id: "name-reserved-words",
    severity: Severity::Fail,
    bad: "---\nname: claude-tea-timer\n---",
    good: "---\nname: tea-timer\n---",
    check,
};

fn check(context: &Context, report: &mut Report) {
    let name = context.document.field("name").unwrap_or_default().to_lowercase();
    if let Some(word) = ["anthropic", "claude"].into_iter().find(|word| name.contains(word)) {
        report.fail(tr!("check-name-reserved", word = word)).on_field("name");
    }
}
