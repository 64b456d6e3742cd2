//! The same acts for the window, which names skills by id and projects from a list.
//!
//! Applying plans again, and goes on only if that shows what the person saw.

use std::path::{Path, PathBuf};

use serde::Deserialize;
use skillmark_catalog::install::Reach;
use ts_rs::TS;

use super::share::{ShareScope, own_project};
use super::targets::usual_agents;
use super::{
    InstallAgent, InstallConsent, InstallOptions, InstallOutcome, InstallPlan, InstallPreview,
    InstallStanding, InstallTargets, ReconcilePreview, RemovePlan, RemovePreview, preview,
};
use crate::{App, Error, Result, shown, tr};

#[derive(Debug, Clone, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(export)]
pub enum InstallRequest {
    Offers {
        offers: Vec<String>,
        options: InstallOptions,
    },
    /// A skill of the library. Of the options, its agents, project and `by_copy` count.
    Skill {
        id: String,
        options: InstallOptions,
    },
}

#[derive(Debug, Clone, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(export)]
pub enum RemoveRequest {
    /// What Skillmark recorded. With no agents, for all.
    Recorded { id: String, agents: Vec<String> },
    /// The skill's own folder, which Skillmark did not install.
    Folder { id: String },
}

impl App {
    pub fn install_targets(&self) -> InstallTargets {
        let agents = self.agents();
        let usual = usual_agents(&Reach::new(&agents, None));
        let agent = |agent: &skillmark_skill::agents::InstalledAgent| InstallAgent {
            id: agent.rules.id.clone(),
            name: agent.rules.name.clone(),
            is_usual: usual.contains(&agent.rules.id),
            is_likely: agent.detected || agent.rules.major,
        };
        let mut projects = self.data.settings.read_or_default().folders;
        projects.retain(|folder| self.install_project(Path::new(folder)).is_ok());
        InstallTargets { agents: agents.all.iter().map(agent).collect(), projects }
    }

    pub fn install_standing(&self, id: &str) -> Result<InstallStanding> {
        let (entry, record, agents) = (self.entry(id)?, self.installation_of(id)?, self.agents());
        let places = record.as_ref().map_or(&[][..], |record| &record.places);
        let is_ours =
            |place: &skillmark_catalog::install::Place| place.path == Path::new(&entry.card.path);
        Ok(InstallStanding {
            is_installed: places.iter().any(is_ours),
            project: own_project(&entry, record.as_ref()).as_deref().map(shown),
            places: preview::places(&Reach::new(&agents, None), places),
        })
    }

    pub fn preview_install(&self, request: &InstallRequest) -> Result<InstallPreview> {
        Ok(self.plan_requested_install(request)?.preview)
    }

    pub fn install(
        &self,
        request: &InstallRequest,
        token: &str,
        consent: InstallConsent,
    ) -> Result<InstallOutcome> {
        let plan = self.plan_requested_install(request)?;
        require_as_shown(&plan.preview.token, token)?;
        self.apply_install(&plan, consent)
    }

    pub fn preview_removal(&self, request: &RemoveRequest) -> Result<RemovePreview> {
        Ok(self.plan_requested_removal(request)?.preview)
    }

    pub fn remove(
        &self,
        request: &RemoveRequest,
        token: &str,
        consent: InstallConsent,
    ) -> Result<InstallOutcome> {
        let plan = self.plan_requested_removal(request)?;
        require_as_shown(&plan.preview.token, token)?;
        self.apply_removal(&plan, consent)
    }

    /// `id` is the version to keep, and `skipped` the copies to leave as they are.
    pub fn preview_reconciling(&self, id: &str, skipped: &[String]) -> Result<ReconcilePreview> {
        Ok(self.plan_reconciling_page(id, skipped)?.preview)
    }

    pub fn reconcile(
        &self,
        id: &str,
        skipped: &[String],
        token: &str,
        consent: InstallConsent,
    ) -> Result<InstallOutcome> {
        let plan = self.plan_reconciling_page(id, skipped)?;
        require_as_shown(&plan.preview.token, token)?;
        self.apply_reconciling(&plan, consent)
    }

    fn plan_requested_install(&self, request: &InstallRequest) -> Result<InstallPlan> {
        match request {
            InstallRequest::Offers { offers, options } => {
                self.listed_project(options, None)?;
                let offers = offers.iter().map(|id| self.offer_by_id(id));
                self.plan_offers(&offers.collect::<Result<Vec<_>>>()?, options, Vec::new())
            }
            InstallRequest::Skill { id, options } => {
                let project = self.listed_project(options, self.install_standing(id)?.project)?;
                let scope = project.map_or(ShareScope::User, ShareScope::Project);
                self.plan_sharing(id, &options.agents, &scope, options.by_copy)
            }
        }
    }

    fn plan_requested_removal(&self, request: &RemoveRequest) -> Result<RemovePlan> {
        match request {
            RemoveRequest::Recorded { id, agents } => {
                let record = self.installation_of(id)?;
                let record = record.ok_or_else(|| Error::not_found(tr!("skill-gone")))?;
                self.plan_removal_of(vec![record], agents)
            }
            RemoveRequest::Folder { id } => {
                self.plan_path_removal(Path::new(&self.writable_entry(id)?.card.path))
            }
        }
    }

    /// The page may name only a folder that the user added, or the skill's own project.
    fn listed_project(
        &self,
        options: &InstallOptions,
        own: Option<String>,
    ) -> Result<Option<PathBuf>> {
        let Some(project) = &options.project else { return Ok(None) };
        if !self.install_targets().projects.into_iter().chain(own).any(|it| it == *project) {
            return Err(Error::invalid(tr!("home-unknown", path = project)));
        }
        Ok(Some(project.into()))
    }
}

fn require_as_shown(now: &str, seen: &str) -> Result<()> {
    if now == seen { Ok(()) } else { Err(Error::changed(tr!("install-moved-on"))) }
}
