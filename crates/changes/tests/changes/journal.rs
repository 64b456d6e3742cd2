use skillmark_changes::Error;

use super::*;

const UNREADABLE: [(&str, &str); 2] =
    [(r#"{"format": 99, "regions": []}"#, "newer Skillmark"), (r#"{"format": 1, "id"#, "damaged")];

#[test]
fn an_unreadable_entry_is_named_kept_and_not_reached_past() {
    for (text, complaint) in UNREADABLE {
        let scratch = Scratch::new();
        scratch.write("a.md", "a");
        let entry = scratch.data.join("journal/000002.json");
        fs::write(&entry, text).unwrap();

        let history = scratch.changes.history().unwrap();
        assert_eq!((history.operations.len(), &history.problems[0].path), (1, &entry));
        assert!(history.problems[0].message.contains(complaint));
        assert!(scratch.undo(None).unwrap_err().to_string().contains("000002.json"));
        assert_eq!(scratch.undo(Some(1)).unwrap().id, 3);
        assert_eq!(fs::read_to_string(&entry).unwrap(), text);
    }
}

#[test]
fn an_unreadable_pending_entry_stops_writes_but_not_the_history() {
    for (text, complaint) in UNREADABLE {
        let scratch = Scratch::new();
        scratch.write("a.md", "a");
        let pending = scratch.data.join("journal/pending.json");
        fs::write(&pending, text).unwrap();

        let error = scratch.changes.apply(&scratch.writing("b.md", "b"), NOW).unwrap_err();
        assert!(error.to_string().contains(complaint));
        let history = scratch.changes.history().unwrap();
        assert_eq!((history.operations.len(), &history.problems[0].path), (1, &pending));
        assert_eq!(fs::read_to_string(&pending).unwrap(), text);
    }
}

#[test]
fn an_entry_under_another_number_is_damaged() {
    let scratch = Scratch::new();
    scratch.write("a.md", "a");
    let journal = scratch.data.join("journal");
    fs::copy(journal.join("000001.json"), journal.join("000002.json")).unwrap();
    assert!(matches!(scratch.undo(Some(2)), Err(Error::DamagedEntry { .. })));
}

#[test]
fn an_entry_has_the_documented_format() {
    let scratch = Scratch::new();
    let file = scratch.skill.join("SKILL.md");
    set_mode(&file, 0o644);
    scratch.write("SKILL.md", "edited");

    let entry = fs::read(scratch.data.join("journal/000001.json")).unwrap();
    let hash = |text: &str| scratch.changes.store().put(text.as_bytes()).unwrap();
    let expected = serde_json::json!({
        "format": 1, "id": 1, "time": "2027-01-15T08:00:00Z", "kind": "edit",
        "summary": "Edit the skill", "on_undo": "restore", "undoes": null,
        "files": [{
            "path": file, "before": {"sha256": hash("original"), "mode": 420}, "after": hash("edited")
        }],
        "created_folders": [],
    });
    assert_eq!(serde_json::from_slice::<serde_json::Value>(&entry).unwrap(), expected);
}
