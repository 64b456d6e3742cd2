//! One switch, of the least used skills, that brings a listing under its budget.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::Path;

use skillmark_checks::listing::SkillListing;
use skillmark_skill::agents::{Scope, SwitchKind, SwitchPosition};

use super::format::Setup;
use super::sight::{Met, Sight};
use super::{ContextTrim, TrimFigures};
use crate::switching::SwitchRequest;
use crate::usage::Usage;
use crate::{shown, tr};

struct Trimmer<'a> {
    sight: &'a Sight<'a>,
    setup: &'a Setup,
    before: &'a SkillListing,
    usage: &'a [Usage],
    limit: usize,
    switch: SwitchKind,
}

/// Skills that one switch moves together: those of a plugin, or with one name.
#[derive(Default)]
struct Unit {
    skills: Vec<usize>,
    saving: usize,
    uses: u64,
    last_used: Option<i64>,
}

struct Plan<'a> {
    position: SwitchPosition,
    project: Option<&'a Path>,
    skills: Vec<usize>,
    uses: u64,
    after: SkillListing,
}

/// The gentlest that spares every skill in use, or else the gentlest that works at all.
/// `usage` has an item for each loaded skill.
pub(super) fn find(
    sight: &Sight,
    setup: &Setup,
    before: &SkillListing,
    usage: &[Usage],
) -> Option<ContextTrim> {
    let limit = setup.format.budget().filter(|&limit| before.wanted() > limit)?;
    let switch = sight.agent.switch_kind()?;
    let trimmer = Trimmer { sight, setup, before, usage, limit, switch };
    // An agent with no project settings switches either the project's skills or the user's.
    let or_everywhere = sight.project.filter(|_| !switch.has_project_settings()).map(|_| None);
    let projects = || [sight.project].into_iter().chain(or_everywhere);
    let positions = switch.positions().iter().filter(|&&it| it != SwitchPosition::On);
    let choices =
        positions.flat_map(|&position| projects().map(move |project| (position, project)));
    let plans = choices.filter_map(|(position, project)| trimmer.plan(position, project));
    Some(trimmer.describe(plans.min_by_key(|plan| plan.uses > 0)?))
}

impl Trimmer<'_> {
    fn plan<'p>(&self, position: SwitchPosition, project: Option<&'p Path>) -> Option<Plan<'p>> {
        let mut units = self.units(position, project);
        units.sort_by_key(|unit| (unit.uses, unit.last_used, Reverse(unit.saving)));
        let (excess, mut saved) = (self.before.wanted() - self.limit, 0);
        units.retain(|unit| {
            let is_needed = saved < excess;
            saved += if is_needed { unit.saving } else { 0 };
            is_needed
        });
        // The last one taken may have made some of the earlier ones needless.
        let mut spare = saved.checked_sub(excess)?;
        units.reverse();
        units.retain(|unit| spare.checked_sub(unit.saving).map(|left| spare = left).is_none());

        let skills: Vec<_> = units.iter().rev().flat_map(|unit| unit.skills.clone()).collect();
        let after = self.listing_with(&skills, position);
        let uses = units.iter().map(|unit| unit.uses).sum();
        (after.wanted() <= self.limit).then_some(Plan { position, project, skills, uses, after })
    }

    fn units(&self, position: SwitchPosition, project: Option<&Path>) -> Vec<Unit> {
        let loaded = &self.sight.loaded;
        let can_move = |skill: &Met| {
            let is_in_reach = self.switch.has_project_settings()
                || skill.location.project.is_some() == project.is_some();
            is_in_reach
                && !self.setup.held.contains(skill.plugin.unwrap_or(&skill.name))
                && !matches!(skill.location.scope, Scope::Managed | Scope::Bundled)
                && (skill.plugin.is_none() || position == SwitchPosition::Off)
        };
        let movable: Vec<_> = (0..loaded.len()).filter(|&at| can_move(&loaded[at])).collect();
        let mut saving = vec![0; loaded.len()];
        self.before.lines.iter().for_each(|line| saving[line.candidate] = line.wanted);
        for line in self.listing_with(&movable, position).lines {
            saving[line.candidate] = saving[line.candidate].saturating_sub(line.wanted);
        }

        let mut units = BTreeMap::<_, Unit>::new();
        for at in movable {
            let Met { plugin, name, .. } = &loaded[at];
            let unit = units.entry((plugin, plugin.is_none().then_some(name))).or_default();
            unit.skills.push(at);
            unit.saving += saving[at];
            if let Usage::Counted { uses, last_used } = self.usage[at] {
                unit.uses += u64::from(uses);
                unit.last_used = unit.last_used.max(last_used);
            }
        }
        units.into_values().filter(|unit| unit.saving > 0).collect()
    }

    fn listing_with(&self, skills: &[usize], position: SwitchPosition) -> SkillListing {
        let mut candidates = self.sight.candidates();
        skills.iter().for_each(|&at| candidates[at].allowed = position.into());
        self.setup.format.list(&candidates)
    }

    fn describe(&self, Plan { position, project, skills, after, .. }: Plan) -> ContextTrim {
        let (agent, count) = (&self.sight.agent.rules, skills.len());
        let usage = || skills.iter().map(|&at| self.usage[at]);
        let used = usage().filter(|it| matches!(it, Usage::Counted { uses: 1.., .. })).count();
        let basis = if usage().any(|it| it == Usage::Unknown) {
            tr!("context-trim-usage-unknown")
        } else if used == 0 {
            tr!("context-trim-never-used", count = count, agent = &agent.name)
        } else {
            tr!("context-trim-least-used", used = used)
        };
        let summary = match position {
            SwitchPosition::NameOnly => tr!("context-trim-name-only", count = count),
            SwitchPosition::ManualOnly => tr!("context-trim-manual-only", count = count),
            SwitchPosition::Off | SwitchPosition::On => tr!("context-trim-off", count = count),
        };
        let request = SwitchRequest {
            skills: skills.iter().map(|&at| self.sight.loaded[at].id()).collect(),
            agent: agent.id.clone(),
            project: project.map(shown),
            position,
        };
        let [before, after] = [self.before, &after]
            .map(|it| TrimFigures { wanted: it.wanted(), squeezed: it.squeezed().count() });
        ContextTrim { request, summary, basis, before, after }
    }
}
