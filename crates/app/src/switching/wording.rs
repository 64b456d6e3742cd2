//! A plan in words.

use std::collections::BTreeSet;
use std::path::Path;

use skillmark_changes::{Key, KeyChange, KeysEdited};
use skillmark_messages::Join;
use skillmark_skill::agents::SwitchPosition;

use super::target::Target;
use super::{SettingsEdit, SwitchedSkill};
use crate::{shown, tr};

const LONGEST_DIFF: usize = 40;

pub(crate) fn edit(path: &Path, edited: &KeysEdited) -> SettingsEdit {
    // Keys, not the file's lines: a line that gains a comma may hold an API key.
    let mut lines: Vec<_> = edited.changes.iter().flat_map(before_and_after).collect();
    if lines.len() > LONGEST_DIFF {
        let left_out = lines.split_off(LONGEST_DIFF).len();
        lines.push(tr!("switch-more-lines", count = left_out));
    }
    SettingsEdit {
        path: shown(path),
        created: edited.created,
        keys: edited.changes.iter().map(|change| change.key.to_string()).collect(),
        diff: lines.join("\n"),
    }
}

fn before_and_after(change: &KeyChange) -> impl Iterator<Item = String> {
    let place = match &change.key {
        Key::Field { path } => path.join("."),
        Key::Item { path, .. } => format!("{}[]", path.join(".")),
    };
    let sides = [('-', &change.before), ('+', &change.after)].into_iter();
    sides.filter_map(move |(sign, value)| Some(format!("{sign} {place} = {}", value.as_ref()?)))
}

pub(super) fn summary(moved: &[Target], switched: &[SwitchedSkill]) -> String {
    let Some(first) = moved.first() else { return String::new() };
    let ids: BTreeSet<_> = switched.iter().map(|skill| &skill.id).collect();
    let skills = match switched {
        [only, ..] if ids.len() == 1 => only.name.clone(),
        _ => tr!("switch-skill-count", count = ids.len()),
    };
    let agents: BTreeSet<_> = switched.iter().map(|skill| skill.agent_name.as_str()).collect();
    let agents = Vec::from_iter(agents).join_items();
    let key = match first.position {
        position if moved.iter().any(|it| it.position != position) => "switch-summary-mixed",
        SwitchPosition::On => "switch-summary-on",
        SwitchPosition::Off => "switch-summary-off",
        SwitchPosition::NameOnly => "switch-summary-name-only",
        SwitchPosition::ManualOnly => "switch-summary-manual-only",
    };
    let summary = tr!(key, skills = skills, agents = agents);
    match first.project {
        Some(project) => tr!("switch-summary-in", summary = summary, project = shown(project)),
        None => summary,
    }
}
