//! `install --locked`: the skills that a project's lock names, exactly.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::path::Path;

use rayon::prelude::*;
use skillmark_catalog::install::{Installer, LOCK_FILE, Locked, Package, ProjectLock, Reach};
use skillmark_catalog::sources::{Address, Checkout, Offer};

use super::InstallPlan;
use super::package::{judged, package};
use super::targets::named_agents;
use crate::{App, Error, Result, shown, tr};

impl App {
    /// With no project, the nearest folder with a lock at or above the working folder.
    pub fn plan_locked_install(&self, project: Option<&Path>) -> Result<InstallPlan> {
        let here = super::targets::recorded_project(Path::new("."));
        let nearest = || here.ancestors().find(|folder| folder.join(LOCK_FILE).exists());
        let project = self.install_project(project.or_else(nearest).unwrap_or(&here))?;
        let lock = ProjectLock::read(&project)?.ok_or_else(|| {
            Error::not_found(tr!("path-missing", path = shown(&project.join(LOCK_FILE))))
                .with_hint(tr!("install-no-lock-hint"))
        })?;
        let (agents, records) = (self.agents(), self.records());
        let reach = Reach::new(&agents, Some(&project));
        let mut packages = Vec::new();
        let mut fetched = Fetched::new();
        for (name, locked) in &lock.skills {
            let mut locked = locked.clone();
            locked.agents = named_agents(&reach, &locked.agents)?;
            if locked.agents.is_empty() {
                return Err(Error::invalid(tr!("install-lock-no-agents", name = name)));
            }
            packages.push((
                self.locked_package(&reach, &project, name, &locked, &mut fetched)?,
                locked,
            ));
        }

        // The project's own file could accept a finding for whoever clones it.
        let accepted = self.accepted();
        let accepted = accepted.keys_for(Path::new("")).acceptances();
        let judge = |(it, _): &(Package, Locked)| judged(it, it.name.clone(), &accepted);
        let skills: Vec<_> = packages.par_iter().map(judge).collect();
        let mut installer = Installer::new(&reach, &records, self.now())?;
        let (mut plan, mut notes) = (InstallPlan::empty(Some(&project)), Vec::new());
        for ((package, locked), skill) in packages.iter().zip(skills) {
            plan.add(&reach, skill, installer.restore(package, locked)?, &mut notes);
        }
        for record in records.readable().0 {
            let is_here = record.project.as_ref() == Some(&project) && record.source.is_some();
            if is_here && !lock.skills.contains_key(&record.name) {
                notes.push(tr!("install-not-in-lock", name = record.name));
            }
        }
        records.save_without_locks(&mut installer.set, &installer.changed)?;
        Ok(plan.finish(&reach, installer.set, "install-summary", notes))
    }

    fn locked_package(
        &self,
        reach: &Reach,
        project: &Path,
        name: &str,
        locked: &Locked,
        fetched: &mut Fetched,
    ) -> Result<Package> {
        let source = locked.provenance(project)?;
        // Extras are in the source's manifest, which a lock does not hold.
        if let Some(copy) = locked.intact_copy(reach, name)?.filter(|_| !locked.extras) {
            let (name, files) = (name.to_owned(), locked.files.clone());
            return Ok(Package { name, tree: copy.files, files, source, catalog: None });
        }
        let checkout = match fetched.entry((source.address.clone(), source.commit.clone())) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(unknown) => unknown.insert(match &source.commit {
                // An archive or the built-in catalog may change around a skill that has not.
                Some(commit) if source.address.url().is_some() => {
                    self.source_cache().at(&source.address, commit)?
                }
                _ => self.source_cache().get(&source.address)?,
            }),
        };
        let offer = checkout.offer_at(&source.path, &source.skill).ok_or_else(|| {
            let source = source.address.to_string();
            Error::refused(tr!("install-lock-skill-gone", name = name, source = source))
        })?;
        // Its name in the source may have come from a marketplace that is not at hand.
        let offer = Offer { name: source.skill.clone(), ..offer };
        Ok(Package { source, ..package(&offer, name)? })
    }
}

/// Each source once, however many skills it gives.
type Fetched = HashMap<(Address, Option<String>), Checkout>;
