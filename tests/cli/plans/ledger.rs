//! The transcripts were written by Claude Code 2.1.358 against a scripted model.

use serde_json::{Value, json};

use super::{FIXTURES, Planning, fixture};
use crate::support::TestHome;

fn figures(spend: &Value) -> Value {
    json!([spend["elapsed_ms"], spend["tool_calls"], spend["tokens"]["total"]])
}

fn of_transcript(home: &TestHome, name: &str) -> Value {
    home.json(&["plan", "ledger", "--transcript", &format!("{FIXTURES}/transcripts/{name}.jsonl")])
}

/// Files a transcript as Claude Code would for a session in `app`, and returns where.
fn file(home: &TestHome, name: &str, text: &str) -> String {
    let app = home.path("app").to_str().unwrap().to_owned();
    let folder = app.replace(|it: char| !it.is_ascii_alphanumeric(), "-");
    let path = format!(".claude/projects/{folder}/{name}.jsonl");
    home.write(&path, text.replace("/workspace", &app));
    // A transcript that was last written before the run began is not opened.
    home.tool("touch", &["-t", "203001010000", &path]).success();
    path
}

fn with_run() -> TestHome {
    let home = TestHome::new();
    home.folder("app");
    home.plan("init --topic tides --channel deep --dir app --now 2026-12-25T05:00:00Z").success();
    home
}

#[test]
fn totals_agree_with_what_claude_code_counted_itself() {
    let home = TestHome::new();
    for (name, calls) in [("transcript-skill-call", 1), ("transcript-slash", 0), ("dispatch", 7)] {
        let rows = fixture(&format!("transcripts/{name}.jsonl"));
        let last: Value = serde_json::from_str(rows.lines().last().unwrap()).unwrap();
        let (own, total) =
            (&last["modelUsage"]["claude-opus-5-6"], &of_transcript(&home, name)["total"]);
        assert_eq!(
            ["input", "output", "cache_read", "cache_written"].map(|it| &total["tokens"][it]),
            ["inputTokens", "outputTokens", "cacheReadInputTokens", "cacheCreationInputTokens"]
                .map(|it| &own[it]),
        );
        assert_eq!(total["tool_calls"], calls);
    }
}

#[test]
fn each_dispatched_agent_has_its_share() {
    let home = TestHome::new();
    home.copy(format!("{FIXTURES}/transcripts"), "t");
    insta::assert_snapshot!(home.plan("ledger --transcript t/dispatch.jsonl"), @"
    exit: 0
    elapsed     2.7s
    tool calls  7
    tokens      1100 (1000 in, 100 out, 0 cache read, 0 cache written)

      agent                    elapsed  tool calls  tokens  share
      main conversation        2.7s     4           550     50%
      T1: read the gauge file  0.2s     2           330     30%
      T2: moon phase helper    0.2s     1           220     20%
    ");
    assert_eq!(of_transcript(&home, "dispatch")["agents"][1]["task"], 2);

    home.remove("t/dispatch");
    home.append("t/dispatch.jsonl", "{\"type\":\"assistant\",\"mess");
    insta::assert_snapshot!(home.plan("ledger --transcript t/dispatch.jsonl"), @"
    exit: 0
    elapsed     2.7s
    tool calls  6
    tokens      550 (500 in, 50 out, 0 cache read, 0 cache written)

      agent                    elapsed       tool calls    tokens        share
      main conversation        2.7s          4             550           100%
      T1: read the gauge file  0.2s          2             not recorded  not recorded
      T2: moon phase helper    not recorded  not recorded  not recorded  not recorded

    Some agents' figures are not recorded, so the totals leave them out.
    ");
}

#[test]
fn a_streams_partial_usage_is_not_passed_off_as_a_count() {
    let ledger = of_transcript(&TestHome::new(), "skill-in-subagent");
    assert_eq!(figures(&ledger["main"]), json!([191, 1, 320]));
    assert_eq!(figures(&ledger["agents"][0]["spend"]), json!([55, 1, null]));
}

#[test]
fn what_cannot_be_read_is_never_a_count_of_0() {
    let (home, rows) = (TestHome::new(), fixture("transcripts/transcript-skill-call.jsonl"));
    home.write("t.jsonl", rows.replace("input_tokens", "tokens_in"));
    let total = &home.plan_json("ledger --transcript t.jsonl")["total"];
    assert_eq!([&total["tool_calls"], &total["tokens"]], [&json!(1), &Value::Null]);
    home.write("t.jsonl", fixture("clean.md"));
    home.plan("ledger --transcript t.jsonl").exits(4).complains("no Claude Code conversation");
}

#[test]
fn a_run_counts_its_own_folder_and_period_once() {
    let home = with_run();
    let total = || figures(&home.plan_json("ledger --dir app")["total"]);
    home.plan("final --dir app --now 2026-12-25T06:00:00Z").success();
    home.plan("close --dir app").success();
    assert_eq!(total(), json!([3_600_000, null, null]));
    home.plan("ledger --dir app")
        .prints("tokens      not recorded")
        .prints("No Claude Code transcript");

    let call = fixture("transcripts/transcript-skill-call.jsonl");
    file(&home, "first", &call);
    file(&home, "resumed", &call);
    file(&home, "later", &fixture("transcripts/dispatch.jsonl"));
    let slash = fixture("transcripts/transcript-slash.jsonl");
    file(&home, "next-door", &slash.replace("/workspace", "/workspace-2"));
    assert_eq!(total(), json!([3_600_000, 1, 320]));

    home.write_json(
        "data/settings.json",
        json!({ "format": 1, "preferences": { "read_usage": false } }),
    );
    home.plan("ledger --dir app --archive 20261225T050000Z-tides").prints("turned off");
    home.plan("ledger --dir app --archive ../run").exits(4);
}

#[test]
fn a_session_that_drove_the_run_crowds_out_the_others() {
    let home = with_run();
    let calls = || home.plan_json("ledger --dir app")["total"]["tool_calls"].take();
    file(&home, "chat", &fixture("transcripts/transcript-skill-call.jsonl"));
    let driver = file(&home, "driver", &fixture("transcripts/dispatch.jsonl"));
    assert_eq!(calls(), 7);
    file(&home, "driver", &home.read(&driver).replace("echo init", "skillmark plan ready"));
    assert_eq!(calls(), 6);
}
