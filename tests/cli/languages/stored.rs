//! `audit --from`: a stored scorecard in any language.

use serde_json::{Value, json};
use skillmark_messages::Language::{Chinese, Japanese};
use skillmark_messages::tr;

use super::said;
use crate::support::TestHome;

/// As SkillGauntlet writes one: keys and values, and no sentences, hits or capabilities.
fn gauntlets(name: &str) -> Value {
    json!({ "schema": "skillgauntlet/scorecard/2", "skill": name, "path": "/srv/kit/tides",
        "groups": [{ "id": "A", "titleKey": "group.A", "verdict": "warn", "checks": [
            { "id": "A1", "status": "warn", "detailKey": "check.A1.heavy",
              "detailVars": { "chars": 9000, "tokens": 2250 } },
            { "id": "A3", "status": "info", "detailKey": "check.A3.none" }] }] })
}

#[test]
fn our_report_reads_as_an_audit_made_in_that_language_would() {
    let home = TestHome::new();
    home.installer_skill("brew");
    home.write("outside.md", "Notes.\n");
    home.link("brew/notes.md", "outside.md");
    let [chinese, japanese] = ["zh", "ja"].map(|it| home.json(&["audit", "brew", "--lang", it]));
    home.write_json("audit.json", chinese);
    home.remove("brew");

    let again = home.json(&["audit", "--from", "audit.json", "--lang", "ja"]);
    assert_eq!(again["skills"], japanese["skills"]);
    home.run(&["audit", "--from", "audit.json"])
        .success()
        .prints("Contacts example.com.")
        .prints("Runs a download before anyone has seen it.")
        .prints("1 stored scorecard.");
}

#[test]
fn skillgauntlets_scorecard_is_worded_and_claims_nothing_that_it_does_not_hold() {
    let home = TestHome::new();
    home.write_json("tides.scorecard.json", gauntlets("tides"));
    for language in [Chinese, Japanese] {
        let run = home.run(&["audit", "--from", "tides.scorecard.json", "--lang", language.tag()]);
        assert!(!run.stdout.contains(&said(language, || tr!("audit-can-nothing"))));
        run.success()
            .prints(&said(language, || tr!("group-A")))
            .prints(&said(language, || tr!("check-A1-title")))
            .prints(&said(language, || tr!("check-A1-heavy", chars = 9000, tokens = 2250)));
    }
}

#[test]
fn documents_back_to_back_are_read_as_windows_saves_them() {
    let home = TestHome::new();
    let text = format!("\u{FEFF}{:#}\n{:#}\n", gauntlets("tides"), gauntlets("ferries"));
    let wide =
        text.replace('\n', "\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    home.write("all.json", wide);
    let run = home.run(&["audit", "--from", "all.json"]).success();
    assert!(!run.stdout.contains("A3"), "{}", run.stdout);
    run.prints("ferries").prints("2 stored scorecards.");
    home.run(&["audit", "--from", "all.json", "--all"]).prints("A3");
}

#[test]
fn a_key_that_cannot_be_worded_stays_as_it_is() {
    let home = TestHome::new();
    let mut scorecard = gauntlets("tides\u{1b}[2J");
    scorecard["groups"][0]["checks"] = json!([
        { "id": "A9", "status": "warn", "detailKey": "check.A9.new", "detail": "From a later version." },
        { "id": "A1", "status": "pass", "detailKey": "check.A1.detail", "detailVars": {} },
        { "id": "A2", "status": "pass", "detailKey": "cli-accepted-none" },
    ]);
    home.write_json("odd.json", scorecard);
    home.run(&["audit", "--from", "odd.json"])
        .success()
        .prints(r"tides\u{1b}[2J")
        .prints("From a later version.")
        .prints("check.A1.detail")
        .prints("cli-accepted-none");
}

#[test]
fn what_is_no_scorecard_is_a_usage_error_that_names_the_cause() {
    let home = TestHome::new();
    let from = |text: &str| {
        home.write("it.json", text);
        home.run(&["audit", "--from", "it.json"]).exits(2).complains("it.json")
    };
    from("{\n\"schema\": ").complains("line 2");
    for text in ["", "[]", "7", r#"{"skills": [{"name": "from doctor"}]}"#] {
        from(text).complains("not a scorecard");
    }
    from(r#"{"schema": "skillgauntlet/scorecard/2", "skill": "tides"}"#).complains("groups");
    home.run(&["audit", "--from", "none.json"]).exits(2).complains("none.json");

    home.write_json("it.json", gauntlets("tides"));
    home.run(&["audit", "--from", "it.json", "--fail-on", "warn"]).exits(2).complains("--fail-on");
    home.run(&["audit", "--from", "it.json", "--format", "sarif"]).exits(2).complains("JSON only");
}
