//! How each installed skill stands, from the records, the disk and the last check. Pins too.

use std::collections::BTreeSet;
use std::path::Path;

use rayon::prelude::*;
use skillmark_catalog::install::Installation;
use skillmark_catalog::update::{Copies, base_of};
use skillmark_changes::ChangeSet;
use skillmark_messages::Join;

use super::known::{Checks, version_label};
use super::{UpdateOutcome, UpdateStanding, UpdateState, UpdateStatus, UpdatesPage};
use crate::install::recorded_project;
use crate::library::id_of;
use crate::{App, Error, Result, lock, shown, tr};

impl App {
    pub fn updates(&self) -> UpdatesPage {
        let (records, mut problems) = self.updatable(None);
        let mut skills = self.update_statuses(&records);
        skills.sort_by_key(|status| status.state);
        let (adoptable, unread) = self.adoptable();
        problems.extend(
            self.checks_file().read().err().into_iter().chain(unread).map(Error::into_sentences),
        );
        UpdatesPage { skills, adoptable, problems, checking: *lock(&self.updates.progress) }
    }

    /// What came from a source, in one project or else anywhere, and the records that are broken.
    pub fn updatable(&self, project: Option<&Path>) -> (Vec<Installation>, Vec<String>) {
        let ((mut records, broken), project) =
            (self.records().readable(), project.map(recorded_project));
        records.retain(|it| it.source.is_some() && (project.is_none() || it.project == project));
        (records, broken.into_iter().map(|error| Error::from(error).into_sentences()).collect())
    }

    /// Each once.
    pub fn updatable_named(
        &self,
        names: &[String],
        project: Option<&Path>,
    ) -> Result<Vec<Installation>> {
        let mut records = Vec::new();
        for name in names {
            let record = self.installation_named(name, project, |folder| {
                if self.listed_by_others(project).0.iter().any(|(_, it)| it.name == *name) {
                    tr!("update-adopt-hint", name = name)
                } else if folder.is_some() {
                    tr!("update-no-source-hint", name = name)
                } else {
                    tr!("install-no-such-name-hint")
                }
            })?;
            if record.source.is_none() {
                return Err(no_source(name));
            }
            if !records.contains(&record) {
                records.push(record);
            }
        }
        Ok(records)
    }

    pub fn update_standing(&self, id: &str) -> Result<UpdateStanding> {
        Ok(match self.installation_of(id)?.filter(|record| record.source.is_some()) {
            Some(record) => {
                UpdateStanding { status: self.update_statuses(&[record]).pop(), adoptable: None }
            }
            None => {
                let mut all = self.adoptable().0.into_iter();
                UpdateStanding {
                    status: None,
                    adoptable: all.find(|it| it.skill.as_deref() == Some(id)),
                }
            }
        })
    }

    pub fn update_statuses(&self, records: &[Installation]) -> Vec<UpdateStatus> {
        let checks = self.checks_file().read_or_default();
        records.par_iter().map(|record| self.update_status(record, &checks)).collect()
    }

    pub fn pin_skill(&self, id: &str, pinned: bool) -> Result<UpdateOutcome> {
        self.pin(&[self.followed(id)?], pinned)
    }

    pub fn pin(&self, records: &[Installation], pinned: bool) -> Result<UpdateOutcome> {
        let names: Vec<_> = records.iter().map(|record| record.name.as_str()).collect();
        let summary = tr!(
            if pinned { "update-pin-summary" } else { "update-unpin-summary" },
            names = names.join_items()
        );
        let mut set = ChangeSet::new("pin", summary);
        let records: Vec<_> =
            records.iter().map(|it| Installation { pinned, ..it.clone() }).collect();
        self.records().save(&mut set, &records)?;
        if set.is_empty() {
            let summary = tr!("install-nothing-to-do");
            return Ok(UpdateOutcome { operation: None, summary, script: None });
        }
        Ok(self.apply(&set)?.into())
    }

    /// The record behind a skill's page.
    pub(super) fn followed(&self, id: &str) -> Result<Installation> {
        match self.installation_of(id)?.filter(|record| record.source.is_some()) {
            Some(record) => Ok(record),
            None => Err(no_source(&self.entry(id)?.card.name)),
        }
    }

    fn update_status(&self, record: &Installation, checks: &Checks) -> UpdateStatus {
        let check = checks.of(record);
        let (copies, unreadable) = match Copies::of(record) {
            Ok(copies) if copies.is_empty() => (copies, Some(all_gone(record).into_sentences())),
            Ok(copies) => (copies, None),
            Err(error) => (Vec::new(), Some(error.message)),
        };
        let base = base_of(record, &copies, self.changes.store());
        // The store has lost these, and no copy has them as they were.
        let lost =
            record.files.keys().filter(|path| !copies.is_empty() && !base.contains_key(*path));
        let edited: BTreeSet<_> =
            copies.iter().flat_map(|it| it.drift(&base)).chain(lost.cloned()).collect();
        let missing = record.places.iter().filter(|place| !place.is_as_recorded());
        let missing: Vec<_> = missing.map(|place| shown(&place.path)).collect();
        let problem = check.and_then(|check| check.problem.clone()).filter(|_| !record.pinned);
        let state = match check {
            _ if unreadable.is_some() => UpdateState::Failed,
            _ if record.pinned => UpdateState::Pinned,
            Some(check) if check.has_update_for(record) => UpdateState::Available,
            _ if problem.is_some() => UpdateState::Failed,
            _ if !edited.is_empty() || !missing.is_empty() => UpdateState::Drifted,
            Some(check) if check.has_seen(record) => UpdateState::Current,
            _ => UpdateState::Unchecked,
        };
        UpdateStatus {
            name: record.name.clone(),
            project: record.project.as_deref().map(shown),
            skill: copies.first().map(|it| id_of(&it.folders[0])),
            source: record.source.iter().map(|source| source.address.to_string()).collect(),
            state,
            pinned: record.pinned,
            installed: record.source.as_ref().and_then(version_label),
            latest: check.and_then(|check| version_label(check.latest.as_ref()?)),
            edited: edited.into_iter().collect(),
            missing,
            checked_at: check.map(|check| check.at),
            problem: unreadable.or(problem),
        }
    }
}

pub(super) fn all_gone(record: &Installation) -> Error {
    let path = record.copies().next().map(shown).unwrap_or_default();
    Error::not_found(tr!("update-all-gone", path = path)).with_hint(tr!("update-all-gone-hint"))
}

fn no_source(name: &str) -> Error {
    let error = Error::refused(tr!("update-no-source", name = name));
    error.with_hint(tr!("update-no-source-hint", name = name))
}
