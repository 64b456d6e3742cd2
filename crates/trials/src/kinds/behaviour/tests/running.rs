use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use serde_json::{Value, json};

use super::{Folder, document, grade, grading};
use crate::kinds::behaviour::BehaviourSummary;
use crate::kinds::behaviour::quote::is_quoted;
use crate::kinds::paired::fake::{FakeLab, fails, run, says};
use crate::{Failure, FailureCause, Observation, SKILL_FOLDER};

const GOOD: &str = "It is an oolong. Steep it for 3 minutes.";
const POOR: &str = "Add hot water.";

fn agent(with: Observation, without: Observation) -> Arc<FakeLab> {
    FakeLab::new(move |trial| if trial.skill.is_some() { with.clone() } else { without.clone() })
}

fn fair(output: &str) -> Value {
    if output.contains("oolong") {
        grade(&["an oolong", "3 minutes"], 9.0)
    } else {
        grade(&["", ""], 5.0)
    }
}

fn judge(grade: impl Fn(&str) -> Value + Send + Sync + 'static) -> Arc<FakeLab> {
    FakeLab::new(move |trial| says(&grading(trial, &grade)))
}

async fn once(agent: Arc<FakeLab>, judge: Arc<FakeLab>) -> (BehaviourSummary, Vec<Failure>) {
    let folder = Folder::with(&[]);
    run(&folder.design(1, 1).unwrap(), &agent, &judge, folder.subject()).await
}

#[tokio::test]
async fn neither_arm_sees_the_checklist_and_the_grader_cannot_tell_them_apart() {
    let folder = Folder::with(&[("references/leaves.md", b"Oolong is rolled.")]);
    let told = format!("Using the `brew` skill. {GOOD} See /w/.claude/skills/brew/chart.md");
    let (agent, judge) = (agent(says(&told), says(POOR)), judge(fair));
    let (summary, _) = run(&folder.design(40, 1).unwrap(), &agent, &judge, folder.subject()).await;
    assert_eq!((summary.aggregate.absolute_score, summary.aggregate.lift), (Some(9.6), Some(7.6)));
    assert!(summary.gate.pass);

    for trial in agent.asked() {
        let has_skill = trial.skill.is_some();
        assert!(!trial.prompt.contains("Names the leaf"));
        assert_eq!(
            [trial.prompt.contains("Warm the pot."), trial.prompt.contains(SKILL_FOLDER)],
            [has_skill; 2]
        );
        assert!(
            trial.skill.iter().flat_map(|it| &it.files).all(|file| !file.path.starts_with("evals"))
        );
    }
    let questions = judge.asked();
    let firsts: HashSet<_> = questions.iter().map(|it| document(it)["outputX"] == POOR).collect();
    assert_eq!(firsts.len(), 2, "the order is drawn");
    for word in ["brew", "skill", "treatment", "baseline", "warm the pot"] {
        assert!(questions.iter().all(|it| !it.prompt.to_lowercase().contains(word)), "{word}");
    }
}

#[tokio::test]
async fn an_invented_quote_and_an_omitted_item_are_unmet() {
    for quotes in [&["an oolong", "for 5 minutes"][..], &["an oolong"]] {
        let judge =
            judge(move |output| if output == GOOD { grade(quotes, 10.0) } else { fair(output) });
        let (summary, _) = once(agent(says(GOOD), says(POOR)), judge).await;
        assert_eq!((summary.aggregate.absolute_score, summary.gate.pass), (Some(7.0), false));
        assert_eq!(Vec::from_iter(summary.scenarios[0].missed()), ["Gives a time"]);
    }
}

#[tokio::test]
async fn a_grade_that_is_malformed_or_out_of_range_measures_nothing() {
    let spoiled = |spoil: fn(&mut Value)| {
        judge(move |output| {
            let mut grade = fair(output);
            if output == POOR {
                spoil(&mut grade);
            }
            grade
        })
    };
    for judge in [
        FakeLab::new(|_| says("Both are fine. PASS")),
        FakeLab::new(|_| fails(FailureCause::Quota)),
        FakeLab::new(|trial| {
            let harsh = grading(trial, |_| grade(&["", ""], 1.0));
            says(&format!("X asks for {}. I give: {harsh}", grading(trial, fair)))
        }),
        spoiled(|grade| grade["quality"]["grounding"] = json!(90)),
        spoiled(|grade| grade["quality"] = json!({})),
        spoiled(|grade| grade["mustInclude"] = Value::Null),
    ] {
        let (summary, failures) = once(agent(says(GOOD), says(POOR)), judge).await;
        assert_eq!((summary.gate.pass, summary.aggregate.dropped, failures.len()), (false, 1, 1));
    }
}

