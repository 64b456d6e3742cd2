//! Each agent's own way of turning a skill off.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde_json::Value;
use skillmark_messages::tr;

use super::config::{ConfigFiles, strings};
use super::{Agents, CLAUDE_CODE, CODEX, InstalledAgent};
use crate::names::SKILL_MD;
use crate::paths;

/// One agent's settings as they apply in one project, or outside any; the first file wins.
#[derive(Debug, Default)]
pub(super) struct Switches {
    files: Vec<(PathBuf, Arc<Value>)>,
}

pub(super) enum Switch {
    Off { reason: String },
    Limited { caveat: String },
}

enum Position {
    On,
    Off,
    Limited(&'static str),
}

impl Switches {
    pub fn read(
        agents: &Agents,
        agent: &InstalledAgent,
        project: Option<&Path>,
        config: &mut ConfigFiles,
    ) -> Self {
        let id = agent.rules.id.as_str();
        let (in_project, in_home): (&[&str], &[&str]) = match id {
            CLAUDE_CODE => {
                (&[".claude/settings.local.json", ".claude/settings.json"], &["settings.json"])
            }
            CODEX => (&[], &["config.toml"]),
            "gemini" => (&[".gemini/settings.json"], &["settings.json"]),
            "copilot" => (&[], &["settings.json", "config.json"]),
            "opencode" => {
                (&["opencode.jsonc", "opencode.json"], &["opencode.jsonc", "opencode.json"])
            }
            _ => (&[], &[]),
        };
        let under = |folder: Option<&Path>, names: &[&str]| -> Vec<_> {
            names.iter().filter_map(|name| Some(folder?.join(name))).collect()
        };
        let managed = (id == CLAUDE_CODE).then(|| agents.managed_claude_settings());
        let paths = managed
            .into_iter()
            .chain(under(project, in_project))
            .chain(under(agent.home.as_deref(), in_home));
        let files =
            paths.map(|path| (config.read(&path), path)).filter(|(value, _)| !value.is_null());
        Self { files: files.map(|(value, path)| (path, value)).collect() }
    }

    /// `folders` are the skill's folder as the agent reaches it, and as it really is.
    pub fn for_skill(&self, agent: &str, name: &str, folders: [&Path; 2]) -> Option<Switch> {
        let listed_in =
            |list: &Value| strings(list).any(|off| off == name).then_some(Position::Off);
        self.first(|settings| match agent {
            CLAUDE_CODE => Some(match settings["skillOverrides"][name].as_str()? {
                "off" => Position::Off,
                "name-only" => Position::Limited("caveat-name-only"),
                "user-invocable-only" => Position::Limited("caveat-manual"),
                _ => Position::On,
            }),
            CODEX => codex_rule(&settings["skills"]["config"], name, folders),
            "gemini" => listed_in(&settings["skills"]["disabled"]),
            "copilot" => listed_in(&settings["disabledSkills"]),
            "opencode" => opencode_permission(settings, name),
            _ => None,
        })
    }

    /// Whether the plugin `name@marketplace` is on, and which file says so.
    pub fn for_plugin(&self, key: &str) -> Option<(bool, &Path)> {
        self.files.iter().find_map(|(path, settings)| {
            let claude = settings["enabledPlugins"][key].as_bool();
            Some((claude.or(settings["plugins"][key]["enabled"].as_bool())?, path.as_path()))
        })
    }

    fn first(&self, position: impl Fn(&Value) -> Option<Position>) -> Option<Switch> {
        match self.files.iter().find_map(|(path, settings)| Some((position(settings)?, path)))? {
            (Position::On, _) => None,
            (Position::Limited(key), _) => Some(Switch::Limited { caveat: tr!(key) }),
            (Position::Off, path) => Some(Switch::Off {
                reason: tr!("off-in-settings", file = path.display().to_string()),
            }),
        }
    }
}

/// The last rule that names the skill, or the path of its `SKILL.md`.
fn codex_rule(rules: &Value, name: &str, [reached, real]: [&Path; 2]) -> Option<Position> {
    let is_its_file = |path: &str| {
        let folder = Path::new(path).parent().filter(|_| Path::new(path).ends_with(SKILL_MD));
        let same_name =
            |folder: &Path| [reached, real].iter().any(|f| f.file_name() == folder.file_name());
        folder.is_some_and(|f| same_name(f) && paths::real(f).is_ok_and(|f| f == real))
    };
    let applies =
        |rule: &&Value| rule["name"] == name || rule["path"].as_str().is_some_and(is_its_file);
    let enabled = rules.as_array()?.iter().rev().find(applies)?["enabled"].as_bool()?;
    Some(if enabled { Position::On } else { Position::Off })
}

/// The last matching rule, in version 2's list or version 1's map.
fn opencode_permission(settings: &Value, name: &str) -> Option<Position> {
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
    Some(if effect == "deny" { Position::Off } else { Position::On })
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
