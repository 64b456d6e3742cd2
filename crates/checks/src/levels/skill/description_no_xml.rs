use skillmark_messages::tr;

use crate::Severity;
use crate::levels::{Context, Report, Rule};
use crate::prose::excerpt;

pub const RULE: Rule = Rule {
    id: "description-no-xml",
    severity: Severity::Fail,
    bad: "---\ndescription: Use when asked to steep <tea>.\n---",
    good: "---\ndescription: Use when asked to steep a tea.\n---",
    check,
};

fn check(context: &Context, report: &mut Report) {
    if let Some(tag) = context.document.field("description").and_then(first_tag) {
        report.fail(tr!("check-description-tag", tag = excerpt(tag))).on_field("description");
    }
}

fn first_tag(text: &str) -> Option<&str> {
    let opens_tag = |rest: &&str| {
        let name = rest.strip_prefix("</").unwrap_or(&rest[1..]);
        name.starts_with(|c: char| c.is_ascii_alphabetic())
    };
    let rest = text.match_indices('<').map(|(start, _)| &text[start..]).find(opens_tag)?;
    Some(&rest[..=rest.find('>')?])
}
