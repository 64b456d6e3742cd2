//! Accepting a finding, for oneself or for a project.

use super::{PIPE, check};
use crate::support::{NOW, Run, TestHome, column};

const BREW: &str = "shop/skills/brew";
const LEDGER: &str = "shop/skillmark.json";

fn home_with_finding() -> (TestHome, String) {
    let home = TestHome::new();
    home.installer_skill(BREW);
    let key = check(&home.scorecard(BREW), "C6")["hits"][0]["key"].as_str().unwrap().to_owned();
    (home, key)
}

fn accept(home: &TestHome, key: &str, flags: &[&str]) -> Run {
    home.run(&[&["accept", BREW, key, "--reason", "Our own installer."], flags].concat())
}

fn gate(home: &TestHome, flags: &[&str]) -> Run {
    home.run(&[&["audit", BREW, "--fail-on", "warn"], flags].concat())
}

#[test]
fn an_acceptance_holds_until_the_text_changes() {
    let (home, key) = home_with_finding();
    gate(&home, &[]).exits(1).prints(&key);
    accept(&home, &key, &[]).success();
    gate(&home, &[]).success().prints("Reason: Our own installer.");
    assert_eq!(check(&home.scorecard(BREW), "C6")["hits"][0]["accepted"]["at"], NOW);

    let script = &format!("{BREW}/scripts/setup.sh");
    home.write(script, format!("set -e\n{PIPE}"));
    gate(&home, &[]).success();
    home.replace(script, "example.com", "example.org");
    gate(&home, &[]).exits(1);
    accept(&home, &key, &[]).exits(2).complains("A key changes with the text");
}

#[test]
fn an_acceptance_is_listed_until_it_is_withdrawn() {
    let (home, key) = home_with_finding();
    accept(&home, &key, &[]).success();
    assert_eq!(column(&home.json(&["accepted"])["findings"], "key"), [&key]);
    home.run(&["accepted"]).success().prints("brew  C6  scripts/setup.sh  curl");
    home.run(&["withdraw", &key]).success();
    gate(&home, &[]).exits(1);
    home.run(&["accepted"]).success().prints("No finding is accepted.");
    home.run(&["withdraw", &key]).exits(2).complains("No finding with the key");
}

#[test]
fn accepting_takes_a_reason() {
    let (home, key) = home_with_finding();
    home.run(&["accept", BREW, &key, "--reason", " "]).exits(2).complains("Give a reason");
    gate(&home, &[]).exits(1);
    home.write(LEDGER, format!(r#"{{"accepted": {{"{key}": {{}}}}}}"#));
    gate(&home, &["--project", "shop"]).exits(1).complains("gives no reason");
}

#[test]
fn a_projects_file_counts_on_another_machine_only_when_the_project_is_named() {
    let (home, key) = home_with_finding();
    accept(&home, &key, &["--project", "shop"]).success();
    gate(&home, &[]).success();

    let other = TestHome::new();
    other.copy(home.path("shop"), "shop");
    gate(&other, &[]).exits(1);
    gate(&other, &["--project", "shop"]).success();
    other.run(&["withdraw", &key, "--project", "shop"]).success();
    gate(&other, &["--project", "shop"]).exits(1);

    home.run(&["undo", "--yes"]).success();
    gate(&home, &[]).exits(1);
}

#[test]
fn a_skill_cannot_accept_its_own_findings() {
    let (home, key) = home_with_finding();
    accept(&home, &key, &["--project", BREW]).exits(1).complains("cannot hold acceptances");
    accept(&home, &key, &["--project", "shop"]).success();

    let other = TestHome::new();
    other.installer_skill(BREW);
    other.copy(home.path(LEDGER), &format!("{BREW}/skillmark.json"));
    gate(&other, &[]).exits(1);
    gate(&other, &["--project", BREW]).exits(1).complains("cannot hold acceptances");
}

#[test]
fn a_broken_project_file_accepts_nothing_and_is_not_overwritten() {
    let (home, key) = home_with_finding();
    home.write(LEDGER, "{\n<<<<<<< ours\n");
    gate(&home, &["--project", "shop"]).exits(2).complains("line 2");
    accept(&home, &key, &["--project", "shop"]).exits(2).complains("line 2");
    assert_eq!(home.read(LEDGER), "{\n<<<<<<< ours\n");
}

#[test]
fn accepting_keeps_the_other_fields_of_a_project_file() {
    let (home, key) = home_with_finding();
    let accepted = r#""accepted": {"0": {"reason": "Old", "ticket": 7}}"#;
    home.write(LEDGER, format!(r#"{{"rules": {{"A1": "off"}}, {accepted}}}"#));
    accept(&home, &key, &["--project", "shop"]).success();
    let ledger = home.read(LEDGER);
    assert!(
        ["\"A1\": \"off\"", "\"ticket\": 7", &key].iter().all(|it| ledger.contains(it)),
        "{ledger}"
    );
}

#[test]
fn a_finding_stays_on_the_card_only_until_it_is_accepted() {
    let (home, key) = home_with_finding();
    home.run(&["folder", "add", "shop"]).success();
    home.run(&["inbox"]).success().prints("Runs a download");
    accept(&home, &key, &[]).success();
    assert!(!home.run(&["inbox"]).success().stdout.contains("Runs a download"));
}

#[test]
fn accepting_keeps_the_bytes_around_the_acceptances() {
    let (home, key) = home_with_finding();
    let opening = "\u{feff}{\r\n\t\"rules\": { \"A1\": \"off\" },\r\n\t\"accepted\": ";
    home.write(LEDGER, format!("{opening}{{}}\r\n}}"));
    accept(&home, &key, &["--project", "shop"]).success();
    let ledger = home.read(LEDGER);
    assert!(ledger.starts_with(opening) && !ledger.replace("\r\n", "").contains('\n'), "{ledger}");
    assert!(ledger.contains("\r\n\t\t\t\"reason\""), "{ledger}");

    home.replace(LEDGER, "\"off\"", "\"info\"");
    home.run(&["undo", "--yes"]).success();
    assert!(home.read(LEDGER).contains("info") && !home.read(LEDGER).contains(&key));
}
