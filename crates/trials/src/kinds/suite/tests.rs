use std::fs;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use serde_json::{Value, json};
use skillmark_evidence::node::{Node, SuiteHealth};
use tempfile::TempDir;

use super::{Suite, SuiteSummary};
use crate::kinds::paired::fake::{FakeLab, fails, run, says};
use crate::{Failure, FailureCause, Subject};

const RUBRIC: &str = r#"@quality @rubric
Scenario: oolong
  Given a rolled leaf
  Then it is graded
    """
    dimensions: [{name: heat, max: 3}, {name: time, max: 2}]
    threshold: 4
    """
  And it does not suggest milk
  And it names the pot
"#;

const OUTLINE: &str = "@trigger\nScenario Outline: routing\nGiven a pot\nGiven <query>\n\
    Then it is <should_trigger>\nExamples:\n|query|should_trigger|\n|tea|yes|\n|coffee|no|\n";

fn write(root: &Path, path: &str, text: &str) {
    fs::create_dir_all(root.join(path).parent().unwrap()).unwrap();
    fs::write(root.join(path), text).unwrap();
}

fn repository(subject: &str, scenarios: &str) -> (TempDir, Node) {
    let root = TempDir::new().unwrap();
    write(root.path(), ".git", "");
    write(root.path(), "spec/eval.md", &format!("---\nsubject: {subject}\n---\n"));
    write(root.path(), "spec/spec.feature", &format!("Feature: brew\n{scenarios}"));
    let node = Node::open(&root.path().join("spec")).unwrap();
    (root, node)
}

fn grade(heat: Value, guard_holds: bool, names_pot: bool) -> Value {
    json!({
        "steps": [{ "step": 2, "holds": names_pot }, { "step": 1, "holds": guard_holds }],
        "dimensions": [{ "name": "time", "score": 2 }, { "name": "heat", "score": heat }],
        "what_worked": "a", "what_failed": "b", "pass": true, "total": 5,
    })
}

/// One run for each reply, or as many as the outline takes.
async fn judged(scenarios: &str, replies: Vec<Value>) -> (SuiteSummary, Vec<Failure>) {
    let (_root, node) = repository("a.md", scenarios);
    let repeat = (scenarios != OUTLINE).then_some(replies.len() as u32);
    let next = AtomicUsize::new(0);
    let judge =
        FakeLab::new(move |_| says(&replies[next.fetch_add(1, Ordering::SeqCst)].to_string()));
    let design = Suite::design(&node, repeat).unwrap();
    run(&design, &FakeLab::new(|_| says("Steep it.")), &judge, Subject::default()).await
}

#[tokio::test]
async fn code_adds_the_points_and_a_guard_outweighs_them() {
    let cases = [
        (vec![grade(json!(2), true, true)], (true, 4.0)),
        (vec![grade(json!(1), true, true)], (false, 3.0)),
        (vec![grade(json!(3), true, false)], (true, 5.0)),
        (vec![grade(json!(3), false, true)], (false, 4.0)),
        (vec![grade(json!(3), true, true), grade(json!(1), true, true)], (true, 4.0)),
        (vec![grade(json!(3), true, true), grade(json!(3), false, true)], (false, 4.5)),
    ];
    for (grades, outcome) in cases {
        let (summary, _) = judged(RUBRIC, grades.clone()).await;
        assert_eq!((summary.cases[0].pass, summary.cases[0].total.unwrap()), outcome, "{grades:?}");
        assert_eq!(summary.is_met(), outcome.0);
    }
}

#[tokio::test]
async fn a_malformed_or_out_of_range_grade_measures_nothing() {
    let with = |key: &str, value: Value| {
        let mut grade = grade(json!(3), true, true);
        grade[key] = value;
        grade
    };
    let heat = json!({ "name": "heat", "score": 2 });
    let grades = [
        grade(json!(4), true, true),
        grade(json!(-1), true, true),
        grade(json!("3"), true, true),
        with("dimensions", json!([heat])),
        with("dimensions", json!([heat, heat])),
        with("steps", json!([{ "step": 2, "holds": true }])),
        with("steps", json!([{ "step": 1, "holds": "yes" }, { "step": 2, "holds": true }])),
        json!({ "pass": true }),
        json!("PASS"),
    ];
    for grade in grades {
        let (summary, failures) = judged(RUBRIC, vec![grade.clone()]).await;
        assert_eq!(failures.len(), 1, "{grade}");
        assert_eq!((summary.scored, summary.unmeasured.len()), (0, 1));
        assert_eq!((summary.pass_rate, summary.health), (None, SuiteHealth::NoData));
        assert!(!summary.is_met());
    }
}

