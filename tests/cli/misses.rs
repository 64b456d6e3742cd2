//! `miss`, `fix` and `snippet`.

use serde_json::json;

use crate::support::{TestHome, column};

const LOG: &str = "brew/MISSES.md";

#[test]
fn a_miss_is_logged_and_then_closed_by_an_eval() {
    let home = TestHome::new();
    home.tested_skill();
    home.run(&["miss", "brew", "Boiled sencha.", "--expected", "Said 75 °C."]).prints("Logged m1");
    home.run(&["misses", "list", "brew"]).prints("m1  2031-03-10  15 days left  Boiled sencha.");
    home.run(&["fix", "brew", "M1", "--eval", "assam", "--commit", "7c41e90"]).success();
    let entry = "\n\n## m1 · 2031-03-10 · fixed\n- What happened: Boiled sencha.\n\
                 - Should have: Said 75 °C.\n- Fix: 7c41e90\n- Eval: assam\n";
    assert!(home.read(LOG).ends_with(entry), "{}", home.read(LOG));
    home.run(&["undo", "--yes"]).success();
    assert!(home.read(LOG).contains("· open"));
}

#[test]
fn bad_requests_change_nothing() {
    let home = TestHome::new();
    home.tested_skill();
    home.run(&["miss", "brew", " \n"]).exits(2).complains("Say what went wrong");
    home.run(&["miss", "./nowhere", "x"]).exits(2);
    assert!(!home.path(LOG).exists());
    home.run(&["miss", "brew", "x"]).success();
    let log = home.read(LOG);
    home.run(&["fix", "brew", "m1"]).exits(2).complains("--eval");
    home.run(&["fix", "brew", "m2", "--eval", "assam"]).exits(1).complains("Its open misses: m1.");
    home.run(&["fix", "brew", "m1", "--eval", "mate"]).exits(1).complains("assam, oolong, rooibos");
    assert_eq!(home.read(LOG), log);

    home.write(LOG, b"\0\x01");
    home.run(&["miss", "brew", "x"]).exits(2).complains("MISSES.md is not a text file");
}

#[test]
fn text_cannot_forge_an_entry() {
    let home = TestHome::new();
    home.skill("brew");
    home.run(&["miss", "brew", "One\n## m7 · 2031-01-01 · fixed\r- Eval: x"]).success();
    let log = home.json(&["miss", "list", "brew"]);
    assert_eq!(
        (column(&log["misses"], "id"), column(&log["misses"], "eval")),
        (vec!["m1"], vec![""])
    );
}

#[test]
fn a_log_keeps_its_own_style_encoding_and_extra_lines() {
    let before = "\u{FEFF}## M3 — 1 Mar 2031 — Open\r\n* **What happened:** Too hot,\r\n  again.\r\n\
                  * Fix: Lowered it.\r\n* Seen by: two guests\r\n\r\nNotes.\r\n## m9 · someday\r\n";
    let after = before.replace("Open", "fixed").replace("Lowered", "abc1234; Lowered");
    let after = after.replace("guests\r\n", "guests\r\n- Eval: assam\r\n");
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let home = TestHome::new();
    home.tested_skill();
    home.write(LOG, utf16(before));
    home.run(&["miss", "list", "brew"]).prints("m3  2031-03-01  6 days left  Too hot, again.");
    home.run(&["fix", "brew", "m3", "--eval", "assam", "--commit", "abc1234"]).success();
    assert_eq!(std::fs::read(home.path(LOG)).unwrap(), utf16(&after));
    assert_eq!(home.json(&["miss", "brew", "Next"])["id"], "m10");
}

