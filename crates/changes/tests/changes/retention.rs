use std::collections::HashSet;
use std::time::{Duration, SystemTime};

use skillmark_changes::KEPT_CHANGES;

use super::*;

/// Backdates the files of a folder that `wanted` accepts.
fn age(folder: &Path, days: u64, wanted: impl Fn(&str) -> bool) {
    let time = SystemTime::now() - Duration::from_secs(days * 24 * 60 * 60);
    for name in names(folder).iter().filter(|name| wanted(name)) {
        fs::File::open(folder.join(name)).unwrap().set_modified(time).unwrap();
    }
}

#[test]
fn only_changes_past_both_limits_are_dropped_with_their_backups() {
    let scratch = Scratch::new();
    for version in 1..=KEPT_CHANGES + 3 {
        scratch.write("SKILL.md", &format!("version {version}"));
    }
    let journal = scratch.data.join("journal");
    fs::write(journal.join("000002.json"), "damaged").unwrap();
    age(&journal, 89, |_| true);
    assert_eq!(scratch.changes.forget_old().unwrap(), 0);

    age(&journal, 91, |_| true);
    assert_eq!(scratch.changes.forget_old().unwrap(), 2);
    assert_eq!(names(&journal)[..2], ["000002.json", "000004.json"]);
    age(&scratch.data.join("store"), 91, |name| name != "lock");
    assert_eq!(scratch.changes.clean_store(&HashSet::new()).unwrap(), 3);
    let oldest = scratch.changes.versions(4).unwrap().remove(0);
    assert_eq!((oldest.before, oldest.after), (Some("version 3".into()), Some("version 4".into())));
}
