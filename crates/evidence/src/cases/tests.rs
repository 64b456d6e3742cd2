use std::fs;

use tempfile::TempDir;

use super::*;

/// A plugin with the skill `skills/tea`, and `files` written relative to that skill.
fn plugin(files: &[(&str, &[u8])]) -> (TempDir, Skill) {
    let root = TempDir::new().unwrap();
    let dir = root.path().join("skills/tea");
    for (path, bytes) in [("SKILL.md", &b"---\nname: tea\n---\n"[..])].iter().chain(files) {
        fs::create_dir_all(dir.join(path).parent().unwrap()).unwrap();
        fs::write(dir.join(path), bytes).unwrap();
    }
    (root, Skill::load(&dir))
}

fn read(files: &[(&str, &str)]) -> Cases {
    let files: Vec<_> = files.iter().map(|(path, text)| (*path, text.as_bytes())).collect();
    let (_root, skill) = plugin(&files);
    Cases::read(&skill)
}

fn queries(cases: &Cases) -> Vec<(&str, bool)> {
    cases.usable_triggers().map(|query| (query.query.as_str(), query.should_trigger)).collect()
}

fn ids(cases: &Cases) -> Vec<&str> {
    cases.tasks.iter().map(|task| task.id.as_str()).collect()
}

#[test]
fn every_dialect_gives_one_definition() {
    let dialects: &[&[(&str, &str)]] = &[
        &[("evals/evals.json", r#"{"evals": [{"prompt": "Brew", "expectations": ["Time: 2"]}]}"#)],
        &[("evals/evals.json", r#"[{"prompt": "Brew\r\n", "assertions": ["Time:  2"]}]"#)],
        &[("evals/evals.json", r#"[{"prompt": "Brew", "expected_behavior": "Time: 2"}]"#)],
        &[("evals/evals.json", r#"[{"prompt": "Brew", "expected_output": "Time: 2"}]"#)],
        &[("evals/evals.json", r#"{"output_cases": [{"setup": "Brew", "rubric": ["Time: 2"]}]}"#)],
        &[(
            "evals/evals.json",
            r#"[{"prompt": "Brew", "assertions": [{"type": "contains", "description": "Time: 2"}]}]"#,
        )],
        &[("evals/scenarios/a.json", r#"{"prompt": "Brew", "judge": [{"check": "Time: 2"}]}"#)],
        &[("evaluations/a.json", r#"{"query": "Brew", "success_criteria": ["Time: 2"]}"#)],
        &[("evals/cases.yaml", "capability:\n- scenario: Brew\n  must_include:\n  - Time: 2\n")],
        &[
            ("evals/a/prompt.md", "Brew\n"),
            ("evals/a/graders/g.md", "---\ntype: llm\n---\nTime: 2"),
        ],
    ];
    for files in dialects {
        let definitions: Vec<_> = read(files).usable_tasks().map(TaskCase::definition).collect();
        assert_eq!(definitions, [["Brew", "judged:Time: 2"]], "{files:?}");
    }
}

#[test]
fn mechanical_checks_are_told_from_judged_ones() {
    let cases = read(&[(
        "evals/evals.json",
        r#"[{"prompt": "Brew", "assertions": ["contains: 80", "regex:(?i)^tea", "file_exists:a.md",
            {"type": "contains", "values": ["a", "b"]}, {"name": "n", "pattern": "c+"},
            {"type": "max_words", "value": 9}]}]"#,
    )]);
    let expected = [
        "contains: 80",
        "regex:/^tea/im",
        "file_exists:a.md",
        "contains:a",
        "contains:b",
        "regex:/c+/",
        "foreign:max_words value: 9",
    ];
    assert_eq!(cases.tasks[0].definition()[1..], expected);
}

#[test]
fn every_trigger_shape_gives_the_same_queries() {
    let list = r#"[{"query": "a", "should_trigger": "True"}, {"query": "b", "should_trigger": 0}]"#;
    let shapes = [
        ("evals/triggers.json", r#"[{"query": "a", "should_trigger": true}, {"query": "b"}, {}]"#),
        ("evals/train_queries.json", list),
        ("trigger-eval.json", list),
        ("evals/trigger-evals.json", &format!(r#"{{"eval_queries": {list}}}"#)),
        ("tests/trigger-cases.json", r#"{"should_trigger": ["a"], "should_not_trigger": ["b"]}"#),
        ("evals/cases.yaml", "should_trigger: [{prompt: a}]\nshould_not_trigger: [{prompt: b}]"),
        (
            "evals/evals.json",
            r#"{"x_cases": [{"prompt": "a", "expect": "use"}, {"prompt": "b", "expect": "no-use"}]}"#,
        ),
    ];
    for shape in shapes {
        let cases = read(&[shape]);
        assert_eq!(queries(&cases), [("a", true), ("b", false)], "{shape:?}");
        assert_eq!((cases.tasks.len(), cases.broken.len()), (0, 0), "{shape:?}");
    }
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let text =
        "\u{FEFF}[\r\n{\"id\": 7, \"prompt\": \"茶 \\\"[\\\\\"},\r\n\r\n{\"prompt\": \"b\"}]";
    let utf16: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), &utf16] {
        let cases = Cases::read(&plugin(&[("evals/evals.json", bytes)]).1);
        let found: Vec<_> = cases.tasks.iter().map(|t| (&*t.id, &*t.prompt, t.line)).collect();
        assert_eq!(found, [("7", "茶 \"[\\", 2), ("2", "b", 4)]);
    }
}

#[test]
fn a_broken_file_is_located_and_spares_the_others() {
    let cases = read(&[
        ("evals/evals.json", "[\n{\"prompt\": \"a\"},\n]"),
        ("evals/triggers.json", "{}"),
        ("evals/cases.yaml", "should_trigger: [a]"),
        ("assets/triggers.json", "not ours"),
    ]);
    let broken: Vec<_> = cases.broken.iter().map(|broken| (&*broken.file, broken.line)).collect();
    assert_eq!(broken, [(EVALS_JSON, 3), (TRIGGERS_JSON, 1)]);
    assert_eq!(queries(&cases), [("a", true)]);
}

#[test]
fn placeholders_and_copies_do_not_count_and_ids_are_unique() {
    let cases = read(&[(
        "evals/evals.json",
        r#"[{"id": 1, "prompt": "Brew it."}, {"id": 1, "prompt": "brew  it"},
            {"id": "1-2", "prompt": "REPLACE: a request"}, {"prompt": "b", "assertions": ["TODO"]}]"#,
    )]);
    assert_eq!(ids(&cases), ["1", "1-3", "1-2", "4"]);
    assert_eq!(cases.usable_tasks().count(), 1);
}

#[test]
fn fixtures_stay_in_the_skill_and_are_never_cases() {
    let case = r#"{"prompt": "inner", "expectations": ["x"]}"#;
    let cases = read(&[
        (
            "evals/evals.json",
            r#"[{"prompt": "a", "files": ["./in.json", "../../../x", "/etc/x"]}]"#,
        ),
        ("evals/in.json", case),
        ("evals/files/evals.json", case),
        ("evals/results/latest.json", case),
        ("evals/results/run/prompt.md", "inner"),
        ("evals/search_queries.json", r#"{"queries": [{"query": "a search"}]}"#),
    ]);
    assert_eq!((ids(&cases), queries(&cases)), (vec!["1"], vec![]));
    assert_eq!(cases.tasks[0].files, ["evals/in.json"]);
    assert_eq!(cases.tasks[0].escaping_files, ["../../../x", "/etc/x"]);
}

#[test]
fn prompt_md_wins_over_case_yaml_and_graders_add_up() {
    let cases = read(&[
        (
            "evals/a/case.yaml",
            "name: old\ncontext: {add_dirs: [data]}\nexecution: {prompt: Old}\n\
             graders: [{type: regex, pattern: '8 ?0', flags: i}]",
        ),
        ("evals/a/prompt.md", "---\nname: new\n---\nNew\n"),
        ("evals/a/graders/fired.md", "---\ntype: tool_used\ntool: Skill\n---\n"),
        ("evals/a/graders/short.md", "---\ntype: regex\nmatch: not_contains\n---\nboil\n"),
        ("evals/a/data/prompt.md", "Data"),
    ]);
    assert_eq!((ids(&cases), queries(&cases)), (vec!["new"], vec![("New", true)]));
    let checks = ["regex:/8 ?0/i", "foreign:regex match: not_contains\nboil"];
    assert_eq!(cases.tasks[0].definition()[1..], checks);
    assert_eq!(cases.tasks[0].files, ["evals/a/data/prompt.md"]);
}

#[test]
fn a_plugins_case_belongs_to_the_skill_that_its_grader_names() {
    let case = |prompt: &str, call: &str| {
        format!(
            "execution: {{prompt: {prompt}}}\ngraders:\n- {{type: llm, criteria: Fine}}\n\
             - {{type: tool_used, tool: Skill, {call}}}"
        )
    };
    let cases = read(&[
        ("../../.claude-plugin/plugin.json", r#"{"experimental": {"evals": "./qa"}}"#),
        ("../../evals/a/case.yaml", &case("A", r"input_match: '\btea\b'")),
        ("../../evals/b/case.yaml", &case("B", "input_match: 'tea:tea-cups'")),
        ("../../evals/c/case.yaml", &case("Some tea", "min: 1")),
        ("../../qa/d/case.yaml", &case("D", "input_match: 'kit:tea', max: 0")),
    ]);
    assert_eq!(queries(&cases), [("A", true), ("D", false)]);
    assert_eq!(cases.tasks[0].file, "../../evals/a/case.yaml");
}

#[test]
fn a_repositorys_evals_count_only_for_the_skill_they_name() {
    for (name, expected) in [("tea", 1), ("coffee", 0)] {
        let evals = format!(r#"{{"skill_name": "{name}", "evals": [{{"prompt": "tea"}}]}}"#);
        let (root, skill) = plugin(&[
            ("../../evals/evals.json", evals.as_bytes()),
            ("../../evals/eval_queries.json", br#"[{"query": "a", "should_trigger": true}]"#),
        ]);
        let cases = Cases::read(&skill);
        assert_eq!((cases.tasks.len(), cases.triggers.len()), (expected, expected));
        assert_eq!(outside_sources(&skill.dir), [root.path().join("evals")]);
    }
}

#[test]
fn a_no_break_space_after_a_key_is_named() {
    let cases = read(&[("evals/cases.yaml", "should_trigger:\n- prompt:\u{A0}a\n- prompt: b\n")]);
    assert_eq!((queries(&cases), cases.broken[0].line), (vec![("b", true)], 2));
}
