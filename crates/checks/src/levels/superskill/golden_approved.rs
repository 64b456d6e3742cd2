use skillmark_evidence::goldens::{ApprovalState, Golden};
use skillmark_messages::tr;
use skillmark_skill::names::GOLDENS;

use crate::Severity;
use crate::levels::report::some_of;
use crate::levels::{Context, Report, Rule};

pub const RULE: Rule = Rule {
    id: "golden-approved",
    severity: Severity::Fail,
    bad: "\
==> goldens/sencha/input.md <==
How long for sencha?

==> goldens/sencha/output.md <==
2 min at 75 °C.",
    good: r#"==> goldens/sencha/input.md <==
How long for sencha?

==> goldens/sencha/output.md <==
2 min at 75 °C.

==> goldens/sencha/APPROVAL.json <==
{"approved_by": "Sample data", "approved_at": "2027-02-03"}"#,
    check,
};

fn check(context: &Context, report: &mut Report) {
    let goldens = &context.evidence.goldens;
    let counts = |golden: &&Golden| {
        let is_trusted = !context.options.strict || golden.approval.state == ApprovalState::Sealed;
        golden.defect.is_none() && golden.is_approved() && is_trusted
    };
    let counted: Vec<_> = goldens.iter().filter(counts).collect();
    if counted.is_empty() {
        report_none_counts(context, report);
    }
    goldens.iter().for_each(|golden| report_state(golden, context, report));

    let outdated = counted.iter().filter(|golden| golden.approval.skill_changed);
    if let Some(first) = outdated.clone().next() {
        report
            .info(tr!("check-skill-changed", ids = some_of(outdated.map(|golden| &golden.id))))
            .at(&first.approval_file(), 1)
            .fix(tr!("check-skill-changed-fix"));
    }
}

fn report_none_counts(context: &Context, report: &mut Report) {
    let mut whole = context.evidence.goldens.iter().filter(|golden| golden.defect.is_none());
    match whole.clone().find(|golden| golden.is_approved()).or_else(|| whole.next()) {
        None => report.fail(tr!("check-no-golden")).at(GOLDENS, 1).fix(tr!("check-no-golden-fix")),
        Some(golden) if golden.is_approved() => {
            report.fail(tr!("check-none-sealed")).at(&golden.approval_file(), 1)
        }
        Some(golden) => report.fail(tr!("check-none-approved")).at(&golden.approval_file(), 1),
    };
}

fn report_state(golden: &Golden, context: &Context, report: &mut Report) {
    let (severity, key) = match (golden.approval.state, &golden.defect) {
        (ApprovalState::Broken, _) => (Severity::Fail, "check-approval-broken"),
        (_, Some(defect)) => {
            report
                .warn(tr!("check-golden-defect", id = &golden.id, reason = defect))
                .at(golden.files.first().unwrap_or(&golden.approval_file()), 1)
                .fix(tr!("check-no-golden-fix"));
            return;
        }
        (ApprovalState::Void, _) => (Severity::Warn, "check-approval-void"),
        (ApprovalState::Unverified, _) if context.options.strict => {
            (Severity::Warn, "check-approval-not-strict")
        }
        (ApprovalState::Unverified, _) => (Severity::Info, "check-approval-unverified"),
        (ApprovalState::Sealed | ApprovalState::Unapproved, _) => return,
    };
    let reason = golden.approval.reason.as_deref().unwrap_or_default();
    report.add(severity, tr!(key, id = &golden.id, reason = reason)).at(&golden.approval_file(), 1);
}
