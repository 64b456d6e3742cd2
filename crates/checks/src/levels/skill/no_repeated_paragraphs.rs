use std::collections::HashMap;
use std::ops::Range;

use skillmark_messages::tr;
use skillmark_skill::text::utf16_len;

use crate::Severity;
use crate::levels::{Context, Report, Rule};
use crate::prose::{BlockKind, excerpt, normalise};

pub const RULE: Rule = Rule {
    id: "no-repeated-paragraphs",
    severity: Severity::Warn,
    bad: "\
# Green
Warm the pot, measure one spoon of leaf for each cup, and start
the timer only once the last of the water has been poured.

# Black
Warm the pot, measure one spoon of leaf for each cup, and start
the timer only once the last of the water has been poured.",
    good: "\
# Every tea
Warm the pot, measure one spoon of leaf for each cup, and start
the timer only once the last of the water has been poured.",
    check,
};

const SHORTEST: usize = 100;

fn check(context: &Context, report: &mut Report) {
    let page = &context.main;
    let mut seen = HashMap::new();
    let mut repeats = paragraphs(context).into_iter().filter_map(|span| {
        let text = (span.len() >= SHORTEST).then(|| normalise(&page.text[span.clone()]))?;
        let first =
            (utf16_len(&text) >= SHORTEST).then(|| *seen.entry(text).or_insert(span.start))?;
        (first != span.start).then_some((first, span))
    });
    let Some((first, repeat)) = repeats.next() else { return };
    let message = tr!(
        "check-repeated-paragraph",
        text = excerpt(&page.text[repeat.clone()]),
        first = page.line_at(first),
        others = repeats.count()
    );
    report.warn(message).on_line(page.line_at(repeat.start));
}

/// Runs of lines between blank lines, headings and code. A tight list or a table is one.
fn paragraphs(context: &Context) -> Vec<Range<usize>> {
    let mut paragraphs: Vec<Range<usize>> = Vec::new();
    for line in context.body_lines().filter(|line| !line.text.trim().is_empty()) {
        if matches!(context.kind_of(&line), Some(BlockKind::Code | BlockKind::Heading)) {
            continue;
        }
        let end = line.offset + line.text.len();
        match paragraphs.last_mut() {
            Some(open) if open.end + 1 == line.offset => open.end = end,
            _ => paragraphs.push(line.offset..end),
        }
    }
    paragraphs
}
