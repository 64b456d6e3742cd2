//! Tasks that wait for each other for ever.

use std::collections::BTreeSet;

use super::Plan;
use crate::TaskId;

impl Plan {
    /// Each ring of tasks that can never start. Those that merely wait behind one are left out.
    pub(super) fn cycles(&self) -> BTreeSet<Vec<TaskId>> {
        let offerers = self.offerers();
        let mut stuck: BTreeSet<_> = self.tasks.keys().copied().collect();
        // Any one offerer meets a need, and a need with no offerer is another finding.
        let awaited = |id: TaskId, stuck: &BTreeSet<TaskId>| -> Vec<TaskId> {
            let choices = self.tasks[&id].needs.keys().filter_map(|it| offerers.get(it.as_str()));
            choices
                .filter(|ids| ids.iter().all(|it| stuck.contains(it)))
                .flatten()
                .copied()
                .collect()
        };
        while let Some(free) = stuck.iter().copied().find(|&id| awaited(id, &stuck).is_empty()) {
            stuck.remove(&free);
        }
        let behind = |id: TaskId| {
            let (mut reached, mut pending) = (BTreeSet::new(), vec![id]);
            while let Some(next) = pending.pop() {
                pending.extend(awaited(next, &stuck).into_iter().filter(|it| reached.insert(*it)));
            }
            (id, reached)
        };
        let reach: Vec<_> = stuck.iter().copied().map(behind).collect();
        let ring = |(id, reached): &(TaskId, BTreeSet<TaskId>)| -> Vec<TaskId> {
            let mutual =
                reach.iter().filter(|(it, back)| reached.contains(it) && back.contains(id));
            mutual.map(|(other, _)| *other).collect()
        };
        reach.iter().map(ring).filter(|ring| !ring.is_empty()).collect()
    }
}
