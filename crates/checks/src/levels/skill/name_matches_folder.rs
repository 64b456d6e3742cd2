use skillmark_messages::tr;

use crate::Severity;
use crate::levels::{Context, Report, Rule};
use crate::prose::excerpt;

pub const RULE: Rule = Rule {
    id: "name-matches-folder",
    severity: Severity::Fail,
    bad: "==> tea-timer/SKILL.md <==\n---\nname: tea\n---",
    good: "==> tea-timer/SKILL.md <==\n---\nname: tea-timer\n---",
    check,
};

fn check(context: &Context, report: &mut Report) {
    let Some(name) = context.document.field("name") else { return };
    let folder = context.skill.folder_name();
    if name != folder {
        let message = tr!("check-name-differs", name = excerpt(name), folder = folder);
        report.fail(message).on_field("name");
    }
}
