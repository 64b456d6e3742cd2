use std::fs;
use std::sync::Arc;

use serde_json::{Value, json};

use super::*;
use crate::kinds::behaviour::HoldoutKind;
use crate::kinds::behaviour::tests::{CASES, Folder, MAIN, grade, grading};
use crate::kinds::paired::fake::{FakeLab, fails, says};
use crate::{FailureCause, Observation, Trial};

const FRESH: &str = "A friend has a flat green leaf and no thermometer.";

/// The agent answers with the last `old=N new=N` of its skill: the quality of its work on the
/// written scenario and on any other. Without one that is 5.
#[derive(Clone)]
struct Script {
    diagnosis: Value,
    /// One for each round, and the last for any later one.
    fixes: Vec<Value>,
    diff_judge: Value,
    eval_fix: Value,
    eval_judge: Value,
    holdout: Value,
}

fn adding(text: &str) -> Value {
    json!({ "rationale": "More method.", "edits": [{ "path": "SKILL.md", "find": "", "replace": text }] })
}

fn script(fixes: &[Value]) -> Script {
    let yes = json!({ "genuine": true, "rationale": "Sound." });
    let reworded = json!({ "id": "scenario-1", "scenario": "Serve a rolled leaf.", "mustInclude": ["Names the leaf", "Gives a time"] });
    Script {
        diagnosis: json!({ "fault": "skill", "rationale": "Thin." }),
        fixes: fixes.to_vec(),
        diff_judge: yes.clone(),
        eval_fix: json!({ "scenarios": [reworded] }),
        eval_judge: yes,
        holdout: json!({ "scenario": FRESH, "mustInclude": ["Check one", "Check two", "Check three"] }),
    }
}

fn is_asked(trial: &Trial, prompt: Prompt) -> bool {
    trial.prompt.starts_with(&prompt.text[..30])
}

fn lab(script: Script) -> Arc<FakeLab> {
    FakeLab::new(move |trial| answer(&script, trial))
}

fn answer(script: &Script, trial: &Trial) -> Observation {
    let asked = |prompt| is_asked(trial, prompt);
    if trial.target().is_some() {
        let key = if trial.prompt.contains("unlabelled") { "old=" } else { "new=" };
        return says(trial.prompt.rsplit_once(key).map_or("5", |(_, rest)| &rest[..1]));
    }
    let round = usize::from(trial.prompt.contains("\"why\"") || trial.prompt.contains("old=7"));
    says(&match () {
        _ if asked(diagnosis::PROMPT) => script.diagnosis.to_string(),
        _ if asked(fix::PROMPT) => script.fixes[round.min(script.fixes.len() - 1)].to_string(),
        _ if asked(judges::DIFF) => script.diff_judge.to_string(),
        _ if asked(cases::PROMPT) => script.eval_fix.to_string(),
        _ if asked(judges::EVAL) => script.eval_judge.to_string(),
        _ if asked(holdout::PROMPT) => script.holdout.to_string(),
        _ => grading(trial, |it| grade(&[it; 3], it.parse().unwrap())),
    })
}

async fn harden_with(folder: &Folder, lab: &Arc<FakeLab>, budget: &Budget) -> HardenLog {
    let (subject, runs) = (Arc::new(folder.subject()), tempfile::tempdir().unwrap());
    let hardener = Hardener {
        bench: Bench { agent: lab.clone(), judge: lab.clone(), subject: subject.clone() },
        provenance: Provenance::default(),
        runs: runs.path().to_owned(),
        workers: 1,
        budget,
        stop: &Stop::default(),
        now: &Timestamp::now,
        on_change: &|_| (),
    };
    let on_disk = || {
        ["SKILL.md", "evals/cases.yaml"].map(|it| fs::read(folder.skill().dir.join(it)).unwrap())
    };
    let before = on_disk();
    let log =
        hardener.run(Version::new(folder.skill(), subject, folder.design(1, 1).unwrap())).await;
    assert_eq!(on_disk(), before);
    assert_eq!(serde_json::from_value::<HardenLog>(json!(log)).unwrap(), log);
    assert!(lab.asked().len() as u32 <= most_effort(&folder.design(1, 1).unwrap()).1.calls);
    log
}

