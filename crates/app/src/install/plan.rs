//! Installing from a source.

use std::collections::HashSet;
use std::path::Path;

use rayon::prelude::*;
use skillmark_catalog::install::extras::Script;
use skillmark_catalog::install::{Installer, Planned, Provenance, Reach};
use skillmark_catalog::sources::Offer;
use skillmark_changes::ChangeSet;
use skillmark_messages::Join;
use skillmark_skill::tree::Tree;

use super::package::{judged, package};
use super::placer::{Placed, Placer};
use super::preview::{some_of, token};
use super::targets::{named_agents, usual_agents};
use super::{InstallConsent, InstallOptions, InstallOutcome, InstallPreview, InstallSkill};
use crate::{App, Error, Result, shown, tr};

pub struct InstallPlan {
    pub preview: InstallPreview,
    pub(super) set: ChangeSet,
    pub(super) scripts: Vec<Script>,
    /// See [`Planned::found`].
    found: Vec<Tree>,
}

impl App {
    /// `name` is another name for the one skill that `source` and `skills` must then mean.
    pub fn plan_install(
        &self,
        source: &str,
        skills: &[String],
        name: Option<&str>,
        options: &InstallOptions,
    ) -> Result<InstallPlan> {
        let resolved = self.resolve_source(source, skills)?;
        let mut options = options.clone();
        match (name, &resolved.offers[..]) {
            (Some(name), [offer]) => drop(options.names.insert(key_of(offer), name.to_owned())),
            (Some(_), offers) => {
                let error = Error::invalid(tr!("install-name-for-many", n = offers.len()));
                return Err(error.with_hint(tr!("install-name-for-many-hint")));
            }
            (None, _) => {}
        }
        self.plan_offers(&resolved.offers, &options, resolved.notes)
    }

    pub(super) fn plan_offers(
        &self,
        offers: &[Offer],
        options: &InstallOptions,
        mut notes: Vec<String>,
    ) -> Result<InstallPlan> {
        let project = options.project.as_ref().map(|it| self.install_project(Path::new(it)));
        let (project, agents, records) = (project.transpose()?, self.agents(), self.records());
        let reach = Reach::new(&agents, project.as_deref());
        let named = named_agents(&reach, &options.agents)?;
        let wanted = if named.is_empty() { usual_agents(&reach) } else { named };
        let installer = Installer::new(&reach, &records, self.now())?;

        let accepted = self.accepted();
        let accepted = accepted.keys_for(project.as_deref().unwrap_or(Path::new(""))).acceptances();
        let as_asked = |offer: &Offer| {
            let chosen = options.names.get(&key_of(offer)).map(String::as_str);
            let known = || installer.known_name(&Provenance::of(offer));
            package(offer, chosen.or_else(known).unwrap_or(&offer.name))
        };
        let packages: Vec<_> = offers.par_iter().map(as_asked).collect::<Result<_>>()?;

        let reserved = packages.iter().map(|it| it.name.clone()).collect();
        let (reach, records) = (&reach, &records);
        let mut placer = Placer { installer, reach, records, options, wanted, reserved };
        let place_all = || -> Result<Vec<_>> {
            let place = |(offer, package)| placer.place(offer, package);
            let placed = offers.iter().zip(&packages).map(place).collect::<Result<_>>()?;
            records.save(&mut placer.installer.set, &placer.installer.changed)?;
            Ok(placed)
        };
        let judge = |(offer, package)| judged(package, key_of(offer), &accepted);
        // Skills are placed one at a time, so the audits run beside that.
        let (placed, mut skills): (_, Vec<_>) =
            rayon::join(place_all, || offers.par_iter().zip(&packages).map(judge).collect());
        let placed = placed?;
        (offers, &placed, &mut skills).into_par_iter().for_each(|(offer, placed, skill)| {
            if let Some(renamed) = &placed.renamed {
                *skill = judged(renamed, key_of(offer), &accepted);
            }
        });

        let mut plan = InstallPlan::empty(project.as_deref());
        for (placed, skill) in placed.into_iter().zip(skills) {
            let Placed { planned, clash, activations, offers_extras, .. } = placed;
            notes.extend(placed.notes);
            let Some(planned) = planned else { continue };
            let skill = InstallSkill { clash, activations, offers_extras, ..skill };
            plan.add(reach, skill, planned, &mut notes);
        }
        if plan.preview.skills.is_empty() {
            return Err(
                Error::refused(tr!("install-no-agent-supported")).with_hint(notes.join_sentences())
            );
        }
        Ok(plan.finish(reach, placer.installer.set, "install-summary", notes))
    }

