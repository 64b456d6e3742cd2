//! Which cases count: a template that was never filled in, or a copy, tests nothing more.

use std::collections::{HashMap, HashSet};

use serde::Serialize;
use skillmark_skill::text::on_one_line;
use ts_rs::TS;

use super::{Cases, Expectation, PLACEHOLDER, TaskCase};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
pub enum Standing {
    #[default]
    Usable,
    /// Its prompt is blank, or it still has a template's text.
    Placeholder,
    /// An earlier case says the same.
    Duplicate,
}

/// Gives every case its standing, and every task an id of its own.
pub fn settle(cases: &mut Cases) {
    let mut seen = HashSet::new();
    for task in &mut cases.tasks {
        let is_template = is_placeholder(&task.prompt) || has_only_placeholder_checks(task);
        task.standing = standing(is_template, seen.insert(identity(task)));
    }
    let mut seen = HashSet::new();
    for trigger in &mut cases.triggers {
        let is_first = seen.insert(essence(&trigger.query));
        trigger.standing = standing(is_placeholder(&trigger.query), is_first);
    }
    make_ids_unique(&mut cases.tasks);
}

/// The same for two tasks of which one is a duplicate.
pub fn identity(task: &TaskCase) -> (String, Vec<String>, Vec<String>) {
    (essence(&task.prompt), task.definition().split_off(1), task.files.clone())
}

fn standing(is_placeholder: bool, is_first: bool) -> Standing {
    match (is_placeholder, is_first) {
        (true, _) => Standing::Placeholder,
        (false, true) => Standing::Usable,
        (false, false) => Standing::Duplicate,
    }
}

pub fn is_placeholder(text: &str) -> bool {
    text.starts_with(PLACEHOLDER)
        || text.starts_with("TODO: describe")
        || matches!(text.trim_end_matches(['.', ':', '…']), "" | "TODO" | "TBD" | "FIXME")
}

fn has_only_placeholder_checks(task: &TaskCase) -> bool {
    !task.expectations.is_empty() && task.expectations.iter().all(Expectation::is_unfilled)
}

/// A request without its letter case, spacing and closing punctuation.
pub fn essence(text: &str) -> String {
    on_one_line(text.trim_end_matches(['.', '!', '?', '。'])).to_lowercase()
}

/// The second `3` becomes `3-2`, unless another case is written with that id.
fn make_ids_unique(tasks: &mut [TaskCase]) {
    let written: HashSet<_> = tasks.iter().map(|task| task.id.clone()).collect();
    let mut uses = HashMap::new();
    for task in tasks {
        let count = uses.entry(task.id.clone()).or_insert(0);
        *count += 1;
        if *count > 1 {
            while written.contains(&format!("{}-{count}", task.id)) {
                *count += 1;
            }
            task.id = format!("{}-{count}", task.id);
        }
    }
}
