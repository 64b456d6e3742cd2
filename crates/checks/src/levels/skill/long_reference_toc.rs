use skillmark_messages::tr;
use skillmark_skill::names::SKILL_MD;

use crate::Severity;
use crate::levels::{Context, Report, Rule};
use crate::page::{file_name, is_paperwork};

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
const TITLES: &str = "contents|# toc|# index|sommaire|table des matières|inhalt|índice|contenido|\
    sumário|indice|содержание|目录|目錄|目次|목차";

fn check(context: &Context, report: &mut Report) {
    let references = context.pages().skip(1).filter(|page| {
        let is_exempt = file_name(page.path) == SKILL_MD || page.path == "HDSOP.md";
        page.is_instructions() && !is_exempt && !is_paperwork(page.path)
    });
    for page in references {
        let breaks = memchr::memchr_iter(b'\n', page.text.as_bytes()).count();
        if breaks >= LONG_FILE && !opens_with_contents(page.text) {
            let lines = breaks + usize::from(!page.text.ends_with('\n'));
            report.warn(tr!("check-no-contents", file = page.path, lines = lines)).at(page.path, 1);
        }
    }
}

fn opens_with_contents(text: &str) -> bool {
    let length = text.split_inclusive('\n').take(OPENING_LINES).map(str::len).sum();
    let opening = text[..length].to_lowercase();
    TITLES.split('|').any(|title| opening.contains(title)) || opening.matches("](#").count() >= 3
}
