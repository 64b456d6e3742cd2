//! Whether a plan builds each decision of its spec, and no others.

use skillmark_messages::tr;

use super::fences::unfenced;
use super::{Plan, PlanFinding, PlanReport};

impl Plan {
    /// `spec` is the spec's text, or why it cannot be had.
    pub(super) fn check_decisions(&self, spec: Result<&str, &str>, report: &mut PlanReport) {
        let Some((path, line)) = &self.spec else { return };
        for (&id, task) in self.tasks.iter().filter(|(_, task)| task.builds.is_none()) {
            let message = tr!("plan-no-builds", task = id);
            report.warnings.push(PlanFinding::new("no-builds", task.line, message).in_task(id));
        }
        let decisions = match spec {
            Ok(text) => decisions_in(text),
            Err(cause) => {
                let message = tr!("plan-spec-missing", path = path, cause = cause);
                return report.errors.push(PlanFinding::new("spec-missing", *line, message));
            }
        };
        if decisions.is_empty() {
            let message = tr!("plan-spec-no-decisions", path = path);
            return report.errors.push(PlanFinding::new("spec-no-decisions", *line, message));
        }
        let built = || {
            let tasks = self.tasks.iter();
            tasks.flat_map(|(id, task)| task.builds.iter().flatten().map(move |it| (*id, it)))
        };
        for (id, (decision, line)) in built().filter(|(_, it)| !decisions.contains(&&*it.0)) {
            let message = tr!("plan-unknown-decision", task = id, decision = decision);
            let finding = PlanFinding::new("unknown-decision", *line, message).in_task(id);
            report.errors.push(finding.with("decision", &**decision));
        }
        for decision in decisions.into_iter().filter(|it| built().all(|(_, (by, _))| by != it)) {
            let message = tr!("plan-decision-unbuilt", decision = decision);
            let finding = PlanFinding::new("decision-unbuilt", *line, message);
            report.errors.push(finding.with("decision", decision));
        }
    }
}

/// The names in its `### D<n>.` headings.
fn decisions_in(spec: &str) -> Vec<&str> {
    let headings = unfenced(spec).lines.into_iter().filter_map(|(_, it)| it.strip_prefix("### "));
    let names = headings.filter_map(|heading| Some(heading.split_once('.')?.0));
    names.filter(|name| name.strip_prefix('D').and_then(crate::digits).is_some()).collect()
}
