//! What an agent's model is told, as text.

use anstyle::Style;
use skillmark_app::context::{ContextAbsence, ContextReport, ContextRow, ContextTrim, ListedAs};
use skillmark_app::switching::SwitchPreview;
use skillmark_app::tr;
use skillmark_app::usage::Usage;

use crate::terminal::{BAD, BOLD, GOOD, PLAIN, Page, SOFT, WARN};

pub(super) fn as_text(page: &mut Page, report: &ContextReport) {
    summary(page, report);
    page.section(&tr!("cli-context-listing"), report.skills.iter().map(row));

    if !report.clashes.is_empty() {
        page.heading(&tr!("cli-context-clashes"));
    }
    for clash in &report.clashes {
        page.row(2, &[(BOLD, &clash.name), (PLAIN, &clash.reason)]);
        if let Some(winner) = &clash.winner {
            page.row(4, &[(PLAIN, &winner.path), (GOOD, &tr!("cli-context-wins"))]);
        }
        clash.others.iter().for_each(|copy| page.line(4, &copy.path));
    }
    page.section(
        &tr!("cli-context-unloadable"),
        report.unloadable.iter().map(|it| absence(BAD, it)),
    );
    page.section(&tr!("cli-context-disabled"), report.disabled.iter().map(|it| absence(PLAIN, it)));

    let unused = report.unused.iter().filter_map(|id| report.skills.iter().find(|it| it.id == *id));
    let unused = unused.map(|it| [(PLAIN, it.name.clone()), (PLAIN, it.wanted.to_string())]);
    page.section(&tr!("cli-context-unused"), unused);
    if let Some(offer) = &report.trim {
        trim(page, offer);
        page.hint(tr!("cli-context-trim-hint"));
    }
    page.warn_of(&report.problems);
}

pub(super) fn trim(page: &mut Page, trim: &ContextTrim) {
    page.heading(&trim.summary);
    page.line(2, &trim.basis);
    let (before, after) = (trim.before.wanted, trim.after.wanted);
    page.line(2, &tr!("cli-context-trim-figures", before = before, after = after));
}

fn summary(page: &mut Page, report: &ContextReport) {
    page.heading(&report.headline);
    let size = match &report.budget {
        Some(it) => {
            tr!("cli-context-budget", used = report.used, limit = it.limit, source = &it.source)
        }
        None => tr!("cli-context-budget-unknown", used = report.used),
    };
    page.line(2, &size);
    if report.wanted > report.used {
        page.row(2, &[(WARN, &tr!("cli-context-wanted", wanted = report.wanted))]);
    }
    if report.reserved > 0 {
        page.line(
            2,
            &tr!("cli-context-reserved", agent = &report.agent_name, count = report.reserved),
        );
    }
    page.row(2, &[(SOFT, &report.estimate)]);
}

fn row(skill: &ContextRow) -> [(Style, String); 5] {
    let listed = match skill.listed {
        ListedAs::Described => (GOOD, tr!("cli-context-described")),
        ListedAs::Cut => (WARN, tr!("cli-context-cut")),
        ListedAs::NameOnly => (WARN, tr!("cli-context-name-only")),
        ListedAs::Dropped => (BAD, tr!("cli-context-dropped")),
        ListedAs::Hidden => (SOFT, tr!("cli-context-hidden")),
    };
    let uses = match skill.usage {
        Usage::Counted { uses, .. } => tr!("cli-context-uses", count = uses),
        Usage::Unknown => String::new(),
    };
    let reason = skill.reason.clone().unwrap_or_default();
    [
        (PLAIN, skill.name.clone()),
        (PLAIN, skill.cost.to_string()),
        listed,
        (PLAIN, uses),
        (SOFT, reason),
    ]
}

fn absence(style: Style, skill: &ContextAbsence) -> [(Style, String); 3] {
    [(style, skill.name.clone()), (PLAIN, skill.reason.clone()), (SOFT, skill.path.clone())]
}

pub(super) fn edits(page: &mut Page, preview: &SwitchPreview) {
    for file in &preview.files {
        page.heading(&file.path);
        page.quote("  ", PLAIN, &file.diff);
    }
}
