//! The words of a contribution: for the person who sends it, and for those who get it.

use skillmark_catalog::contribute::Edit;
use skillmark_skill::tree::TreeFile;

use super::ContributedFile;
use crate::{diff, tr};

const LONGEST_SLUG: usize = 40;

pub(super) fn file(edit: &Edit) -> ContributedFile {
    let (before, after) = (edit.before.as_ref(), edit.after.as_ref());
    let is_executable = |file: Option<&TreeFile>| file.is_some_and(|it| it.is_executable);
    let mode = (after.is_some() && is_executable(before) != is_executable(after)).then(|| {
        if is_executable(after) {
            tr!("contribute-executable")
        } else {
            tr!("contribute-not-executable")
        }
    });
    let drift = (edit.drifted && edit.obstacle.is_none()).then(|| tr!("contribute-drifted"));
    ContributedFile {
        change: diff::file(
            edit.path.clone(),
            before.map(|it| &*it.bytes),
            after.map(|it| &*it.bytes),
        ),
        to: edit.to.clone(),
        ticked: edit.obstacle.is_none() && edit.doubt.is_none(),
        can_send: edit.obstacle.is_none(),
        notes: [edit.obstacle.clone(), edit.doubt.clone(), drift, mode]
            .into_iter()
            .flatten()
            .collect(),
    }
}

/// On one line.
pub(super) fn description(given: &str, edits: &[&Edit]) -> String {
    match (given.split_whitespace().collect::<Vec<_>>().join(" "), edits) {
        (given, [first, others @ ..]) if given.is_empty() => {
            let file = first.path.replace(char::is_control, " ");
            tr!("contribute-usual-description", file = file, others = others.len())
        }
        (given, _) => given,
    }
}

pub(super) fn body(description: &str, folder: &str, edits: &[&Edit]) -> String {
    let line = |edit: &&Edit| match (&edit.before, &edit.after) {
        (None, _) => tr!("contribute-body-added", path = &edit.to),
        (_, None) => tr!("contribute-body-removed", path = &edit.to),
        _ => tr!("contribute-body-edited", path = &edit.to),
    };
    let files = edits.iter().map(line).collect::<Vec<_>>().join("\n");
    let folder = if folder.is_empty() { "." } else { folder };
    tr!("contribute-body", description = description, files = files, folder = folder)
}

pub(super) fn branch(name: &str, description: &str) -> String {
    let text = format!("{name} {description}").to_ascii_lowercase();
    let mut slug = String::new();
    for word in text.split(|it: char| !it.is_ascii_alphanumeric()).filter(|word| !word.is_empty()) {
        if slug.len() + word.len() > name.len() + LONGEST_SLUG {
            break;
        }
        slug += if slug.is_empty() { "" } else { "-" };
        slug += word;
    }
    format!("patch/{}", if slug.is_empty() { "skill" } else { &slug })
}
