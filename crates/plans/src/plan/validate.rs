//! The checks that need the whole plan.

use std::collections::BTreeMap;

use skillmark_messages::{Join, tr};

use super::findings::listed;
use super::{Plan, PlanFinding, PlanReport, PlannedTask};
use crate::{TaskId, touches};

impl Plan {
    /// `name` opens the summary. `spec` is the text at [`Self::spec_path`], or why it cannot be
    /// had; with `None` the spec is not looked at.
    pub fn validate(&self, name: &str, spec: Option<Result<&str, &str>>) -> PlanReport {
        let mut report = self.noticed.clone();
        if !self.has_title {
            report.warnings.push(PlanFinding::new("no-title", 1, tr!("plan-no-title")));
        }
        if !self.has_rules {
            let (line, message) = (self.rules_line.unwrap_or(1), tr!("plan-no-ground-rules"));
            report.errors.push(PlanFinding::new("no-ground-rules", line, message));
        }
        if self.tasks.is_empty() {
            report.errors.push(PlanFinding::new("no-tasks", 1, tr!("plan-no-tasks")));
        } else {
            self.check_sequence(&mut report);
            self.tasks.iter().for_each(|(id, task)| check_task(*id, task, &mut report));
            self.check_flips(&mut report);
            self.check_needs(&mut report);
            self.check_paths(&mut report);
            spec.into_iter().for_each(|spec| self.check_decisions(spec, &mut report));
        }
        PlanReport { summary: self.summary(name, &report), ..report }
    }

    fn check_sequence(&self, report: &mut PlanReport) {
        for (position, &(id, line)) in (1..).zip(&self.headings).filter(|(at, it)| *at != it.0) {
            let message = tr!("plan-out-of-sequence", task = id, position = position);
            let finding = PlanFinding::new("out-of-sequence", line, message).in_task(id);
            report.errors.push(finding.with("position", position));
        }
    }

    /// Each Flips line with its task, in the file's order.
    fn flips(&self) -> BTreeMap<u32, TaskId> {
        let tasks = self.tasks.iter();
        tasks.flat_map(|(id, task)| task.flips.iter().map(|line| (*line, *id))).collect()
    }

    fn check_flips(&self, report: &mut PlanReport) {
        let flips = self.flips();
        if flips.is_empty() {
            report.errors.push(PlanFinding::new("no-flip", 1, tr!("plan-no-flip")));
        } else if let Some(&second) = flips.keys().nth(1) {
            let ids: Vec<_> = flips.into_values().collect();
            let message = tr!("plan-many-flips", tasks = listed(&ids));
            report.errors.push(PlanFinding::new("many-flips", second, message).with("tasks", ids));
        }
    }

    fn check_needs(&self, report: &mut PlanReport) {
        let offerers = self.offerers();
        for (&id, task) in &self.tasks {
            for (symbol, &line) in &task.needs {
                let about = |code, message| {
                    PlanFinding::new(code, line, message).in_task(id).with("symbol", &**symbol)
                };
                match offerers.get(symbol.as_str()).map(|ids| ids[0]) {
                    None => {
                        let message = tr!("plan-need-unmet", task = id, symbol = symbol);
                        report.errors.push(about("need-unmet", message));
                    }
                    Some(by) if by > id => {
                        let message = tr!("plan-need-later", task = id, symbol = symbol, by = by);
                        report.warnings.push(about("need-later", message).with("by", by));
                    }
                    Some(_) => {}
                }
            }
        }
        for ring in self.cycles() {
            let message = tr!("plan-need-cycle", count = ring.len(), tasks = listed(&ring));
            let line = self.tasks[&ring[0]].contract.unwrap_or(1);
            let finding = PlanFinding::new("need-cycle", line, message).in_task(ring[0]);
            report.errors.push(finding.with("tasks", ring));
        }
    }

    fn check_paths(&self, report: &mut PlanReport) {
        let touched = self.tasks.values().flat_map(|task| &task.touches);
        let paths: BTreeMap<_, _> =
            touched.map(|(path, line)| (path.trim_end_matches('/'), (path, *line))).collect();
        for (path, line) in paths.into_values() {
            let reaches =
                |task: &PlannedTask| task.touches.keys().any(|it| touches::covers(it, path));
            let ids: Vec<_> =
                self.tasks.iter().filter(|it| reaches(it.1)).map(|it| *it.0).collect();
            if ids.len() > 1 {
                let message = tr!("plan-shared-path", path = path, tasks = listed(&ids));
                let finding = PlanFinding::new("shared-path", line, message);
                report.warnings.push(finding.with("tasks", ids).with("path", &**path));
            }
        }
    }

    fn summary(&self, name: &str, report: &PlanReport) -> String {
        let mut tiers = BTreeMap::<u8, usize>::new();
        for (id, _) in &self.headings {
            *tiers.entry(self.tier(*id)).or_default() += 1;
        }
        let tiers: Vec<_> = tiers.iter().map(|(tier, count)| format!("{tier}:{count}")).collect();
        let (errors, warnings) = (report.errors.len(), report.warnings.len());
        let parts = [
            Some(tr!("plan-summary-tasks", file = name, count = self.headings.len())),
            self.flips().values().next().map(|id| tr!("plan-summary-flip", task = *id)),
            (!tiers.is_empty()).then(|| tr!("plan-summary-tiers", tiers = tiers.join(" "))),
            (errors > 0).then(|| tr!("plan-summary-errors", count = errors)),
            (warnings > 0).then(|| tr!("plan-summary-warnings", count = warnings)),
            (errors == 0).then(|| tr!("plan-summary-no-errors")),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join_items()
    }
}

fn check_task(id: TaskId, task: &PlannedTask, report: &mut PlanReport) {
    let lacks = |is_lacking: bool| is_lacking.then_some(task.line);
    let downshift = task.cheap_model.or(task.low_effort);
    let errors = [
        (lacks(task.contract.is_none()), "no-contract", "plan-no-contract"),
        (lacks(!task.has_touches), "no-touches", "plan-no-touches"),
        (lacks(task.steps.is_empty()), "no-steps", "plan-no-steps"),
        (downshift.filter(|_| !task.flips.is_empty()), "downshifted-flip", "plan-downshifted-flip"),
        (
            downshift.filter(|_| task.demands_review),
            "downshifted-review",
            "plan-downshifted-review",
        ),
    ];
    report.errors.extend(errors.into_iter().filter_map(|(line, code, key)| {
        Some(PlanFinding::new(code, line?, tr!(key, task = id)).in_task(id))
    }));
    let unproven: Vec<_> = task.steps.iter().filter(|step| !step.has_proof).collect();
    if let Some(first) = unproven.first() {
        let (unproven, steps) = (unproven.len(), task.steps.len());
        let message = tr!("plan-no-proof", task = id, unproven = unproven, steps = steps);
        let finding = PlanFinding::new("no-proof", first.line, message).in_task(id);
        report.warnings.push(finding.with("unproven", unproven).with("steps", steps));
    }
}
