use super::*;

fn set_file(scratch: &Scratch, relative: &str, is_executable: bool) -> ChangeSet {
    let mut set = empty_set();
    set.write_file(&scratch.skill, relative, b"original".to_vec(), is_executable).unwrap();
    set
}

#[test]
fn a_change_of_mode_alone_is_applied_and_undone() {
    let scratch = Scratch::new();
    let file = scratch.skill.join("SKILL.md");
    set_mode(&file, 0o640);
    assert!(set_file(&scratch, "SKILL.md", false).is_empty());

    let set = set_file(&scratch, "SKILL.md", true);
    assert_eq!(set.preview().len(), 1);
    scratch.changes.apply(&set, NOW).unwrap();
    assert_eq!(mode(&file), 0o750);
    scratch.undo(None).unwrap();
    assert_eq!(mode(&file), 0o640);
}

#[test]
fn undo_keeps_a_mode_that_was_set_since() {
    let scratch = Scratch::new();
    scratch.changes.apply(&set_file(&scratch, "SKILL.md", true), NOW).unwrap();
    set_mode(&scratch.skill.join("SKILL.md"), 0o700);
    scratch.undo(None).unwrap();
    assert_eq!(mode(&scratch.skill.join("SKILL.md")), 0o700);
}

#[test]
fn a_set_of_hundreds_keeps_bytes_and_modes_and_is_undone() {
    let scratch = Scratch::new();
    let path = |number: u8| format!("many/{}/{number}", number % 7);
    let mut set = scratch.writing("SKILL.md", "edited");
    for number in 0..200 {
        set.write_file(&scratch.skill, &path(number), vec![number / 2], number % 2 == 0).unwrap();
    }
    scratch.changes.apply(&set, NOW).unwrap();
    for number in 0..200 {
        let file = scratch.skill.join(path(number));
        assert_eq!(fs::read(&file).unwrap(), [number / 2]);
        assert_eq!(mode(&file) & 0o100 != 0, number % 2 == 0);
    }

    scratch.undo(None).unwrap();
    assert_eq!(names(&scratch.skill), ["SKILL.md"]);
    assert_eq!(scratch.read("SKILL.md").unwrap(), "original");
}
