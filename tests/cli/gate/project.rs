//! `skillmark.json`.

use serde_json::json;

use super::{PIPE, repository};
use crate::support::{column, failures, finding, named};

const FILE: &str = "skillmark.json";

#[test]
fn a_setting_changes_what_a_finding_counts_as() {
    let home = repository();
    home.append("skills/brew/SKILL.md", PIPE);
    home.replace("skills/pour/SKILL.md", "Use when asked how", "How");
    let rules = json!({"injection-scan": "Warn", "description-has-trigger": "fail", "evals-present": "off"});
    home.write_json(FILE, json!({ "rules": rules }));
    let report = home.run_in("skills", &["doctor", ".", "--json"]).exits(1).json();
    assert_eq!(column(&report["skills"], "level"), ["skill", "none"]);
    assert_eq!(finding(named(&report, "brew"), "injection-scan")["severity"], "warn");
    assert!(!failures(named(&report, "brew")).contains(&"evals-present"));
    assert_eq!(report["project"], "~/skillmark.json");
}

#[test]
fn unusable_frontmatter_cannot_be_excused() {
    let home = repository();
    home.write("skills/brew/SKILL.md", PIPE);
    home.write_json(FILE, json!({"rules": {"frontmatter-valid": "off"}}));
    home.run(&["doctor", "skills"]).exits(1);
}

#[test]
fn every_audit_check_can_be_set_in_a_project_that_is_named() {
    let home = repository();
    home.replace(
        "skills/brew/SKILL.md",
        "---\nAsk",
        &format!("allowed-tools: Read\n---\n{PIPE}Ask"),
    );
    let audit = ["audit", "skills/brew", "--fail-on", "fail", "--project", "."];
    let checks = || {
        let groups = home.json(&audit)["skills"][0]["groups"].take();
        let ids = groups.as_array().unwrap().iter().flat_map(|it| column(&it["checks"], "id"));
        ids.map(|id| (id.to_owned(), json!("off"))).collect::<serde_json::Map<_, _>>()
    };
    home.write_json(FILE, json!({ "rules": checks() }));
    assert!(checks().is_empty());
    home.write_json(FILE, json!({"rules": {"C6": "fail"}}));
    home.run(&audit).exits(1);
    home.run(&audit[..4]).success();
}

#[test]
fn the_innermost_folder_sets_the_target_and_the_flag_is_a_floor() {
    let home = repository();
    home.write("drafts/idea/SKILL.md", "An idea.");
    let levels =
        json!({".": "tested", "./skills/pour/": "skill", "drafts": "none", "typo": "skill"});
    home.write_json(FILE, json!({ "levels": levels }));
    let report = home.json(&["doctor", "."]);
    assert_eq!(column(&report["skills"], "target"), ["none", "tested", "skill"]);
    let run = home.run(&["doctor", "."]).exits(1).prints("1 does not hold its target level.");
    run.complains("“typo”, which is not a folder");
    home.run(&["doctor", "drafts"]).success();
    home.run(&["doctor", "drafts", "--level", "skill"]).exits(1);
}

#[test]
fn a_mistake_is_an_error_with_its_line() {
    let home = repository();
    let mistakes = [
        (r#""rule": {}"#, "unknown field `rule`"),
        (r#""rules": {"body-sise": "off""#, "“body-sise” is no rule"),
        (r#""rules": {"body-size": "error""#, "not off, info, warn or fail"),
        (r#""rules": {"body-size": false"#, "a word in quotes"),
        (r#""rules": {"C1": "fail""#, "only states facts"),
        (r#""rules": {"A1": "off", "A1": "fail""#, "set twice"),
        (r#""levels": {"skills": "gold""#, "“gold” is not"),
        (r#""levels": {"../skills": "skill""#, "leads out"),
        (r#""signers": ["/etc/keys"]"#, "leads out"),
        (r#""format": 2,"#, "newer Skillmark"),
        ("<<<<<<< ours", "key must be a string"),
    ];
    for (line, cause) in mistakes {
        home.write(FILE, format!("\u{FEFF}{{\r\n\r\n{line}\r\n}}}}\r\n"));
        home.run(&["doctor", "skills"]).exits(2).complains(cause).complains("at line 3");
    }
}
