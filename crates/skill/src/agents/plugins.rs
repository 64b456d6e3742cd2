//! The plugins that Claude Code and Codex have installed, and where their skills are.

use std::path::{Path, PathBuf};

use serde_json::Value;

use super::config::{ConfigFiles, strings, text};
use super::{Agents, CLAUDE_CODE, CODEX, Origin};
use crate::names::{MARKETPLACE_MANIFEST, PLUGIN_MANIFEST, SKILL_MD};
use crate::{Problem, paths};

#[derive(Debug, Clone)]
pub struct Plugin {
    /// What its skills' names start with.
    pub name: String,
    /// `name@marketplace`, as settings refer to it.
    pub key: String,
    pub(super) agent: &'static str,
    /// The only project that it is installed for.
    pub(super) project: Option<PathBuf>,
    pub(super) on_by_default: bool,
    /// Each is a skill or a folder of skills.
    pub skill_folders: Vec<PathBuf>,
    /// `None` for a plugin that the user keeps among their own skills.
    pub(super) origin: Option<Origin>,
}

impl Agents {
    /// The folders in which agents keep plugins, installed or not. A search stays out of them.
    pub fn plugin_stores(&self) -> Vec<PathBuf> {
        self.claude_stores().into_iter().chain(self.codex_store()).collect()
    }

    /// The installed plugins. `listed` gains the folders whose listing decided that.
    pub fn plugins(&self, config: &mut ConfigFiles, listed: &mut Vec<PathBuf>) -> Vec<Plugin> {
        let mut plugins = Vec::new();
        for store in self.claude_stores() {
            plugins.extend(claude_plugins(&store, config));
        }
        if let Some(store) = self.codex_store() {
            plugins.extend(codex_plugins(&store.join("cache"), config, listed));
        }
        plugins
    }

    fn claude_stores(&self) -> Vec<PathBuf> {
        let own = self.environment.folder("CLAUDE_CODE_PLUGIN_CACHE_DIR");
        let own = own.or_else(|| Some(self.home_of(CLAUDE_CODE)?.join("plugins")));
        let seeds = self.environment.get("CLAUDE_CODE_PLUGIN_SEED_DIR").into_iter();
        let seeds =
            seeds.flat_map(std::env::split_paths).filter_map(|p| self.environment.expand(&p));
        own.into_iter().chain(seeds).collect()
    }

    fn codex_store(&self) -> Option<PathBuf> {
        Some(self.home_of(CODEX)?.join("plugins"))
    }
}

/// Follows `installed_plugins.json`. The cache also holds old versions, so it is never listed.
fn claude_plugins(store: &Path, config: &mut ConfigFiles) -> Vec<Plugin> {
    let list = store.join("installed_plugins.json");
    let installed = config.read(&list);
    let mut plugins = Vec::new();
    for (key, entries) in installed["plugins"].as_object().into_iter().flatten() {
        let (name, marketplace) = key.rsplit_once('@').unwrap_or((key, ""));
        for entry in entries.as_array().map_or(std::slice::from_ref(entries), Vec::as_slice) {
            let Some(dir) = entry["installPath"].as_str().map(|path| store.join(path)) else {
                continue;
            };
            let manifest = config.read(&dir.join(PLUGIN_MANIFEST));
            if !dir.is_dir() {
                let message = skillmark_messages::tr!("plugin-missing", plugin = key);
                config.problems.push(Problem::new(dir, message));
                continue;
            }
            let offer = marketplace_entry(store, marketplace, name, config);
            let is_whole_marketplace =
                offer["source"].as_str().and_then(paths::confine).is_some_and(|p| p.is_empty());
            let replaces_default =
                is_whole_marketplace && strings(&offer["skills"]).next().is_some();
            let default = (!replaces_default).then_some("skills");
            let named = strings(&manifest["skills"]).chain(strings(&offer["skills"]));
            let by_default =
                offer["defaultEnabled"].as_bool().or(manifest["defaultEnabled"].as_bool());
            plugins.push(Plugin {
                name: text(&manifest["name"])
                    .filter(|_| !replaces_default)
                    .unwrap_or(name.to_owned()),
                key: key.clone(),
                agent: CLAUDE_CODE,
                project: text(&entry["projectPath"]).map(PathBuf::from),
                on_by_default: by_default.unwrap_or(true),
                skill_folders: inside(&dir, default.into_iter().chain(named)),
                origin: Some(Origin {
                    source: key.clone(),
                    url: text(&manifest["repository"]).or(text(&manifest["homepage"])),
                    version: text(&entry["version"]),
                    updated_at: text(&entry["lastUpdated"]).or(text(&entry["installedAt"])),
                    recorded_in: list.display().to_string(),
                }),
            });
        }
    }
    plugins
}

