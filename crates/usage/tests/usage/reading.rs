//! Reading only what is new, whatever has happened to a transcript.

use super::*;

const SESSION: &str = "projects/secret-project/one.jsonl";

fn with_session(text: &str) -> Scratch {
    let scratch = Scratch::new(Dialect::ClaudeCode);
    scratch.write(SESSION, text);
    scratch.read();
    scratch
}

fn filler(bytes: usize) -> String {
    lines([json!({"type": "user", "message": {"content": "x".repeat(bytes)}})])
}

#[test]
fn what_was_read_is_not_read_again() {
    let around = |skill| [filler(5000), lines([call(skill, 1)]), filler(5000)].concat();
    let scratch = with_session(&around("brew"));
    assert!(!scratch.read().changed);
    // Only reading the middle again would find this.
    scratch.write(SESSION, around("pour") + &lines([call("brew", 2)]));
    assert!(scratch.read().changed);
    assert_eq!([scratch.uses("brew"), scratch.uses("pour")], [2, 0]);
}

#[test]
fn a_line_counts_once_wherever_its_writing_was_cut() {
    let line = lines([call("brew", 2)]);
    for cut in [1, line.len() / 2, line.len() - 2, line.len() - 1] {
        let scratch = with_session(&(lines([call("brew", 1)]) + &line[..cut]));
        assert_eq!(scratch.uses("brew"), if cut == line.len() - 1 { 2 } else { 1 });
        scratch.append(SESSION, &line[cut..]);
        assert_eq!(scratch.uses("brew"), 2);
    }
}

#[test]
fn a_truncated_or_replaced_transcript_is_counted_afresh() {
    let scratch = with_session(&lines([call("brew", 1), call("brew", 2)]));
    scratch.write(SESSION, lines([call("brew", 1)]));
    assert_eq!(scratch.uses("brew"), 1);
    scratch.write(SESSION, lines([call("pour", 3), call("pour", 4), call("pour", 5)]));
    assert_eq!([scratch.uses("brew"), scratch.uses("pour")], [0, 3]);
}

#[test]
fn counts_outlive_their_transcript() {
    let scratch = with_session(&lines([call("brew", 1)]));
    fs::remove_file(scratch.path(SESSION)).unwrap();
    scratch.write("projects/app/two.jsonl", lines([call("brew", 2)]));
    assert_eq!(scratch.uses("brew"), 2);
}

#[test]
fn huge_and_broken_lines_cost_only_themselves() {
    let mut long_call = call("brew", 2);
    long_call["padding"] = json!("x".repeat(1 << 20));
    let text = [
        format!("\u{feff}{}\r\n", call("brew", 1)),
        filler(9 << 20),
        lines([long_call, json!(["Skill"]), call(&"n".repeat(300), 3)]),
        "{\"Skill\" \0\n\n".into(),
        lines([call("brew", 4)]),
    ];
    let scratch = with_session(&text.concat());
    assert_eq!([scratch.uses("brew"), scratch.uses(&"n".repeat(300))], [3, 0]);
}

#[test]
fn reading_that_is_always_stopped_still_gets_to_the_end() {
    let scratch = Scratch::new(Dialect::ClaudeCode);
    let session = |from: i64| -> String {
        (from..from + 3).map(|second| filler(600_000) + &lines([call("brew", second)])).collect()
    };
    scratch.write(SESSION, session(0));
    scratch
        .write("projects/app/two.jsonl.zst", zstd::encode_all(session(3).as_bytes(), 0).unwrap());
    let calls = (1..20).find(|_| {
        scratch.read_while(&|| false);
        scratch.is_covered()
    });
    assert!(calls.is_some_and(|calls| calls > 2), "{calls:?}");
    assert_eq!(scratch.stored("brew").unwrap().uses, 6);
}

#[test]
fn an_agent_is_not_covered_until_a_transcript_has_been_read() {
    let scratch = Scratch::new(Dialect::ClaudeCode);
    scratch.write(SESSION, "");
    scratch.write("projects/app/damaged.jsonl.zst", "not zstd");
    assert!(scratch.read().unreadable[0].0.ends_with("damaged.jsonl.zst"));
    assert!(!scratch.is_covered());
}

#[test]
fn no_text_and_no_path_is_stored() {
    let mut row = call("brew", 1);
    row["message"]["content"][0]["input"]["args"] = json!("secret words");
    let scratch = with_session(&lines([row]));
    let stored = String::from_utf8_lossy(&fs::read(scratch.ledger.path()).unwrap()).into_owned();
    assert!(stored.contains("brew") && !stored.contains("secret"));
    assert!(!stored.contains(scratch.folder.path().to_str().unwrap()));
}

#[test]
fn a_damaged_ledger_is_rebuilt_and_a_newer_one_is_kept() {
    let scratch = with_session(&lines([call("brew", 1)]));
    fs::write(scratch.ledger.path(), "not a database ".repeat(100)).unwrap();
    assert_eq!(scratch.uses("brew"), 1);

    let database = rusqlite::Connection::open(scratch.ledger.path()).unwrap();
    database.pragma_update(None, "user_version", 99).unwrap();
    let error = scratch.ledger.update(std::slice::from_ref(&scratch.source), &|| true).unwrap_err();
    assert!(error.to_string().contains("newer Skillmark"));
    assert!(scratch.ledger.path().exists());
}
