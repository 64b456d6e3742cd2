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

/// Applies a change of a hundred files, and gives the hash of each with its text.
#[cfg(target_os = "linux")]
fn apply_many(scratch: &Scratch) -> Vec<(String, String)> {
    let texts: Vec<_> = (0..100).map(|number| "x".repeat(number)).collect();
    let mut set = empty_set();
    for text in &texts {
        let path = format!("many/{}/{}.md", text.len() % 7, text.len());
        set.write(&scratch.skill, &path, text.clone().into()).unwrap();
    }
    scratch.changes.apply(&set, NOW).unwrap();
    let elsewhere = Scratch::new();
    let hashed = |text: String| (elsewhere.changes.store().put(text.as_bytes()).unwrap(), text);
    texts.into_iter().map(hashed).collect()
}

#[cfg(target_os = "linux")]
fn only_pack(scratch: &Scratch) -> PathBuf {
    let packs = scratch.data.join("store/packs");
    let [name] = names(&packs).try_into().unwrap();
    packs.join(name)
}

#[test]
#[cfg(target_os = "linux")]
fn a_large_change_is_packed_and_cleaning_keeps_what_is_needed_of_it() {
    let scratch = Scratch::new();
    let (store, objects) = (scratch.changes.store(), apply_many(&scratch));
    for (hash, text) in &objects {
        assert_eq!(store.get(hash).unwrap(), text.as_bytes());
    }
    assert!(matches!(store.get(&"0".repeat(64)), Err(Error::MissingObject { .. })));

    let age = || fs::File::open(only_pack(&scratch)).unwrap().set_modified(SystemTime::UNIX_EPOCH);
    age().unwrap();
    assert_eq!(scratch.changes.clean_store(&HashSet::new()).unwrap(), 0);

    fs::remove_file(scratch.data.join("journal/000001.json")).unwrap();
    let (kept, dropped) = objects.split_at(3);
    let keep = kept.iter().map(|(hash, _)| hash.clone()).collect();
    assert_eq!(scratch.changes.clean_store(&keep).unwrap(), 97);
    assert!(kept.iter().all(|(hash, text)| store.get(hash).unwrap() == text.as_bytes()));
    assert!(dropped.iter().all(|(hash, _)| store.get(hash).is_err()));

    age().unwrap();
    assert_eq!(scratch.changes.clean_store(&HashSet::new()).unwrap(), 3);
    assert_eq!(names(&scratch.data.join("store/packs")), [""; 0]);
}

#[test]
#[cfg(target_os = "linux")]
fn a_damaged_pack_is_named_and_never_gives_wrong_bytes() {
    let scratch = Scratch::new();
    let (store, objects) = (scratch.changes.store(), apply_many(&scratch));
    let (pack, (hash, text)) = (only_pack(&scratch), &objects[50]);
    let whole = fs::read_to_string(&pack).unwrap();
    for damaged in [whole.replace('x', "y"), whole[..200].to_owned(), String::new()] {
        fs::write(&pack, damaged).unwrap();
        assert!(matches!(store.get(hash), Err(Error::DamagedObject { path }) if path == pack));
    }
    store.put(text.as_bytes()).unwrap();
    assert_eq!(store.get(hash).unwrap(), text.as_bytes());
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
