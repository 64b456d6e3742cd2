//! Reading eval suites. Running them needs a model, so that is in `tests/agents`.

use std::fs;

use serde_json::Value;

use crate::support::{TestHome, corpus, files_under};

const SUITE: &str = "Feature: brew\n  Scenario: tea\n    Given a leaf\n    Then it steeps\n";

fn repository() -> TestHome {
    let home = TestHome::new();
    home.folder(".git");
    home.skill("brew");
    home.write("brew/eval.md", "---\nsubject: brew/SKILL.md\n---\n");
    home
}

fn shown(home: &TestHome, suite: impl AsRef<[u8]>) -> Value {
    home.write("brew/brew.feature", suite);
    home.json(&["show", "./brew"])["suites"][0].take()
}

#[test]
fn every_suite_of_the_corpus_gives_a_case_for_each_scenario_and_row() {
    let Some(corpus) = corpus("the corpus's suites") else { return };
    let (home, suites) = (repository(), files_under(&corpus, "feature"));
    assert!(!suites.is_empty());
    for file in suites {
        let text = fs::read_to_string(&file).unwrap();
        let count = |start| text.lines().filter(|line| line.trim().starts_with(start)).count();
        let suite = shown(&home, &text);
        assert_eq!(suite["problem"], Value::Null, "{}", file.display());
        let cases = count("Scenario:") + count("|") - count("Examples:");
        assert_eq!(suite["cases"], cases, "{}", file.display());
    }
}

#[test]
fn a_suite_reads_the_same_however_it_was_saved() {
    let home = repository();
    let utf16 = format!("\u{FEFF}{SUITE}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts = [
        format!("\u{FEFF}{SUITE}"),
        SUITE.replace('\n', "\r\n"),
        SUITE.replace('\n', "\r"),
        SUITE.replace(' ', "\u{A0}"),
        SUITE.replace('\n', "\n# why\n\n"),
        SUITE.trim_end().to_uppercase(),
    ];
    for saved in texts.map(String::into_bytes).into_iter().chain([utf16]) {
        assert_eq!(shown(&home, &saved)["cases"], 1, "{}", String::from_utf8_lossy(&saved));
    }
}

#[test]
fn a_skills_page_names_the_line_of_a_broken_suite() {
    let problem = shown(&repository(), format!("{SUITE}    \"\"\"\n"))["problem"].take();
    assert!(problem.as_str().unwrap().starts_with("brew/brew.feature:5: "), "{problem}");
}

#[test]
fn a_run_takes_a_node_and_no_skill() {
    let home = repository();
    home.run(&["eval", "suite"]).exits(2).complains("--node");
    home.run(&["eval", "suite", "--node", "brew", "brew"]).exits(2).complains("cannot be used");
    home.run(&["eval", "suite", "--node", "."]).exits(2).complains("no readable eval.md");
}
