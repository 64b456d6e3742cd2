//! What an update would do, for a person to read.

use std::path::Path;

use skillmark_catalog::merge::{MergeOutcome, Resolutions};
use skillmark_checks::audit::{AuditStatus, Risk};
use skillmark_evidence::Evidence;
use skillmark_evidence::freshness::Verdict;
use skillmark_evidence::results::Measurement;
use skillmark_skill::Skill;
use skillmark_skill::tree::Tree;

use super::plan::Staged;
use super::{UpdateAim, UpdateCopies, UpdatePlan, UpdateReview};
use crate::compare::LaidOut;
use crate::install::shown_script;
use crate::views::ChangedFile;
use crate::{App, Result, diff, shown, tr};

/// An update that has been looked at, and can be applied as it was shown.
pub struct ReviewedUpdate<'a> {
    pub review: UpdateReview,
    pub(super) plan: &'a UpdatePlan,
    pub(super) staged: Staged,
}

impl App {
    pub fn review_update<'a>(
        &self,
        plan: &'a UpdatePlan,
        resolutions: &[Resolutions],
    ) -> Result<ReviewedUpdate<'a>> {
        let (staged, name) = (self.stage_update(plan, resolutions)?, &plan.record.name);
        let pairs = || plan.merges.iter().map(|(copies, _)| &copies.files).zip(&staged.results);
        let differences = pairs().map(|(mine, result)| self.static_difference(name, mine, result));
        let mut differences = differences.collect::<Result<Vec<_>>>()?;
        let mut failing: Vec<_> = differences.iter().flat_map(|it| it.new_risks.clone()).collect();
        failing.extend(self.risks_elsewhere(plan, &staged)?);
        // Going back to what was installed brings nothing that has not had its yes.
        failing.retain(|risk| risk.status == AuditStatus::Fail && plan.new.is_some());
        failing.sort_by(|a, b| (&a.file, a.line, &a.key).cmp(&(&b.file, b.line, &b.key)));
        failing.dedup_by(|a, b| a.key == b.key);

        let mut going_stale = Vec::new();
        for ((copies, _), result) in plan.merges.iter().zip(&staged.results) {
            going_stale.extend(self.going_stale(&copies.folders[0], name, result)?);
        }
        going_stale.sort();
        going_stale.dedup();
        let status = self.update_statuses(std::slice::from_ref(&plan.record)).remove(0);
        let skipped = status.missing.iter().map(|path| tr!("update-place-skipped", path = path));
        let review = UpdateReview {
            notes: staged.extras.notes.iter().cloned().chain(skipped).collect(),
            status,
            incoming: incoming(plan, &staged),
            difference: differences.swap_remove(0),
            failing,
            going_stale,
            copies: copies(plan),
            elsewhere: staged.extras.changes.clone(),
            script: staged.extras.script.as_ref().map(shown_script),
            token: plan.token(),
        };
        Ok(ReviewedUpdate { review, plan, staged })
    }

    /// In the files that a catalog leaves out of the skill's folder and may put somewhere else.
    fn risks_elsewhere(&self, plan: &UpdatePlan, staged: &Staged) -> Result<Vec<Risk>> {
        let catalog = plan.new.as_ref().and_then(|(_, package)| package.catalog.as_ref());
        let Some((_, files)) = catalog.filter(|_| !staged.extras.changes.is_empty()) else {
            return Ok(Vec::new());
        };
        let all = files.clone().into_iter().chain(plan.theirs().clone()).collect();
        Ok(self.static_difference(&plan.record.name, plan.theirs(), &all)?.new_risks)
    }

    fn going_stale(&self, folder: &Path, name: &str, result: &Tree) -> Result<Vec<String>> {
        let trust = self.trust().trust;
        let results = |folder: &Path| Evidence::load(&Skill::load(folder), &trust).results.newest;
        let mut before = results(folder);
        before.retain(|it| matches!(it.freshness.verdict, Verdict::Current | Verdict::Incomplete));
        if before.is_empty() {
            return Ok(Vec::new());
        }
        let after = results(&LaidOut::new(name, result)?.dir);
        let sentence = |was: Measurement| {
            let now = after.iter().find(|it| it.file == was.file)?.freshness.verdict;
            let key = match now {
                _ if now == was.freshness.verdict => return None,
                Verdict::Stale => "update-goes-stale",
                Verdict::Incomplete => "update-goes-incomplete",
                Verdict::Current | Verdict::Absent => return None,
            };
            Some(tr!(key, kind = was.kind, file = was.file))
        };
        Ok(before.into_iter().filter_map(sentence).collect())
    }
}

/// The source's own change. Where there is no base to tell it by, or edits go too, the whole of it.
fn incoming(plan: &UpdatePlan, staged: &Staged) -> Vec<ChangedFile> {
    let mine = &plan.merges[0].0.files;
    let (before, after) = match plan.aim {
        UpdateAim::Merge => {
            let unknown =
                mine.clone().into_iter().filter(|(path, _)| plan.theirs().contains_key(path));
            (unknown.chain(plan.base.clone()).collect(), plan.theirs())
        }
        _ => {
            let pairs = || plan.merges.iter().map(|(copies, _)| &copies.files).zip(&staged.results);
            let (mine, result) =
                pairs().find(|(mine, result)| mine != result).unwrap_or((mine, mine));
            (mine.clone(), result)
        }
    };
    diff::trees(&before, after)
}

fn copies(plan: &UpdatePlan) -> Vec<UpdateCopies> {
    let shown = plan.merges.iter().map(|(copies, merge)| UpdateCopies {
        folders: copies.folders.iter().map(|folder| shown(folder)).collect(),
        files: merge
            .files
            .iter()
            .filter(|it| it.outcome != MergeOutcome::Untouched)
            .cloned()
            .collect(),
        conflicts: merge.conflicts.clone(),
    });
    shown.collect()
}
