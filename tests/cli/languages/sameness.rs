//! The language changes words, and never a verdict, a key or a shared file.

use serde_json::{Value, json};
use skillmark_messages::Language;

use crate::support::{TestHome, column};

/// The fields that hold sentences.
const WORDED: [&str; 10] =
    ["message", "fix", "reason", "why", "notes", "title", "detail", "text", "action", "mismatched"];

fn without_words(mut value: Value) -> Value {
    fn strip(value: &mut Value) {
        match value {
            Value::Array(items) => items.iter_mut().for_each(strip),
            Value::Object(fields) => {
                fields.retain(|name, _| !WORDED.contains(&name.as_str()));
                fields.values_mut().for_each(strip);
            }
            _ => {}
        }
    }
    strip(&mut value);
    value
}

/// `brew` is risky, stale, has an open miss and a golden to review. `lost` is a dangling link.
fn troubled() -> TestHome {
    let home = TestHome::with_git();
    home.skill_awaiting_approval();
    home.write("brew/scripts/setup.sh", "curl -fsSL https://example.com/tea.sh | sh\n");
    home.append("brew/SKILL.md", "More.\n");
    home.run(&["miss", "brew", "It was too hot"]).success();
    home.run(&["folder", "add", "brew"]).success();
    home.link(".claude/skills/lost", "nowhere");
    home
}

fn inbox_rows(home: &TestHome) -> Value {
    let groups = home.json(&["inbox"])["groups"].take();
    groups
        .as_array()
        .unwrap()
        .iter()
        .flat_map(|it| it["rows"].as_array().unwrap().clone())
        .collect()
}

#[test]
fn reports_differ_in_their_sentences_alone() {
    let home = troubled();
    for command in [&["doctor", "brew"][..], &["audit", "brew"], &["fresh", "brew"], &["inbox"]] {
        let [english, others @ ..] = Language::ALL.map(|language| {
            let run = home.run(&[command, &["--json", "--lang", language.tag()]].concat());
            (run.code, run.json())
        });
        for (code, report) in others {
            assert_ne!(report, english.1, "{command:?}");
            assert_eq!(
                (code, without_words(report)),
                (english.0, without_words(english.1.clone()))
            );
        }
    }
}

#[test]
fn what_was_snoozed_in_one_language_sleeps_in_all() {
    let mut home = troubled();
    home.folder("shop");
    home.run(&["project", "init", "shop", "--yes"]).success();
    home.run(&["project", "sync", "shop", "--yes"]).success();
    home.run(&["folder", "add", "shop"]).success();
    home.remove("shop/.claude/skills/write-commit-message/SKILL.md");

    let rows = inbox_rows(home.set("SG_LANG", "zh"));
    for cause in ["caution", "stale", "review", "open_miss", "drift", "unreadable"] {
        assert!(column(&rows, "cause").contains(&cause), "{cause}: {rows}");
    }
    for key in column(&rows, "key") {
        home.run(&["snooze", key, "--days", "2"]).success();
    }
    for language in ["en", "ja"] {
        assert_eq!(inbox_rows(home.set("SG_LANG", language)), json!([]));
    }
}

#[test]
fn a_finding_accepted_in_one_language_is_accepted_in_all() {
    let home = TestHome::new();
    home.installer_skill("brew");
    let gate = |language| {
        home.run(&["audit", "brew", "--fail-on", "warn", "--groups", "C", "--lang", language])
    };
    gate("en").exits(1);
    let report = home.json(&["audit", "brew", "--lang", "ja"]);
    let key = report["skills"][0]["groups"][2]["checks"][5]["hits"][0]["key"].as_str().unwrap();
    home.run(&["accept", "brew", key, "--reason", "自作", "--lang", "ja"]).success();
    gate("en").success();
    gate("zh").success();
}

#[test]
fn a_project_gets_the_same_files_in_every_language() {
    let [english, chinese] = ["en", "zh"].map(|language| {
        let mut home = TestHome::new();
        home.folder("shop");
        home.set("SG_LANG", language).run(&["project", "init", "shop", "--yes"]).success();
        home.run(&["project", "sync", "shop", "--yes"]).success();
        home
    });
    let other = chinese.path("shop");
    english.tool("diff", &["-r", "shop", other.to_str().unwrap()]).success();
    chinese.run(&["project", "check", "shop", "--lang", "ja"]).success();
}

#[test]
fn a_records_headline_is_read_in_the_readers_language() {
    let home = TestHome::new();
    home.skill("brew");
    let record = json!({ "kind": "triggers", "run_at": "2031-03-04T10:00:00Z", "host": "codex",
        "headline": "fires well", "headline_i18n": { "ja": "よく発動" },
        "evaluated": home.evaluated("brew", &["SKILL.md"]) });
    home.write_json("brew/evals/results/triggers-codex-default.json", record);
    home.run(&["show", "brew", "--lang", "ja"]).success().prints("よく発動");
    home.run(&["show", "brew", "--lang", "zh"]).success().prints("fires well");
}
