//! The second and third levels.

use serde_json::json;
use skillmark_evidence::goldens::{Approval, ApprovalState};
use skillmark_evidence::results::LATEST_JSON;

use super::*;

/// The good example of a rule.
fn passing(rule: &str) -> Sample {
    Sample::new(&explain(rule).unwrap().good)
}

#[test]
fn copies_of_a_placeholder_are_not_tested() {
    let case = json!({"prompt": "REPLACE: a request", "expectations": ["regex:("]});
    let query = json!({"query": "tea", "should_trigger": true});
    let sample = Sample::new("");
    sample.write("evals/evals.json", json!(vec![case; 3]).to_string());
    sample.write("evals/triggers.json", json!(vec![query; 10]).to_string());
    let mut failed: Vec<_> = sample.score().next.into_iter().map(|finding| finding.rule).collect();
    failed.dedup();
    assert_eq!(failed, ["evals-present", "evals-verifiable", "triggers-present"]);
}

#[test]
fn patterns_are_compiled_as_javascript() {
    let case = |check: &str| {
        format!("==> evals/evals.json <==\n[\n{}]", json!({"prompt": "a", "expectations": [check]}))
    };
    let fail = "fail evals/evals.json:2";
    let bottomless = format!("regex:{}", "(".repeat(100_000));
    assert_briefs(
        "evals-verifiable",
        &[
            (&case(r"regex:(?i)(?<!green )(tea) \1"), ""),
            (&case("regex:a{2,1}"), fail),
            (&case(&bottomless), fail),
            (&case("contains:"), fail),
        ],
    );
}

#[test]
fn a_broken_file_is_reported_once_by_the_rule_that_needs_it() {
    let sample = Sample::new("==> evals/evals.json <==\n[\n{]\n==> evals/triggers.json <==\n{");
    assert_eq!(sample.brief("evals-present"), "fail evals/evals.json:2");
    assert_eq!(sample.brief("evals-verifiable"), "");
    assert_eq!(sample.brief("triggers-present"), "fail evals/triggers.json:1");
}

#[test]
fn an_unsealed_approval_counts_unless_the_check_is_strict() {
    let approval = "goldens/sencha/APPROVAL.json:1";
    let mut sample = passing("golden-approved");
    assert_eq!(sample.brief("golden-approved"), format!("info {approval}"));
    sample.strict = true;
    assert_eq!(sample.brief("golden-approved"), format!("fail {approval}, warn {approval}"));
}

#[test]
fn an_empty_golden_does_not_count_and_a_broken_approval_fails() {
    let empty = passing("golden-approved");
    assert!(empty.write("goldens/sencha/output.md", " ").brief("golden-approved").contains("fail"));
    let broken = passing("golden-approved");
    let findings = broken.write("goldens/b/APPROVAL.json", "{").brief("golden-approved");
    assert!(findings.contains("fail goldens/b/APPROVAL.json:1"), "{findings}");
}

#[test]
fn a_void_approval_says_why_and_a_changed_skill_is_only_a_note() {
    let sample = passing("golden-approved");
    let skill = Skill::load(&sample.path(""));
    let judge = |state| {
        let mut evidence = Evidence::load(&skill, &Trust::default());
        let reason = Some("The output changed.".to_owned());
        evidence.goldens[0].approval =
            Approval { state, reason, skill_changed: true, ..Approval::default() };
        let options = Options { now: NOW.parse().unwrap(), strict: true };
        let findings = score(&skill, &evidence, &options).findings.into_iter();
        findings.filter(|finding| finding.rule == "golden-approved").collect::<Vec<_>>()
    };
    let severities = |state| judge(state).iter().map(|f| f.severity).collect::<Vec<_>>();
    assert_eq!(severities(ApprovalState::Sealed), [Severity::Info]);
    assert_eq!(severities(ApprovalState::Void), [Severity::Fail, Severity::Warn]);
    assert!(judge(ApprovalState::Void)[1].message.ends_with("The output changed."));
}

#[test]
fn a_miss_goes_stale_on_its_fifteenth_day() {
    let miss = |date| format!("==> MISSES.md <==\n\n## m1 — {date} — open");
    assert_briefs(
        "no-stale-open-miss",
        &[
            (&miss("2027-01-27"), "info MISSES.md:2"),
            (&miss("2027-01-26"), "fail MISSES.md:2"),
            (&miss("2027-02-31"), "warn MISSES.md:2"),
            (&miss("2099-01-01"), "warn MISSES.md:2"),
        ],
    );
}

#[test]
fn a_run_needs_two_rates_and_a_date_that_has_come() {
    let run = |date: &str, without: Option<f64>| {
        let sides = [json!({"pass_rate": 0.01}), json!({"pass_rate": without})];
        let run = json!({"run_at": date, "with_skill": sides[0], "without_skill": sides[1]});
        format!("==> {LATEST_JSON} <==\n{run:#}")
    };
    assert_briefs(
        "run-evidence",
        &[
            (&run(NOW, Some(0.0)), &format!("info {LATEST_JSON}:3")),
            (&run(NOW, None), &format!("fail {LATEST_JSON}:6")),
            (&run("2099-01-01", Some(0.0)), &format!("fail {LATEST_JSON}:2")),
        ],
    );
    let message = &passing("run-evidence").findings("run-evidence")[0].message;
    assert!(message.contains("+66.7 points") && message.contains("12 runs"), "{message}");
}

#[test]
fn an_edit_makes_a_run_stale_and_is_named() {
    let sample = passing("run-fresh");
    assert_eq!(sample.brief("run-fresh"), "");
    fs::copy(sample.path(LATEST_JSON), sample.path("evals/results/triggers-a-b.json")).unwrap();
    let findings = sample.write("notes.md", "New").findings("run-fresh");
    let found: Vec<_> =
        findings.iter().map(|f| (f.severity, f.message.contains("notes.md"))).collect();
    assert_eq!(found, [(Severity::Fail, true), (Severity::Warn, true)]);
}

#[test]
fn a_run_without_hashes_warns_unless_the_check_is_strict() {
    let mut sample = passing("run-evidence");
    assert_eq!(sample.brief("run-fresh"), format!("info SKILL.md:1, warn {LATEST_JSON}:1"));
    sample.strict = true;
    assert_eq!(sample.brief("run-fresh"), format!("info SKILL.md:1, fail {LATEST_JSON}:1"));
}

#[test]
fn the_cadence_sets_how_long_a_run_is_good_for() {
    let old_run = |cadence| explain("run-fresh").unwrap().bad.replace("monthly", cadence);
    assert_briefs(
        "run-fresh",
        &[
            (&old_run("Quarterly"), ""),
            (&old_run("yearly"), "warn SKILL.md:3"),
            (&old_run("often"), &format!("warn SKILL.md:3, fail {LATEST_JSON}:1")),
        ],
    );
}
