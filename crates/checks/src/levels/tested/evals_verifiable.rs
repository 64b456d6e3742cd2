use skillmark_evidence::cases::{Expectation, TaskCase};
use skillmark_messages::tr;

use crate::Severity;
use crate::levels::report::some_of;
use crate::levels::{Context, Report, Rule};

pub const RULE: Rule = Rule {
    id: "evals-verifiable",
    severity: Severity::Fail,
    bad: r#"==> evals/evals.json <==
{"evals": [
  {"id": 1, "prompt": "How long for sencha?"}
]}"#,
    good: r#"==> evals/evals.json <==
{"evals": [
  {"id": 1, "prompt": "How long for sencha?", "expectations": ["contains:2 min"]}
]}"#,
    check,
};

fn check(context: &Context, report: &mut Report) {
    let tasks = &context.evidence.cases.tasks;
    let mut fail_all = |key, is_at_fault: fn(&TaskCase) -> bool| {
        let at_fault = tasks.iter().filter(|task| is_at_fault(task));
        if let Some(first) = at_fault.clone().next() {
            let (count, ids) = (at_fault.clone().count(), some_of(at_fault.map(|task| &task.id)));
            report.fail(tr!(key, count = count, ids = ids)).at(&first.file, first.line);
        }
    };
    fail_all("check-no-prompt", |task| task.prompt.is_empty());
    fail_all("check-no-expectation", |task| task.expectations.is_empty());

    for task in tasks {
        for cause in task.expectations.iter().filter_map(Expectation::defect) {
            report
                .fail(tr!("check-bad-expectation", id = &task.id, cause = cause))
                .at(&task.file, task.line)
                .fix(tr!("check-bad-expectation-fix"));
        }
        if !task.escaping_files.is_empty() {
            let files = some_of(&task.escaping_files);
            report
                .warn(tr!("check-escaping-fixture", id = &task.id, files = files))
                .at(&task.file, task.line)
                .fix(tr!("check-escaping-fixture-fix"));
        }
    }
}
