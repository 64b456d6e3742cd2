use std::path::Path;

use skillmark_skill::Skill;

use super::*;
use crate::cases::{EVALS_JSON, TRIGGERS_JSON};

const YAML: &str = "evals/cases.yaml";

fn editor(files: &[(&str, &str)]) -> CaseEditor {
    let mut skill = Skill::load(Path::new("/nowhere/tea"));
    files.iter().for_each(|(path, text)| skill.assume_file(path, text.as_bytes().to_vec()));
    CaseEditor::new(skill)
}

fn text<'a>(editor: &'a CaseEditor, file: &str) -> &'a str {
    editor.skill().read_text(file).unwrap().unwrap()
}

fn task(prompt: &str, expectations: &[&str]) -> TaskDraft {
    let expectations = expectations.iter().map(|it| ExpectationDraft::parse(it)).collect();
    TaskDraft { prompt: prompt.into(), expectations, ..TaskDraft::default() }
}

fn query(query: &str, should_trigger: bool) -> TriggerDraft {
    TriggerDraft { query: query.into(), should_trigger }
}

fn change_first(editor: &mut CaseEditor, edit: impl FnOnce(&mut TaskDraft)) -> Result {
    let (first, mut draft) = (editor.cases().tasks[0].clone(), editor.task_drafts().remove(0));
    edit(&mut draft);
    editor.change_task(&first, &draft).map(drop)
}

#[test]
fn a_new_task_is_written_like_the_last_and_removing_it_restores_the_file() {
    let dialects = [
        (
            EVALS_JSON,
            r#"[{"query": "a", "assertions": ["x"], "n": 1.50}]"#,
            r#", {"query": "Brew: hot", "assertions": ["contains:2"]}]"#,
        ),
        (
            EVALS_JSON,
            "{\n\t\"cases\": [\n\t\t{\n\t\t\t\"id\": \"t09\", \"prompt\": \"a\", \"rubric\": \"x\"\n\t\t}\n\t]\n}",
            "},\n\t\t{\n\t\t\t\"id\": \"t10\",\n\t\t\t\"prompt\": \"Brew: hot\",\n\t\t\t\"rubric\": [\n",
        ),
        (
            EVALS_JSON,
            r#"[{"id": "one", "prompt": "a", "assertions": [{"id": "x", "check": "x"}]}]"#,
            r#"{"id": "brew-hot", "prompt": "Brew: hot", "assertions": [{"id": "contains-2", "check": "contains:2", "type": "contains", "value": "2"}]}"#,
        ),
        (
            YAML,
            "capability:\n- scenario: >\n    a\n  must_include:\n  - x # why\n\n# the end\nn: 1\n",
            "# why\n- scenario: \"Brew: hot\"\n  must_include:\n  - contains:2\n\n# the end",
        ),
        (
            YAML,
            "capability:\n  - must_include: [x]\n    scenario: |\n      - a\n\n  - scenario: b\n    must_include: [y]\n    n:\n",
            "n:\n\n  - scenario: \"Brew: hot\"\n    must_include:\n      - contains:2\n",
        ),
        (
            YAML,
            "capability: [] # none yet\nshould_trigger: [a]",
            "capability: # none yet\n  - scenario: \"Brew: hot\"\n    must_include:\n      - contains:2\nshould",
        ),
    ];
    for (file, before, added) in dialects {
        let mut editor = editor(&[(file, before)]);
        let new = editor.add_task(&task("Brew: hot", &["contains:2"])).expect(before);
        assert!(text(&editor, file).contains(added), "{}", text(&editor, file));
        editor.remove_task(&new).unwrap();
        assert_eq!(text(&editor, file), before);
    }
}

