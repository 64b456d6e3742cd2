//! Bringing a plan's tasks into a run without losing its progress.

use serde::Serialize;

use super::edit::set;
use super::{PlanStatus, PlanTask, Run, TaskPatch, id_of};
use crate::{Plan, TaskId};

#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub struct Imported {
    pub imported: usize,
    /// The run's tasks that the plan does not have, as they were.
    pub orphans: Vec<PlanTask>,
    pub pruned: bool,
    /// Started tasks whose name changed: their status may belong to other work.
    pub renamed: Vec<Renamed>,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Renamed {
    pub id: TaskId,
    pub status: PlanStatus,
    pub from: String,
    pub to: String,
}

impl Run {
    /// `source` is the plan's path. `prune` removes the orphans.
    pub fn import(&mut self, plan: &Plan, source: &str, prune: bool) -> Imported {
        let (kept, orphans): (Vec<_>, _) =
            self.tasks().into_iter().partition(|task| plan.tasks.contains_key(&task.id));
        let mut report = Imported { orphans, pruned: prune, ..Imported::default() };
        self.clear_flips();
        if prune {
            self.rows().retain(|row| id_of(row).is_some_and(|id| plan.tasks.contains_key(&id)));
        }
        // A forced import may bring a task 0, which no command could name.
        for (&id, planned) in plan.tasks.range(1..) {
            let known = kept.iter().find(|task| task.id == id);
            let started = known.filter(|task| task.status != PlanStatus::Todo);
            if let Some(task) = started.filter(|task| task.name != planned.name) {
                let (from, to) = (task.name.clone(), planned.name.clone());
                report.renamed.push(Renamed { id, status: task.status, from, to });
            }
            let tier = plan.tier(id);
            let has_model = known.is_some_and(|task| task.model.is_some());
            let has_effort = known.is_some_and(|task| task.effort.is_some());
            let patch = TaskPatch {
                name: Some(planned.name.clone()),
                tier: (known.and_then(|task| task.tier) < Some(tier.into())).then_some(tier),
                model: (planned.cheap_model.is_some() && !has_model).then(|| "cheap".into()),
                effort: (planned.low_effort.is_some() && !has_effort).then(|| "low".into()),
                flips: Some(!planned.flips.is_empty()),
                needs: Some(planned.needs.keys().cloned().collect()),
                offers: Some(planned.offers.iter().cloned().collect()),
                touches: Some(planned.touches.keys().cloned().collect()),
                ..TaskPatch::default()
            };
            patch.apply(self.row(id));
            report.imported += 1;
        }
        set(&mut self.0, "imported_from", Some(source));
        report
    }
}
