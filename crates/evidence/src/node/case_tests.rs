use skillmark_skill::text::Text;

use super::*;

fn cases(scenarios: &str) -> Result<SuiteCases, LineFault> {
    let settings = NodeSettings::parse(Text::default()).unwrap();
    SuiteCases::of(&Feature::parse(&format!("Feature: brew\n{scenarios}"))?, &settings)
}

fn rubric(yaml: &str) -> String {
    format!("@rubric\nScenario: a\nGiven b\nThen it is graded\n\"\"\"\n{yaml}\n\"\"\"\n")
}

#[test]
fn the_situation_holds_no_answer() {
    let outline = "Background:\nGiven a kettle\nThen it is polite\n@trigger\nScenario Outline: a\n\
        Given \"<query>\" in <dir> <should_trigger>\nThen it is <should_trigger> as <why>\n\
        Examples:\n| query | should_trigger | why |\n| Tea? | yes | leaves |\n| <why> | No | beans |";
    let found = cases(outline).unwrap().runnable;

    assert_eq!(found[0].situation, "Given a kettle\nGiven \"Tea?\" in <dir> <should_trigger>");
    assert!(found[1].situation.contains("\"<why>\""));
    assert!(found[1].scenario.ends_with("Then it is No as beans"));
    assert_eq!((&*found[1].id, found[1].row), ("a [row 1]", Some(1)));
    assert_eq!(found[1].shape, CaseShape::Trigger { expected: false });
}

#[test]
fn the_expected_decision_may_have_another_column_name() {
    let outline = "@trigger\nScenario Outline: a\nGiven urgent is <urgent>\n\
        Then applying it is <should_apply>\nExamples:\n| urgent | should_apply |\n| no | yes |";
    assert_eq!(cases(outline).unwrap().runnable[0].shape, CaseShape::Trigger { expected: true });
}

#[test]
fn a_rubric_has_guards_and_leaves_the_sum_to_code() {
    let steps = "And the rubric score is at least the threshold\nAnd it doesn't add milk\n\
        And it notes the no-op\nBut it names no brand";
    let suite = rubric("dimensions:\n  - name: heat\n    max: 5 # why") + steps;
    let case = &cases(&suite).unwrap().runnable[0];

    let rubric = Rubric { dimensions: vec![("heat".into(), 5.0)], threshold: 4.0 };
    assert_eq!(case.shape, CaseShape::Rubric(rubric));
    let guards: Vec<_> = case.expectations.iter().map(|step| step.is_guard).collect();
    assert_eq!(guards, [true, false, true]);
    assert!(case.scenario.contains("# why") && case.situation == "Given b");
}

#[test]
fn what_cannot_be_judged_is_listed_and_not_run() {
    let suites = [
        "Scenario:\nGiven a\nThen b".to_owned(),
        "Scenario: a\nGiven a\nThen b\nScenario: a\nGiven c\nThen d".to_owned(),
        "Scenario: a\nAnd a\nThen b".to_owned(),
        "Scenario: a\nGiven a".to_owned(),
        "Scenario Outline: a\nGiven <a>\nThen b\nExamples:\n| a |".to_owned(),
        rubric("dimensions: [{name: TOTAL, max: 5}]"),
        rubric("dimensions: [{name: 'a: b', max: 5}]"),
    ];
    for suite in suites {
        let found = cases(&suite).unwrap();
        assert!(found.runnable.is_empty() && !found.unmeasurable.is_empty(), "{suite}");
    }
}

#[test]
fn a_broken_rubric_or_answer_names_its_line() {
    let outline =
        "@trigger\nScenario Outline: a\nGiven b\nExamples:\n| should_trigger |\n| maybe |";
    let suites = [
        ("@rubric\nScenario: a\nGiven b\nThen c".to_owned(), 3),
        (rubric("threshold: 1"), 7),
        (rubric("dimensions:\n  - name: a\n    max: many"), 9),
        (rubric("dimensions:\n  - {name: a, max: 1}\n  - {name: a, max: 2}"), 9),
        (rubric("dimensions:\n  - {name: a, max: 1}\nthreshold: high"), 9),
        (rubric("dimensions:\n  - name: a\n max: 1"), 9),
        (outline.to_owned(), 7),
    ];
    for (suite, line) in suites {
        assert_eq!(cases(&suite).unwrap_err().line, line, "{suite}");
    }
}
