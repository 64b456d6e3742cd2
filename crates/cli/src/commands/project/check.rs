use skillmark_app::projects::{ProjectCheck, ProjectProblem, ProjectProblemKind as Kind};
use skillmark_app::{App, Result, tr};

use super::args::Place;
use crate::Outcome;
use crate::commands::Format;
use crate::terminal::{self, BAD, BOLD, GOOD, PLAIN, Page, SOFT, WARN};

pub fn run(app: &App, place: &Place, catalog: Option<&str>, format: &Format) -> Result<Outcome> {
    let check = app.check_project(&app.find_project(place.named())?, catalog)?;
    format.print(&check, as_text)?;
    if !format.json {
        hint_at(&check.problems);
    }
    Ok(check.ok.into())
}

fn as_text(page: &mut Page, check: &ProjectCheck) {
    match check.ok {
        true => {
            let count = check.files.len() - check.not_rendered.len();
            page.row(0, &[(GOOD, &tr!("projects-cli-in-sync", count = count))]);
        }
        false => page.heading(&tr!("projects-cli-problems", count = check.problems.len())),
    }
    problems(page, &check.problems);
    paths(page, "projects-cli-not-rendered", &check.not_rendered);
    notices(page, &check.notices);
}

pub fn problems(page: &mut Page, problems: &[ProjectProblem]) {
    let row = |problem: &ProjectProblem| {
        let (style, word) = match problem.kind {
            Kind::Invalid => (BAD, tr!("projects-cli-invalid")),
            Kind::Unreadable => (BAD, tr!("projects-cli-unreadable")),
            Kind::Missing => (WARN, tr!("projects-cli-missing")),
            Kind::HandEdited => (WARN, tr!("projects-cli-hand-edited")),
            Kind::Outdated => (WARN, tr!("projects-cli-outdated")),
            Kind::Obsolete => (WARN, tr!("projects-cli-obsolete")),
            Kind::Symlink => (WARN, tr!("projects-cli-symlink")),
            Kind::Lock => (WARN, tr!("projects-cli-lock")),
            Kind::Notice => (SOFT, String::new()),
        };
        [(style, word), (BOLD, problem.place()), (PLAIN, problem.message.clone())]
    };
    page.table(2, &problems.iter().map(row).collect::<Vec<_>>());
}

pub fn notices(page: &mut Page, notices: &[ProjectProblem]) {
    if !notices.is_empty() {
        page.heading(&tr!("projects-cli-notices"));
    }
    notices.iter().for_each(|notice| page.line(2, &notice.sentence()));
}

/// Nothing, if there are none.
pub fn paths(page: &mut Page, heading: &str, paths: &[String]) {
    if !paths.is_empty() {
        page.heading(&tr!(heading, count = paths.len()));
    }
    paths.iter().for_each(|path| page.line(2, path));
}

fn hint_at(problems: &[ProjectProblem]) {
    let has = |kinds: &[Kind]| problems.iter().any(|problem| kinds.contains(&problem.kind));
    if has(&[Kind::HandEdited]) {
        terminal::hint(tr!("projects-cli-carry-hint"));
    } else if has(&[Kind::Missing, Kind::Outdated, Kind::Obsolete, Kind::Lock])
        && !has(&[Kind::Invalid])
    {
        terminal::hint(tr!("projects-cli-sync-hint"));
    }
}
