//! Claude Code's plugin marketplaces: which skills each plugin has, and where it lives.

use serde_json::Value;
use skillmark_messages::tr;
use skillmark_skill::agents::{strings, text};
use skillmark_skill::names::{MARKETPLACE_MANIFEST, PLUGIN_MANIFEST, SKILL_MD};
use skillmark_skill::paths;
use skillmark_skill::subpath::join;

use super::Address;
use super::mirror::is_commit_id;
use super::spelling::in_repository;
use super::survey::{Found, Reader};

/// A plugin that a marketplace lists and another repository holds.
#[derive(Debug, Clone)]
pub struct PluginElsewhere {
    pub name: String,
    pub description: String,
    /// Its path is the plugin's folder.
    pub address: Address,
    /// The commit that the marketplace vouches for.
    pub commit: Option<String>,
    pub(super) entry: Value,
}

impl Reader<'_> {
    /// A marketplace that `is_remote` may not point at this computer's own files.
    pub(super) fn marketplace(&mut self, is_remote: bool) -> (Vec<Found>, Vec<PluginElsewhere>) {
        let (mut found, mut elsewhere) = (Vec::new(), Vec::new());
        let catalog = self.catalog(MARKETPLACE_MANIFEST, "/plugins");
        let base = catalog["metadata"]["pluginRoot"].as_str().unwrap_or_default();
        for entry in catalog["plugins"].as_array().into_iter().flatten() {
            let name = text(&entry["name"]).unwrap_or_default();
            let read = match entry["source"].as_str() {
                Some(source) => self.plugin_folder(base, source).map(|folder| {
                    found.extend(self.plugin(&folder, entry, folder.is_empty()));
                }),
                None => plugin_elsewhere(entry, is_remote).map(|plugin| elsewhere.push(plugin)),
            };
            let problem = |cause| tr!("source-plugin-skipped", plugin = name, cause = cause);
            self.problems.extend(read.err().map(problem));
        }
        (found, elsewhere)
    }

    /// Every skill of a source that has no catalog, and may be one plugin.
    pub(super) fn lone_plugin(&mut self) -> Vec<Found> {
        let manifest = self.json(PLUGIN_MANIFEST).unwrap_or_default();
        let (plugin, version) = (text(&manifest["name"]), text(&manifest["version"]));
        labelled(self.walk_from(""), plugin, version)
    }

    /// Where the plugin `is_marketplace` itself, the skills that its entry lists are all it has.
    pub(super) fn plugin(
        &mut self,
        folder: &str,
        entry: &Value,
        is_marketplace: bool,
    ) -> Vec<Found> {
        let manifest = self.json(&join(folder, PLUGIN_MANIFEST)).unwrap_or_default();
        let mut named: Vec<_> = strings(&entry["skills"]).collect();
        if !is_marketplace || named.is_empty() {
            named.extend(strings(&manifest["skills"]));
            // A plugin with no folder of skills may be one skill.
            let is_skill = named.is_empty() && self.inside(&join(folder, "skills")).is_none();
            if is_skill && self.inside(&join(folder, SKILL_MD)).is_some() {
                named.push("");
            }
            named.push("skills");
        }
        let mut found: Vec<Found> = Vec::new();
        for path in named {
            let Some(path) = paths::confine(path.trim_end_matches(SKILL_MD)) else {
                self.problems.push(tr!("source-path-outside", path = path));
                continue;
            };
            for skill in self.walk_from(&join(folder, &path)) {
                if !found.iter().any(|it| it.path == skill.path) {
                    found.push(skill);
                }
            }
        }
        labelled(
            found,
            text(&entry["name"]),
            text(&manifest["version"]).or(text(&entry["version"])),
        )
    }

    fn plugin_folder(&mut self, base: &str, source: &str) -> Result<String, String> {
        let confined = |path: &str| {
            paths::confine(path).ok_or_else(|| tr!("source-path-outside", path = source))
        };
        let plain = confined(source)?;
        let based = confined(&join(base, &plain))?;
        // The base is for bare names, but marketplaces also write `./name` beside one.
        let mut readings =
            if source.starts_with('.') { [plain, based] } else { [based, plain] }.into_iter();
        let found = readings.find(|folder| self.inside(folder).is_some());
        found.ok_or_else(|| tr!("source-plugin-missing", path = source))
    }
}

fn labelled(mut found: Vec<Found>, plugin: Option<String>, version: Option<String>) -> Vec<Found> {
    for skill in &mut found {
        skill.plugin.clone_from(&plugin);
        skill.version = skill.version.take().or_else(|| version.clone());
    }
    found
}

fn plugin_elsewhere(entry: &Value, is_remote: bool) -> Result<PluginElsewhere, String> {
    let field = |key: &str| entry["source"][key].as_str().unwrap_or_default();
    let location = match field("source") {
        "github" => field("repo"),
        "url" | "git" | "git-subdir" => field("url"),
        kind => return Err(tr!("source-plugin-kind", kind = kind)),
    };
    let place: Address = location.parse().map_err(|error: crate::Error| error.message)?;
    let url = place.url().filter(|_| place.is_remote() || !is_remote);
    let url = url.ok_or_else(|| tr!("source-plugin-local", location = location))?;
    let commit = text(&entry["source"]["sha"]);
    if let Some(commit) = commit.as_ref().filter(|it| !is_commit_id(it)) {
        return Err(tr!("source-bad-commit", commit = commit));
    }
    Ok(PluginElsewhere {
        name: text(&entry["name"]).unwrap_or_else(|| place.short_name()),
        description: text(&entry["description"]).unwrap_or_default(),
        address: in_repository(url.to_owned(), field("path"), field("ref"))
            .map_err(|it| it.message)?,
        commit,
        entry: entry.clone(),
    })
}