fn marketplace_entry(
    store: &Path,
    marketplace: &str,
    plugin: &str,
    config: &mut ConfigFiles,
) -> Value {
    let known = config.read(&store.join("known_marketplaces.json"));
    let usual = || Some(store.join("marketplaces").join(paths::confine(marketplace)?));
    let Some(clone) =
        text(&known[marketplace]["installLocation"]).map(PathBuf::from).or_else(usual)
    else {
        return Value::Null;
    };
    let catalog = config.read(&clone.join(MARKETPLACE_MANIFEST));
    let mut offers = catalog["plugins"].as_array().into_iter().flatten();
    offers.find(|offer| offer["name"] == plugin).cloned().unwrap_or_default()
}

/// A folder among the user's skills that has a manifest, which Claude Code loads as a plugin.
pub(super) fn in_skills_folder(
    dir: &Path,
    project: Option<&Path>,
    config: &mut ConfigFiles,
) -> Option<Plugin> {
    let manifest = config.read(&dir.join(PLUGIN_MANIFEST));
    manifest.as_object()?;
    let name = text(&manifest["name"]).unwrap_or_else(|| paths::file_name(dir));
    Some(Plugin {
        key: format!("{name}@skills-dir"),
        name,
        agent: CLAUDE_CODE,
        project: project.map(Path::to_owned),
        on_by_default: manifest["defaultEnabled"].as_bool().unwrap_or(true),
        skill_folders: inside(dir, ["skills"].into_iter().chain(strings(&manifest["skills"]))),
        origin: None,
    })
}

/// Codex keeps no list: of each `<marketplace>/<plugin>/<version>`, the highest version counts.
fn codex_plugins(cache: &Path, config: &mut ConfigFiles, listed: &mut Vec<PathBuf>) -> Vec<Plugin> {
    let mut folders_in = |folder: &Path| {
        listed.push(folder.to_owned());
        let mut names = paths::child_names(folder).unwrap_or_default();
        names.retain(|name| !name.starts_with('.') && folder.join(name).is_dir());
        names.sort();
        names
    };
    let mut plugins = Vec::new();
    for marketplace in folders_in(cache) {
        for name in folders_in(&cache.join(&marketplace)) {
            let versions = cache.join(&marketplace).join(&name);
            let Some(version) = folders_in(&versions).into_iter().max_by_key(|it| rank(it)) else {
                continue;
            };
            let dir = versions.join(&version);
            let manifest = config.read(&dir.join(".codex-plugin/plugin.json"));
            let key = format!("{name}@{marketplace}");
            plugins.push(Plugin {
                name: text(&manifest["name"]).unwrap_or(name),
                agent: CODEX,
                project: None,
                on_by_default: true,
                skill_folders: inside(
                    &dir,
                    ["skills"].into_iter().chain(strings(&manifest["skills"])),
                ),
                origin: Some(Origin {
                    source: key.clone(),
                    url: text(&manifest["repository"]).or(text(&manifest["homepage"])),
                    version: Some(version),
                    updated_at: None,
                    recorded_in: cache.display().to_string(),
                }),
                key,
            });
        }
    }
    plugins
}

/// Orders folder names as versions, with a release above its pre-releases. Not all are semver.
fn rank(version: &str) -> (Vec<u64>, bool, Vec<u64>) {
    let numbers = |text: &str| {
        text.split(|c: char| !c.is_ascii_digit()).filter_map(|part| part.parse().ok()).collect()
    };
    let version = version.split_once('+').map_or(version, |(version, _build)| version);
    let (release, pre_release) = version.split_once('-').unwrap_or((version, ""));
    (numbers(release), pre_release.is_empty(), numbers(pre_release))
}

/// The paths that stay inside the plugin, each once.
fn inside<'a>(dir: &Path, named: impl Iterator<Item = &'a str>) -> Vec<PathBuf> {
    let folder = |path: String| dir.join(path.trim_end_matches(SKILL_MD)).components().collect();
    let mut folders: Vec<PathBuf> = named.filter_map(paths::confine).map(folder).collect();
    folders.sort();
    folders.dedup();
    folders
}
