use std::os::unix::fs::symlink;

use skillmark_changes::{Error, ErrorKind};

use super::*;

#[test]
fn no_path_leaves_the_root() {
    let scratch = Scratch::new();
    let secret = scratch.outside.join("secret");
    fs::write(&secret, "secret").unwrap();
    symlink(&scratch.outside, scratch.skill.join("folder")).unwrap();
    symlink(&secret, scratch.skill.join("file")).unwrap();

    let absolute = secret.to_str().unwrap();
    for path in ["../outside/secret", "new/../../x", absolute, "folder/new/x", "file", "", "."] {
        let error = empty_set().write(&scratch.skill, path, Vec::new()).unwrap_err();
        assert!(matches!(error, Error::OutsideRoot { .. }), "{path}: {error}");
    }
}

#[test]
fn links_are_written_through_and_stay_links() {
    let scratch = Scratch::new();
    let linked_root = scratch.outside.join("linked");
    symlink(&scratch.skill, &linked_root).unwrap();
    symlink("SKILL.md", scratch.skill.join("README.md")).unwrap();
    let mut set = empty_set();
    set.write(&linked_root, "README.md", "edited".into()).unwrap();

    let operation = scratch.changes.apply(&set, NOW).unwrap();
    assert_eq!(operation.files[0].path, scratch.skill.join("SKILL.md"));
    assert_eq!(scratch.read("SKILL.md").unwrap(), "edited");
    scratch.undo(None).unwrap();
    assert_eq!(scratch.read("README.md").unwrap(), "original");
    assert!(linked_root.is_symlink() && linked_root.join("README.md").is_symlink());
}

#[test]
fn a_link_is_not_deleted_and_a_dangling_one_is_not_followed() {
    let scratch = Scratch::new();
    symlink("SKILL.md", scratch.skill.join("README.md")).unwrap();
    symlink(scratch.outside.join("absent"), scratch.skill.join("dangling")).unwrap();

    let error = empty_set().delete(&scratch.skill, "README.md").unwrap_err();
    assert!(matches!(error, Error::LinkNotDeleted { .. }));
    for path in ["dangling", "dangling/file"] {
        let error = empty_set().write(&scratch.skill, path, Vec::new()).unwrap_err();
        assert!(matches!(error, Error::DanglingLink { .. }), "{path}: {error}");
    }
}

#[test]
fn a_link_made_after_the_preview_redirects_nothing() {
    let scratch = Scratch::new();
    let set = scratch.writing("goldens/APPROVAL.json", "{}");
    symlink(&scratch.outside, scratch.skill.join("goldens")).unwrap();

    assert_eq!(scratch.changes.apply(&set, NOW).unwrap_err().kind(), ErrorKind::Changed);
    assert!(names(&scratch.outside).is_empty());
}

#[test]
fn a_link_made_after_a_change_does_not_redirect_its_undo() {
    let scratch = Scratch::new();
    scratch.write("notes/a.md", "made");
    let moved = scratch.outside.join("notes");
    fs::rename(scratch.skill.join("notes"), &moved).unwrap();
    symlink(&moved, scratch.skill.join("notes")).unwrap();

    assert_eq!(scratch.undo(None).unwrap_err().kind(), ErrorKind::Changed);
    assert_eq!(names(&moved), ["a.md"]);
}

#[test]
fn a_link_is_made_and_removed_without_touching_what_it_leads_to() {
    let scratch = Scratch::new();
    let link = scratch.outside.join("agent/skills/tides");
    let mut set = empty_set();
    set.link(&scratch.outside, "agent/skills/tides", Path::new("../../../skill")).unwrap();
    scratch.changes.apply(&set, NOW).unwrap();
    assert_eq!(fs::read_to_string(link.join("SKILL.md")).unwrap(), "original");

    let mut set = empty_set();
    set.unlink(&scratch.outside, "agent/skills/tides").unwrap();
    set.remove_emptied_folders(&scratch.outside, "agent/skills/tides").unwrap();
    scratch.changes.apply(&set, NOW).unwrap();
    assert!(names(&scratch.outside).is_empty());
    assert_eq!(scratch.read("SKILL.md").unwrap(), "original");

    scratch.undo(None).unwrap();
    assert_eq!(fs::read_link(&link).unwrap(), Path::new("../../../skill"));
    scratch.undo(None).unwrap();
    assert!(names(&scratch.outside).is_empty());
}

#[test]
fn a_link_never_takes_the_place_of_a_file_or_leaves_the_root() {
    let scratch = Scratch::new();
    let link = |path| empty_set().link(&scratch.skill, path, Path::new("x")).map(drop).unwrap_err();
    assert!(matches!(link("SKILL.md"), Error::NotALink { .. }));
    assert!(matches!(empty_set().unlink(&scratch.skill, "SKILL.md"), Err(Error::NotALink { .. })));
    for path in ["../beside", "..", "", "/absolute", "a/../../b"] {
        assert!(matches!(link(path), Error::OutsideRoot { .. }), "{path}");
    }
    let mut set = scratch.writing("new/a.md", "a");
    assert!(matches!(
        set.link(&scratch.skill, "new", Path::new("x")),
        Err(Error::FileAndFolder { .. })
    ));
}

#[test]
fn undo_leaves_a_folder_that_has_taken_a_links_place() {
    let scratch = Scratch::new();
    let mut set = empty_set();
    set.link(&scratch.outside, "tides", &scratch.skill).unwrap();
    scratch.changes.apply(&set, NOW).unwrap();
    fs::remove_file(scratch.outside.join("tides")).unwrap();
    fs::create_dir(scratch.outside.join("tides")).unwrap();

    assert!(matches!(scratch.undo(None), Err(Error::EditedSince { .. })));
    assert!(scratch.outside.join("tides").is_dir());
}
