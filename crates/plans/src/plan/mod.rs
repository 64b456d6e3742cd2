//! A plan file: its tasks, and what is wrong with it.

mod contract;
mod cycles;
mod decisions;
mod fences;
mod findings;
mod parse;
mod validate;

use std::collections::{BTreeMap, BTreeSet};

pub use findings::{PlanFinding, PlanReport};

use crate::TaskId;

/// Any text reads as a plan. [`Plan::validate`] says how good a one it is.
#[derive(Debug, Default)]
pub struct Plan {
    /// Tasks that share an id are merged.
    pub(crate) tasks: BTreeMap<TaskId, PlannedTask>,
    /// Each task heading's id and line, in the file's order.
    headings: Vec<(TaskId, u32)>,
    has_title: bool,
    rules_line: Option<u32>,
    has_rules: bool,
    /// The path of the design that the plan builds, and its line.
    spec: Option<(String, u32)>,
    /// What was found while reading, in line order.
    noticed: PlanReport,
}

/// Numbers are the lines on which things are written.
#[derive(Debug, Default)]
pub(crate) struct PlannedTask {
    pub name: String,
    line: u32,
    contract: Option<u32>,
    pub needs: BTreeMap<String, u32>,
    pub offers: BTreeSet<String>,
    has_touches: bool,
    pub touches: BTreeMap<String, u32>,
    creates: bool,
    edits: bool,
    tests: bool,
    pub flips: Vec<u32>,
    demands_review: bool,
    pub cheap_model: Option<u32>,
    pub low_effort: Option<u32>,
    builds: Option<Vec<(String, u32)>>,
    steps: Vec<Step>,
}

#[derive(Debug)]
struct Step {
    line: u32,
    has_proof: bool,
}

impl Plan {
    /// The path on its `**Spec:**` line.
    pub fn spec_path(&self) -> Option<&str> {
        self.spec.as_ref().map(|(path, _)| path.as_str())
    }

    /// How much review the task deserves, from 0 to 3.
    pub(crate) fn tier(&self, id: TaskId) -> u8 {
        let task = &self.tasks[&id];
        let is_built_on = || {
            let mut later = self.tasks.range(id..).skip(1).flat_map(|(_, it)| it.needs.keys());
            later.any(|symbol| task.offers.contains(symbol))
        };
        if !task.flips.is_empty() || task.demands_review {
            3
        } else if !task.tests {
            2
        } else {
            u8::from(task.edits || !task.creates || is_built_on())
        }
    }

    /// The tasks that offer each symbol, lowest first.
    fn offerers(&self) -> BTreeMap<&str, Vec<TaskId>> {
        let mut offerers = BTreeMap::<_, Vec<_>>::new();
        for (id, task) in &self.tasks {
            for symbol in &task.offers {
                offerers.entry(symbol.as_str()).or_default().push(*id);
            }
        }
        offerers
    }
}