#[test]
fn any_text_reads_back_from_either_format() {
    let pieces = [
        "a", "yes", "1.10", ": ", " #", "\n", "\n\n ", "\"", "'", "\\", "- ", "茶", "\u{85}",
        "\u{0}", "\t", "{", "*", "---",
    ];
    let mut random = fastrand::Rng::with_seed(4);
    for _ in 0..300 {
        let words: String =
            (0..random.usize(1..5)).map(|_| pieces[random.usize(..pieces.len())]).collect();
        let words = format!("{}{words}z", ["", "a"][random.usize(..2)]);
        for (file, before) in [
            (YAML, "capability:\n  - scenario: a # c\n    must_include: [x]\n      # d\n"),
            (EVALS_JSON, "[{\"prompt\": \"a\"}]"),
        ] {
            let mut editor = editor(&[(file, before)]);
            let added =
                editor.add_task(&task(&words, &[&format!("contains:{words}")])).expect(&words);
            change_first(&mut editor, |draft| draft.prompt = words.clone()).expect(&words);
            assert_eq!([&added.prompt, &editor.cases().tasks[0].prompt], [words.trim(); 2]);
            assert!(
                file != YAML || ["# c", "# d"].iter().all(|it| text(&editor, file).contains(it))
            );
        }
    }
}

#[test]
fn an_edit_keeps_the_other_fields_of_an_entry_and_of_its_expectations() {
    let before = r#"[{"input": "a", "context": "c", "files": [{"path": "f", "mode": 1}, "g"], "judge": [
        {"id": "k", "text": "old", "weight": 2}, {"type": "tool_order", "before": "Read"},
        {"type": "contains", "values": ["p"]}, {"description": "d", "type": "absence"}, "gone"]}]"#;
    let mut editor = editor(&[(EVALS_JSON, before)]);
    change_first(&mut editor, |draft| {
        assert_eq!(
            (draft.prompt.as_str(), draft.expectations[1].kind),
            ("a", ExpectationKind::Other)
        );
        (draft.prompt, draft.files) = ("b".into(), vec!["f".into()]);
        draft.expectations.pop();
        (draft.expectations[0].text, draft.expectations[2].text) = ("new".into(), "q".into());
        draft.expectations[3].kind = ExpectationKind::Regex;
    })
    .unwrap();
    let after = r#"[{"input": "b", "context": "c", "files": [{"path": "f", "mode": 1}], "judge": [
        {"id": "k", "text": "new", "weight": 2}, {"type": "tool_order", "before": "Read"},
        {"type": "contains", "values": ["q"]}, {"description": "d", "type": "regex", "pattern": "d"}]}]"#;
    assert_eq!(text(&editor, EVALS_JSON), after);
}

#[test]
fn a_single_expectation_becomes_a_list_only_when_it_must() {
    let mut editor = editor(&[(YAML, "capability:\n  - scenario: a\n    must_include: x # why\n")]);
    change_first(&mut editor, |draft| draft.expectations[0].text = "ya".into()).unwrap();
    assert!(text(&editor, YAML).ends_with("must_include: ya # why\n"));
    change_first(&mut editor, |draft| draft.expectations.push(ExpectationDraft::parse("za")))
        .unwrap();
    assert!(text(&editor, YAML).ends_with("must_include: # why\n      - ya\n      - za\n"));
}

#[test]
fn an_edit_that_an_alias_would_spread_is_refused() {
    let before =
        "capability:\n- scenario: a\n  must_include: &m [x]\n- scenario: b\n  must_include: *m\n";
    let mut editor = editor(&[(YAML, before)]);
    let refusal = change_first(&mut editor, |draft| draft.expectations[0].text = "y".into());
    assert_eq!((refusal.unwrap_err().line, text(&editor, YAML)), (3, before));
}

#[test]
fn a_skill_with_one_task_to_a_file_gets_another_file() {
    let model = r#"{"skills": ["tea"], "query": "a", "expected_behavior": ["x"]}"#;
    let mut editor = editor(&[("evaluations/brew.json", model)]);
    let added = editor.add_task(&task("Brew!", &["y"])).unwrap();
    assert_eq!((added.file.as_str(), added.id.as_str()), ("evaluations/brew-2.json", "brew-2"));
    assert!(text(&editor, &added.file).contains("\"skills\""));
    editor.remove_task(&added).unwrap();
    assert_eq!(editor.into_edits()[&added.file], None);
}

