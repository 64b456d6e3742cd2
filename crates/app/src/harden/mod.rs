//! Mending a skill that fails the behavioural gate.
//!
//! The loop runs on a copy in memory and keeps its log in the data folder. The skill's own folder
//! changes only when a person accepts what survived.

mod commit;
mod decide;
mod kept;
mod page;
mod wording;

use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use skillmark_skill::paths;
use ts_rs::TS;

pub use self::page::{HardenInfo, HardenPage, HardenState};
pub use self::wording::round_label;
pub(crate) use self::wording::step_label;
use crate::evals::behaviour::BehaviourOptions;
use crate::evals::{RunConsent, RunEstimate, RunOptions};
use crate::{App, Error, Result, shown, tr};

#[derive(Debug, Clone, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct HardenRequest {
    /// The skill's id.
    pub skill: String,
    pub behaviour: BehaviourOptions,
    pub options: RunOptions,
}

impl App {
    pub fn estimate_harden(&self, request: &HardenRequest) -> Result<RunEstimate> {
        Ok(self.prepare_harden(request)?.estimate)
    }

    /// Returns the job's id at once. It refuses if the estimate is no longer the one agreed to.
    pub fn start_harden(
        self: &Arc<Self>,
        request: &HardenRequest,
        consent: &RunConsent,
    ) -> Result<u32> {
        self.start_job(self.prepare_harden(request)?, consent)
    }

    /// Newest first, of one skill or of all. One that cannot be read is left out.
    pub fn hardenings(&self, skill: Option<&str>) -> Result<Vec<HardenInfo>> {
        let dir = skill.map(|id| self.entry(id)).transpose()?.map(|entry| entry.dir);
        let path = dir.map(|dir| shown(&paths::real(&dir).unwrap_or(dir)));
        let all = self.all_hardenings().into_iter();
        let own = all
            .filter(|(_, it)| path.as_ref().is_none_or(|path| *path == it.provenance.skill_path));
        Ok(own.map(|(kept, hardening)| self.harden_info(&kept, &hardening)).collect())
    }

    /// For the command line: an id, or a skill for its newest hardening.
    pub fn find_hardening(&self, named: &Path) -> Result<String> {
        if let Ok(kept) = self.kept_hardening(&named.to_string_lossy()) {
            return Ok(kept.id);
        }
        let hint = |error: Error| error.with_hint(tr!("harden-list-hint"));
        let newest = self.hardenings(Some(&self.locate(named).map_err(hint)?))?.into_iter().next();
        newest
            .map(|it| it.id)
            .ok_or_else(|| hint(Error::not_found(tr!("harden-never", skill = shown(named)))))
    }
}
