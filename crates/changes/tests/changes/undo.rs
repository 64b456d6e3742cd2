use skillmark_changes::{Error, ErrorKind, OnUndo};

use super::*;

#[test]
fn undo_restores_bytes_and_modes_and_removes_the_folders_it_made() {
    let scratch = Scratch::new();
    let script = scratch.skill.join("run.sh");
    fs::write(&script, "echo").unwrap();
    set_mode(&script, 0o750);
    let mut set = scratch.writing("SKILL.md", "edited");
    set.delete(&scratch.skill, "run.sh").unwrap();
    set.write(&scratch.skill, "empty/deep/a.md", Vec::new()).unwrap();
    set.write(&scratch.skill, "shared/b.md", Vec::new()).unwrap();
    scratch.changes.apply(&set, NOW).unwrap();
    fs::write(scratch.skill.join("shared/mine.md"), "mine").unwrap();

    let plan = scratch.changes.plan_undo(None).unwrap();
    assert_eq!(scratch.changes.undo(&plan, NOW).unwrap().files, plan.files);
    assert_eq!(names(&scratch.skill), ["SKILL.md", "run.sh", "shared"]);
    assert_eq!(names(&scratch.skill.join("shared")), ["mine.md"]);
    assert_eq!(scratch.read("SKILL.md").unwrap(), "original");
    assert_eq!((scratch.read("run.sh").unwrap().as_str(), mode(&script)), ("echo", 0o750));
}

#[test]
fn repeated_undo_walks_back_through_the_history() {
    let scratch = Scratch::new();
    assert!(matches!(scratch.undo(None), Err(Error::NothingToUndo)));
    scratch.write("SKILL.md", "first");
    scratch.write("SKILL.md", "second");
    for expected in ["first", "original"] {
        scratch.undo(None).unwrap();
        assert_eq!(scratch.read("SKILL.md").unwrap(), expected);
    }

    let operations = scratch.changes.history().unwrap().operations;
    let links: Vec<_> = operations.iter().map(|op| (op.id, op.undoes, op.undone_by)).collect();
    assert_eq!(
        links,
        [(4, Some(1), None), (3, Some(2), None), (2, None, Some(3)), (1, None, Some(4))]
    );
    assert!(matches!(scratch.undo(None), Err(Error::NothingToUndo)));
    assert!(matches!(scratch.undo(Some(1)), Err(Error::AlreadyUndone { id: 1, by: 4 })));
    assert!(matches!(scratch.undo(Some(4)), Err(Error::NotUndoable { id: 4, .. })));
    assert!(matches!(scratch.undo(Some(5)), Err(Error::NoSuchOperation { id: 5 })));
}

#[test]
fn undo_keeps_a_later_edit_made_before_or_after_its_plan() {
    let scratch = Scratch::new();
    scratch.write("SKILL.md", "ours");
    let plan = scratch.changes.plan_undo(None).unwrap();
    fs::write(scratch.skill.join("SKILL.md"), "mine").unwrap();

    for error in [scratch.undo(None).unwrap_err(), scratch.changes.undo(&plan, NOW).unwrap_err()] {
        assert_eq!(error.kind(), ErrorKind::Changed);
        assert!(error.to_string().contains("SKILL.md") && error.hint().is_some());
    }
    assert_eq!(scratch.read("SKILL.md").unwrap(), "mine");
}

#[test]
fn a_plan_is_carried_out_once() {
    let scratch = Scratch::new();
    scratch.write("SKILL.md", "ours");
    let plan = scratch.changes.plan_undo(None).unwrap();
    scratch.changes.undo(&plan, NOW).unwrap();
    scratch.write("SKILL.md", "ours");
    assert!(matches!(scratch.changes.undo(&plan, NOW), Err(Error::AlreadyUndone { .. })));
}

#[test]
fn remove_never_brings_old_bytes_back() {
    let scratch = Scratch::new();
    fs::write(scratch.skill.join("APPROVAL.json"), "earlier approval").unwrap();
    let mut set = scratch.writing("APPROVAL.json", "approval");
    set.delete(&scratch.skill, "SKILL.md").unwrap().on_undo(OnUndo::Remove);
    scratch.changes.apply(&set, NOW).unwrap();

    let undo = scratch.undo(None).unwrap();
    assert_eq!(scratch.undo(Some(undo.id)).unwrap_err().kind(), ErrorKind::Refused);
    assert!(names(&scratch.skill).is_empty());
}

#[test]
fn a_refusal_gives_its_reason() {
    let scratch = Scratch::new();
    let mut set = scratch.writing("SKILL.md", "pushed");
    set.on_undo(OnUndo::Refuse("It was pushed.".into()));
    scratch.changes.apply(&set, NOW).unwrap();
    let message = scratch.undo(None).unwrap_err().to_string();
    assert_eq!(message, "Change 1 cannot be undone. It was pushed.");
}
