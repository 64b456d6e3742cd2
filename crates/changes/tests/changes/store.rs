use std::collections::HashSet;
use std::time::SystemTime;

use skillmark_changes::{Error, write_private};

use super::*;

#[test]
fn a_damaged_object_is_refused_until_it_is_put_again() {
    let scratch = Scratch::new();
    let store = scratch.changes.store();
    let hash = store.put(b"abc").unwrap();
    assert_eq!(hash, "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");

    fs::write(scratch.data.join("store").join(&hash), "abd").unwrap();
    assert!(matches!(store.get(&hash), Err(Error::DamagedObject { .. })));
    store.put(b"abc").unwrap();
    assert_eq!(store.get(&hash).unwrap(), b"abc");
    assert!(matches!(store.get("../../skill/SKILL.md"), Err(Error::MissingObject { .. })));
}

#[test]
fn cleaning_spares_what_is_logged_kept_or_just_put() {
    let scratch = Scratch::new();
    let store = scratch.changes.store();
    scratch.write("SKILL.md", "edited");
    let [kept, in_newer_entry, put_again, garbage] =
        ["kept", "newer", "again", "garbage"].map(|text| store.put(text.as_bytes()).unwrap());
    let newer_entry = format!(r#"{{"format": 99, "old": "{in_newer_entry}"}}"#);
    fs::write(scratch.data.join("journal/000002.json"), newer_entry).unwrap();
    for object in fs::read_dir(scratch.data.join("store")).unwrap() {
        let object = fs::File::open(object.unwrap().path()).unwrap();
        object.set_modified(SystemTime::UNIX_EPOCH).unwrap();
    }
    store.put(b"again").unwrap();

    assert_eq!(scratch.changes.clean_store(&HashSet::from([kept.clone()])).unwrap(), 1);
    let present = [kept, in_newer_entry, put_again, garbage].map(|hash| store.get(&hash).is_ok());
    assert_eq!(present, [true, true, true, false]);
    scratch.undo(Some(1)).unwrap();
    assert_eq!(scratch.read("SKILL.md").unwrap(), "original");
}

#[test]
fn private_files_are_for_their_owner_and_keep_their_links() {
    let scratch = Scratch::new();
    let file = scratch.data.join("keys/key");
    let link = scratch.outside.join("key");
    write_private(&file, b"first").unwrap();
    std::os::unix::fs::symlink(&file, &link).unwrap();
    write_private(&link, b"second").unwrap();

    assert!(link.is_symlink());
    assert_eq!(fs::read(&file).unwrap(), b"second");
    assert_eq!((mode(&file), mode(&scratch.data.join("keys"))), (0o600, 0o700));
    assert_eq!(names(&scratch.data.join("keys")), ["key"]);
}