async fn harden(body: &str, script: Script) -> HardenLog {
    let folder = Folder::with(&[("SKILL.md", format!("{MAIN}{body}").as_bytes())]);
    harden_with(&folder, &lab(script), &Budget::default()).await
}

fn holdout(log: &HardenLog, round: usize) -> &HoldoutRun {
    let HardenHoldout::Ran(run) = &log.holdout[round] else { panic!("{:?}", log.holdout) };
    run
}

fn assert_gave_up_with_nothing(log: &HardenLog) {
    assert_eq!(
        (log.outcome, log.rounds, log.edits.len()),
        (Some(HardenOutcome::GaveUp), 3, 0),
        "{log:#?}"
    );
}

#[tokio::test]
async fn an_edit_that_gets_past_every_guard_survives() {
    let log = harden("", script(&[adding("old=9 new=9")])).await;
    assert_eq!((log.outcome, log.passed, log.rounds), (Some(HardenOutcome::Passed), true, 2));
    assert_eq!(log.edits[0].after, format!("{MAIN}old=9 new=9\n"));
    assert_eq!(
        (holdout(&log, 0).difference, log.recommendation.as_ref().unwrap().kind.as_str()),
        (Some(1.6), "passed")
    );
}

#[tokio::test]
async fn a_skill_that_passes_at_once_is_left_alone() {
    let log = harden("old=9", script(&[])).await;
    assert_eq!((log.passed, log.rounds, log.edits.len()), (true, 1, 0));
}

#[tokio::test]
async fn the_diff_judge_stops_an_edit_and_so_does_a_ruling_that_cannot_be_read() {
    for diff_judge in
        [json!({ "genuine": false, "rationale": "An echo." }), json!({ "genuine": "yes" })]
    {
        let log = harden("", Script { diff_judge, ..script(&[adding("old=9 new=9")]) }).await;
        assert_gave_up_with_nothing(&log);
        assert!(matches!(
            &log.holdout[..],
            [HardenHoldout::NotRun { round: 0, .. }, HardenHoldout::NotRun { round: 1, .. }]
        ));
    }
}

#[tokio::test]
async fn the_hold_out_stops_an_edit_that_only_fits_the_test_and_the_fixer_never_sees_it() {
    let lab = lab(script(&[adding("old=9 new=5")]));
    let log = harden_with(&Folder::with(&[]), &lab, &Budget::default()).await;
    assert_gave_up_with_nothing(&log);
    assert_eq!(holdout(&log, 0).outcome.kind, HoldoutKind::Regression);
    let asked = lab.asked();
    let told = |prompt, text| {
        asked
            .iter()
            .filter(|it| is_asked(it, prompt))
            .map(|it| it.prompt.contains(text))
            .collect::<Vec<_>>()
    };
    assert_eq!(
        (told(fix::PROMPT, FRESH), told(holdout::PROMPT, "old=9")),
        (vec![false; 2], vec![false; 2])
    );
}

#[tokio::test]
async fn the_earlier_version_stops_an_edit_that_makes_a_good_skill_worse() {
    let log = harden("old=5 new=9\n", script(&[adding("old=9 new=6")])).await;
    assert_gave_up_with_nothing(&log);
    assert_eq!(
        (holdout(&log, 0).outcome.lift, holdout(&log, 0).difference),
        (Some(0.4), Some(-1.2))
    );
}

#[tokio::test]
async fn a_hold_out_that_is_no_test_keeps_no_edit() {
    let checks = ["Check one", "Check two", "Check three"];
    for holdout in [
        json!({ "scenario": "serve an unlabelled leaf", "mustInclude": checks }),
        json!({ "scenario": FRESH, "mustInclude": ["Check one"] }),
        json!({ "scenario": "Brew it, and check two.", "mustInclude": checks }),
    ] {
        assert_gave_up_with_nothing(
            &harden("", Script { holdout, ..script(&[adding("old=9 new=9")]) }).await,
        );
    }
}

