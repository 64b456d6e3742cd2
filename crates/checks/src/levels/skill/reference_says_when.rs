use std::collections::HashSet;
use std::ops::Range;

use skillmark_messages::tr;

use crate::Severity;
use crate::levels::references::{Form, Reference};
use crate::levels::{Context, Report, Rule};
use crate::page::{Page, is_markdown};
use crate::prose::{self, cues};

pub const RULE: Rule = Rule {
    id: "reference-says-when",
    severity: Severity::Warn,
    bad: "\
==> SKILL.md <==
See [the notes](oolong.md).

==> oolong.md <==
Rinse the leaf first.",
    good: "\
==> SKILL.md <==
Read [the notes](oolong.md) when the tea is an oolong.

==> oolong.md <==
Rinse the leaf first.",
    check,
};

fn check(context: &Context, report: &mut Report) {
    let page = &context.main;
    let to_markdown = |reference: &&Reference| {
        !reference.is_dead && is_markdown(&reference.target) && reference.target != page.path
    };
    let references = || context.references().iter().filter(to_markdown);
    // One good pointer to a file is enough, wherever else it is linked.
    let mut settled = HashSet::new();
    let links: HashSet<_> =
        references().filter(|r| r.form == Form::Link).map(|link| &link.target).collect();
    for reference in references().filter(|reference| links.contains(&reference.target)) {
        if !settled.contains(&reference.target) && says_when(page, &reference.span) {
            settled.insert(&reference.target);
        }
    }
    for link in references().filter(|link| link.form == Form::Link && settled.insert(&link.target))
    {
        report
            .warn(tr!("check-no-occasion", file = &link.target))
            .on_line(page.line_at(link.span.start));
    }
}

/// Looks at the link's line and sentence, then at what introduces its list or table.
fn says_when(page: &Page, link: &Range<usize>) -> bool {
    let line = prose::near(page.text, &page.line_span(link.start), link);
    let Some(block) = page.outline().block_at(link.start) else { return false };
    let sentence = prose::sentence(page.text, &block.span, link);
    let own = line.start.min(sentence.start)..line.end.max(sentence.end);
    let above = block.table_head.iter().chain(&block.lead_in);
    let above = above.map(|span| prose::near(page.text, span, &(span.end..span.end)));
    std::iter::once(own).chain(above).any(|span| cues::states_an_occasion(&unlinked(page, span)))
}

/// The text of `span` without its links, whose titles and paths are no instruction.
fn unlinked(page: &Page, span: Range<usize>) -> String {
    let links = &page.outline().links;
    let links = &links[links.partition_point(|link| link.span.start < span.start)..];
    let (mut text, mut from) = (String::new(), span.start);
    for link in links.iter().take_while(|link| link.span.start < span.end) {
        text.push_str(&page.text[from..link.span.start.max(from)]);
        text.push(' ');
        from = link.span.end.clamp(from, span.end);
    }
    text + &page.text[from..span.end]
}
