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
    let mut paragraphs = paragraphs(context);
    paragraphs.retain(|span| span.len() >= SHORTEST);
    let mut seen = HashMap::new();
    let mut repeats = look_alikes(page.text, paragraphs).filter_map(|span| {
        let text = normalise(&page.text[span.clone()]);
        let is_long = utf16_len(&text) >= SHORTEST;
        let first = *seen.entry(text).or_insert(span.start);
        (is_long && first != span.start).then_some((first, span))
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

/// The paragraphs whose letters add up to the same as another's. Normalising all would be slow.
fn look_alikes(text: &str, paragraphs: Vec<Range<usize>>) -> impl Iterator<Item = Range<usize>> {
    // Beyond ASCII only ideographs are sure to have no case. Their first bytes stand for them.
    let counts = |byte: u8| byte.is_ascii_alphanumeric() | (0xE4..=0xE9).contains(&byte);
    let letter = |byte: u8| u32::from(byte | 0x20) * u32::from(counts(byte));
    let sum = |span: &Range<usize>| text[span.clone()].bytes().map(letter).sum::<u32>();
    let sums: Vec<_> = paragraphs.iter().map(sum).collect();
    let mut uses = HashMap::<_, usize>::with_capacity(sums.len());
    sums.iter().for_each(|sum| *uses.entry(*sum).or_default() += 1);
    paragraphs.into_iter().zip(sums).filter(move |(_, sum)| uses[sum] > 1).map(|(span, _)| span)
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
