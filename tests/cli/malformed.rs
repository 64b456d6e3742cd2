//! What each agent was observed to make of a malformed skill.

use crate::support::samples::{DESCRIPTION, skill_md};
use crate::support::{TestHome, location, named};

const AGENTS: [&str; 4] = ["claude-code", "codex", "gemini", "opencode"];

/// Makes one skill in a folder that all four agents reach. A cell is `yes`, `no`, or a word of the
/// caveat with which the agent loads it.
#[track_caller]
fn assert_row(folder: &str, make: impl Fn(&TestHome, &str), expected: [&str; 4]) {
    for (agent, cell) in AGENTS.into_iter().zip(expected) {
        let home = TestHome::new();
        let root = if agent == "claude-code" { ".claude" } else { ".agents" };
        make(&home, &format!("{root}/skills/{folder}"));
        let report = home.json(&["list"]);
        assert_eq!(report["skills"].as_array().unwrap().len(), 1, "{report:#}");
        let location = location(&report["skills"][0], agent);
        let state = if cell == "no" { "unloadable" } else { "active" };
        assert_eq!(location["state"], state, "{location:#}");
        match (cell, location["reason"].as_str()) {
            ("yes", None) | ("no", Some(_)) => {}
            (word, Some(caveat)) if word != "yes" && caveat.contains(word) => {}
            _ => panic!("expected {cell:?}: {location:#}"),
        }
    }
}

#[track_caller]
fn assert_text(text: &str, expected: [&str; 4]) {
    assert_row("brew", |home, folder| home.write(&format!("{folder}/SKILL.md"), text), expected);
}

fn edited(old: &str, new: &str) -> String {
    skill_md("brew").replace(old, new)
}

fn with(field: &str) -> String {
    edited("name:", &format!("{field}\nname:"))
}

#[test]
fn slips_that_every_agent_takes() {
    assert_text(&edited("Use when", "Tea. Use when:"), ["yes"; 4]);
    assert_text(&edited("\n", "\r\n"), ["yes"; 4]);
    assert_text(&edited("brew", "Brew"), ["yes"; 4]);
    assert_text(&edited("brew", "another-name"), ["yes"; 4]);
    assert_text(&edited("tea", "tea #1"), ["yes"; 4]);
    assert_text(&edited(DESCRIPTION, &"long ".repeat(240)), ["yes"; 4]);
}

#[test]
fn linked_folder() {
    let make = |home: &TestHome, folder: &str| {
        home.skill("source/brew");
        home.link(folder, "source/brew");
    };
    assert_row("brew", make, ["yes"; 4]);
}

#[test]
fn linked_file() {
    let make = |home: &TestHome, folder: &str| {
        home.write("source.md", skill_md("brew"));
        home.link(&format!("{folder}/SKILL.md"), "source.md");
    };
    assert_row("brew", make, ["yes", "no", "yes", "yes"]);
}

#[test]
fn byte_order_mark() {
    assert_text(&format!("\u{FEFF}{}", skill_md("brew")), ["yes", "no", "yes", "yes"]);
}

#[test]
fn no_name() {
    assert_text(&edited("name: brew\n", ""), ["yes", "yes", "no", "no"]);
}

#[test]
fn no_description_or_no_frontmatter() {
    for text in ["---\nname: brew\n---\nSteep.\n", "Steep.\n", &format!("\n{}", skill_md("brew"))] {
        assert_text(text, ["first line", "no", "no", "no"]);
    }
}

#[test]
fn broken_yaml() {
    let faults = [
        edited("Use when", "[Use when"),
        edited("Use when", "\"Use when"),
        edited("name:", "a stray line\nname:"),
        edited("description:", "a stray line\ndescription:"),
    ];
    for text in faults {
        assert_text(&text, ["first line", "no", "not valid YAML", "no"]);
    }
}

#[test]
fn lower_case_file_name() {
    let make = |home: &TestHome, at: &str| home.write(&format!("{at}/skill.md"), skill_md("brew"));
    assert_row("brew", make, ["no"; 4]);
}

#[test]
fn nested_in_a_group() {
    assert_row("group/brew", TestHome::skill, ["no", "yes", "no", "yes"]);
}

#[test]
fn name_over_64_characters() {
    assert_text(&edited("brew", &"n".repeat(64)), ["yes"; 4]);
    assert_text(&edited("brew", &"n".repeat(65)), ["yes", "no", "yes", "yes"]);
}

#[test]
fn hidden_from_claudes_model() {
    assert_text(&with("disable-model-invocation: true"), ["by name", "yes", "yes", "yes"]);
    assert_text(&with("paths: []"), ["yes"; 4]);
}

#[test]
fn hidden_from_claudes_model_until_a_path_matches() {
    assert_text(&with("paths: [\"*.tea\"]"), ["paths", "yes", "yes", "yes"]);
}

#[test]
fn hidden_from_codexs_model() {
    let make = |home: &TestHome, folder: &str| {
        home.skill(folder);
        let policy = "policy:\n  allow_implicit_invocation: false\n";
        home.write(&format!("{folder}/agents/openai.yaml"), policy);
    };
    assert_row("brew", make, ["yes", "by name", "yes", "yes"]);
}

#[test]
fn a_skill_that_loads_may_still_be_below_the_standard() {
    let home = TestHome::new();
    home.write(".claude/skills/brew/SKILL.md", edited("name: brew\n", ""));
    let report = home.json(&["list"]);
    assert_eq!(named(&report, "brew")["level"], "none");
    assert_eq!(location(named(&report, "brew"), "claude-code")["state"], "active");
}
