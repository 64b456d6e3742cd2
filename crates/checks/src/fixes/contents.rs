//! Adding a table of contents to a long reference.

use std::collections::HashMap;
use std::ops::Range;

use pulldown_cmark::{Event, HeadingLevel, Parser, Tag, TagEnd};
use skillmark_messages::tr;
use skillmark_skill::Skill;
use skillmark_skill::document::Document;
use skillmark_skill::text::{line_at, line_start};

use super::{Fix, Remedy, Safety};
use crate::levels::lacks_contents;
use crate::page::Page;

pub const RULE: &str = "long-reference-toc";

/// Any further down, an agent that previews the file would miss the table.
const LAST_LINE: u32 = 25;

pub fn fixes(skill: &Skill) -> impl Iterator<Item = (Fix, Remedy)> {
    let others = skill.files.iter().filter(|file| file.path != skill.main_file);
    let pages = others.filter_map(|file| Some(Page::new(&file.path, file.text()?, 0)));
    pages.filter(lacks_contents).filter_map(|page| {
        let (key, summary) = (format!("contents:{}", page.path), tr!("fix-contents"));
        let (file, safety) = (page.path.to_owned(), Safety::NeedsReview);
        let fix = Fix { file, safety, ..Fix::new(skill, RULE, key, summary) };
        Some((fix, Remedy::Rewrite(with_contents(page.text)?)))
    })
}

struct Heading {
    level: HeadingLevel,
    span: Range<usize>,
    text: String,
    anchor: String,
}

/// Lists the highest level that has two headings or more.
fn with_contents(text: &str) -> Option<String> {
    let start = Document::of(text).body_start;
    let headings = headings(text, start);
    let at = |level| headings.iter().filter(move |heading| heading.level == level);
    let level = headings.iter().map(|it| it.level).filter(|it| at(*it).count() > 1).min()?;

    let above_sections = at(level).next().map(|first| first.span.start);
    let below_title = headings.first().filter(|first| first.level < level).map(|it| it.span.end);
    let mut places = [above_sections, below_title, Some(start)].into_iter().flatten();
    let place = places.find(|place| line_at(text, *place) <= LAST_LINE)?;
    let (above, below) = text.split_at(line_start(text, place));

    let item = |Heading { text, anchor, .. }: &Heading| {
        format!("- [{}](#{anchor})\n", text.replace('[', "\\[").replace(']', "\\]"))
    };
    let items: String = at(level).map(item).collect();
    let gap_above = if above.is_empty() || above.ends_with("\n\n") { "" } else { "\n" };
    let gap_below = if below.starts_with('\n') { "" } else { "\n" };
    Some(format!("{above}{gap_above}**Contents**\n\n{items}{gap_below}{below}"))
}

fn headings(text: &str, start: usize) -> Vec<Heading> {
    let (mut headings, mut open) = (Vec::new(), None);
    let mut anchors: HashMap<String, usize> = HashMap::new();
    for (event, span) in Parser::new(&text[start..]).into_offset_iter() {
        match (event, &mut open) {
            (Event::Start(Tag::Heading { .. }), _) => open = Some(String::new()),
            (Event::Text(piece) | Event::Code(piece), Some(words)) => words.push_str(&piece),
            (Event::SoftBreak, Some(words)) => words.push(' '),
            (Event::End(TagEnd::Heading(level)), _) => {
                let text = open.take().unwrap_or_default();
                let slug = slug(&text);
                let repeats = anchors.entry(slug.clone()).and_modify(|it| *it += 1).or_default();
                let anchor = if *repeats == 0 { slug } else { format!("{slug}-{repeats}") };
                let span = start + span.start..start + span.end;
                headings.extend((!text.is_empty()).then_some(Heading {
                    level,
                    span,
                    text,
                    anchor,
                }));
            }
            _ => {}
        }
    }
    headings
}

/// As GitHub makes a heading's anchor.
fn slug(heading: &str) -> String {
    let kept = heading.chars().filter(|it| it.is_alphanumeric() || matches!(it, ' ' | '-' | '_'));
    kept.flat_map(char::to_lowercase).map(|it| if it == ' ' { '-' } else { it }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_goes_between_the_introduction_and_the_sections() {
        let text = "# Teas\nAll of them.\n## Green `tea` [1]\n```\n## no\n```\n## 红茶\n## 红茶\n";
        let table = "\n**Contents**\n\n- [Green tea \\[1\\]](#green-tea-1)\n- [红茶](#红茶)\n- [红茶](#红茶-1)\n\n";
        assert_eq!(
            with_contents(text),
            Some(text.replace("## Green", &format!("{table}## Green")))
        );
    }

    #[test]
    fn a_long_introduction_comes_after_the_table() {
        let text = format!("---\na: b\n---\n# Teas\n\n{}## A\n## B\n", "Words.\n".repeat(40));
        let opening = "---\na: b\n---\n# Teas\n\n**Contents**\n\n- [A](#a)\n- [B](#b)\n\nWords.";
        assert!(with_contents(&text).unwrap().starts_with(opening));
        assert_eq!(with_contents("# Teas\n## Only one\n"), None);
    }
}
