use skillmark_plans::{Plan, PlanReadiness, Run};
use skillmark_skill::text::Text;

use super::{assert_is_line_of, decoded, halves};

pub fn check(input: &[u8]) {
    let (plan, spec) = halves(input);
    let (text, spec) = (Text::decode(plan.to_vec()), decoded(spec));
    let plan = Plan::parse(&text);
    let report = plan.validate("plan.md", Some(Ok(&spec)));
    for finding in report.errors.iter().chain(&report.warnings) {
        assert_is_line_of(&text.value, finding.line);
    }

    let mut run = Run::parse("{}").unwrap();
    let imported = run.import(&plan, "plan.md", false).imported;
    assert_eq!(run.tasks().len(), imported);
    assert_eq!(Run::parse(&serde_json::to_string(&run).unwrap()).as_ref(), Ok(&run));
    PlanReadiness::of(&run);
    assert!(!run.compact_line().contains(char::is_control));

    let mut again = run.clone();
    again.import(&plan, "plan.md", true);
    assert_eq!(again.tasks(), run.tasks());
}
