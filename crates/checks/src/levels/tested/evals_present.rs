use skillmark_evidence::cases::{EVALS_JSON, FEWEST_TASKS, FileRole};
use skillmark_messages::tr;

use super::report_discounted;
use crate::Severity;
use crate::levels::{Context, Report, Rule};

pub const RULE: Rule = Rule {
    id: "evals-present",
    severity: Severity::Fail,
    bad: r#"==> evals/evals.json <==
{"evals": [
  {"id": 1, "prompt": "How long for sencha?", "expectations": ["contains:2 min"]}
]}"#,
    good: r#"==> evals/evals.json <==
{"evals": [
  {"id": 1, "prompt": "How long for sencha?", "expectations": ["contains:2 min"]},
  {"id": 2, "prompt": "And for Assam?", "expectations": ["contains:4 min"]},
  {"id": 3, "prompt": "Time this leaf.", "expectations": ["Asks which tea"]}
]}"#,
    check,
};

fn check(context: &Context, report: &mut Report) {
    let cases = &context.evidence.cases;
    let mut is_unreadable = false;
    for broken in &cases.broken {
        match FileRole::of(&broken.file) {
            Some(FileRole::Triggers) => {}
            // It may be a fixture, or another tool's settings.
            Some(FileRole::Unknown) => report.broken(Severity::Warn, broken),
            _ => {
                is_unreadable = true;
                report.broken(Severity::Fail, broken);
            }
        }
    }
    let goldens = context.evidence.goldens.iter().filter(|golden| golden.defect.is_none());
    let count = cases.usable_tasks().count() + goldens.count();
    if count < FEWEST_TASKS && !is_unreadable {
        let file = cases.tasks.first().map_or(EVALS_JSON, |task| &task.file);
        report.fail(tr!("check-few-evals", count = count, fewest = FEWEST_TASKS)).at(file, 1);
    }
    report_discounted(cases.tasks.iter().map(|t| (t.standing, t.file.as_str(), t.line)), report);
}
