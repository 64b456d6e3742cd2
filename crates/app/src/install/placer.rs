//! Giving each skill of an install its agents and a name that is free.

use std::collections::HashSet;

use skillmark_catalog::install::extras::has_extras;
use skillmark_catalog::install::{
    Activation, Choices, Installer, Package, Planned, Reach, Records, is_only_here,
};
use skillmark_catalog::sources::Offer;
use skillmark_skill::agents::{CLAUDE_CODE, CODEX, GEMINI};
use skillmark_skill::names::SKILL_MD;

use super::package::{other_names, package};
use super::{InstallClash, InstallOptions};
use crate::{Result, shown, tr};

/// The agents that a `skill.json` can speak of.
const CATALOG_TOOLS: [&str; 4] = [CLAUDE_CODE, CODEX, GEMINI, "cursor"];

pub struct Placer<'a> {
    pub installer: Installer<'a>,
    pub reach: &'a Reach<'a>,
    pub records: &'a Records,
    pub options: &'a InstallOptions,
    pub wanted: Vec<String>,
    /// The names that this install's skills have, or were offered.
    pub reserved: HashSet<String>,
}

#[derive(Default)]
pub struct Placed {
    /// `None` if its catalog rules out every agent that is wanted.
    pub planned: Option<Planned>,
    /// What was placed instead, if its name was taken.
    pub renamed: Option<Package>,
    pub clash: Option<InstallClash>,
    pub activations: Vec<Activation>,
    pub offers_extras: bool,
    pub notes: Vec<String>,
}

impl Placer<'_> {
    pub fn place(&mut self, offer: &Offer, asked: &Package) -> Result<Placed> {
        let mut placed = Placed::default();
        let agents = supported(self.reach, offer, &self.wanted, &mut placed.notes);
        if agents.is_empty() {
            return Ok(placed);
        }
        let InstallOptions { by_copy, activation, without_extras, .. } = *self.options;
        let choices = Choices { agents, by_copy, activation, with_extras: !without_extras };
        let mut planned = self.installer.add(asked, &choices)?;
        if let Some(path) = planned.clash.clone() {
            let offered_name =
                self.installer.free_name(other_names(offer), &self.wanted, &self.reserved);
            self.reserved.extend(offered_name.clone());
            if let Some(name) = offered_name.as_ref().filter(|_| self.options.rename) {
                placed.notes.push(tr!("install-renamed", name = &asked.name, other = name));
                let renamed = placed.renamed.insert(package(offer, name)?);
                planned = self.installer.add(renamed, &choices)?;
            }
            placed.clash = planned.clash.is_some().then(|| {
                let name = &placed.renamed.as_ref().unwrap_or(asked).name;
                let record = self.records.find(name, self.reach.project);
                let is_unrecorded = path.join(SKILL_MD).is_file()
                    && record.is_ok_and(|it| it.is_none_or(|it| it.source.is_none()));
                InstallClash { path: shown(&path), offered_name, is_unrecorded }
            });
        }
        if let Some((manifest, _)) = &asked.catalog {
            // The modes differ only in a hook of Claude Code's.
            let has_hooks = choices.agents.iter().any(|agent| agent == CLAUDE_CODE);
            let modes = manifest.activation.iter().filter(|_| has_hooks).flat_map(|it| &it.modes);
            placed.activations = modes.map(|&mode| mode.into()).collect();
            placed.offers_extras = has_extras(manifest);
        }
        let package = placed.renamed.as_ref().unwrap_or(asked);
        placed.notes.extend(scope_notes(self.reach, package, &choices.agents));
        Ok(Placed { planned: Some(planned), ..placed })
    }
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
