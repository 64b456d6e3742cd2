use serde_json::{Value, json};
use skillmark_evidence::contracts::Contracts;
use skillmark_messages::{Language, in_language};

use super::*;
use crate::kinds::paired::fake::{FakeLab, environment, fails, run, says, tides};
use crate::{FailureCause, Observation};

fn parse(tasks: Value, shared: Value) -> Result<Contracts, String> {
    let text = json!({ "skill": "tides", "tasks": tasks, "contracts": shared }).to_string();
    Contracts::parse("contracts.json", Ok(&text)).map_err(|broken| broken.message)
}

fn one_task(contracts: &[&Value]) -> Contracts {
    let files = json!({ "readings.csv": "1,40\n" });
    parse(json!([{ "prompt": "Chart it.", "files": files, "contracts": contracts }]), json!([]))
        .unwrap()
}

fn drawn() -> Value {
    json!({ "desc": "drawn", "type": "files_added_matching", "glob": "**/*.svg" })
}

fn guard() -> Value {
    json!({ "desc": "tidy", "type": "no_files_matching", "glob": "*.tmp" })
}

async fn measure(
    contracts: Contracts,
    agent: impl Fn(&Trial) -> Observation + Send + Sync + 'static,
) -> GainSummary {
    let judge = FakeLab::new(|_| panic!("no model judges a contract"));
    run(&Gain::design(contracts, HostId::Codex, 2), &FakeLab::new(agent), &judge, tides()).await.0
}

async fn problems(contracts: &Contracts, commands: Commands) -> String {
    validate(contracts, &environment(), commands).await.unwrap().problems.join("\n")
}

#[tokio::test]
async fn a_perfect_side_is_all_of_its_own_runs() {
    let tasks = json!([{ "prompt": "One" }, { "prompt": "Two", "contracts": [drawn()] }]);
    let agent = |trial: &Trial| match (&trial.skill, trial.prompt.as_str()) {
        (Some(_), _) => says("").loading_tides().writing("out/a.svg", ""),
        (None, _) => says(""),
    };
    let summary = measure(parse(tasks, json!([drawn(), guard()])).unwrap(), agent).await;
    let row = |it: &ContractSummary| {
        (it.contrast.with_skill.pass_rate, it.contrast.with_skill.runs, it.direction)
    };
    assert_eq!(row(&summary.contracts[0]), (Some(1.0), 4, Some(GainDirection::Up)));
    assert_eq!(row(&summary.contracts[1]), (Some(1.0), 2, Some(GainDirection::Level)));
}

#[tokio::test]
async fn a_contract_is_shown_in_the_readers_language_if_its_author_gave_that() {
    let mut contract = drawn();
    contract["descI18n"] = json!({ "zh-CN": "生成了图表" });
    let summary = measure(one_task(&[&contract]), |_| says("")).await;
    let labels = Language::ALL.map(|it| in_language(it, || summary.contracts[0].label()));
    assert_eq!(labels, ["drawn", "生成了图表", "drawn"]);
}

#[tokio::test]
async fn a_crash_is_not_a_broken_contract_nor_a_kept_guard() {
    let summary = measure(one_task(&[&drawn(), &guard()]), |_| fails(FailureCause::Other)).await;
    assert!(
        summary
            .contracts
            .iter()
            .all(|it| it.direction.is_none() && it.contrast.with_skill.runs == 0)
    );
}

