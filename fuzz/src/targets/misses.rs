use skillmark_evidence::misses::{Miss, MissLog, NewMiss, append, close};

use super::{assert_is_line_of, decoded, halves};

pub fn check(input: &[u8]) {
    let (log, what) = halves(input);
    let (text, what) = (decoded(log), decoded(what));
    let log = MissLog::parse(&text);
    let headings = log.entries.iter().map(|miss| miss.line).chain(log.unclear_headings);
    headings.for_each(|line| assert_is_line_of(&text, line));
    assert_eq!(MissLog::parse(&text.replace('\n', "\r\n")).entries, log.entries);

    appending_adds_one_open_entry(&text, &log.entries, what);
    for index in (0..log.entries.len()).take(3) {
        closing_changes_one_entry(&text, &log.entries, index);
    }
}

fn appending_adds_one_open_entry(text: &str, before: &[Miss], what: String) {
    let mut longer = text.to_owned();
    let id = append(&mut longer, &NewMiss { what, ..NewMiss::default() });
    let mut after = MissLog::parse(&longer).entries;
    let added = after.pop().unwrap();
    assert!(longer.starts_with(text) && before.iter().all(|miss| miss.id != id));
    assert_eq!((&*after, added.id, added.is_fixed), (before, id, false));
}

fn closing_changes_one_entry(text: &str, before: &[Miss], index: usize) {
    let mut expected = before.to_vec();
    (expected[index].is_fixed, expected[index].eval) = (true, "guard".into());
    let mut after = MissLog::parse(&close(text, &before[index], "guard", None)).entries;
    after.iter_mut().chain(&mut expected).for_each(|miss| miss.line = 0);
    assert_eq!(after, expected);

    let after = MissLog::parse(&close(text, &before[index], "guard", Some("c0ffee1"))).entries;
    assert!(after.len() == before.len() && after[index].fix.starts_with("c0ffee1"), "{after:?}");
}
