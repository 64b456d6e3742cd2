//! An update's review, and how each skill ended, for a terminal.

use skillmark_app::tr;
use skillmark_app::update::merge::{MergeOutcome, Resolutions};
use skillmark_app::update::{ReviewedUpdate, UpdateState, UpdateStatus};
use skillmark_messages::Join;

use super::take::{Ending, Row};
use crate::commands::resolving::print_conflicts;
use crate::commands::words;
use crate::terminal::{self, BAD, BOLD, GOOD, PLAIN, Page, SOFT, WARN};

pub fn review(update: &ReviewedUpdate, resolutions: &[Resolutions]) -> Page {
    let (review, mut page) = (&update.review, Page::default());
    let status = &review.status;
    page.row(0, &[(BOLD, &status.name), (SOFT, &status.source), (PLAIN, &step(status))]);
    let sentences =
        review.difference.summary.iter().chain(&review.going_stale).chain(&review.elsewhere);
    sentences.for_each(|sentence| page.line(2, sentence));
    for risk in &review.failing {
        let text =
            tr!("update-cli-failure", label = &risk.label, file = &risk.file, line = risk.line);
        page.row(2, &[(BAD, &text)]);
    }
    review.notes.iter().for_each(|note| page.row(2, &[(WARN, note)]));
    for copies in &review.copies {
        if review.copies.len() > 1 {
            page.row(2, &[(SOFT, &copies.folders.join_items())]);
        }
        for file in &copies.files {
            match file.outcome {
                MergeOutcome::Kept => page.line(2, &tr!("update-cli-kept", path = &file.path)),
                MergeOutcome::Merged => page.line(2, &tr!("update-cli-merged", path = &file.path)),
                _ => {}
            }
        }
    }
    for path in update.discarded() {
        page.row(2, &[(WARN, &tr!("update-cli-discards", path = path))]);
    }
    words::diffs(&mut page, &review.incoming);
    for (copies, decided) in review.copies.iter().zip(resolutions) {
        let mut open = copies.conflicts.clone();
        for conflict in open.extract_if(.., |it| decided.contains_key(&it.path)) {
            page.heading(&tr!("update-cli-decided", path = conflict.path));
        }
        if review.copies.len() > 1 && !open.is_empty() {
            page.heading(&copies.folders.join_items());
        }
        print_conflicts(&mut page, &open);
    }
    if let Some(script) = &review.script {
        page.heading(&tr!("update-cli-script", path = &script.path));
        page.quote("  | ", PLAIN, &script.text);
    }
    page.blank();
    page
}

pub fn table(page: &mut Page, rows: &[Row]) {
    if rows.is_empty() {
        page.line(0, &tr!("update-cli-nothing-installed"));
    }
    let line = |Row { status, outcome, .. }: &Row| {
        let (style, word) = match (outcome, status.state) {
            (Ending::Updated, _) if status.state == UpdateState::Available => {
                (GOOD, "update-cli-updated")
            }
            (Ending::Updated, _) => (GOOD, "update-cli-restored"),
            (Ending::WouldUpdate, _) => (PLAIN, "update-cli-would-update"),
            (Ending::Conflict, _) => (WARN, "update-cli-conflict"),
            (Ending::Failed, _) | (_, UpdateState::Failed) => (BAD, "update-cli-failed"),
            (_, UpdateState::Pinned) => (SOFT, "update-cli-pinned"),
            (Ending::Refused, _) => (WARN, "update-cli-refused"),
            (_, UpdateState::Available) => (WARN, "update-cli-available"),
            (_, UpdateState::Drifted) => (WARN, "update-cli-drifted"),
            (_, UpdateState::Unchecked) => (SOFT, "update-cli-unchecked"),
            (_, UpdateState::Current) => (GOOD, "update-cli-current"),
        };
        let drift: Vec<_> =
            status.edited.iter().chain(&status.missing).map(String::as_str).collect();
        let detail = match status.state {
            UpdateState::Drifted if *outcome == Ending::Updated => drift.join_items(),
            UpdateState::Drifted | UpdateState::Pinned if !drift.is_empty() => {
                tr!("update-cli-drift", paths = drift.join_items())
            }
            _ => step(status),
        };
        let project = status.project.clone().unwrap_or_default();
        [(BOLD, status.name.clone()), (style, tr!(word)), (PLAIN, detail), (SOFT, project)]
    };
    page.table(0, &rows.iter().map(line).collect::<Vec<_>>());
    for run in rows.iter().filter_map(|row| row.script.as_ref()) {
        page.heading(&tr!("install-cli-script-ran", path = &run.path));
        page.quote("  | ", SOFT, &run.output);
    }
}

/// Errors and next steps, each once.
pub fn advise(rows: &[Row], is_json: bool) {
    let (mut errors, mut hints) = (Vec::new(), Vec::new());
    for row in rows {
        let name = &row.status.name;
        let error = row.message.as_ref().filter(|_| row.outcome != Ending::Updated);
        errors.extend(error.filter(|message| !errors.contains(message)));
        let undo =
            row.operation.map(|id| tr!("update-cli-undo-hint", name = name, id = id.to_string()));
        let compare = (row.compare.as_ref())
            .map(|it| tr!("update-cli-compare-hint", folder = &it.folder, version = &it.version));
        let is_drift = row.outcome == Ending::None && row.status.state == UpdateState::Drifted;
        let drift = is_drift.then(|| match row.status.edited.is_empty() {
            true => tr!("update-cli-missing-hint"),
            false => tr!("update-cli-drift-hint"),
        });
        let for_people = [undo, compare, drift].into_iter().flatten().filter(|_| !is_json);
        for hint in row.hint.clone().into_iter().chain(for_people) {
            if !hints.contains(&hint) {
                hints.push(hint);
            }
        }
        match (row.review.as_ref().and_then(|it| it.script.as_ref()), &row.script) {
            (_, Some(run)) if !run.succeeded => {
                terminal::warn(tr!("install-cli-script-failed", path = &run.path))
            }
            (Some(script), None) if row.outcome == Ending::Updated => {
                terminal::warn(tr!("install-cli-script-skipped", path = &script.path));
            }
            _ => {}
        }
    }
    errors.into_iter().for_each(|message| terminal::tell(&tr!("cli-error", message = message)));
    hints.into_iter().for_each(terminal::hint);
}

fn step(status: &UpdateStatus) -> String {
    match (&status.installed, &status.latest) {
        (Some(old), Some(new)) if status.state == UpdateState::Available && old != new => {
            format!("{old} -> {new}")
        }
        (None, Some(new)) if status.state == UpdateState::Available => format!("-> {new}"),
        (installed, _) => installed.clone().unwrap_or_default(),
    }
}
