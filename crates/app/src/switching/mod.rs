//! Turning skills on and off, each by its agent's own switch.

mod board;
mod by_name;
mod draft;
mod keys;
mod plan;
mod stock;
mod target;
mod views;
mod wording;

use std::collections::BTreeSet;
use std::path::Path;

use skillmark_messages::Join;
use skillmark_skill::agents::{Agents, InstalledAgent, SwitchKind};

use crate::library::{Library, Scope};
use crate::{App, Error, Result, folder_argument, replanning, tr};
pub use by_name::NamedSwitch;
pub(crate) use draft::root_of;
pub use plan::SwitchPlan;
pub use skillmark_skill::agents::{Limit, SwitchPosition};
pub use views::*;
pub(crate) use wording::edit as settings_edit;

impl App {
    /// What each agent's switch can do.
    pub fn agent_switches(&self) -> Vec<AgentSwitch> {
        let agents = self.agents();
        let describe = |agent: &InstalledAgent| AgentSwitch {
            agent: agent.rules.id.clone(),
            positions: agent.switch_kind().map(SwitchKind::positions).unwrap_or_default().to_vec(),
            per_project: agent.switch_kind().is_some_and(SwitchKind::has_project_settings),
        };
        agents.all.iter().map(describe).collect()
    }

    /// Writes nothing. A skill that cannot be switched is listed as blocked, and is no error.
    pub fn preview_switch(&self, request: &SwitchRequest) -> Result<SwitchPreview> {
        Ok(self.plan_switches(std::slice::from_ref(request))?.preview)
    }

    /// Plans afresh, as an agent may have written its settings since the preview.
    pub fn apply_switch(&self, request: &SwitchRequest) -> Result<SwitchOutcome> {
        replanning(|| self.apply_switch_plan(&self.plan_switches(std::slice::from_ref(request))?))
    }

    /// All of `requests` as one operation.
    pub fn plan_switches(&self, requests: &[SwitchRequest]) -> Result<SwitchPlan> {
        let projects = requests.iter().filter_map(|request| request.project.as_deref());
        let mut scope = Scope::installed();
        for project in BTreeSet::from_iter(projects) {
            scope
                .paths
                .extend(self.scope_seen_from(Some(&folder_argument(Path::new(project))?)).paths);
        }
        SwitchPlan::of(&Library::scan(self, &scope), requests)
    }

    /// Switches all that can be switched. Refuses if that is nothing, and something is blocked.
    pub fn apply_switch_plan(&self, plan: &SwitchPlan) -> Result<SwitchOutcome> {
        let SwitchPreview { summary, files, blocked, .. } = &plan.preview;
        let operation = match blocked.first() {
            _ if !files.is_empty() => Some(self.apply(&plan.set)?.id),
            Some(BlockedSwitch { skill, reason, .. }) => {
                return Err(Error::refused(tr!(
                    "switch-blocked",
                    skill = &skill.name,
                    reason = reason
                )));
            }
            None => None,
        };
        Ok(SwitchOutcome { operation, summary: summary.clone() })
    }
}

/// By its id or an alias.
pub(crate) fn agent_named<'a>(agents: &'a Agents, name: &str) -> Result<&'a InstalledAgent> {
    agents.get(name).ok_or_else(|| {
        let likely = agents.all.iter().filter(|it| it.detected || it.switch_kind().is_some());
        let ids: Vec<_> = likely.map(|agent| agent.rules.id.as_str()).collect();
        Error::not_found(tr!("switch-agent-unknown", agent = name))
            .with_hint(tr!("switch-agent-unknown-hint", agents = ids.join_items()))
    })
}
