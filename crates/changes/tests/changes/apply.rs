use skillmark_changes::{Action, Error, ErrorKind, History};

use super::*;

#[test]
fn the_preview_is_what_happens_and_writes_nothing() {
    let scratch = Scratch::new();
    fs::write(scratch.skill.join("old.md"), "old").unwrap();
    fs::write(scratch.skill.join("same.md"), "same").unwrap();
    let mut set = scratch.writing("SKILL.md", "draft");
    for (file, text) in [("SKILL.md", "edited"), ("a/b.md", "made"), ("same.md", "same")] {
        set.write(&scratch.skill, file, text.into()).unwrap();
    }
    set.delete(&scratch.skill, "old.md").unwrap().delete(&scratch.skill, "absent.md").unwrap();

    let preview = set.preview();
    let actions: Vec<_> = preview.iter().map(|effect| effect.action).collect();
    assert_eq!(actions, [Action::Modify, Action::Create, Action::Delete]);
    assert_eq!(scratch.changes.history().unwrap(), History::default());
    assert_eq!(names(&scratch.skill), ["SKILL.md", "old.md", "same.md"]);
    assert!(!scratch.data.exists());

    assert_eq!(scratch.changes.apply(&set, NOW).unwrap().files, preview);
    assert_eq!(names(&scratch.skill), ["SKILL.md", "a", "same.md"]);
    assert_eq!(scratch.read("SKILL.md").unwrap(), "edited");
    assert_eq!(scratch.read("a/b.md").unwrap(), "made");
}

#[test]
fn a_file_that_changed_since_the_preview_stops_the_whole_set() {
    for changed in ["SKILL.md", "new.md"] {
        let scratch = Scratch::new();
        let mut set = scratch.writing("SKILL.md", "ours");
        set.write(&scratch.skill, "new.md", "ours".into()).unwrap();
        fs::write(scratch.skill.join(changed), "theirs").unwrap();

        let error = scratch.changes.apply(&set, NOW).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Changed);
        assert!(error.to_string().contains(changed));
        assert!(
            ["SKILL.md", "new.md"].iter().all(|file| scratch.read(file) != Some("ours".into()))
        );
    }
}

#[test]
fn a_required_file_must_still_match() {
    let scratch = Scratch::new();
    let input = scratch.skill.join("SKILL.md");
    let mut set = scratch.writing("APPROVAL.json", "{}");
    set.require_unchanged(&input, scratch.changes.store().put(b"original").unwrap());

    fs::write(&input, "edited").unwrap();
    assert_eq!(scratch.changes.apply(&set, NOW).unwrap_err().kind(), ErrorKind::Changed);
    fs::remove_file(&input).unwrap();
    assert_eq!(scratch.changes.apply(&set, NOW).unwrap_err().kind(), ErrorKind::Changed);
    fs::write(&input, "original").unwrap();
    assert_eq!(scratch.changes.apply(&set, NOW).unwrap().files.len(), 1);
}

#[test]
fn a_file_keeps_its_mode_and_a_new_one_gets_the_default() {
    let scratch = Scratch::new();
    let file = scratch.skill.join("SKILL.md");
    let default = mode(&file);
    set_mode(&file, 0o775);
    scratch.write("SKILL.md", "edited");
    scratch.write("new.md", "made");
    assert_eq!((mode(&file), mode(&scratch.skill.join("new.md"))), (0o775, default));
}

#[test]
fn only_regular_files_are_changed() {
    let scratch = Scratch::new();
    fs::create_dir(scratch.skill.join("folder")).unwrap();
    let _socket = std::os::unix::net::UnixListener::bind(scratch.skill.join("socket")).unwrap();
    for name in ["folder", "socket"] {
        let error = empty_set().delete(&scratch.skill, name).unwrap_err();
        assert!(matches!(error, Error::NotAFile { .. }), "{name}: {error}");
    }
}

#[test]
fn one_path_cannot_be_a_file_and_a_folder() {
    let scratch = Scratch::new();
    for (first, second) in [("a", "a/b"), ("a/b", "a")] {
        let mut set = scratch.writing(first, "");
        set.write(&scratch.skill, "a.md", Vec::new()).unwrap();
        let error = set.write(&scratch.skill, second, Vec::new()).unwrap_err();
        assert!(matches!(error, Error::FileAndFolder { path } if path.ends_with("a")));
    }
}

#[test]
fn of_several_writers_with_one_preview_exactly_one_wins() {
    let scratch = Scratch::new();
    let sets: Vec<_> = (0..8).map(|n| scratch.writing("SKILL.md", &n.to_string())).collect();
    let apply = |set| Changes::new(&scratch.data).apply(set, NOW).is_ok();
    let won: Vec<bool> = std::thread::scope(|scope| {
        let writers: Vec<_> = sets.iter().map(|set| scope.spawn(move || apply(set))).collect();
        writers.into_iter().map(|writer| writer.join().unwrap()).collect()
    });

    let winner: usize = scratch.read("SKILL.md").unwrap().parse().unwrap();
    assert_eq!(won, (0..8).map(|n| n == winner).collect::<Vec<_>>());
    assert_eq!(scratch.changes.history().unwrap().operations.len(), 1);
}
