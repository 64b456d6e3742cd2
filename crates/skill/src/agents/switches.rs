//! Each agent's own way of turning a skill off.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use super::config::{ConfigFiles, strings};
use super::{Agents, CLAUDE_CODE, CODEX, GEMINI, Handle, InstalledAgent, Limit, Plugin};
use crate::names::SKILL_MD;
use crate::paths;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
pub enum SwitchPosition {
    On,
    Off,
    NameOnly,
    ManualOnly,
}

/// The agents that have a switch in their settings.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SwitchKind {
    ClaudeCode,
    Codex,
    Gemini,
    Copilot,
    OpenCode,
}

/// One agent's settings as they apply in one project, or outside any; the first file wins.
#[derive(Debug)]
pub struct Switches {
    kind: Option<SwitchKind>,
    files: Vec<(PathBuf, Arc<Value>)>,
}

/// Where a skill's switch stands, and why.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Setting<'a> {
    pub position: SwitchPosition,
    /// `None` where no file speaks of it.
    pub file: Option<&'a Path>,
    /// It is the whole plugin that is off.
    pub by_plugin: bool,
}

impl SwitchPosition {
    fn on_if(is_on: bool) -> Self {
        if is_on { Self::On } else { Self::Off }
    }

    pub fn limit(self) -> Option<Limit> {
        match self {
            Self::NameOnly => Some(Limit::NameOnly),
            Self::ManualOnly => Some(Limit::ManualOnly),
            Self::On | Self::Off => None,
        }
    }

    /// Its word in Claude Code's `skillOverrides`.
    pub fn as_override(self) -> &'static str {
        match self {
            Self::On => "on",
            Self::Off => "off",
            Self::NameOnly => "name-only",
            Self::ManualOnly => "user-invocable-only",
        }
    }
}

impl SwitchKind {
    pub fn of(agent_id: &str) -> Option<Self> {
        match agent_id {
            CLAUDE_CODE => Some(Self::ClaudeCode),
            CODEX => Some(Self::Codex),
            GEMINI => Some(Self::Gemini),
            "copilot" => Some(Self::Copilot),
            "opencode" => Some(Self::OpenCode),
            _ => None,
        }
    }

    pub fn positions(self) -> &'static [SwitchPosition] {
        use SwitchPosition::{ManualOnly, NameOnly, Off, On};
        if self == Self::ClaudeCode { &[On, NameOnly, ManualOnly, Off] } else { &[On, Off] }
    }

    /// What one settings file says of a skill.
    fn read(self, settings: &Value, skill: &Handle) -> Option<SwitchPosition> {
        let listed_in = |list: &Value| {
            strings(list).any(|off| off == skill.name).then_some(SwitchPosition::Off)
        };
        match self {
            // Overrides do not reach a plugin's skills.
            Self::ClaudeCode if skill.plugin.is_some() => None,
            Self::ClaudeCode => {
                let word = settings["skillOverrides"][&skill.name].as_str()?;
                let known = self.positions().iter().find(|it| it.as_override() == word);
                Some(known.copied().unwrap_or(SwitchPosition::On))
            }
            Self::Codex => codex_rule(&settings["skills"]["config"], skill),
            Self::Gemini => listed_in(&settings["skills"]["disabled"]),
            Self::Copilot => listed_in(&settings["disabledSkills"]),
            Self::OpenCode => opencode_permission(settings, &skill.name),
        }
    }
}

impl Switches {
    pub fn read(
        agents: &Agents,
        agent: &InstalledAgent,
        project: Option<&Path>,
        config: &mut ConfigFiles,
    ) -> Self {
        let files = agents.settings_of(agent, project).map(|path| (config.read(&path), path));
        let files = files.filter(|(value, _)| !value.is_null()).map(|(value, path)| (path, value));
        Self { kind: agent.switch_kind(), files: files.collect() }
    }

    pub fn setting(&self, skill: &Handle) -> Setting<'_> {
        let of_plugin = skill.plugin.as_deref().map(|plugin| self.of_plugin(plugin));
        if let Some((false, file)) = of_plugin {
            return Setting { position: SwitchPosition::Off, file, by_plugin: true };
        }
        let (position, file) = self.first(|settings| self.kind?.read(settings, skill)).unzip();
        Setting {
            position: position.unwrap_or(SwitchPosition::On),
            file: file.or(of_plugin.and_then(|(_, file)| file)),
            by_plugin: false,
        }
    }

    /// The contents of each file that could be read, strongest first.
    pub fn contents(&self) -> impl Iterator<Item = (&Path, &Value)> {
        self.files.iter().map(|(path, settings)| (path.as_path(), &**settings))
    }

    fn of_plugin(&self, Plugin { key, on_by_default, .. }: &Plugin) -> (bool, Option<&Path>) {
        let said = self.first(|settings| {
            let in_claude = settings["enabledPlugins"][key].as_bool();
            in_claude.or(settings["plugins"][key]["enabled"].as_bool())
        });
        said.map_or((*on_by_default, None), |(is_on, file)| (is_on, Some(file)))
    }

    fn first<T>(&self, said: impl Fn(&Value) -> Option<T>) -> Option<(T, &Path)> {
        self.contents().find_map(|(path, settings)| Some((said(settings)?, path)))
    }
}

/// The last rule that names the skill, or the path of its `SKILL.md`.
fn codex_rule(
    rules: &Value,
    Handle { name, path: reached, real, .. }: &Handle,
) -> Option<SwitchPosition> {
    let is_its_file = |path: &str| {
        let folder = Path::new(path).parent().filter(|_| Path::new(path).ends_with(SKILL_MD));
        let same_name =
            |folder: &Path| [reached, real].iter().any(|f| f.file_name() == folder.file_name());
        folder.is_some_and(|f| same_name(f) && paths::real(f).is_ok_and(|f| f == *real))
    };
    let applies =
        |rule: &&Value| rule["name"] == *name || rule["path"].as_str().is_some_and(is_its_file);
    let enabled = rules.as_array()?.iter().rev().find(applies)?["enabled"].as_bool()?;
    Some(SwitchPosition::on_if(enabled))
}

/// The last matching rule, in version 2's list or version 1's map.
fn opencode_permission(settings: &Value, name: &str) -> Option<SwitchPosition> {
    let old = &settings["permission"]["skill"];
    let for_all = old.as_str().map(|effect| ("*", effect));
    let mapped = old.as_object().into_iter().flatten();
    let mapped = mapped.filter_map(|(pattern, effect)| Some((pattern.as_str(), effect.as_str()?)));
    let listed = settings["permissions"].as_array().into_iter().flatten();
    let listed = listed
        .filter(|rule| rule["action"] == "skill")
        .filter_map(|rule| Some((rule["resource"].as_str()?, rule["effect"].as_str()?)));
    let mut rules = for_all.into_iter().chain(mapped).chain(listed);
    let (_, effect) = rules.rfind(|(pattern, _)| matches_stars(pattern, name))?;
    Some(SwitchPosition::on_if(effect != "deny"))
}

fn matches_stars(pattern: &str, name: &str) -> bool {
    let Some((first, rest)) = pattern.split_once('*') else { return pattern == name };
    let (middle, last) = rest.rsplit_once('*').unwrap_or(("", rest));
    let inner = name.strip_prefix(first).and_then(|name| name.strip_suffix(last));
    inner
        .and_then(|inner| {
            middle.split('*').try_fold(inner, |left, part| Some(left.split_once(part)?.1))
        })
        .is_some()
}
