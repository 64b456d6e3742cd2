//! Real skills, from the folder that `SKILLMARK_CORPUS` names.

use std::fs;

use serde_json::{Map, Value};

use crate::support::{TestHome, column, corpus, named};

#[test]
fn every_skill_is_listed_with_the_fields_that_yaml_gives() {
    let Some(corpus) = corpus("the corpus listing") else { return };
    let expected: Map<String, Value> =
        serde_json::from_slice(&fs::read(corpus.join("expected.json")).unwrap()).unwrap();
    let report = TestHome::new().json(&["list", corpus.to_str().unwrap()]);
    assert_eq!((column(&report["skills"], "path").len(), expected.len()), (410, 410));
    for (folder, fields) in expected {
        let skill = named(&report, corpus.join(&folder).to_str().unwrap());
        for field in ["name", "description"] {
            if let Some(text) = fields[field].as_str() {
                assert_eq!(skill[field], text.trim(), "{folder}");
            }
        }
    }
}

#[test]
fn doctor_agrees_with_list_and_every_finding_has_a_place_and_advice() {
    let Some(corpus) = corpus("the corpus scores") else { return };
    let home = TestHome::new();
    let [listed, scored] = ["list", "doctor"].map(|it| home.json(&[it, corpus.to_str().unwrap()]));
    assert_eq!(column(&scored["skills"], "level"), column(&listed["skills"], "level"));
    for skill in scored["skills"].as_array().unwrap() {
        for finding in skill["findings"].as_array().unwrap() {
            let has = |field: &str| finding[field].as_str().is_some_and(|text| !text.is_empty());
            assert!(has("file") && has("fix") && finding["line"].as_u64() >= Some(1), "{finding}");
        }
    }
}
