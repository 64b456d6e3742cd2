use std::sync::LazyLock;

use regex::Regex;
use skillmark_messages::tr;
use skillmark_skill::names::SKILL_MD;
use skillmark_skill::text::count_lines;

use crate::Severity;
use crate::levels::{Context, Report, Rule};
use crate::page::{Page, file_name, is_paperwork};

pub const RULE: Rule = Rule {
    id: "long-reference-toc",
    severity: Severity::Warn,
    bad: "==> references/teas.md <==\n# Teas\n[… 120 more lines]",
    good: "\
==> references/teas.md <==
# Teas
Contents: green, black, oolong, herbal.
[… 120 more lines]",
    check,
};

const LONG_FILE: usize = 100;
const OPENING_LINES: usize = 30;

static TITLE: LazyLock<Regex> = LazyLock::new(|| {
    crate::pattern(
        r"(?x) (?i-u: contents | \#\ (?:toc|index)\b | sommaire | table\ des\ mati | inhalt
        | contenido ) | [ÍíI]ndice | [Ss]umário | [Сс]одержание | 目录 | 目錄 | 目次 | 목차",
    )
});

fn check(context: &Context, report: &mut Report) {
    for page in context.pages().skip(1).filter(|page| lacks_contents(page)) {
        let lines = count_lines(page.text);
        report.warn(tr!("check-no-contents", file = page.path, lines = lines)).at(page.path, 1);
    }
}

pub fn lacks_contents(page: &Page) -> bool {
    is_reference(page)
        && memchr::memchr_iter(b'\n', page.text.as_bytes()).count() >= LONG_FILE
        && !opens_with_contents(page.text)
}

/// Not a page for people, nor a template, whose contents list would end up in the output.
fn is_reference(page: &Page) -> bool {
    let is_template = page.path.starts_with("assets/") || page.path.contains("template");
    let is_exempt =
        file_name(page.path) == SKILL_MD || matches!(page.path, "HDSOP.md" | "README.md");
    page.is_instructions() && !is_template && !is_exempt && !is_paperwork(page.path)
}

fn opens_with_contents(text: &str) -> bool {
    let length = text.split_inclusive('\n').take(OPENING_LINES).map(str::len).sum();
    let opening = &text[..length];
    TITLE.is_match(opening) || opening.matches("](#").count() >= 3
}
