//! Preferences, added folders and ownership.

use std::path::Path;

use serde_json::json;
use skillmark_skill::agents::{Agents, InstalledAgent};
use skillmark_skill::names::SKILL_MD;
use skillmark_skill::paths;

use crate::data::Settings;
use crate::views::{AddedFolder, AgentSummary, CoreEvent, Ownership, Preferences, SettingsPage};
use crate::{
    App, Error, Result, asked_language, chosen_language, disk, folder_argument, shown, tr,
};

impl App {
    /// The agent table, with what the settings add to it.
    pub(crate) fn agents(&self) -> Agents {
        Agents::new(&self.environment, &self.data.settings.read_or_default().agents)
    }

    pub fn settings(&self) -> Result<SettingsPage> {
        let settings = self.data.settings.read_or_default();
        let summary = |agent: &InstalledAgent| AgentSummary {
            id: agent.rules.id.clone(),
            name: agent.rules.name.clone(),
            detected: agent.detected,
            folders: agent.user_folders().map(shown).collect(),
        };
        let mut agents: Vec<_> = self.agents().all.iter().map(summary).collect();
        agents.sort_by_key(|agent| !agent.detected);
        let added = |path: &String| AddedFolder {
            path: path.clone(),
            name: paths::file_name(Path::new(path)),
            missing: !Path::new(path).is_dir(),
        };
        Ok(SettingsPage {
            folders: settings.folders.iter().map(added).collect(),
            preferences: settings.preferences,
            agents,
            key: self.key_state(),
            own_signer: self.own_signer().as_ref().map(Into::into),
            signers: self.accepted_signers().iter().map(Into::into).collect(),
            data_folder: shown(&self.data.path),
            version: env!("CARGO_PKG_VERSION").to_owned(),
            language: chosen_language(&self.environment),
            language_is_fixed: asked_language(&self.environment).is_some(),
        })
    }

    pub fn preferences(&self) -> Preferences {
        self.data.settings.read_or_default().preferences
    }

    pub fn set_preferences(&self, preferences: Preferences) -> Result<()> {
        self.change_preferences(&self.preferences(), &preferences)
    }

    /// Sets only those that differ from `seen`: another process may have changed the rest since.
    pub fn change_preferences(&self, seen: &Preferences, wanted: &Preferences) -> Result<()> {
        if wanted.context_window == Some(0) {
            return Err(Error::invalid(tr!("context-window-zero")));
        }
        let (seen, wanted) = (json!(seen), json!(wanted));
        let reads_usage = self.change_settings(|settings| {
            let mut merged = json!(settings.preferences);
            for (name, value) in wanted.as_object().into_iter().flatten() {
                if seen[name] != *value {
                    merged[name] = value.clone();
                }
            }
            settings.preferences = serde_json::from_value(merged).expect("each field is its own");
            Ok(settings.preferences.read_usage)
        })?;
        if reads_usage { Ok(()) } else { self.forget_usage().map(drop) }
    }

    /// Adds a project or a folder of skills, and returns its id. A `SKILL.md` stands for its folder.
    pub fn add_folder(&self, path: &Path) -> Result<String> {
        let is_main_file = path.is_file() && paths::file_name(path).eq_ignore_ascii_case(SKILL_MD);
        let absolute = disk::absolute(path)?;
        let folder =
            folder_argument(absolute.parent().filter(|_| is_main_file).unwrap_or(&absolute))?;
        let id = folder
            .to_str()
            .ok_or_else(|| Error::invalid(tr!("folder-not-unicode", path = shown(&folder))))?;
        self.change_settings(|settings| {
            let known =
                settings.folders.iter().find(|known| is_same_folder(known, &folder)).cloned();
            Ok(known.unwrap_or_else(|| {
                settings.folders.push(id.to_owned());
                id.to_owned()
            }))
        })
    }

    /// Stops showing a folder. Its files stay.
    pub fn remove_folder(&self, path: &str) -> Result<()> {
        let folder = disk::absolute(Path::new(path))?;
        self.change_settings(|settings| {
            let index = settings.folders.iter().position(|known| is_same_folder(known, &folder));
            settings.folders.remove(
                index.ok_or_else(|| Error::not_found(tr!("folder-not-added", path = path)))?,
            );
            Ok(())
        })
    }

    /// `None` goes back to what plugins and lock files say.
    pub fn set_ownership(&self, id: &str, ownership: Option<Ownership>) -> Result<()> {
        let folder = self.entry(id)?.card.path;
        self.change_settings(|settings| {
            match ownership {
                Some(ownership) => settings.ownership.insert(folder, ownership),
                None => settings.ownership.remove(&folder),
            };
            Ok(())
        })
    }

    pub(crate) fn change_settings<R>(
        &self,
        change: impl FnOnce(&mut Settings) -> Result<R>,
    ) -> Result<R> {
        let outcome = self.data.settings.update(change)?;
        self.monitor.emit(CoreEvent::SettingsChanged);
        self.rescan();
        Ok(outcome)
    }
}

fn is_same_folder(known: &str, folder: &Path) -> bool {
    let real = paths::real(folder).ok();
    Path::new(known) == folder || (real.is_some() && paths::real(Path::new(known)).ok() == real)
}
