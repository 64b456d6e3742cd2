//! What can start now, and what holds back the rest.

use std::collections::BTreeMap;

use serde::Serialize;
use ts_rs::TS;

use crate::{PlanStatus, PlanTask, Run, TaskId, touches};

/// How a `workspace` answer asks for a worktree for each implementer.
const ONE_EACH: [&str; 5] =
    ["per implementer", "per task", "per agent", "worktree each", "for each"];

#[derive(Debug, Clone, Default, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct PlanReadiness {
    /// Without any needs or paths, nothing is known about order and all lists are empty.
    pub has_graph: bool,
    /// The tasks to do whose needs are supplied, clashing or not. Never the flip.
    pub ready: Vec<TaskId>,
    pub clashes: Vec<PlanClash>,
    pub in_flight_clashes: Vec<PlanFlightClash>,
    /// Ready tasks that can start together. Empty while the flip is in flight.
    pub wave: Vec<TaskId>,
    /// What to start: the wave, or with an empty wave the flip, if it can start.
    pub next: Vec<TaskId>,
    /// The pre-flight answer puts all work in one tree.
    pub is_serial: bool,
    /// The symbols that each waiting task lacks.
    pub waiting: BTreeMap<TaskId, Vec<String>>,
    /// The flip, unless it is done.
    pub flip_pending: Option<TaskId>,
    pub flip_needs: Vec<String>,
    pub flip_in_flight: bool,
    /// The flip is still to do, has what it needs, and would run alone.
    pub flip_can_start: bool,
    /// The tasks that offer each needed symbol.
    pub suppliers: BTreeMap<String, Vec<TaskId>>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct PlanClash {
    pub tasks: [TaskId; 2],
    pub paths: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct PlanFlightClash {
    pub task: TaskId,
    pub with: TaskId,
    pub status: PlanStatus,
    pub paths: Vec<String>,
}

impl PlanReadiness {
    pub fn of(run: &Run) -> Self {
        let tasks = run.tasks();
        if tasks.iter().all(|task| task.needs.is_empty() && task.touches.is_empty()) {
            return Self::default();
        }
        let offerers = |symbol| tasks.iter().filter(move |task| task.offers.contains(symbol));
        let is_supplied = |symbol: &String| {
            tasks.iter().any(|it| it.status == PlanStatus::Done && it.offers.contains(symbol))
        };
        let lacking = |task: &PlanTask| -> Vec<_> {
            task.needs.iter().filter(|symbol| !is_supplied(symbol)).cloned().collect()
        };
        let in_flight: Vec<_> = tasks.iter().filter(|task| task.status.is_in_flight()).collect();
        let flip = tasks.iter().find(|task| task.flips && task.status != PlanStatus::Done);
        let flip_needs = flip.map(lacking).unwrap_or_default();
        let todo = tasks.iter().filter(|task| task.status == PlanStatus::Todo && !task.flips);
        let (ready, waiting): (Vec<_>, Vec<_>) = todo.partition(|task| lacking(task).is_empty());
        let needed = tasks.iter().flat_map(|task| &task.needs);
        let mut readiness = Self {
            has_graph: true,
            is_serial: run.answer("workspace").is_some_and(|answer| !asks_for_one_each(answer)),
            waiting: waiting.into_iter().map(|task| (task.id, lacking(task))).collect(),
            flip_pending: flip.map(|task| task.id),
            flip_in_flight: in_flight.iter().any(|task| task.flips),
            flip_can_start: flip.is_some_and(|task| task.status == PlanStatus::Todo)
                && flip_needs.is_empty()
                && in_flight.is_empty(),
            flip_needs,
            suppliers: needed
                .map(|it| (it.clone(), offerers(it).map(|it| it.id).collect()))
                .collect(),
            ..Self::default()
        };
        for (index, task) in ready.iter().enumerate() {
            readiness.admit(task, &ready[..index], &in_flight);
        }
        readiness.clashes.sort_by_key(|clash| clash.tasks);
        readiness.next = match readiness.flip_pending {
            Some(flip) if readiness.wave.is_empty() && readiness.flip_can_start => vec![flip],
            _ => readiness.wave.clone(),
        };
        readiness
    }

    /// Notes a ready task's clashes, and gives it a place in the wave if none is in its way.
    fn admit(&mut self, task: &PlanTask, earlier: &[&PlanTask], in_flight: &[&PlanTask]) {
        let mut is_free = !self.flip_in_flight;
        for other in earlier.iter().chain(in_flight) {
            let paths = touches::shared(&task.touches, &other.touches);
            if paths.is_empty() {
                continue;
            }
            let PlanTask { id: with, status, .. } = **other;
            if status.is_in_flight() {
                is_free = false;
                self.in_flight_clashes.push(PlanFlightClash { task: task.id, with, status, paths });
            } else {
                is_free &= !self.wave.contains(&with);
                self.clashes.push(PlanClash { tasks: [with, task.id], paths });
            }
        }
        self.ready.push(task.id);
        self.wave.extend(is_free.then_some(task.id));
    }
}

fn asks_for_one_each(answer: &str) -> bool {
    let answer = answer.to_lowercase().replace('-', " ");
    ONE_EACH.iter().any(|words| answer.contains(words))
}
