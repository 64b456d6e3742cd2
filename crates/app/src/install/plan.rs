//! Installing from a source.

use std::collections::HashSet;
use std::path::Path;

use rayon::prelude::*;
use skillmark_catalog::install::extras::{Script, has_extras};
use skillmark_catalog::install::{
    Choices, Installer, Package, Planned, Provenance, Reach, is_only_here,
};
use skillmark_catalog::sources::Offer;
use skillmark_changes::ChangeSet;
use skillmark_skill::agents::{CLAUDE_CODE, CODEX, GEMINI};
use skillmark_skill::names::SKILL_MD;
use skillmark_skill::tree::Tree;

use super::package::{judged, other_names, package};
use super::shown::{some_of, token};
use super::targets::{named_agents, usual_agents};
use super::{
    InstallClash, InstallConsent, InstallOptions, InstallOutcome, InstallPreview, InstallSkill,
};
use crate::{App, Error, Result, shown, tr};

/// The agents that a `skill.json` can speak of.
const CATALOG_TOOLS: [&str; 4] = [CLAUDE_CODE, CODEX, GEMINI, "cursor"];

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
        let mut installer = Installer::new(&reach, &records, self.now())?;

        let accepted = self.accepted();
        let accepted = accepted.keys_for(project.as_deref().unwrap_or(Path::new(""))).acceptances();
        let prepare = |offer: &Offer, name: &str| -> Result<(Package, InstallSkill)> {
            let package = package(offer, name)?;
            let skill = judged(&package, key_of(offer), &accepted);
            Ok((package, skill))
        };
        let as_asked = |offer: &Offer| {
            let chosen = options.names.get(&key_of(offer)).map(String::as_str);
            let known = || installer.known_name(&Provenance::of(offer));
            prepare(offer, chosen.or_else(known).unwrap_or(&offer.name))
        };
        let prepared: Vec<_> = offers.par_iter().map(as_asked).collect::<Result<_>>()?;

        let mut reserved: HashSet<_> = prepared.iter().map(|(it, _)| it.name.clone()).collect();
        let mut plan = InstallPlan::empty(project.as_deref());
        for (offer, (mut package, mut skill)) in offers.iter().zip(prepared) {
            let agents = supported(&reach, offer, &wanted, &mut notes);
            if agents.is_empty() {
                continue;
            }
            let InstallOptions { by_copy, activation, without_extras, .. } = *options;
            let choices = Choices { agents, by_copy, activation, with_extras: !without_extras };
            let mut planned = installer.add(&package, &choices)?;
            if let Some(path) = planned.clash.clone() {
                let offered_name = installer.free_name(other_names(offer), &wanted, &reserved);
                reserved.extend(offered_name.clone());
                if let Some(name) = offered_name.as_ref().filter(|_| options.rename) {
                    notes.push(tr!("install-renamed", name = &package.name, other = name));
                    (package, skill) = prepare(offer, name)?;
                    planned = installer.add(&package, &choices)?;
                }
                skill.clash = planned.clash.is_some().then(|| {
                    let record = records.find(&package.name, reach.project);
                    let is_unrecorded = path.join(SKILL_MD).is_file()
                        && record.is_ok_and(|it| it.is_none_or(|it| it.source.is_none()));
                    InstallClash { path: shown(&path), offered_name, is_unrecorded }
                });
            }
            if let Some((manifest, _)) = &package.catalog {
                // The modes differ only in a hook of Claude Code's.
                let has_hooks = choices.agents.iter().any(|agent| agent == CLAUDE_CODE);
                let modes =
                    manifest.activation.iter().filter(|_| has_hooks).flat_map(|it| &it.modes);
                skill.activations = modes.map(|&mode| mode.into()).collect();
                skill.offers_extras = has_extras(manifest);
            }
            notes.extend(scope_notes(&reach, &package, &choices.agents));
            plan.add(&reach, skill, planned, &mut notes);
        }
        if plan.preview.skills.is_empty() {
            return Err(
                Error::refused(tr!("install-no-agent-supported")).with_hint(notes.join(" "))
            );
        }
        records.save(&mut installer.set, &installer.changed)?;
        Ok(plan.finish(&reach, installer.set, "install-summary", notes))
    }

    pub fn apply_install(
        &self,
        plan: &InstallPlan,
        consent: InstallConsent,
    ) -> Result<InstallOutcome> {
        plan.preview.require(consent)?;
        let mut outcome = InstallOutcome::nothing(tr!("install-nothing-to-do"));
        if plan.preview.has_changes {
            plan.found.par_iter().try_for_each(|files| self.keep_merge_base(files))?;
            outcome = self.apply(&plan.set)?.into();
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

/// Those of `wanted` that the skill's catalog does not rule out.
fn supported(
    reach: &Reach,
    offer: &Offer,
    wanted: &[String],
    notes: &mut Vec<String>,
) -> Vec<String> {
    let Some(manifest) = &offer.manifest else { return wanted.to_vec() };
    let tools = manifest.tools.iter().filter_map(|tool| reach.agents.get(tool));
    let tools: Vec<_> = tools.map(|agent| &agent.rules.id).collect();
    let is_fit = |id: &String| tools.contains(&id) || !CATALOG_TOOLS.contains(&id.as_str());
    let (fit, unfit): (Vec<_>, Vec<_>) = wanted.iter().cloned().partition(is_fit);
    let note = |id| tr!("install-agent-unsupported", name = &offer.name, agent = reach.name_of(id));
    notes.extend(unfit.iter().map(String::as_str).map(note));
    fit
}

/// What someone who installs in a project would not expect.
fn scope_notes(reach: &Reach, package: &Package, agents: &[String]) -> Vec<String> {
    let Some(project) = reach.project else { return Vec::new() };
    let address = &package.source.address;
    let only_here = || tr!("install-source-only-here", source = address.to_string());
    let folders = agents.iter().filter_map(|id| reach.agents.get(id)?.own_folder());
    let namesake = folders.map(|folder| folder.join(&package.name)).find(|path| path.exists());
    let namesake =
        namesake.map(|it| tr!("install-also-for-user", name = &package.name, path = shown(&it)));
    is_only_here(address, project).then(only_here).into_iter().chain(namesake).collect()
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
