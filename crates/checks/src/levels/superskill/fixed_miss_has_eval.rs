use std::collections::HashSet;

use skillmark_evidence::cases::Standing;
use skillmark_messages::tr;
use skillmark_skill::names::MISSES_MD;

use crate::Severity;
use crate::levels::{Context, Report, Rule};
use crate::prose::excerpt;

pub const RULE: Rule = Rule {
    id: "fixed-miss-has-eval",
    severity: Severity::Fail,
    bad: "\
==> MISSES.md <==
## m1 · 2026-01-05 · fixed
- What happened: Gave 9 min for sencha.",
    good: r#"==> MISSES.md <==
## m1 · 2026-01-05 · fixed
- What happened: Gave 9 min for sencha.
- Eval: 1

==> evals/evals.json <==
{"evals": [
  {"id": 1, "prompt": "How long for sencha?", "expectations": ["contains:2 min"]}
]}"#,
    check,
};

fn check(context: &Context, report: &mut Report) {
    let evidence = context.evidence;
    let Some(log) = &evidence.misses else { return };
    let cases = evidence.cases.tasks.iter().filter(|task| task.standing != Standing::Placeholder);
    let goldens = evidence.goldens.iter().filter(|golden| golden.defect.is_none());
    let ids: HashSet<_> = cases.map(|task| &task.id).chain(goldens.map(|g| &g.id)).collect();
    for miss in log.fixed().filter(|miss| !ids.contains(&miss.eval)) {
        let message = match miss.eval.as_str() {
            "" => tr!("check-miss-no-eval", id = &miss.id),
            eval => tr!("check-miss-unknown-eval", id = &miss.id, eval = excerpt(eval)),
        };
        report.fail(message).at(MISSES_MD, miss.line);
    }
}
