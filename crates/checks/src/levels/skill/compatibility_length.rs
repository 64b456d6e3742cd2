use skillmark_messages::tr;
use skillmark_skill::text::utf16_len;

use crate::Severity;
use crate::levels::{Context, Report, Rule};

pub const RULE: Rule = Rule {
    id: "compatibility-length",
    severity: Severity::Fail,
    bad: "---\ncompatibility: >\n  Needs Python 3.\n  [… 20 more lines]\n---",
    good: "---\ncompatibility: Needs Python 3.\n---",
    check,
};

const KEY: &str = "compatibility";
const LONGEST: usize = 500;

fn check(context: &Context, report: &mut Report) {
    let length = context.document.field(KEY).map_or(0, utf16_len);
    if length > LONGEST {
        let message = tr!("check-too-long", key = KEY, length = length, limit = LONGEST);
        report.fail(message).on_field(KEY);
    }
}
