//! Taking an update that has been reviewed, or handing it to a comparison first.

use std::path::PathBuf;

use skillmark_messages::{Join, in_english};

use super::known::version_label;
use super::plan::Staged;
use super::{
    ReviewedUpdate, UpdateAim, UpdateDecision, UpdateOffered, UpdateOutcome, UpdatePlan,
    UpdateReview,
};
use crate::install::InstallConsent;
use crate::{App, Error, Result, shown, tr};

impl App {
    pub fn apply_update(
        &self,
        update: &ReviewedUpdate,
        consent: InstallConsent,
    ) -> Result<UpdateOutcome> {
        update.require(consent)?;
        let plan = update.plan;
        let operation = self.apply_installing(&update.staged.set, &[plan.theirs()])?;
        let folders: Vec<PathBuf> =
            plan.merges.iter().flat_map(|(it, _)| it.folders.clone()).collect();
        let script = update.staged.extras.script.as_ref().filter(|_| consent.run_scripts);
        let script = script.map(|script| self.run_script(script));
        self.note_own_write(&folders);
        Ok(UpdateOutcome { script, ..operation.into() })
    }

    /// With `reset`, of taking back the user's edits. `None` when there is nothing to do.
    pub fn preview_update(&self, id: &str, reset: bool) -> Result<Option<UpdateReview>> {
        let plan = self.plan_for_page(id, reset)?;
        plan.map(|plan| Ok(self.review_update(&plan, &[])?.review)).transpose()
    }

    /// In the window, an edit is discarded only by a choice made about that edit.
    pub fn apply_previewed_update(
        &self,
        id: &str,
        reset: bool,
        token: &str,
        decision: &UpdateDecision,
    ) -> Result<UpdateOutcome> {
        let plan = self
            .plan_for_page(id, reset)?
            .filter(|plan| plan.token() == token)
            .ok_or_else(moved_on)?;
        let UpdateDecision { despite_audit, run_scripts, .. } = *decision;
        let consent = InstallConsent { despite_audit, run_scripts, discard_edits: true };
        self.apply_update(&self.review_update(&plan, &decision.resolutions)?, consent)
    }

    pub fn offer_previewed_update(&self, id: &str, decision: &UpdateDecision) -> Result<String> {
        let plan = self.plan_for_page(id, false)?.ok_or_else(moved_on)?;
        self.offer_staged(id, &plan, &self.stage_update(&plan, &decision.resolutions)?)
    }

    /// Keeps the result as a version that `compare` can measure.
    pub fn offer_update(&self, update: &ReviewedUpdate) -> Result<UpdateOffered> {
        let folder = &update.plan.merges[0].0.folders[0];
        let version = self.offer_staged(&self.locate(folder)?, update.plan, &update.staged)?;
        Ok(UpdateOffered { folder: shown(folder), version })
    }

    fn offer_staged(&self, id: &str, plan: &UpdatePlan, staged: &Staged) -> Result<String> {
        let folder = self.folder_of(id)?;
        let index = plan.merges.iter().position(|(copies, _)| copies.folders.contains(&folder));
        let version = plan.new.as_ref().and_then(|(_, package)| version_label(&package.source));
        let label =
            in_english(|| tr!("update-version-label", version = version.unwrap_or_default()));
        self.offer_version(id, label.trim().to_owned(), &staged.results[index.unwrap_or(0)])
    }

    fn plan_for_page(&self, id: &str, reset: bool) -> Result<Option<UpdatePlan>> {
        self.plan_update(
            &self.followed(id)?,
            if reset { UpdateAim::Restore } else { UpdateAim::Merge },
        )
    }
}

impl ReviewedUpdate<'_> {
    /// The files whose conflicts are not decided.
    pub fn open(&self) -> &[String] {
        &self.staged.open
    }

    /// The files in which it discards something of the user's.
    pub fn discarded(&self) -> &[String] {
        &self.staged.discarded
    }

    pub fn require(&self, consent: InstallConsent) -> Result<()> {
        let name = &self.plan.record.name;
        let refuse = |message, hint| Err(Error::refused(message).with_hint(hint));
        if !self.open().is_empty() {
            let message = tr!("update-conflicts-open", name = name, count = self.open().len());
            return refuse(message, tr!("merge-flags-hint"));
        }
        if !self.discarded().is_empty() && !consent.discard_edits {
            let message = tr!("update-would-discard", files = self.discarded().join_items());
            return refuse(message, tr!("update-force-hint"));
        }
        if !self.review.failing.is_empty() && !consent.despite_audit {
            return refuse(tr!("update-fails-audit", name = name), tr!("update-risk-hint"));
        }
        Ok(())
    }
}

fn moved_on() -> Error {
    Error::changed(tr!("update-moved-on")).with_hint(tr!("update-moved-on-hint"))
}
