//! Whether the agents will load what is about to be given to them.

use std::path::PathBuf;

use skillmark_catalog::install::Reach;
use skillmark_skill::agents::{ConfigFiles, LoadState, Location, Readers};
use skillmark_skill::discovery::FoundSkill;

use super::InstallSkill;
use crate::tr;

/// A sentence for each agent that will pass a skill over, or has it turned off.
pub fn warnings(reach: &Reach, skills: &[InstallSkill]) -> Vec<String> {
    let as_found = |skill: &InstallSkill| {
        let paths: Vec<_> = skill.places.iter().map(|place| PathBuf::from(&place.path)).collect();
        let real = skill.places.first().map(|it| it.link_to.as_ref().unwrap_or(&it.path).into());
        FoundSkill { real: real.unwrap_or_default(), paths, parent: None, stands_alone: true }
    };
    let found: Vec<_> = skills.iter().map(as_found).collect();
    let traits: Vec<_> = found.iter().zip(skills.iter().map(|skill| &skill.traits)).collect();
    let mut config = ConfigFiles::default();
    let placements = Readers::within(reach.project, reach.agents, &[], &mut config).place(&traits);

    let warning = |skill: &InstallSkill, Location { agent, state, reason, .. }| {
        let is_for = |agent: &String| skill.places.iter().any(|it| it.agents.contains(agent));
        let is_passed_over = matches!(state, LoadState::Unloadable | LoadState::Disabled);
        let agent = reach.name_of(&agent.filter(|agent| is_passed_over && is_for(agent))?);
        Some(tr!("install-will-not-load", agent = agent, name = &skill.name, reason = reason?))
    };
    let each = skills.iter().zip(placements).flat_map(|(skill, placement)| {
        placement.locations.into_iter().filter_map(move |location| warning(skill, location))
    });
    each.collect()
}
