//! The files in which each agent keeps its switches.

use std::path::{Path, PathBuf};

use super::{Agents, InstalledAgent, SwitchKind};

/// Claude Code's project settings that a team shares. `settings.local.json` overrides them.
const SHARED_WITH_TEAM: &str = ".claude/settings.json";

impl SwitchKind {
    /// Relative to a project, strongest first.
    fn project_files(self) -> &'static [&'static str] {
        match self {
            Self::ClaudeCode => &[".claude/settings.local.json", SHARED_WITH_TEAM],
            Self::Gemini => &[".gemini/settings.json"],
            Self::OpenCode => &["opencode.jsonc", "opencode.json"],
            Self::Codex | Self::Copilot => &[],
        }
    }

    /// Relative to the agent's own folder, strongest first.
    fn user_files(self) -> &'static [&'static str] {
        match self {
            Self::ClaudeCode | Self::Gemini => &["settings.json"],
            Self::Codex => &["config.toml"],
            Self::Copilot => &["settings.json", "config.json"],
            Self::OpenCode => &["opencode.jsonc", "opencode.json"],
        }
    }

    pub fn has_project_settings(self) -> bool {
        !self.project_files().is_empty()
    }
}

impl InstalledAgent {
    pub fn switch_kind(&self) -> Option<SwitchKind> {
        SwitchKind::of(&self.rules.id)
    }

    /// The files that hold the user's own choices for `project`, or for all; strongest first.
    pub fn own_settings(&self, project: Option<&Path>) -> Vec<PathBuf> {
        let mut files = self.settings_in(project);
        files.retain(|file| project.is_none() || !file.ends_with(SHARED_WITH_TEAM));
        files
    }

    fn settings_in(&self, project: Option<&Path>) -> Vec<PathBuf> {
        let (folder, names) = match (self.switch_kind(), project, self.home.as_deref()) {
            (Some(kind), Some(project), _) => (project, kind.project_files()),
            (Some(kind), None, Some(home)) => (home, kind.user_files()),
            _ => return Vec::new(),
        };
        names.iter().map(|name| folder.join(name)).collect()
    }
}

impl Agents {
    /// Every settings file that counts in `project`, or outside any; strongest first.
    pub(super) fn settings_of(
        &self,
        agent: &InstalledAgent,
        project: Option<&Path>,
    ) -> impl Iterator<Item = PathBuf> {
        let is_managed = agent.switch_kind() == Some(SwitchKind::ClaudeCode);
        let managed = is_managed.then(|| self.managed_claude_settings());
        let in_project = project.map(|project| agent.settings_in(Some(project)));
        managed.into_iter().chain(in_project.into_iter().flatten()).chain(agent.settings_in(None))
    }
}
