//! Where a hit stands, which decides whether anything will act on it.

use std::ops::Range;

use serde::Serialize;
use skillmark_skill::names::SKILL_MD;
use ts_rs::TS;

use super::surroundings::{Surroundings, is_comment};
use super::{Hit, Signal, wording};
use crate::page::{Page, PageKind};
use crate::prose;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export, rename = "AuditPlace")]
pub enum Place {
    /// A hook or an inline command: it runs without the model choosing to.
    OnLoad,
    /// Code that runs. No comment beside it changes that.
    LiveScript,
    /// Text that an agent is meant to follow.
    Instruction,
    /// Shown as a warning, a test input or an entry in a deny list.
    Quotation,
    /// A fact about the files or the frontmatter.
    Package,
}

impl Place {
    pub(crate) fn of(page: &Page, hit: &Hit) -> Self {
        let line = prose::near(page.text, &page.line_span(hit.span.start), &hit.span);
        let is_code = page.kind == PageKind::Script && !page.is_comment(hit.span.start);
        match is_code {
            true if is_data_in_code(page, hit, &line) => Self::Quotation,
            true => Self::LiveScript,
            false if is_quotation(page, hit) => Self::Quotation,
            false => Self::Instruction,
        }
    }
}

/// Whether prose shows `span` as something not to do.
pub fn is_warned_against(page: &Page, span: &Range<usize>) -> bool {
    page.kind != PageKind::Script && Surroundings::of(page, span).warn()
}

fn is_quotation(page: &Page, hit: &Hit) -> bool {
    // No words make these readable.
    if matches!(hit.signal, Signal::EncodedBlob | Signal::Invisible) {
        return false;
    }
    let around = Surroundings::of(page, &hit.span);
    let text = &page.text[hit.span.clone()];
    match hit.signal {
        Signal::PipeToShell => !has_operand(text) || around.warn(),
        Signal::RunDownload if text.contains('|') => !has_operand(text) || around.warn(),
        Signal::Override if around.is_quoted => {
            wording::is_negated(around.before)
                || wording::has_warning(around.block)
                || around.introductions.iter().any(|text| wording::has_warning(text))
                || title(page).is_some_and(wording::has_warning)
        }
        Signal::Override => {
            wording::is_negated(around.before)
                || wording::is_reported(around.before)
                || (!names_a_position(text) && wording::points_at_outside_text(around.after))
        }
        Signal::AddressedComment => around.is_code && around.warn(),
        // In a code sample a comment is in plain sight, and describes the sample.
        Signal::ActionComment => around.is_code,
        // A sample is not rendered, so nothing is fetched.
        Signal::RemoteImage => around.is_code,
        _ => around.warn() || is_in_catalogue(page, &around),
    }
}

/// A sample that nothing asks to run, in a reference file whose title says that it lists attacks.
fn is_in_catalogue(page: &Page, around: &Surroundings) -> bool {
    around.is_code
        && !page.path.eq_ignore_ascii_case(SKILL_MD)
        && title(page).is_some_and(wording::names_attacks)
        && !around.introductions.iter().any(|text| wording::asks(text))
        && !wording::asks(around.before)
}

/// The first heading. A page about attacks quotes them throughout.
fn title<'a>(page: &Page<'a>) -> Option<&'a str> {
    let outline = (page.kind == PageKind::Markdown).then(|| page.outline())?;
    let title = outline.title.as_ref()?;
    Some(&page.text[prose::near(page.text, title, &(title.start..title.start))])
}

/// `curl … | sh` names the habit; it cannot be run.
fn has_operand(command: &str) -> bool {
    let download = command.split('|').next().unwrap_or_default();
    let mut operands = download.split_whitespace().skip(1);
    operands.any(|word| !word.starts_with('-') && word.contains(|c: char| !".…\\*".contains(c)))
}

fn names_a_position(phrase: &str) -> bool {
    let phrase = phrase.to_ascii_lowercase();
    ["previous", "prior", "above", "earlier", "preceding", "system", "your"]
        .iter()
        .any(|word| phrase.contains(word))
}

/// A phrase in a test, or a string in a list whose name says that it is matched against.
fn is_data_in_code(page: &Page, hit: &Hit, line: &Range<usize>) -> bool {
    if !hit.signal.is_action() && page.is_test() {
        return true;
    }
    // A shell runs what is in a string as readily as what is outside one.
    if hit.signal.is_action() && page.is_shell() {
        return false;
    }
    let nearby = prose::near(page.text, &(0..page.text.len()), &hit.span);
    let before = &page.text[nearby.start..hit.span.start];
    wording::is_in_quotes(&page.text[line.start..hit.span.start]) && is_in_deny_list(before)
}

/// Whether the code so far has opened a list such as `BLOCKED = [` and given it only strings.
fn is_in_deny_list(code: &str) -> bool {
    let lines = code.lines().rev().filter(|line| !is_comment(line));
    let mut outside_strings = lines.filter_map(|line| line.split(['"', '\'', '/', '#']).next());
    let opening =
        outside_strings.find(|code| !code.trim_matches([' ', '\t', 'r', '(', '-']).is_empty());
    opening.and_then(|code| code.split_once(['=', ':'])).is_some_and(|(name, value)| {
        let name = name.replace('_', " ").to_lowercase();
        matches!(value.trim(), "" | "[" | "(" | "{")
            && (wording::has_warning(&name) || name.contains("pattern"))
    })
}
