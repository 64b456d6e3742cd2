use std::cell::LazyCell;
use std::collections::HashSet;
use std::sync::LazyLock;

use regex::Regex;
use skillmark_messages::{Join, tr};
use skillmark_skill::document::Document;
use skillmark_skill::text::{line_at, utf16_len};

use crate::Severity;
use crate::levels::{Context, Report, Rule};
use crate::prose::{excerpt, normalise};

pub const RULE: Rule = Rule {
    id: "rules-above-the-fold",
    severity: Severity::Warn,
    bad: "[… 600 more lines]\nNEVER boil green tea.",
    good: "NEVER boil green tea.\n[… 600 more lines]",
    check,
};

/// How much of a body an agent keeps when it compacts a conversation, in UTF-16 units.
const FOLD: usize = 20_000;

static HARD_RULE: LazyLock<Regex> = LazyLock::new(|| {
    crate::pattern(
        r"(?x-u) \b(?:NEVER|ALWAYS|MUST|DO\ NOT|DON(?:'|(?u:’))T|REFUSES?)\b
        | \*\*(?i:never|always|do\ not|don(?:'|(?u-i:’))t|refuse)\b",
    )
});

fn check(context: &Context, report: &mut Report) {
    if context.document.body().len() <= FOLD {
        return;
    }
    let (mut above, mut below) = (Vec::new(), Vec::new());
    let mut position = 0;
    for line in context.body_lines() {
        let is_above = position < FOLD;
        position += utf16_len(line.text) + 1;
        // Between backticks, the word is spoken of and not used.
        let mut words = HARD_RULE.find_iter(line.text);
        if words.all(|word| context.main.outline().is_code(line.offset + word.start())) {
            continue;
        }
        if is_above {
            above.push(line.text);
        } else {
            below.push((context.main.line_at(line.offset), line.text));
        }
    }
    let above = LazyCell::new(|| above.into_iter().map(normalise).collect::<HashSet<_>>());
    below.retain(|(_, text)| !above.contains(&normalise(text)));
    let Some((first, _)) = below.first() else { return };
    let quote = |(line, text): &(u32, &str)| tr!("check-line", line = line, text = excerpt(text));
    let lines = below.iter().take(3).map(quote).collect::<Vec<_>>().join_clauses();
    report.warn(tr!("check-below-fold", count = below.len(), lines = lines)).on_line(*first);
}

/// The first line of the file that starts below the fold.
pub fn fold_line(document: &Document) -> Option<u32> {
    let mut position = 0;
    let lines_above = document.body().lines().position(|line| {
        let is_below = position >= FOLD;
        position += utf16_len(line) + 1;
        is_below
    })?;
    Some(line_at(&document.text.value, document.body_start) + lines_above as u32)
}
