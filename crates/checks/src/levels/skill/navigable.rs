use skillmark_messages::tr;

use crate::Severity;
use crate::levels::{Context, Report, Rule};
use crate::prose::BlockKind;

pub const RULE: Rule = Rule {
    id: "navigable",
    severity: Severity::Warn,
    bad: "# Tea timer\n[… 320 more lines]",
    good: "\
# Green
[… 110 more lines]
# Black
[… 110 more lines]
# Herbal
[… 100 more lines]",
    check,
};

const LONG_BODY: usize = 300;
const LONGEST_RUN: u32 = 150;

fn check(context: &Context, report: &mut Report) {
    if context.body_lines().nth(LONG_BODY).is_none() {
        return;
    }
    let page = &context.main;
    let headings = page.outline().blocks(BlockKind::Heading).map(|h| page.line_at(h.span.start));
    let past_the_end = page.line_at(page.text.len()) + 1;
    let mut start = page.line_at(context.document.body_start);
    let (mut longest, mut longest_start) = (0, start);
    for end in headings.chain([past_the_end]) {
        let length = end.saturating_sub(start);
        if length > longest {
            (longest, longest_start) = (length, start);
        }
        start = end + 1;
    }
    if longest > LONGEST_RUN {
        report.warn(tr!("check-no-heading", count = longest)).on_line(longest_start);
    }
}