    pub fn apply_install(
        &self,
        plan: &InstallPlan,
        consent: InstallConsent,
    ) -> Result<InstallOutcome> {
        plan.preview.require(consent)?;
        let mut outcome = InstallOutcome::nothing(tr!("install-nothing-to-do"));
        if plan.preview.has_changes {
            outcome = self.apply_installing(&plan.set, &Vec::from_iter(&plan.found))?.into();
        }
        let scripts = plan.scripts.iter().filter(|_| consent.run_scripts);
        outcome.scripts = scripts.map(|script| self.run_script(script)).collect();
        Ok(outcome)
    }
}

/// Two skills of one source may share a name, and two of one marketplace a path.
fn key_of(offer: &Offer) -> String {
    format!("{}:{}", offer.checkout.address.whole(), offer.path)
}

impl InstallPlan {
    pub(super) fn empty(project: Option<&Path>) -> Self {
        Self {
            preview: InstallPreview { project: project.map(shown), ..InstallPreview::default() },
            set: ChangeSet::new("install", String::new()),
            scripts: Vec::new(),
            found: Vec::new(),
        }
    }

    pub(super) fn add(
        &mut self,
        reach: &Reach,
        skill: InstallSkill,
        planned: Planned,
        notes: &mut Vec<String>,
    ) {
        self.preview.skills.push(skill.with_plan(reach, &planned));
        self.scripts.extend(planned.script);
        self.found.extend(planned.found);
        notes.extend(planned.notes);
    }

    pub(super) fn finish(
        mut self,
        reach: &Reach,
        mut set: ChangeSet,
        summary: &str,
        mut notes: Vec<String>,
    ) -> Self {
        notes.extend(super::loading::warnings(reach, &self.preview.skills));
        let mut seen = HashSet::new();
        notes.retain(|note| seen.insert(note.clone()));
        set.summarise(tr!(summary, names = some_of(self.preview.skills.iter().map(|it| &it.name))));
        (self.preview.notes, self.preview.has_changes) = (notes, !set.is_empty());
        self.preview.token = token(&self.preview);
        Self { set, ..self }
    }
}

impl InstallPreview {
    /// Fails on what stands in the way, and says how to go on.
    pub fn require(&self, consent: InstallConsent) -> Result<()> {
        let skills = || self.skills.iter();
        if let Some((skill, clash)) = skills().find_map(|it| Some((it, it.clash.as_ref()?))) {
            let (name, source) = (&skill.name, skill.source.clone().unwrap_or_default());
            let mut hint = match &clash.offered_name {
                Some(other) => tr!("install-clash-hint", other = other),
                None => tr!("name-taken-hint"),
            };
            if clash.is_unrecorded {
                hint = tr!("install-clash-adopt-hint", hint = hint, name = name, source = source);
            }
            let error = Error::refused(tr!("install-clash", name = name, path = &clash.path));
            return Err(error.with_hint(hint));
        }
        let edits: Vec<_> = skills().flat_map(|skill| &skill.edits).collect();
        if !edits.is_empty() && !consent.discard_edits {
            let error = Error::refused(tr!("install-differs-from-lock", files = some_of(edits)));
            return Err(error.with_hint(tr!("install-force-hint")));
        }
        let failing: Vec<_> = skills().filter(|it| it.fails_audit).map(|it| &it.name).collect();
        if !failing.is_empty() && !consent.despite_audit {
            let error = Error::refused(tr!("install-fails-audit", names = some_of(failing)));
            return Err(error.with_hint(tr!("install-fails-audit-hint")));
        }
        Ok(())
    }
}
