//! What to write in each agent's settings to move a skill's switch.

use serde_json::{Value, json};
use skillmark_changes::Key;
use skillmark_skill::agents::{Handle, SwitchKind, SwitchPosition};
use skillmark_skill::names::SKILL_MD;

use crate::shown;

/// A key with its new value, or `None` to remove it.
pub(super) type KeyEdit = (Key, Option<Value>);

/// Removes whatever names the skill, so that it is on unless a wider rule says otherwise.
pub(super) fn clearing(kind: SwitchKind, skill: &Handle) -> Vec<KeyEdit> {
    let name = skill.name.as_str();
    let keys = match kind {
        SwitchKind::ClaudeCode if skill.plugin.is_some() => Vec::new(),
        SwitchKind::ClaudeCode => vec![claude_override(name)],
        SwitchKind::Codex => [&skill.path, &skill.real]
            .map(|folder| codex_rule(&shown(&folder.join(SKILL_MD))))
            .into(),
        SwitchKind::Gemini => vec![gemini_entry(name)],
        SwitchKind::Copilot => vec![copilot_entry(name)],
        SwitchKind::OpenCode => vec![opencode_field(name), opencode_rule(name)],
    };
    keys.into_iter().map(|key| (key, None)).collect()
}

/// Says outright where the skill's own switch stands, in a file that now holds `settings`.
pub(super) fn stating(
    kind: SwitchKind,
    skill: &Handle,
    position: SwitchPosition,
    settings: &Value,
) -> Vec<KeyEdit> {
    let (name, is_on) = (skill.name.as_str(), position != SwitchPosition::Off);
    let listed_if_off = (!is_on).then(|| json!(name));
    match kind {
        SwitchKind::ClaudeCode => {
            vec![(claude_override(name), Some(json!(position.as_override())))]
        }
        SwitchKind::Codex => {
            let path = shown(&skill.real.join(SKILL_MD));
            vec![(codex_rule(&path), Some(json!({ "path": path, "enabled": is_on })))]
        }
        SwitchKind::Gemini => vec![(gemini_entry(name), listed_if_off)],
        SwitchKind::Copilot => vec![(copilot_entry(name), listed_if_off)],
        SwitchKind::OpenCode => opencode_permission(name, is_on, settings),
    }
}

/// `plugin` is `name@marketplace`.
pub(super) fn of_plugin(kind: SwitchKind, plugin: &str, is_on: bool) -> KeyEdit {
    let key = match kind {
        SwitchKind::Codex => Key::field(&["plugins", plugin, "enabled"]),
        _ => Key::field(&["enabledPlugins", plugin]),
    };
    (key, Some(json!(is_on)))
}

/// In version 2's list if the file has one, else in version 1's map.
fn opencode_permission(name: &str, is_on: bool, settings: &Value) -> Vec<KeyEdit> {
    let effect = if is_on { "allow" } else { "deny" };
    if settings["permissions"].is_array() {
        let rule = json!({ "action": "skill", "resource": name, "effect": effect });
        return vec![(opencode_rule(name), Some(rule))];
    }
    // One word is short for a map that gives it to everything, and has no room for an exception.
    let spelled_out = |path: &[&str]| {
        let word = path.iter().fold(settings, |value, name| &value[name]).as_str()?;
        Some((Key::field(path), Some(json!({ "*": word }))))
    };
    let room = spelled_out(&["permission"]).or_else(|| spelled_out(&["permission", "skill"]));
    room.into_iter().chain([(opencode_field(name), Some(json!(effect)))]).collect()
}

fn claude_override(name: &str) -> Key {
    Key::field(&["skillOverrides", name])
}

fn codex_rule(path: &str) -> Key {
    Key::item(&["skills", "config"], json!({ "path": path }))
}

fn gemini_entry(name: &str) -> Key {
    Key::item(&["skills", "disabled"], json!(name))
}

fn copilot_entry(name: &str) -> Key {
    Key::item(&["disabledSkills"], json!(name))
}

fn opencode_field(name: &str) -> Key {
    Key::field(&["permission", "skill", name])
}

fn opencode_rule(name: &str) -> Key {
    Key::item(&["permissions"], json!({ "action": "skill", "resource": name }))
}
