//! Where switches stand: as the settings files are, or as some edits would leave them.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use skillmark_skill::agents::{Agents, ConfigFiles, Handle, InstalledAgent, Setting, Switches};

pub(super) struct Board<'a> {
    agents: &'a Agents,
    pub config: ConfigFiles,
    /// By agent and project.
    switches: HashMap<(String, Option<PathBuf>), Switches>,
}

impl<'a> Board<'a> {
    pub fn new(agents: &'a Agents, config: ConfigFiles) -> Self {
        Self { agents, config, switches: HashMap::new() }
    }

    /// For an agent that is started in `project`, or else in the skill's own.
    pub fn setting(
        &mut self,
        agent: &InstalledAgent,
        project: Option<&Path>,
        skill: &Handle,
    ) -> Setting<'_> {
        let project = project.or(skill.project.as_deref());
        self.switches
            .entry((agent.rules.id.clone(), project.map(Path::to_owned)))
            .or_insert_with(|| Switches::read(self.agents, agent, project, &mut self.config))
            .setting(skill)
    }
}
