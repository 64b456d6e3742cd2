use skillmark_evidence::cases::{FEWEST_OF_EACH, FEWEST_TRIGGERS, FileRole, TRIGGERS_JSON};
use skillmark_messages::tr;

use super::report_discounted;
use crate::Severity;
use crate::levels::{Context, Report, Rule};

pub const RULE: Rule = Rule {
    id: "triggers-present",
    severity: Severity::Fail,
    bad: r#"==> evals/triggers.json <==
[{"query": "How long for sencha?", "should_trigger": true}]"#,
    good: r#"==> evals/triggers.json <==
{
  "should_trigger": ["How long for sencha?", "Time my Assam", "Is 5 min too long for oolong?",
    "My green tea is bitter", "Steep time for mint"],
  "should_not_trigger": ["Time my eggs", "Where is tea grown?", "Grind size for espresso",
    "Order a teapot", "What time is high tea?"]
}"#,
    check,
};

fn check(context: &Context, report: &mut Report) {
    let cases = &context.evidence.cases;
    let broken = cases.broken.iter().filter(|b| FileRole::of(&b.file) == Some(FileRole::Triggers));
    let is_unreadable = broken.map(|broken| report.broken(Severity::Fail, broken)).count() > 0;

    let count = cases.usable_triggers().count();
    let positive = cases.usable_triggers().filter(|trigger| trigger.should_trigger).count();
    let negative = count - positive;
    if (count < FEWEST_TRIGGERS || positive.min(negative) < FEWEST_OF_EACH) && !is_unreadable {
        let message = tr!(
            "check-few-triggers",
            count = count,
            positive = positive,
            negative = negative,
            fewest = FEWEST_TRIGGERS,
            each = FEWEST_OF_EACH
        );
        report.fail(message).at(cases.triggers.first().map_or(TRIGGERS_JSON, |t| &t.file), 1);
    }
    report_discounted(cases.triggers.iter().map(|t| (t.standing, t.file.as_str(), t.line)), report);
}
