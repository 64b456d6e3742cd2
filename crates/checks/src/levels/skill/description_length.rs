use skillmark_messages::tr;
use skillmark_skill::text::utf16_len;

use crate::Severity;
use crate::levels::{Context, Report, Rule};

pub const RULE: Rule = Rule {
    id: "description-length",
    severity: Severity::Fail,
    bad: "---\ndescription:\n---",
    good: "---\ndescription: Times tea. Use when asked how long to steep.\n---",
    check,
};

const KEY: &str = "description";
const LONGEST: usize = 1024;

fn check(context: &Context, report: &mut Report) {
    match context.document.field(KEY).map(utf16_len) {
        None => {
            report.fail(tr!("check-description-missing")).on_field(KEY);
        }
        Some(length) if length > LONGEST => {
            let message = tr!("check-too-long", key = KEY, length = length, limit = LONGEST);
            report.fail(message).on_field(KEY).fix(tr!("check-shorten-fix"));
        }
        Some(_) => {}
    }
}
