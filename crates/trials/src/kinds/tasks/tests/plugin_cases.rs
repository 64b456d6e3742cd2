use super::*;

/// A case that lies beside `skills/`. Its first grader watches the skill.
fn plugin_case(settings: &str, graders: &[&str]) -> Folder {
    let graders: String = graders.iter().map(|grader| format!("  - {{{grader}}}\n")).collect();
    let case = format!(
        "execution: {{prompt: Chart it.}}\n{settings}\ngraders:\n  - {{type: tool_used, tool: Skill, input_match: tides}}\n{graders}"
    );
    Folder::with(&[
        ("../../evals/chart/case.yaml", &case),
        ("../../evals/chart/data/port.txt", "Dover"),
    ])
}

fn on_codex(trial: &Trial) -> Observation {
    let start = match trial.skill {
        Some(_) => says("Low, low.").calling("command_execution", "cat SKILL.md", Some("tides")),
        None => says("Low, low."),
    };
    start
        .calling("command_execution", r#"{"command":"ls data"}"#, None)
        .calling("file_change", "{}", None)
        .writing("out/chart.svg", "<svg/>")
}

#[tokio::test]
async fn every_machine_grader_runs_on_another_host() {
    let table = [
        ("type: regex, pattern: low, flags: i, match: 'count:2'", 1),
        ("type: regex, pattern: low, flags: i, match: 'count:1'", 0),
        ("type: regex, pattern: high, match: not_contains", 1),
        ("type: regex, pattern: ls data, target: trace", 1),
        ("type: regex, pattern: chart, target: files", 1),
        ("type: regex, pattern: Dover, target: {source: file, path: data/port.txt}", 1),
        ("type: regex, pattern: x, match: not_contains, target: {source: file, path: gone}", 0),
        ("type: file_exists, path: '**/*.svg'", 1),
        ("type: file_exists, path: 'data/*'", 0),
        ("type: file_exists, path: '**/*.svg', exists: false", 0),
        ("type: tool_used, tool: Bash, input_match: ls", 1),
        ("type: tool_used, tool: Bash, input_match: rm, max: 0", 1),
        ("type: tool_used, tool: Write, min: 2", 0),
        ("type: tool_order, before: Skill, after: {tool: Bash, input_match: ls}", 1),
        ("type: tool_order, before: Write, after: Bash", 0),
    ];
    let folder = plugin_case("context: {add_dirs: [data]}", &table.map(|(grader, _)| grader));
    let summary = folder.measure(HostId::Codex, 1, on_codex).await;
    assert_eq!(passes_with_skill(&summary)[1..], table.map(|(_, passes)| passes));
}

#[tokio::test]
async fn a_grader_of_one_arm_decides_nothing_and_weights_give_a_score() {
    let graders =
        ["type: regex, pattern: Low, weight: 3", "type: regex, pattern: x, arm: with-only"];
    let summary = plugin_case("", &graders).measure(HostId::Codex, 1, on_codex).await;
    let case = &summary.paired.per_case[0];
    assert_eq!((case.contrast.with_skill.passes, case.contrast.margin), (1, Some(0.0)));
    assert_eq!(passes_with_skill(&summary), [1, 1, 0]);
    assert_eq!(case.expectations[0].contrast.without_skill, PassRate::default());

    let graders = [graders[0], "type: tool_used, tool: Skill, arm: both"];
    let summary = plugin_case("", &graders).measure(HostId::Codex, 1, on_codex).await;
    assert_eq!(
        (summary.scores[0].with_skill, summary.scores[0].without_skill),
        (Some(1.0), Some(0.75))
    );
}

#[test]
fn what_cannot_run_is_named() {
    let plain = "type: regex, pattern: Low";
    for (settings, grader, named) in [
        ("context: {scaffold_script: seed.sh}", plain, "scaffold script"),
        ("context: {history_file: past.jsonl}", plain, "history_file"),
        ("context: {add_dirs: [../..]}", plain, "../.."),
        ("context: {add_dirs: [gone]}", plain, "gone"),
        ("", "type: baseline, baseline_file: old.jsonl", "baseline"),
        ("", "type: regex, pattern: a, target: mock_calls", "mock_calls"),
        ("", "type: regex, pattern: a, weight: 0", "weight"),
        ("", "type: tool_used, tool: Read, max: 0", "no tool like Read"),
    ] {
        let reason = plugin_case(settings, &[grader]).design(HostId::Codex, 1).unwrap_err();
        assert!(reason.contains("Case chart is not run") && reason.contains(named), "{reason}");
    }
}

#[test]
fn changed_data_of_a_plugins_case_stops_the_reuse_of_a_baseline() {
    let folder = plugin_case("context: {add_dirs: [data]}", &["type: regex, pattern: Low"]);
    let setup = || folder.design(HostId::Codex, 1).unwrap().setup();
    let before = setup();
    fs::write(folder.0.path().join("evals/chart/data/port.txt"), "Calais").unwrap();
    assert_ne!(setup(), before);
}