#[cfg(unix)]
#[tokio::test]
async fn each_kind_of_contract_looks_at_the_workspace() {
    let table = [
        (json!({ "type": "command_succeeds", "cmd": "test -f b.png && touch late.svg" }), 2),
        (json!({ "type": "command_succeeds", "cmd": "exit 1" }), 0),
        (json!({ "type": "files_added_matching", "glob": "*.svg" }), 0),
        (json!({ "type": "files_added_matching", "glob": "*.csv" }), 0),
        (json!({ "type": "no_files_matching", "glob": "*.png" }), 0),
        (
            json!({ "type": "file_contains", "glob": "*.png", "regex": r"^\x89PNG", "encoding": "latin1" }),
            2,
        ),
        (json!({ "type": "file_contains", "glob": "*.png", "regex": r"^\x89PNG" }), 0),
        (json!({ "type": "file_contains", "glob": "*.png", "regex": "second" }), 0),
        (json!({ "type": "file_contains", "glob": "*.pdf", "regex": "." }), 0),
    ];
    let named = table.clone().map(|(mut contract, _)| {
        contract["desc"] = contract.to_string().into();
        contract
    });
    let agent = |_: &Trial| says("").writing("b.png", "second").writing("a.png", "\u{89}PNG");
    let summary = measure(one_task(&named.each_ref()), agent).await;
    let passes: Vec<_> = summary.contracts.iter().map(|it| it.contrast.with_skill.passes).collect();
    assert_eq!(passes, table.map(|(_, passes)| passes));
}

#[tokio::test]
async fn validation_rejects_what_doing_nothing_meets_but_allows_a_guard() {
    let met = json!({ "desc": "kept", "type": "file_contains", "glob": "*.csv", "regex": "40" });
    let added = json!({ "desc": "more", "type": "files_added_matching", "glob": "*.csv" });
    assert_eq!(problems(&one_task(&[&added, &guard()]), Commands::Skip).await, "");
    assert!(
        problems(&one_task(&[&drawn(), &met]), Commands::Skip)
            .await
            .contains("“kept”: The task's own files")
    );
    assert!(problems(&one_task(&[&guard()]), Commands::Skip).await.contains("only guards"));
}

#[cfg(unix)]
#[tokio::test]
async fn validation_runs_no_command_unasked() {
    let folder = tempfile::tempdir().unwrap();
    let trace = folder.path().join("ran");
    let cmd = format!("touch '{}'", trace.display());
    let contracts = one_task(&[&json!({ "desc": "runs", "type": "command_succeeds", "cmd": cmd })]);

    let skipped = validate(&contracts, &environment(), Commands::Skip).await.unwrap();
    assert_eq!(
        (skipped.problems.len(), skipped.commands_not_run, trace.exists()),
        (0, vec![cmd], false)
    );
    assert!(problems(&contracts, Commands::Run).await.contains("already meet it"));
}

#[tokio::test]
async fn bad_contracts_are_refused_with_their_cause() {
    let task = |extra: Value| {
        let mut task = json!({ "prompt": "Chart it.", "contracts": [drawn()] });
        task.as_object_mut().unwrap().extend(extra.as_object().unwrap().clone());
        json!([task])
    };
    let contract = |fields: Value| task(json!({ "contracts": [fields] }));
    for (tasks, cause) in [
        (json!([]), "no “tasks”"),
        (task(json!({ "contracts": [] })), "no “contracts”"),
        (task(json!({ "contracts": [drawn(), drawn()] })), "same desc"),
        (task(json!({ "files": ["a.csv"] })), "must map"),
        (task(json!({ "files": { "../a.csv": "" } })), "inside the workspace"),
        (task(json!({ "files": { "./.Claude/settings.json": "{}" } })), "agent's own settings"),
        (contract(json!({ "type": "no_files_matching", "glob": "*" })), "no “desc”"),
        (contract(json!({ "desc": "a", "type": "looks_good" })), "looks_good"),
        (
            contract(json!({ "desc": "a", "type": "files_added_matching", "glob": "[a" })),
            "valid glob",
        ),
        (
            contract(json!({ "desc": "a", "type": "file_contains", "glob": "a", "regex": "(" })),
            "valid pattern",
        ),
    ] {
        let message = match parse(tasks, Value::Null) {
            Ok(contracts) => problems(&contracts, Commands::Skip).await,
            Err(message) => message,
        };
        assert!(message.contains(cause), "{cause}: {message}");
    }
}