#[tokio::test]
async fn code_refuses_an_edit_of_anything_but_guidance() {
    let paths = [
        "evals/cases.yaml",
        "references/../evals/a.md",
        "../a.md",
        "scripts/a.md",
        "references/a.sh",
        "references/b/SKILL.md",
    ];
    let elsewhere = paths.map(|path| (path, ""));
    for (path, find) in
        elsewhere.into_iter().chain([("SKILL.md", "Brews tea."), ("SKILL.md", "not there")])
    {
        let mut fix = adding("old=9 new=9");
        fix["edits"]
            .as_array_mut()
            .unwrap()
            .push(json!({ "path": path, "find": find, "replace": "x" }));
        let log = harden("", script(&[fix])).await;
        assert_gave_up_with_nothing(&log);
        let fix = log.attempts[0].skill_fix.as_ref().unwrap();
        assert!(fix.invalid.is_some() && fix.judge.is_none(), "{path}");
    }
}

#[tokio::test]
async fn a_refused_round_neither_undoes_an_earlier_one_nor_blocks_a_later_pass() {
    let mut first = adding("old=6 new=9");
    first["edits"]
        .as_array_mut()
        .unwrap()
        .push(json!({ "path": "references/leaves.md", "replace": "old=7" }));
    let log = harden("", script(&[first, adding("old=9 new=1")])).await;
    assert_eq!(
        (log.outcome, log.edits.len(), log.edits[1].before.clone()),
        (Some(HardenOutcome::GaveUp), 2, None)
    );
    assert!(
        log.attempts[0].skill_fix.as_ref().unwrap().diff.contains("+++ b/references/leaves.md")
    );
    assert!(!log.edits[0].after.contains("new=1"));

    for refused in [json!({ "edits": [] }), adding("old=9 new=5")] {
        assert!(harden("", script(&[refused, adding("old=9 new=9")])).await.passed);
    }
}

#[tokio::test]
async fn a_scenario_changes_only_if_the_eval_judge_agrees() {
    let biased =
        Script { diagnosis: json!({ "fault": "eval" }), ..script(&[adding("old=9 new=9")]) };
    let log = harden("new=9\n", biased.clone()).await;
    assert!(log.passed && log.holdout.is_empty() && log.has_reworded_scenarios());
    assert_eq!(log.edits[0].after, CASES.replace("an unlabelled", "a rolled"));

    let log = harden("new=9\n", Script { eval_judge: json!({ "genuine": false }), ..biased }).await;
    let paths: Vec<_> = log.edits.iter().map(|edit| edit.path.as_str()).collect();
    assert_eq!((paths, log.rounds), (vec!["SKILL.md"], 2));
    assert!(!log.has_reworded_scenarios());
}

#[tokio::test]
async fn a_capability_ends_the_loop_only_if_it_is_named() {
    let blaming = |surface| Script {
        diagnosis: json!({ "fault": "capability", "missingCapability": "A timer", "surface": surface }),
        ..script(&[adding("old=9 new=9")])
    };
    let log = harden("", blaming("a hook")).await;
    assert_eq!(
        (log.outcome, log.rounds, log.edits.len()),
        (Some(HardenOutcome::CapabilityOutOfReach), 1, 0)
    );
    assert_eq!(
        (log.missing_capability.unwrap().surface, log.recommendation.unwrap().kind),
        ("a hook".into(), "mixed".into())
    );
    assert!(harden("", blaming(" ")).await.passed);
}

#[tokio::test]
async fn errors_and_limits_stop_it_without_a_verdict() {
    let log = harden_with(
        &Folder::with(&[]),
        &FakeLab::new(|_| fails(FailureCause::Quota)),
        &Budget::default(),
    )
    .await;
    assert_eq!(
        (log.outcome, log.rounds, log.recommendation),
        (Some(HardenOutcome::Stopped), 0, None)
    );

    let lab = lab(script(&[adding("old=9 new=9")]));
    let log = harden_with(&Folder::with(&[]), &lab, &Budget::new(Some(3), None)).await;
    assert_eq!(
        (log.outcome, log.edits.len(), log.last_word()),
        (Some(HardenOutcome::Stopped), 1, None)
    );
}

#[tokio::test]
async fn a_model_that_changes_between_rounds_stops_it() {
    let usual = script(&[adding("old=9 new=9")]);
    let moving = FakeLab::new(move |trial| {
        let mut seen = answer(&usual, trial);
        seen.facts.model = Some(if trial.prompt.contains(FRESH) { "new" } else { "old" }.into());
        seen
    });
    let log = harden_with(&Folder::with(&[]), &moving, &Budget::default()).await;
    assert_eq!((log.outcome, log.edits.len()), (Some(HardenOutcome::Stopped), 0));
}
