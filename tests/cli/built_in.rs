//! The built-in catalog is held to the gates that it describes.

use std::fs;

use serde_json::Value;

use crate::support::{TestHome, column, files_under};

const CATALOG: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../catalog");

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

#[test]
fn every_skill_is_tested_without_a_warning_and_audits_clean() {
    let (home, skills) = (TestHome::new(), format!("{CATALOG}/skills/shared"));
    let folders: Vec<_> = fs::read_dir(&skills).unwrap().map(|it| it.unwrap().path()).collect();
    assert!(!folders.is_empty());
    for folder in folders.iter().map(|folder| folder.to_str().unwrap()) {
        let scored = home.run(&["doctor", folder, "--level", "tested", "--json"]).success().json();
        for finding in list(&scored["skills"][0]["findings"]) {
            let is_harmless = finding["severity"] == "info" || finding["level"] == "superskill";
            assert!(is_harmless, "{folder}: {finding}");
        }
        let audited = home.run(&["audit", folder, "--json"]).success().json();
        for group in list(&audited["skills"][0]["groups"]) {
            let statuses = column(&group["checks"], "status");
            assert!(statuses.iter().all(|it| ["pass", "info"].contains(it)), "{folder}: {group}");
        }
    }
}

#[test]
fn every_command_and_flag_that_it_teaches_exists() {
    let home = TestHome::new();
    let texts = files_under(CATALOG.as_ref(), "md").into_iter().map(fs::read_to_string);
    let text = texts.map(Result::unwrap).collect::<String>();
    let taught: Vec<_> =
        text.split("`skillmark ").skip(1).filter_map(|it| it.split('`').next()).collect();
    assert!(taught.len() > 10);
    for command in taught {
        let is_name = |word: &&str| word.chars().all(|it| it.is_ascii_lowercase());
        let words = command.split_whitespace();
        let asked: Vec<_> = words.clone().take(2).take_while(is_name).chain(["--help"]).collect();
        let help = home.run(&asked).success().stdout;
        for flag in words.filter(|word| word.starts_with("--")) {
            assert!(help.contains(flag), "skillmark {command}");
        }
    }
}