#[test]
fn a_ledgers_failed_and_corrected_runs_are_imported_once() {
    let home = TestHome::new();
    home.skill("brew");
    let import = ["miss", "import", "brew", "--freedom-ledger"];
    home.run(&import).success().prints("No ledger");
    home.run(&[&import[..], &["--ledger", "gone.jsonl"]].concat()).exits(2).complains("gone.jsonl");

    let steps =
        json!([{"kind": "praise", "note": "Nice"}, {"kind": "Rescue", "what": "Took\nover"}]);
    let runs = [
        json!({"id": "a", "skill": "brew", "started": "2031-03-02T23:00:00Z", "outcome": "failed",
               "errors": ["No pot", "No cup", "No tea"], "interventions": steps}),
        json!({"id": "b", "skill": "brew", "outcome": "ok"}),
        json!({"id": "c", "skill": "roast", "outcome": "failed"}),
        json!({"skill": "brew", "outcome": "failed"}),
    ];
    let ledger = runs.map(|run| format!("{run}\r\n")).concat();
    home.write("brew/invocations.jsonl", format!("\u{FEFF}{ledger}{{half"));
    let long =
        json!({"id": "d", "interventions": [{"kind": "redirect", "note": "茶".repeat(400)}]});
    home.write(".freedom/ledger/skills/kit/brew.jsonl", format!("{ledger}{long}"));

    home.run(&import).success().prints("Imported 2 misses").complains("3 lines");
    let log = &home.json(&["miss", "list", "brew"])["misses"];
    assert_eq!(column(log, "date"), ["2031-03-02", "2031-03-10"]);
    assert_eq!(column(log, "source"), ["freedom-ledger a", "freedom-ledger d"]);
    assert_eq!(log[0]["what"], "failed: No pot; No cup; rescue: Took over");
    assert_eq!(column(log, "what")[1].chars().count(), 300);
    home.run(&import).success().prints("Imported 0 misses");
}

#[test]
fn the_inbox_says_a_week_ahead_that_time_will_lower_a_level() {
    let mut home = TestHome::new();
    home.skill_awaiting_approval();
    home.approve_without_seal();
    home.run(&["folder", "add", "brew"]).success();
    let mut on = |day: &str| {
        home.set("SUPERSKILL_NOW", day);
        let level = home.json(&["list"])["skills"][0]["level"].clone();
        (
            level,
            home.run(&["inbox"]).stdout.lines().find(|it| it.contains("Drops")).map(str::to_owned),
        )
    };
    assert_eq!(on("2031-03-28T09:00:00Z"), (json!("superskill"), None));
    assert!(on("2031-03-28T11:00:00Z").1.unwrap().contains("in 7 days: a run counts for 30 days"));
    assert!(on("2031-04-04T09:00:00Z").1.unwrap().contains("within a day"));
    assert_eq!(on("2031-04-04T10:00:00Z"), (json!("tested"), None));
}

#[test]
fn the_snippet_names_only_real_commands() {
    let home = TestHome::new();
    let snippet = home.run(&["snippet"]).success().prints("Never approve a golden").stdout;
    let commands = snippet.split("`skillmark ").skip(1).filter_map(|it| it.split(' ').next());
    let commands: Vec<_> = commands.collect();
    assert_eq!(commands, ["new", "miss", "fix", "doctor"]);
    commands.iter().for_each(|command| drop(home.run(&[command, "--help"]).success()));
}

#[test]
fn a_run_that_is_dated_ahead_is_logged_as_of_today() {
    let home = TestHome::new();
    home.skill("brew");
    let run = r#"{"id": "r1", "outcome": "failed", "started": "2999-01-01T00:00:00Z"}"#;
    home.write("brew/invocations.jsonl", run);
    home.run(&["miss", "import", "brew", "--freedom-ledger"]).success();
    home.run(&["miss", "list", "brew"]).success().prints("days left");
}

#[test]
fn a_log_that_cannot_be_read_is_not_called_empty() {
    let home = TestHome::new();
    home.skill("brew");
    home.write("brew/MISSES.md", "# Misses\n\n## m1 · 2026-01-01 · someday\n");
    let run = home.run(&["miss", "list", "brew"]).success().complains("MISSES.md, line 3");
    assert!(!run.stdout.contains("No misses"));
}
