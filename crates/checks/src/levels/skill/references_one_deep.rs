use std::cell::LazyCell;
use std::collections::{BTreeSet, HashSet};

use skillmark_messages::tr;
use skillmark_skill::listing::GapKind;
use skillmark_skill::subpath;

use crate::Severity;
use crate::levels::references::{self, Form, Reference};
use crate::levels::report::some_of;
use crate::levels::{Context, Report, Rule};
use crate::page::{Page, file_name, has_extension, is_paperwork};

pub const RULE: Rule = Rule {
    id: "references-one-deep",
    severity: Severity::Fail,
    bad: "\
==> SKILL.md <==
Read [the table](teas.md) first.

==> teas.md <==
For oolong, read [the notes](oolong.md).

==> oolong.md <==
Rinse the leaf first.",
    good: "\
==> SKILL.md <==
Read [the table](teas.md) first, and [these notes](oolong.md) for oolong.

==> teas.md <==
For oolong, read [the notes](oolong.md).

==> oolong.md <==
Rinse the leaf first.",
    check,
};

const IMAGES: &[&str] = &["png", "jpg", "jpeg", "gif", "svg", "webp"];
/// Many folders have a file of such a name, so the name alone points to none.
const COMMON_NAMES: &[&str] = &["README.md", "SKILL.md", "index.md"];

fn check(context: &Context, report: &mut Report) {
    for gap in context.skill.gaps.iter().filter(|gap| gap.kind == GapKind::NoContent) {
        report.warn(gap.message.clone()).at(&gap.path, 1).fix(tr!("check-no-content-fix"));
    }
    let may_lead_on = |page: &&Page| page.is_instructions() && may_link_to_a_file(page.text);
    if !context.pages().any(|page| may_lead_on(&page)) {
        return;
    }
    let first_hop = context.references();
    warn_of_dead_links(&context.main, first_hop, report);

    let linked: BTreeSet<_> = first_hop.iter().map(|reference| reference.target.as_str()).collect();
    let named = LazyCell::new(|| file_names_in(context.document.body()));
    let is_out_of_reach = |target: &str| {
        let name = file_name(target);
        let is_named = || !COMMON_NAMES.contains(&name) && named.contains(name);
        let mut folders = subpath::folders_above(target);
        let is_linked = linked.contains(target) || folders.any(|folder| linked.contains(folder));
        target != context.main.path && !is_linked && !is_named()
    };
    let pages = linked.iter().filter_map(|path| context.page(path));
    for page in pages.filter(may_lead_on) {
        let mut links = references::of(page, context.skill);
        links.retain(|reference| reference.form != Form::Backticked);
        warn_of_dead_links(page, &links, report);
        links.retain(|link| is_reading_matter(link, context) && is_out_of_reach(&link.target));
        if let Some(first) = links.first() {
            let files = list_targets(links.iter());
            report
                .fail(tr!("check-second-hop", file = page.path, files = files))
                .at(page.path, page.line_at(first.span.start));
        }
    }
}

/// Spares most pages their parse: their links lead to the web or to a heading, or are code.
fn may_link_to_a_file(text: &str) -> bool {
    let is_local = |destination: &str| {
        !["https://", "http://", "#"].iter().any(|start| destination.starts_with(start))
    };
    memchr::memchr_iter(b']', text.as_bytes()).any(|at| match text.as_bytes().get(at + 1) {
        Some(b'(') => is_local(&text[at + 2..]),
        Some(b':') => is_local(text[at + 2..].trim_start()) && !is_subscript(&text[..at]),
        _ => false,
    })
}

/// As in `for row in rows[1]:`. No letter stands just before the label of a link's definition.
fn is_subscript(before_bracket: &str) -> bool {
    let start = before_bracket.trim_end_matches(|it| !matches!(it, '[' | ']' | '\n'));
    start.strip_suffix('[').is_some_and(|name| name.ends_with(char::is_alphabetic))
}

fn is_reading_matter(link: &Reference, context: &Context) -> bool {
    link.form == Form::Link
        && context.skill.file(&link.target).is_some()
        && !has_extension(&link.target, IMAGES)
        && !is_paperwork(&link.target)
}

/// A body that names a file in a command or in plain words has told the agent of it.
fn file_names_in(body: &str) -> HashSet<&str> {
    let words = body.split(|c: char| !c.is_ascii_alphanumeric() && !"._-".contains(c));
    words.map(|word| word.trim_end_matches('.')).filter(|word| word.contains('.')).collect()
}

fn warn_of_dead_links(page: &Page, references: &[Reference], report: &mut Report) {
    // `[title](url)` in a template is a slot, not a link.
    let looks_like_a_file = |path: &str| {
        let extension = file_name(path).rsplit_once('.').map_or("", |(_, extension)| extension);
        !extension.is_empty() && !path.contains(['{', '<', '$', '*', '['])
    };
    let dead = references.iter().filter(|link| link.is_dead && looks_like_a_file(&link.target));
    if let Some(first) = dead.clone().next() {
        report
            .warn(tr!("check-dead-links", files = list_targets(dead)))
            .at(page.path, page.line_at(first.span.start))
            .fix(tr!("check-dead-links-fix"));
    }
}

fn list_targets<'a>(references: impl Iterator<Item = &'a Reference>) -> String {
    let mut seen = HashSet::new();
    let targets = references.map(|reference| &reference.target).filter(|path| seen.insert(*path));
    some_of(targets)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_page_that_cannot_link_to_a_file_is_spared() {
        let linking =
            ["[a](b.md)", "[a]( <b.md>)", "[a]: b.md", "> - [a\nb]:\n b.md", "[a\\[b]: c"];
        for text in linking {
            assert!(may_link_to_a_file(text), "{text}");
        }
        for text in ["[a](https://b.c/d.md)", "[a](#b)", "[a]: http://b.c", "if rows[1]:\n x", "]"]
        {
            assert!(!may_link_to_a_file(text), "{text}");
        }
    }
}
