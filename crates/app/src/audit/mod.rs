//! Audits, and the findings that the user accepted.

mod accept;
mod accepted;
mod listed;
mod plugin;
mod report;
mod stored;

use std::path::Path;

use serde::Serialize;
use skillmark_checks::audit::audit;
pub use skillmark_checks::audit::{
    Acceptance, AuditCheck, AuditGroup, AuditHit, AuditHook, AuditStatus, Capabilities, Place,
    Risk, Scorecard, is_invisible,
};
use skillmark_skill::Skill;
use ts_rs::TS;

use crate::{App, Result, tr};
pub use accepted::{Accepted, AcceptedFinding, AcceptedKeys};
pub use listed::{AcceptedReport, ListedAcceptance};
pub use plugin::{AuditPlugin, McpServer};
pub use report::{AuditOptions, AuditReport};
pub(crate) use report::{Threshold, hit_message};
pub use stored::{StoredAudit, StoredCheck, StoredGroup, StoredHit, StoredScorecard};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct AuditPage {
    pub scorecard: Scorecard,
    /// What the skill can do, in sentences.
    pub summary: Vec<String>,
    pub plugin: Option<AuditPlugin>,
}

impl App {
    pub fn accepted_findings(&self, project: Option<&Path>) -> Result<AcceptedReport> {
        let Accepted { listed: mut findings, problems, .. } = self.accepted_with(project)?;
        findings.sort_by(|a, b| a.finding.skill.cmp(&b.finding.skill));
        Ok(AcceptedReport { findings, problems })
    }

    pub fn audit_page(&self, id: &str) -> Result<AuditPage> {
        let entry = self.entry(id)?;
        let scorecard = self.accepted().audit(&entry.dir);
        let plugin = entry.card.plugin.map(|name| AuditPlugin::around(&entry.dir, name));
        Ok(AuditPage { summary: scorecard.capabilities.summary(), scorecard, plugin })
    }

    fn accepted_with(&self, project: Option<&Path>) -> Result<Accepted> {
        let mut accepted = self.accepted();
        if let Some(project) = project {
            accepted.add_project(&self.named_project(project)?);
        }
        Ok(accepted)
    }
}

pub fn status_label(status: AuditStatus) -> String {
    let name = match status {
        AuditStatus::Pass => "pass",
        AuditStatus::Info => "info",
        AuditStatus::Warn => "warn",
        AuditStatus::Fail => "fail",
    };
    tr!("audit-status", status = name)
}

impl Accepted {
    fn audit(&self, skill_dir: &Path) -> Scorecard {
        audit(&Skill::load(skill_dir), &self.keys_for(skill_dir).acceptances())
    }
}
