use serde_json::{Value, json};

use super::{Folder, grade};
use crate::kinds::behaviour::{
    BehaviourIntegrity, BehaviourSummary, HoldoutKind, IntegrityState, RawResult, signed, tenth,
};

fn raw(scenarios: Value) -> RawResult {
    RawResult::parse(&json!({ "skillId": "brew", "scenarios": scenarios }).to_string()).unwrap()
}

fn pair(treatment: Value, baseline: Value) -> Value {
    json!({ "xIsTreatment": true, "gradeX": treatment, "gradeY": baseline })
}

fn score(scenarios: Value) -> BehaviourSummary {
    raw(scenarios).score(&BehaviourIntegrity::default())
}

/// Whether `actual` has all that `expected` has, with 1 equal to 1.0.
fn holds(actual: &Value, expected: &Value) -> bool {
    match expected {
        Value::Object(fields) => {
            fields.iter().all(|(key, it)| actual.get(key).is_some_and(|own| holds(own, it)))
        }
        Value::Array(items) => actual.as_array().is_some_and(|own| {
            own.len() == items.len() && own.iter().zip(items).all(|(a, b)| holds(a, b))
        }),
        Value::Number(number) => actual.as_f64() == number.as_f64(),
        _ => actual == expected,
    }
}

#[test]
fn the_recorded_cases_hold() {
    let cases = include_str!("../../../../../../fixtures/behaviour/expected.json");
    let cases: serde_json::Map<String, Value> = serde_json::from_str(cases).unwrap();
    assert_eq!(cases.len(), 8);
    for (name, case) in cases {
        let summary = score(case["raw"]["scenarios"].clone());
        let (expected, is_overridden) = (&case["expected"], case["product_should"] == "not pass");
        assert_eq!(summary.gate.pass, expected["pass"] == true && !is_overridden, "{name}");
        assert_eq!(summary.gate.reasons.is_empty(), summary.gate.pass, "{name}");
        assert_eq!(summary.gate.reasons.len(), summary.gate.must_fix.len(), "{name}");
        if name == "weak-axis-out-of-range" {
            assert_eq!(summary.scenarios[0].error.as_deref(), Some("invalid-grade"));
            continue;
        }
        for key in ["scenarios", "aggregate"] {
            assert!(
                holds(&json!(summary)[key], &expected[key]),
                "{name}: {:#}",
                json!(summary)[key]
            );
        }
    }
}

#[test]
fn halves_go_up_and_zero_has_no_sign() {
    assert_eq!((tenth(-0.25), tenth(0.25)), (-0.2, 0.3));
    assert_eq!(signed(Some(tenth(-0.04))), "+0.0");
}

#[test]
fn without_outputs_grades_are_taken_as_given_and_it_says_so() {
    let summary = score(json!([pair(grade(&["made up"], 9.0), grade(&[""], 5.0))]));
    assert!(summary.gate.pass && !summary.are_quotes_checked);
    assert!(summary.notes.iter().any(|note| note.contains("Quotes were not checked")));
    assert_eq!(summary.integrity.state, IntegrityState::NotChecked);
}

#[test]
fn with_outputs_an_invented_quote_is_unmet_and_an_empty_treatment_is_zero() {
    let scored = |output: &str| {
        let mut entry = pair(grade(&["made up"], 10.0), grade(&[""], 5.0));
        (entry["outputX"], entry["outputY"]) = (output.into(), "Tea.".into());
        let summary = score(json!([entry]));
        assert!(summary.are_quotes_checked);
        summary.aggregate.absolute_score
    };
    assert_eq!(
        [scored("It is **Made\nup**."), scored("Sencha."), scored(" ")],
        [Some(10.0), Some(4.0), Some(0.0)]
    );
}

#[test]
fn items_and_scenarios_that_were_left_out_count_against_a_pass() {
    let short = || json!([pair(grade(&["a"], 10.0), grade(&["", ""], 5.0))]);
    assert_eq!(score(short()).aggregate.absolute_score, Some(7.0));

    let three = "capability:\n- {scenario: a, must_include: [p, q, r, s]}\n- {scenario: b, must_include: [p]}\n- {scenario: c, must_include: [p]}\n";
    let known = Folder::of_cases(three).design(1, 1).unwrap().scenarios;
    let aggregate = raw(short()).against(known).score(&BehaviourIntegrity::default()).aggregate;
    assert_eq!((aggregate.absolute_score, aggregate.n, aggregate.dropped), (Some(5.5), 1, 2));
}

#[test]
fn a_scenario_that_is_repeated_or_not_the_skills_own_earns_nothing() {
    let at = |index: usize, axes| {
        let mut entry = pair(grade(&["a", "b"], axes), grade(&["", ""], 1.0));
        entry["index"] = index.into();
        entry
    };
    let known = Folder::with(&[]).design(1, 1).unwrap().scenarios;
    let padded = raw(json!([at(0, 5.0), at(0, 10.0), at(1, 10.0)])).against(known);
    let aggregate = padded.score(&BehaviourIntegrity::default()).aggregate;
    assert_eq!((aggregate.absolute_score, aggregate.n, aggregate.dropped), (Some(8.0), 1, 2));
}

#[test]
fn a_missing_axis_is_zero_but_cannot_make_the_lift() {
    let without_axes = |quotes| json!({ "mustInclude": grade(quotes, 0.0)["mustInclude"], "quality": { "grounding": "9" } });
    let summary = score(json!([pair(grade(&["a"], 9.0), without_axes(&["a"]))]));
    assert_eq!((summary.scenarios[0].baseline, summary.gate.pass), (Some(6.0), false));
    assert!(summary.notes[0].contains("gradeY.grounding"));
    assert!(score(json!([pair(grade(&["a"], 9.0), without_axes(&[""]))])).gate.pass);
}

#[test]
fn what_is_malformed_is_dropped_and_counted() {
    let good = || grade(&["a"], 9.0);
    let worded = json!({ "mustInclude": [{ "item": 1, "satisfied": "false" }], "quality": good()["quality"] });
    let entries = json!([
        null,
        pair(good(), "fine".into()),
        pair(worded, good()),
        pair(good(), grade(&[""], -1.0))
    ]);
    let summary = score(entries);
    assert_eq!((summary.aggregate.n, summary.aggregate.dropped, summary.gate.pass), (0, 4, false));
    assert!(!score(json!([])).gate.pass);
    assert!(RawResult::parse("[]").is_err() && RawResult::parse("{").is_err());
}

#[test]
fn a_hold_out_needs_any_lift_and_no_absolute_score() {
    let kind = |entry| raw(json!([entry])).holdout(&BehaviourIntegrity::default()).kind;
    let scores = |with, without| pair(grade(&[], with), grade(&[], without));
    assert_eq!(kind(scores(2.1, 2.0)), HoldoutKind::Transfer);
    assert_eq!(kind(scores(9.0, 9.0)), HoldoutKind::Regression);
    assert_eq!(kind(json!({ "error": "grade-failed" })), HoldoutKind::Indeterminate);
}
