use super::*;

const SUITE: &str = r#"@frozen
Feature: brew
  When prose wraps, it may start like a step,
  @rubric or like a tag.

  Background:
    Given a kettle
      | holds | 1 l |

  @Quality @rubric # a comment
  SCENARIO OUTLINE: steeping
    And a <leaf>
    when they ask
      ```text
      Scenario: not one
        # nor a comment
      ```
    Then it answers
    But it does not guess
    Thn it is mistyped
    Examples: green
      | leaf   |
      | sencha |
    @slow
    Examples:
      | note   | leaf
      | a \| b | oolong | # why

  Rule: coffee
    Background:
      Given a grinder
    Scenario: beans
      When they grind
  Rule: water
    Scenario: plain
"#;

fn texts(scenario: &Scenario) -> Vec<&str> {
    scenario.steps.iter().map(|step| step.text.as_str()).collect()
}

#[test]
fn backgrounds_tables_docstrings_and_every_examples_block_are_read() {
    use StepKind::{Given, Then, When};
    let feature = Feature::parse(SUITE).unwrap();
    let [steeping, beans, plain] = &feature.scenarios[..] else { panic!("{feature:?}") };

    assert_eq!(steeping.tags, ["frozen", "quality", "rubric"]);
    let kinds: Vec<_> = steeping.steps.iter().filter_map(|step| step.kind).collect();
    assert_eq!(kinds, [Given, Given, When, Then, Then]);
    assert_eq!(steeping.steps[0].written(), "Given a kettle\n| holds | 1 l |");
    let docstring = steeping.steps[2].docstring.as_ref().unwrap();
    assert_eq!(docstring.text, "Scenario: not one\n  # nor a comment");
    let cells = |row: &ExampleRow| row.cells.iter().map(|(a, b)| format!("{a}={b}")).collect();
    let rows: Vec<Vec<String>> = steeping.rows.iter().map(cells).collect();
    assert_eq!(rows, [vec!["leaf=sencha"], vec!["note=a | b", "leaf=oolong"]]);
    assert_eq!(feature.stray_lines, [20]);

    assert_eq!(beans.tags, ["frozen"]);
    assert_eq!(texts(beans), ["a kettle", "a grinder", "they grind"]);
    assert_eq!(texts(plain), ["a kettle"]);
}

#[test]
fn the_steps_under_a_mistyped_first_heading_are_named() {
    let text = "Feature: brew\n  When tea is asked for.\n  Senario: a\n    Given b\n    Then c\n";
    assert_eq!(Feature::parse(text).unwrap().stray_lines, [4, 5]);
}

#[test]
fn line_ends_and_indentation_change_nothing() {
    let hashes = |text: &str| -> Vec<_> {
        Feature::parse(text).unwrap().scenarios.iter().map(Scenario::sha256).collect()
    };
    for saved in [SUITE.replace('\n', " \r\n"), SUITE.replace('\n', "\n\t"), SUITE.trim().into()] {
        assert_eq!(hashes(&saved), hashes(SUITE));
    }
    assert_ne!(hashes(&SUITE.replace("1 l", "2 l"))[2], hashes(SUITE)[2]);
}

#[test]
fn a_broken_file_names_its_line() {
    let cases = [
        ("", 1, "Feature:"),
        ("# a\nScenario: a\n", 2, "Feature:"),
        ("Feature: a\nScenario: a\nGiven b\n\"\"\"\nc\n```\n", 4, "never closed"),
        ("Feature: a\nScenario: a\n\"\"\"\n\"\"\"\n", 3, "docstring"),
        ("Feature: a\nScenario: a\n| b |\n", 3, "table"),
        ("Feature: a\nScenario: a\nGiven b\n| c | d |\n| e |\n", 5, "1 cell"),
        ("Feature: a\nScenario: a\nGiven b\nExamples:\n| c |\n| d | e |\n", 6, "2 cells"),
        ("Feature: a\nScenario: a\nGiven b\nExamples:\n| c |\nThen d\n", 6, "Examples"),
        ("Feature: a\nScenario: a\nBackground:\n", 3, "Background"),
        ("Feature: a\nScenario: a\nFeature: b\n", 3, "second"),
    ];
    for (text, line, words) in cases {
        let fault = Feature::parse(text).unwrap_err();
        assert_eq!((fault.line, fault.cause.contains(words)), (line, true), "{text}: {fault:?}");
    }
}
