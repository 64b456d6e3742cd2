//! `collection` and `near-miss`.

use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::plugins::{INSTALLED, install_plugin};
use crate::support::{TestHome, column};

const TRIGGERS: &str = "kit/merge/evals/triggers.json";
const NEAR_MISS: &str = "Splits PDF files by page range (a request for split)";

pub fn describe(home: &TestHome, folder: &str, description: &str) {
    let name = folder.rsplit('/').next().unwrap();
    let text = format!("---\nname: {name}\ndescription: {description}\n---\nGo on.\n");
    home.write(&format!("{folder}/SKILL.md"), text);
}

fn with_rivals() -> TestHome {
    let home = TestHome::new();
    describe(&home, "kit/merge", "Merges PDF files by page range. Use when asked.");
    describe(&home, "kit/split", "Splits PDF files by page range. Use when asked.");
    describe(&home, "kit/weed", "Plans garden beds.");
    home
}

fn add_near_miss(home: &TestHome) -> crate::support::Run {
    home.run(&["near-miss", "kit/merge", "kit/split"])
}

#[test]
fn an_overlap_gets_a_suggestion_for_each_side_and_does_not_fail() {
    let home = with_rivals();
    assert_snapshot!(home.run(&["collection", "kit"]), @r"
    exit: 0
    3 skills, by the standard's measure. `skillmark context` shows what an agent really sends.
      claude-code  132 of 8000 characters  fits
      codex        132 of 8000 characters  fits

    Costliest
      merge  54
      split  54
      weed   24

    Overlapping descriptions
      0.71  merge and split
        should not fire merge: Splits PDF files by page range (a request for split)
        should not fire split: Merges PDF files by page range (a request for merge)
    stderr: hint: `skillmark near-miss <skill> <other>` adds a suggestion to a skill's triggers.
    ");
    let pair = &home.json(&["collection", "kit"])["overlaps"][0];
    assert_eq!(pair["suggest"][0]["skill"], "merge");
    assert_eq!(pair["suggest"][0]["trigger"], json!({"query": NEAR_MISS, "should_trigger": false}));
    assert_eq!(home.json(&["collection", "kit", "--overlap", "0.9"])["overlaps"], json!([]));
}

#[test]
fn chinese_and_japanese_descriptions_overlap_too() {
    let home = TestHome::new();
    describe(&home, "kit/zh-week", "根据会议记录生成周报。当用户需要写周报时使用。");
    describe(&home, "kit/zh-month", "根据会议记录生成月报。当用户需要写周报时使用。");
    describe(&home, "kit/zh-image", "压缩图片并转换格式。当用户需要处理图片时使用。");
    describe(&home, "kit/ja-sum", "会議の議事録を要約します。ユーザーが求めた場合に使用します。");
    describe(&home, "kit/ja-share", "会議の議事録を要約して共有します。");
    describe(&home, "kit/ja-image", "画像を圧縮します。ユーザーが求めた場合に使用します。");
    let pairs = &home.json(&["collection", "kit"])["overlaps"];
    assert_eq!(
        [column(pairs, "a"), column(pairs, "b")],
        [["zh-month", "ja-share"], ["zh-week", "ja-sum"]]
    );
    assert_eq!(
        pairs[0]["suggest"][0]["trigger"]["query"],
        "根据会议记录生成周报 (a request for zh-week)"
    );
}

#[test]
fn many_copies_give_a_bounded_report_that_counts_the_rest() {
    let home = TestHome::new();
    (0..30).for_each(|n| home.skill(&format!("kit/copy-{n}")));
    let report = home.json(&["collection", "kit", "--max-pairs", "5"]);
    assert_eq!(column(&report["overlaps"], "a").len(), 5);
    assert_eq!(report["overlaps_omitted"], 30 * 29 / 2 - 5);
    home.run(&["collection", "kit", "--max-pairs", "0"]).prints("At least 435 more pairs");
}

#[test]
fn a_listing_fails_only_past_its_budget() {
    let home = TestHome::new();
    home.write("kit/a/SKILL.md", "---\nname: a\ndescription: Tea.\nwhen_to_use: At five.\n---\n");
    let report = home.run(&["collection", "kit", "--budget", "16", "--json"]).success().json();
    let sizes = json!({"name": "a", "path": "~/kit/a", "chars": 16, "listed_chars": 16, "description_chars": 13});
    assert_eq!((&report["skills"][0], &report["ok"]), (&sizes, &json!(true)));
    home.run(&["collection", "kit", "--budget", "15"]).exits(1).prints("over by 1");
}

#[test]
fn a_description_that_is_cut_off_fails() {
    let home = TestHome::new();
    describe(&home, "kit/a", &"x".repeat(1540));
    let report = home.run(&["collection", "kit", "--json"]).exits(1).json();
    assert_eq!(report["truncated"], json!([{"name": "a", "chars": 1540, "cut": 4}]));
    assert_eq!(report["total_chars"], 1539);
}

#[test]
fn bad_input_is_named() {
    let home = with_rivals();
    for (flag, value) in
        [("--budget", "0"), ("--overlap", "0"), ("--overlap", "1.1"), ("--overlap", "NaN")]
    {
        home.run(&["collection", "kit", flag, value]).exits(2).complains(flag);
    }
    home.run(&["collection", "gone"]).exits(2).complains("gone");
    home.write("kit/binary/SKILL.md", b"\0\0\x01\0\0\0");
    home.run(&["collection", "kit"]).success().complains("kit/binary");
}

#[test]
fn a_near_miss_is_added_once_and_can_be_undone() {
    let home = with_rivals();
    add_near_miss(&home).success().prints(TRIGGERS);
    let written: Value = serde_json::from_str(&home.read(TRIGGERS)).unwrap();
    assert_eq!(written, json!([{"query": NEAR_MISS, "should_trigger": false}]));
    add_near_miss(&home).exits(1).complains("already");
    home.run(&["undo", "--yes"]).success();
    assert!(!home.path("kit/merge/evals").exists());
}

#[test]
fn a_near_miss_is_written_as_the_file_writes_its_own() {
    let dialects = [
        (
            r#"{"note":1,"triggers":[{"query":"Join","should_trigger":true}]}"#,
            "/triggers/1",
            json!({"query": NEAR_MISS, "should_trigger": false}),
        ),
        (
            r#"[{"prompt":"Join","shouldTrigger":true}]"#,
            "/1",
            json!({"prompt": NEAR_MISS, "shouldTrigger": false}),
        ),
        (
            r#"{"cases":[{"input":"Join","expect":"use"}]}"#,
            "/cases/1",
            json!({"input": NEAR_MISS, "expect": "no-use"}),
        ),
        (
            r#"{"should_trigger":["Join"],"should_not_trigger":[]}"#,
            "/should_not_trigger/0",
            json!(NEAR_MISS),
        ),
        (r#"{"positive":[{"prompt":"Join"}]}"#, "/negative/0", json!({"prompt": NEAR_MISS})),
    ];
    for (text, place, entry) in dialects {
        let home = with_rivals();
        let file = "kit/merge/evals/eval_queries.json";
        home.write(file, text);
        add_near_miss(&home).success();
        let written: Value = serde_json::from_str(&home.read(file)).unwrap();
        assert_eq!(written.pointer(place), Some(&entry), "{written}");
        let cases = &home.json(&["show", "kit/merge"])["cases"];
        assert_eq!([&cases["should_trigger"], &cases["should_not_trigger"]], [1, 1], "{written}");
    }
}

#[test]
fn a_near_miss_keeps_the_layout_of_the_file() {
    let home = with_rivals();
    let start = "\u{feff}[\r\n\t{ \"query\": \"Join\",  \"should_trigger\": true }";
    home.write(TRIGGERS, format!("{start}\r\n]"));
    add_near_miss(&home).success();
    let written = home.read(TRIGGERS);
    assert!(written.starts_with(start) && written.ends_with("}\r\n]"), "{written:?}");
    assert_eq!(written.matches('\n').count(), written.matches("\r\n").count());
}

#[test]
fn a_trigger_file_that_is_not_understood_is_left_alone() {
    let home = with_rivals();
    for bytes in
        [&b"[{\"query\": "[..], b"", b"[] // mine", b"{\"notes\": []}", b"7", b"[\"\xff\"]"]
    {
        home.write(TRIGGERS, bytes);
        add_near_miss(&home).exits(1).complains("triggers.json was left as it is");
        assert_eq!(std::fs::read(home.path(TRIGGERS)).unwrap(), bytes);
    }
}

#[test]
fn a_near_miss_needs_two_skills_and_one_that_is_the_users_to_edit() {
    let home = with_rivals();
    install_plugin(&home, json!({"scope": "user"}));
    home.run(&["near-miss", "tea:brew", "kit/split"]).exits(1).complains("overwrite");
    assert!(!home.path(&format!("{INSTALLED}/skills/brew/evals")).exists());
    home.run(&["near-miss", "kit/split", "kit/split"]).exits(2).complains("itself");
    home.write("kit/bare/SKILL.md", "Go on.\n");
    home.run(&["near-miss", "kit/split", "kit/bare"]).exits(1).complains("no description");
}

fn make_plugin(home: &TestHome) {
    home.write_json("kit/.claude-plugin/plugin.json", json!({"name": "kit", "version": "1.2.0"}));
    home.write("kit/CHANGELOG.md", "# Changes\n\n## [1.2.0] - 2031-03-01\n");
}

#[test]
fn the_plugin_line_names_each_fault_and_changes_no_exit_code() {
    let home = TestHome::new();
    home.skill("kit/skills/brew");
    assert_eq!(home.json(&["collection", "kit"]).get("plugin"), None);
    make_plugin(&home);
    let rules = || {
        let report = home.run(&["collection", "kit", "--json"]).success().json();
        column(&report["plugin"]["findings"], "rule").join(" ")
    };
    assert_eq!(rules(), "");
    home.replace("kit/CHANGELOG.md", "1.2.0", "1.1.0");
    assert_eq!(rules(), "plugin-changelog");
    home.write("kit/.claude-plugin/plugin.json", r#"{"version": 1}"#);
    assert_eq!(rules(), "plugin-version");
    home.write("kit/.claude-plugin/plugin.json", "{");
    home.remove("kit/CHANGELOG.md");
    assert_eq!(rules(), "plugin-manifest plugin-changelog");
}

#[test]
fn only_a_helper_that_two_skills_each_carry_is_a_duplicate() {
    let home = TestHome::new();
    make_plugin(&home);
    home.write("kit/shared.py", "print('shared')\n");
    for skill in ["kit/skills/brew", "kit/skills/pour"] {
        home.skill(skill);
        home.link(&format!("{skill}/shared.py"), "kit/shared.py");
        for file in ["run.py", "notes.md", "evals/check.py"] {
            home.write(&format!("{skill}/{file}"), "print('tea')\n");
        }
    }
    home.skill("kit/skills/brew/inner");
    home.write("kit/skills/brew/inner/own.py", "print('inner')\n");
    let files = ["skills/brew/run.py", "skills/pour/run.py"];
    assert_eq!(
        home.json(&["collection", "kit"])["plugin"]["duplicates"],
        json!([{"files": files}])
    );
}

#[test]
fn a_superplugin_has_only_superskills_and_no_failure() {
    let home = TestHome::new();
    home.skill_awaiting_approval();
    home.approve_without_seal();
    home.copy("brew", "kit/skills/brew");
    make_plugin(&home);
    let verdict =
        || home.run(&["doctor", "kit", "--json"]).success().json()["plugin"]["superplugin"].take();
    assert_eq!(verdict(), true);
    home.run(&["doctor", "kit"]).prints("A superplugin");
    assert_eq!(home.json(&["doctor", "kit", "brew"]).get("plugin"), None);

    home.remove("kit/CHANGELOG.md");
    assert_eq!(verdict(), false);
    make_plugin(&home);
    home.skill("kit/skills/pour");
    assert_eq!(verdict(), false);
}
