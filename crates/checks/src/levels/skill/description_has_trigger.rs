use skillmark_messages::tr;
use skillmark_skill::yaml::Node;

use crate::Severity;
use crate::levels::{Context, Report, Rule};
use crate::prose::cues;

pub const RULE: Rule = Rule {
    id: "description-has-trigger",
    severity: Severity::Warn,
    bad: "---\ndescription: Times tea.\n---",
    good: "---\ndescription: Times tea. Use when asked how long to steep.\n---",
    check,
};

fn check(context: &Context, report: &mut Report) {
    let document = context.document;
    let Some(description) = document.field("description") else { return };
    // No agent picks a skill that only its user may call.
    let is_manual = document.fields.get("disable-model-invocation").and_then(Node::flag);
    let is_said_elsewhere = document.field("when_to_use").is_some();
    if is_manual != Some(true) && !is_said_elsewhere && !cues::states_a_trigger(description) {
        report.warn(tr!("check-no-trigger")).on_field("description");
    }
}
