//! One skill's update: the merges, and the change set that the user's decisions make of them.

use std::path::Path;

use skillmark_catalog::install::{Installation, Package, Reach, marks_of};
use skillmark_catalog::merge::{Merge, MergeConflict, MergeResolution, Resolutions};
use skillmark_catalog::sources::Offer;
use skillmark_catalog::update::extras::{self, Renewed};
use skillmark_catalog::update::{Copies, base_of, foreign};
use skillmark_changes::ChangeSet;
use skillmark_skill::hash;
use skillmark_skill::tree::Tree;

use super::check::version_in;
use super::known::{digest, version_label};
use super::status::all_gone;
use crate::{App, Result, shown, tr};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum UpdateAim {
    /// The new version, merged with the user's edits.
    Merge,
    /// The new version, or else the installed one, in place of the user's edits.
    Replace,
    /// The installed version in place of the user's edits.
    Restore,
}

pub struct UpdatePlan {
    pub(super) record: Installation,
    pub(super) aim: UpdateAim,
    pub(super) base: Tree,
    /// `None` when only edits are taken back.
    pub(super) new: Option<(Offer, Package)>,
    pub(super) merges: Vec<(Copies, Merge)>,
    /// What replacing discards, whatever is decided.
    replaced: Vec<String>,
}

/// A plan with the user's decisions.
pub(super) struct Staged {
    /// Without the skill's files while a conflict is open.
    pub set: ChangeSet,
    /// For each merge. An open conflict has the new lines, so that an audit sees them.
    pub results: Vec<Tree>,
    pub open: Vec<String>,
    pub discarded: Vec<String>,
    pub extras: Renewed,
}

impl App {
    /// From the last check, with no network. `None` when there is nothing to do.
    pub fn plan_update(&self, record: &Installation, aim: UpdateAim) -> Result<Option<UpdatePlan>> {
        let copies = Copies::of(record)?;
        if copies.is_empty() {
            return Err(all_gone(record));
        }
        let base = base_of(record, &copies, self.changes.store());
        let new = if aim == UpdateAim::Restore { None } else { self.newer_version(record)? };
        let is_reset = aim != UpdateAim::Merge;
        if new.is_none() && (!is_reset || copies.iter().all(|it| it.drift(&base).is_empty())) {
            return Ok(None);
        }
        let theirs = new.as_ref().map_or(&base, |(_, package)| &package.tree);
        let mut replaced = Vec::new();
        let merge = |copies: Copies| {
            let (merge, lost) = match is_reset {
                true => copies.reset(&base, theirs),
                false => (copies.merge(&base, theirs), Vec::new()),
            };
            replaced.extend(within(&copies.folders[0], &lost));
            (copies, merge)
        };
        let merges = copies.into_iter().map(merge).collect();
        Ok(Some(UpdatePlan { record: record.clone(), aim, base, new, merges, replaced }))
    }

    fn newer_version(&self, record: &Installation) -> Result<Option<(Offer, Package)>> {
        let checks = self.checks_file().read()?;
        let check = checks.of(record).filter(|it| !record.pinned && it.has_update_for(record));
        let Some(latest) = check.and_then(|check| check.latest.as_ref()) else { return Ok(None) };
        let checkout = match &latest.commit {
            Some(commit) => self.source_cache().at(&latest.address, commit)?,
            None => self.source_cache().latest(&latest.address)?,
        };
        Ok(Some(version_in(&checkout, record)?).filter(|(_, new)| new.files != record.files))
    }

    /// `resolutions` has those for each merge, in order.
    pub(super) fn stage_update(
        &self,
        plan: &UpdatePlan,
        resolutions: &[Resolutions],
    ) -> Result<Staged> {
        let mut staged = Staged {
            set: ChangeSet::new("update", plan.summary()),
            results: Vec::new(),
            open: Vec::new(),
            discarded: plan.replaced.clone(),
            extras: Renewed::default(),
        };
        for (index, (copies, merge)) in plan.merges.iter().enumerate() {
            let mut decided = resolutions.get(index).cloned().unwrap_or_default();
            let resolved = merge.resolve(&decided).map_err(skillmark_catalog::Error::from)?;
            staged.open.extend(within(&copies.folders[0], &resolved.open));
            staged.discarded.extend(within(&copies.folders[0], &resolved.discarded));
            if resolved.open.is_empty() {
                copies.stage(&mut staged.set, &resolved.tree)?;
            }
            decided.extend(resolved.open.into_iter().map(|path| (path, MergeResolution::Theirs)));
            staged
                .results
                .push(merge.resolve(&decided).map_err(skillmark_catalog::Error::from)?.tree);
        }
        let Some((offer, package)) = &plan.new else { return Ok(staged) };
        let (set, mut record, records) = (&mut staged.set, plan.record.clone(), self.records());
        (record.source, record.files) = (Some(package.source.clone()), package.files.clone());
        record.installed_at = self.now();
        if package.catalog.is_some() || !record.extras.is_empty() {
            let (agents, recorded) = (self.agents(), records.readable().0);
            let reach = Reach::new(&agents, plan.record.project.as_deref());
            staged.extras =
                extras::renew(set, &reach, &recorded, &mut record, &plan.base, package)?;
        }
        foreign::follow_update(set, &record, offer, &self.source_cache(), self.now())?;
        records.save(set, &[record])?;
        Ok(staged)
    }
}

impl UpdatePlan {
    /// For each set of identical copies. There is one unless they have drifted apart.
    pub fn conflicts(&self) -> impl Iterator<Item = &[MergeConflict]> {
        self.merges.iter().map(|(_, merge)| merge.conflicts.as_slice())
    }

    pub(super) fn theirs(&self) -> &Tree {
        self.new.as_ref().map_or(&self.base, |(_, package)| &package.tree)
    }

    pub(super) fn token(&self) -> String {
        let mine = self.merges.iter().map(|(copies, _)| &copies.files);
        let digests =
            [&self.base, self.theirs()].into_iter().chain(mine).map(|it| digest(&marks_of(it)));
        hash::parts(digests.chain([format!("{:?} {:?}", self.aim, self.record.places)]))
    }

    fn summary(&self) -> String {
        let name = &self.record.name;
        match self.new.as_ref().map(|(_, package)| version_label(&package.source)) {
            Some(Some(version)) => tr!("update-summary-version", name = name, version = version),
            Some(None) => tr!("update-summary", name = name),
            None => tr!("update-summary-restored", name = name),
        }
    }
}

fn within(folder: &Path, paths: &[String]) -> Vec<String> {
    paths.iter().map(|path| shown(&folder.join(path))).collect()
}
