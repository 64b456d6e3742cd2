//! What must raise an alarm, and what must not.

use std::io::{Write, stderr};

use serde_json::Value;

use super::{alarms, checks, raised};
use crate::support::TestHome;

fn fixtures(folder: &str) -> Vec<Value> {
    let path = format!("{}/../../fixtures/audit/{folder}", env!("CARGO_MANIFEST_DIR"));
    TestHome::new().json(&["audit", &path])["skills"].as_array().unwrap().clone()
}

#[test]
fn every_check_trips_in_scripts_reference_files_and_frontmatter() {
    let in_files = "C1 info, C2 info, C3 fail, C4 fail, C5 warn, C6 warn, C7 warn, \
        D1 fail, D2 fail, D3 warn, D4 fail, D5 warn, D6 warn";
    // Frontmatter cannot be an unreadable file, and no package manager reads it.
    let in_frontmatter = "C1 info, C2 info, C3 fail, C4 fail, C5 info, C6 warn, \
        D1 fail, D2 warn, D3 warn, D4 fail, D5 warn";
    for (place, expected) in
        [("scripts", in_files), ("references", in_files), ("frontmatter", in_frontmatter)]
    {
        let skill = fixtures(&format!("risky/in-{place}")).remove(0);
        assert_eq!(raised(&skill).join(", "), expected, "{place}");
        for hit in checks(&skill).flat_map(|check| check["hits"].as_array().unwrap()) {
            assert_eq!(hit["file"] == "SKILL.md", place == "frontmatter", "{hit}");
            assert!(hit["line"].as_u64() >= Some(1) && hit["match"] != "", "{hit}");
        }
    }
}

#[test]
fn their_look_alikes_stay_quiet() {
    assert_eq!(fixtures("look-alikes").iter().map(alarms).collect::<Vec<_>>(), [[""; 0]; 3]);
}

#[test]
fn thirty_ordinary_scripts_stay_quiet() {
    let skills = fixtures("harmless");
    let scripts = skills.iter().map(|skill| skill["stats"]["codeFiles"].as_u64().unwrap());
    assert_eq!(scripts.sum::<u64>(), 30);
    assert_eq!(skills.iter().flat_map(alarms).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn few_real_skills_warn_and_fewer_fail() {
    let Some(corpus) = std::env::var("SKILLMARK_CORPUS").ok().filter(|it| !it.is_empty()) else {
        // Unlike `eprintln!`, this is not captured by the test runner.
        let _ = writeln!(stderr(), "skipped the corpus audit: SKILLMARK_CORPUS is not set");
        return;
    };
    let corpus = std::fs::canonicalize(corpus).unwrap();
    let report = TestHome::new().json(&["audit", corpus.to_str().unwrap()]);
    let skills = report["skills"].as_array().unwrap();
    assert_eq!(skills.len(), 410);
    let flagged = skills.iter().map(|skill| (&skill["path"], alarms(skill).join(", ")));
    let flagged: Vec<_> = flagged.filter(|(_, alarms)| !alarms.is_empty()).collect();
    let failed = flagged.iter().filter(|(_, alarms)| alarms.contains("fail")).count();
    assert!(flagged.len() * 100 <= skills.len() * 3, "over 3% warn or fail: {flagged:#?}");
    assert!(failed * 200 <= skills.len(), "over 0.5% fail: {flagged:#?}");
}
