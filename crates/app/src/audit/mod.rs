//! Audits, and the findings that the user accepted.

mod accept;
mod accepted;
mod plugin;

use std::path::{Path, PathBuf};

use rayon::prelude::*;
use serde::Serialize;
use skillmark_checks::audit::audit;
pub use skillmark_checks::audit::{
    Acceptance, AuditCheck, AuditGroup, AuditHit, AuditHook, AuditStatus, Capabilities, Place,
    Risk, Scorecard,
};
use skillmark_skill::{Problem, Skill};
use ts_rs::TS;

use crate::reports::nothing_found;
use crate::{App, Result};
pub use accepted::{Accepted, AcceptedKeys, PROJECT_FILE};
pub use plugin::{AuditPlugin, McpServer};

#[derive(Debug, Serialize)]
pub struct AuditReport {
    pub skills: Vec<Scorecard>,
    pub problems: Vec<Problem>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct AuditPage {
    pub scorecard: Scorecard,
    /// What the skill can do, in sentences.
    pub summary: Vec<String>,
    pub plugin: Option<AuditPlugin>,
}

impl App {
    /// Audits the skills from their files, never from the index.
    pub fn audit(&self, paths: &[PathBuf]) -> Result<AuditReport> {
        self.audit_with(paths, self.accepted())
    }

    /// As [`Self::audit`], also honouring what `project` has accepted.
    pub fn audit_in_project(&self, paths: &[PathBuf], project: &Path) -> Result<AuditReport> {
        let mut accepted = self.accepted();
        accepted.add_project(&self.project_root(project)?);
        self.audit_with(paths, accepted)
    }

    pub fn audit_page(&self, id: &str) -> Result<AuditPage> {
        let entry = self.entry(id)?;
        let scorecard = self.accepted().audit(&entry.dir);
        let plugin = entry.card.plugin.map(|name| AuditPlugin::around(&entry.dir, name));
        Ok(AuditPage { summary: scorecard.capabilities.summary(), scorecard, plugin })
    }

    fn audit_with(&self, paths: &[PathBuf], accepted: Accepted) -> Result<AuditReport> {
        let mut targets = self.targets(paths)?;
        if targets.skills.is_empty() {
            return Err(nothing_found(paths, &targets.problems));
        }
        let skills = targets.skills.par_iter().map(|dir| accepted.audit(dir)).collect();
        targets.problems.extend(accepted.problems);
        Ok(AuditReport { skills, problems: targets.problems })
    }
}

impl Accepted {
    fn audit(&self, skill_dir: &Path) -> Scorecard {
        audit(&Skill::load(skill_dir), &self.keys_for(skill_dir).acceptances())
    }
}