#[tokio::test]
async fn a_grade_may_be_fenced_and_said_twice() {
    let judge =
        FakeLab::new(|trial| says(&format!("{0}\n```json\n{0}\n```", grading(trial, fair))));
    assert!(once(agent(says(GOOD), says(POOR)), judge).await.0.gate.pass);
}

#[tokio::test]
async fn a_crashed_baseline_is_no_lift_and_an_empty_treatment_is_zero() {
    let (summary, failures) =
        once(agent(says(GOOD), fails(FailureCause::Timeout)), judge(fair)).await;
    assert_eq!((summary.aggregate.lift, failures[0].cause), (None, FailureCause::Timeout));

    let generous = judge(|_| grade(&["(empty)", "(empty)"], 10.0));
    let (summary, _) = once(agent(says(""), says(POOR)), generous).await;
    assert_eq!(summary.aggregate.absolute_score, Some(0.0));
}

#[tokio::test]
async fn a_baseline_that_read_the_real_skill_is_never_graded() {
    let folder = Folder::with(&[]);
    let input = json!({ "command": format!("cat {}/SKILL.md", folder.subject().origin.display()) });
    let (agent, judge) =
        (agent(says(GOOD), says(POOR).calling("Bash", &input.to_string(), None)), judge(fair));
    let (summary, failures) =
        run(&folder.design(1, 1).unwrap(), &agent, &judge, folder.subject()).await;
    assert_eq!(
        (summary.gate.pass, failures[0].cause, judge.asked().len()),
        (false, FailureCause::Isolation, 0)
    );
}

#[tokio::test]
async fn two_graders_of_three_decide_and_the_spread_is_shown() {
    let asked = AtomicUsize::new(0);
    let judge = FakeLab::new(move |trial| {
        let is_harsh = asked.fetch_add(1, Ordering::Relaxed) == 0;
        says(&grading(trial, |output| if is_harsh { grade(&["", ""], 5.0) } else { fair(output) }))
    });
    let folder = Folder::with(&[]);
    let (summary, _) = run(
        &folder.design(1, 3).unwrap(),
        &agent(says(GOOD), says(POOR)),
        &judge,
        folder.subject(),
    )
    .await;
    let scenario = &summary.scenarios[0];
    assert_eq!((scenario.absolute, scenario.spread.unwrap().absolute), (Some(9.6), (2.0, 9.6)));
    let orders: Vec<_> = scenario.runs[0].gradings.iter().map(|it| it.x_is_treatment).collect();
    assert!(orders[0] != orders[1] && summary.notes[0].contains("could go either way"));
}

#[tokio::test]
async fn one_lucky_repeat_of_three_is_no_pass() {
    let asked = AtomicUsize::new(0);
    let judge = FakeLab::new(move |trial| match asked.fetch_add(1, Ordering::Relaxed) {
        0 => says(&grading(trial, fair)),
        _ => says("?"),
    });
    let folder = Folder::with(&[]);
    let (summary, _) = run(
        &folder.design(3, 1).unwrap(),
        &agent(says(GOOD), says(POOR)),
        &judge,
        folder.subject(),
    )
    .await;
    assert_eq!((summary.scenarios[0].lost_runs, summary.gate.pass), (2, false));
}

#[test]
fn a_quote_may_differ_in_form_but_not_in_words() {
    let output = "- **Don’t boil** it:\n  use 80 °C, then wait two minutes. 水温は八十度。";
    for quote in ["\"don't boil it: use 80 °C\"", "Don’t boil … wait two minutes.", "八十度"]
    {
        assert!(is_quoted(quote, output), "{quote}");
    }
    for quote in ["", " - ", "use 90 °C", "wait two minutes … Don’t boil", "d…o…t"] {
        assert!(!is_quoted(quote, output), "{quote}");
    }
}

#[test]
fn a_quote_is_whole_words_and_whole_numbers() {
    let output = "It is unsafe. Steep 2.5 grams for 15 minutes, then rest 5 minutes at 80°C.";
    for quote in ["5 minutes", "2.5 grams", "at 80", "It is unsafe"] {
        assert!(is_quoted(quote, output), "{quote}");
    }
    for quote in ["safe", "e", "5 grams", "Steep 2", "for 1", "Steep 2.5 … 5 minutes, then"] {
        assert!(!is_quoted(quote, output), "{quote}");
    }
}