#[test]
fn a_miss_keeps_its_eval_when_another_task_is_removed() {
    let tasks = r#"[{"prompt": "a"}, {"prompt": "b"}, {"prompt": "c"}]"#;
    let mut editor =
        editor(&[(EVALS_JSON, tasks), ("MISSES.md", "## m1 · 2031-01-01 · fixed\n- Eval: 3\n")]);
    editor.remove_task(&editor.cases().tasks[0].clone()).unwrap();
    assert_eq!(text(&editor, EVALS_JSON), r#"[{"prompt": "b"}, {"prompt": "c", "id": "3"}]"#);
}

#[test]
fn a_query_is_added_turned_round_and_removed_in_each_dialect() {
    let dialects = [
        (
            TRIGGERS_JSON,
            "[\n  {\"should_trigger\": \"True\", \"query\": \"a\"}\n]",
            ",\n  {\"should_trigger\": false, \"query\": \"be\"}\n",
        ),
        (TRIGGERS_JSON, r#"{"positive": ["a"], "negative": []}"#, r#""negative": ["be"]"#),
        (
            EVALS_JSON,
            r#"{"x_cases": [{"id": "u1", "expect": "use", "prompt": "a"}]}"#,
            r#"{"id": "u2", "expect": "no-use", "prompt": "be"}"#,
        ),
        (
            YAML,
            "# ours\nshould_trigger:\n  - prompt: a\n    why: w\nshould_not_trigger: []\n",
            "should_not_trigger:\n  - prompt: be\n",
        ),
    ];
    for (file, before, added) in dialects {
        let mut editor = editor(&[(file, before)]);
        assert_eq!(editor.add_trigger(&query("be", false)).unwrap(), file);
        assert!(text(&editor, file).contains(added), "{}", text(&editor, file));
        editor.change_trigger(&editor.cases().triggers[1].clone(), &query("ce", true)).unwrap();
        let turned = editor.cases().triggers[1].clone();
        assert_eq!((turned.query.as_str(), turned.should_trigger), ("ce", true));
        editor.remove_trigger(&turned).unwrap();
        assert_eq!(text(&editor, file), before);
    }
}

#[test]
fn an_entry_of_both_kinds_loses_only_the_one_that_is_removed() {
    let both = [(EVALS_JSON, r#"[{"prompt": "a", "should_trigger": true, "assertions": ["x"]}]"#)];
    let (mut no_task, mut no_query) = (editor(&both), editor(&both));
    no_task.remove_task(&no_task.cases().tasks[0].clone()).unwrap();
    no_query.remove_trigger(&no_query.cases().triggers[0].clone()).unwrap();
    assert_eq!(text(&no_task, EVALS_JSON), r#"[{"prompt": "a", "should_trigger": true}]"#);
    assert_eq!(text(&no_query, EVALS_JSON), r#"[{"prompt": "a", "assertions": ["x"]}]"#);
}

#[test]
fn a_check_names_each_fault_beside_its_field() {
    let editor = editor(&[(EVALS_JSON, r#"[{"prompt": "Brew it.", "expectations": ["x"]}]"#)]);
    let faulty = ["regex:(", "contains:", "TODO", "file_exists:../x", "y", "y"];
    let check = editor.check_task(&task("REPLACE: me", &faulty), None);
    let faults: Vec<_> = check.expectations.iter().map(Option::is_some).collect();
    assert_eq!(faults, [true, true, true, true, false, true]);
    assert!(check.prompt.unwrap().contains("placeholder"));
    let twin = task("brew  it", &["x"]);
    assert!(editor.check_task(&twin, None).whole.unwrap().contains("Task 1 says the same"));
    assert_eq!(editor.check_task(&twin, editor.cases().tasks.first()).first_problem(), None);
}
