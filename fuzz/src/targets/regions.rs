use std::fs;

use skillmark_changes::{ChangeSet, Region};

use super::{decoded, halves};

pub fn check(input: &[u8]) {
    let (file, content) = halves(input);
    let (Ok(before), content) = (str::from_utf8(file), decoded(content)) else { return };
    let region = Region { start: "<!-- a -->".into(), end: "<!-- z -->".into() };
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("AGENTS.md"), file).unwrap();
    let mut set = ChangeSet::new("fuzz", String::new());
    let mut edit = |content| set.edit_region(folder.path(), "AGENTS.md", &region, content);

    let Ok(Some(edited)) = edit(Some(&content)) else { return };
    let written = region.content(&edited.after).unwrap().unwrap();
    assert!(written.lines().eq(content.lines()), "{written:?}");
    assert_eq!(edit(Some(&content)).unwrap(), None);

    let removed = edit(None).unwrap().unwrap().after;
    assert_eq!(region.content(&removed), Ok(None));
    if region.content(before) == Ok(None) {
        assert_eq!(removed, before);
    }
}