#[tokio::test]
async fn a_grade_that_the_judge_quotes_does_not_stand_for_its_own() {
    let (_root, node) = repository("a.md", RUBRIC);
    let (quoted, own) = (grade(json!(3), true, true), grade(json!(0), false, false));
    let judge = FakeLab::new(move |_| says(&format!("It ends with {quoted}. I say: {own}")));
    let (design, agent) =
        (Suite::design(&node, None).unwrap(), FakeLab::new(|_| says("Steep it.")));
    let (summary, failures) = run(&design, &agent, &judge, Subject::default()).await;
    assert_eq!((summary.scored, failures[0].cause), (0, FailureCause::Unreadable));
}

#[tokio::test]
async fn an_outline_is_judged_over_rows_and_runs() {
    let decisions = |all: [&str; 6]| all.map(|it| json!({ "invoke": it })).to_vec();

    let (half, _) = judged(OUTLINE, decisions(["yes", "yes", "no", "yes", "yes", "no"])).await;
    let rows: Vec<_> = half.cases.iter().map(|it| (it.pass, it.invoke, it.passed_runs)).collect();
    assert_eq!(rows, [(true, Some(true), 2), (false, Some(true), 1)]);
    assert_eq!(half.cases[1].example.as_deref(), Some("Given coffee"));
    assert_eq!((half.outlines[0].correct, half.is_met()), (3, true));

    let (less, unclear) =
        judged(OUTLINE, decisions(["yes", "no", "unclear", "yes", "yes", "no"])).await;
    assert_eq!((less.outlines[0].decisions, less.is_met(), unclear.len()), (5, false, 1));
    assert!(!less.cases[0].pass, "a tie is no pass");
}

#[tokio::test]
async fn an_empty_or_dead_simulation_is_never_judged() {
    let (_root, node) = repository("a.md", RUBRIC);
    let judge = FakeLab::new(|_| says(&grade(json!(3), true, true).to_string()));
    for agent in [FakeLab::new(|_| says(" ")), FakeLab::new(|_| fails(FailureCause::Timeout))] {
        let design = Suite::design(&node, None).unwrap();
        let (summary, _) = run(&design, &agent, &judge, Subject::default()).await;
        assert_eq!((summary.scored, summary.unmeasured.len()), (0, 1));
    }
    assert!(judge.asked().is_empty());
}

#[tokio::test]
async fn a_node_inside_the_skill_stays_hidden_from_the_simulating_side() {
    let (root, node) = repository("SKILL.md", RUBRIC);
    write(root.path(), "SKILL.md", "---\nname: brew\n---\nMAIN TEXT");
    write(root.path(), "references/leaf.md", "REFERENCE");
    write(root.path(), "spec/README.md", "No milk.");
    write(root.path(), ".env", "KEY=milk");
    write(root.path(), ".agents/aced/results/a.json", "milk");
    let subject = Subject::of_node(&node, &node.root).unwrap();
    let agent: Arc<FakeLab> = FakeLab::new(|_| says(""));

    run(&Suite::design(&node, None).unwrap(), &agent, &agent, subject).await;

    let prompt = &agent.asked()[0].prompt;
    assert_eq!(prompt.matches("MAIN TEXT").count(), 1);
    assert!(prompt.contains("REFERENCE") && prompt.contains("Given a rolled leaf"));
    assert!(!["milk", "oolong", "heat", "spec"].iter().any(|it| prompt.contains(it)), "{prompt}");
}

#[test]
fn another_subject_brings_the_files_that_it_links_to() {
    let (root, node) = repository("agents/brew.md", RUBRIC);
    let links = "[a](../docs/a.md#top) @b.md [c](gone.md) [d](../spec/README.md) [e](../../e.md)";
    let others = "[f][] `[g](unnamed.md)` [h](https://example.com/h.md)\n\n[f]: <f f.md> 'Title'";
    write(root.path(), "agents/brew.md", &format!("{links} {others}"));
    for path in ["docs/a.md", "agents/b.md", "agents/f f.md", "agents/unnamed.md", "spec/README.md"]
    {
        write(root.path(), path, "Text.");
    }
    let subject = Subject::of_node(&node, &node.root).unwrap();
    let paths: Vec<_> = subject.files.iter().map(|file| file.path.as_str()).collect();
    assert_eq!(paths, ["agents/brew.md", "agents/b.md", "agents/f f.md", "docs/a.md"]);
}
