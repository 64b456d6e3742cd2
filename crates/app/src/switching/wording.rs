//! A plan in words.

use std::collections::BTreeSet;
use std::path::Path;

use skillmark_changes::KeysEdited;
use skillmark_skill::agents::SwitchPosition;

use super::target::Target;
use super::{SettingsEdit, SwitchedSkill};
use crate::views::{DiffKind, DiffLine};
use crate::{diff, shown, tr};

const LONGEST_DIFF: usize = 40;

pub(super) fn edit(path: &Path, edited: &KeysEdited) -> SettingsEdit {
    // No lines of context: settings files hold API keys.
    let changed = |DiffLine { kind, text }: DiffLine| match kind {
        DiffKind::Same => None,
        DiffKind::Removed => Some(format!("-{}", text.trim_end())),
        DiffKind::Added => Some(format!("+{}", text.trim_end())),
    };
    let lines = diff::lines(edited.before.as_deref().unwrap_or_default(), &edited.after);
    let mut lines: Vec<_> = lines.into_iter().filter_map(changed).collect();
    if lines.len() > LONGEST_DIFF {
        let left_out = lines.split_off(LONGEST_DIFF).len();
        lines.push(tr!("switch-more-lines", count = left_out));
    }
    SettingsEdit {
        path: shown(path),
        created: edited.before.is_none(),
        keys: edited.keys.iter().map(ToString::to_string).collect(),
        diff: lines.join("\n"),
    }
}

pub(super) fn summary(moved: &[Target], switched: &[SwitchedSkill]) -> String {
    let Some(first) = moved.first() else { return String::new() };
    let ids: BTreeSet<_> = switched.iter().map(|skill| &skill.id).collect();
    let skills = match switched {
        [only, ..] if ids.len() == 1 => only.name.clone(),
        _ => tr!("switch-skill-count", count = ids.len()),
    };
    let agents: BTreeSet<_> = switched.iter().map(|skill| skill.agent_name.as_str()).collect();
    let agents = Vec::from_iter(agents).join(", ");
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
