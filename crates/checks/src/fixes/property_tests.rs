//! Seeded damage to a `SKILL.md`: fixes end, and keep what they do not mean to change.

use skillmark_skill::resave::{resave, to_plain_utf8};
use skillmark_skill::text::Text;

use super::*;

const SAMPLES: [&str; 3] = [
    "---\n# one\nname: Brew\ndescription: Steeps 茶. Use when: asked\n  or told\nlicense: MIT # two\n---\nBody: #1\n",
    "---\nname: &n brew\nalias: *n\nmetadata:\n  a: [1, {b: c}]\n  d:\n    # three\n    - e\n  f: g\n---\nBody\n",
    "\u{FEFF}\r\n---\r\nargument-hint: [from] [to]\r\ndescription: Fixes #1\n---\r\nBody\r",
];
const PIECES: [&str; 22] = [
    ":", ": ", " #", "\n", "\n  ", "\r", "- ", "---", "\"", "'", "[", "]", "{", "}", "|", "&a ",
    "*a", "\\", "\u{85}", "\u{A0}", "\u{2028}", "🍵",
];

fn damaged(dice: &mut fastrand::Rng) -> Vec<u8> {
    let mut bytes = SAMPLES[dice.usize(..SAMPLES.len())].as_bytes().to_vec();
    for _ in 0..dice.usize(..4) {
        let start = dice.usize(..=bytes.len());
        let end = bytes.len().min(start + dice.usize(..3) * dice.usize(..3));
        bytes.splice(start..end, PIECES[dice.usize(..PIECES.len())].bytes());
    }
    bytes
}

/// Applies the wanted fixes until none is left.
fn mended(skill: &mut Skill, mut bytes: Vec<u8>, wanted: fn(&Fix) -> bool) -> Vec<u8> {
    for _ in 0..20 {
        skill.assume_file("SKILL.md", bytes.clone());
        let next = match fixes(skill).find(|(fix, _)| wanted(fix)) {
            Some((_, Remedy::Rewrite(text))) => resave(&bytes, &text).inspect(|saved| {
                assert_eq!(Text::decode(saved.clone()).value, text);
            }),
            Some((_, Remedy::Recode)) => to_plain_utf8(&bytes),
            Some((fix, Remedy::Rename(_))) => panic!("{fix:?}"),
            None => return bytes,
        };
        let Ok(next) = next else { return bytes };
        bytes = next;
    }
    panic!("the fixes loop on {:?}", String::from_utf8_lossy(&bytes));
}

#[test]
fn fixes_end_and_keep_the_body_and_the_other_fields() {
    let mut dice = fastrand::Rng::with_seed(3);
    let mut skill = Skill::load("no/such/brew".as_ref());
    let mut changed = 0;
    for _ in 0..4000 {
        let bytes = damaged(&mut dice);
        let before = Document::parse(Text::decode(bytes.clone()));
        let source = &before.text.value;
        let fields = |document: &Document, but: &[&str]| -> Vec<_> {
            let entries = document.fields.map().unwrap_or_default().iter();
            let kept = entries.filter(|(key, _)| !but.contains(&key.text().unwrap_or_default()));
            kept.map(|(key, value)| (key.to_json(), value.to_json())).collect()
        };
        let safely = mended(&mut skill, bytes.clone(), |fix| fix.safety == Safety::Safe);
        assert_eq!(fields(&skill.document, &["name"]), fields(&before, &["name"]), "{source:?}");
        assert!(before.field("name").is_none_or(|it| skill.document.field("name") == Some(it)));
        changed += usize::from(safely != bytes);

        mended(&mut skill, safely, |_| true);
        let (after, reviewed) = (&skill.document, ["name", "description", "metadata"]);
        assert_eq!(fields(after, &reviewed), fields(&before, &reviewed), "{source:?}");
        assert_eq!(after.body(), before.body(), "{source:?}");
        assert!(before.fault.is_some() || after.fault.is_none(), "{source:?}");
        for comment in ["# one\n", "# two\n", "# three\n"] {
            let is_comment = source.contains(comment) && is_outside_values(&before, comment);
            assert!(!is_comment || after.text.value.contains(comment), "{source:?}");
        }
    }
    assert!(changed > 1000, "only {changed} inputs had a fix");
}

/// Damage can make a comment part of a value.
fn is_outside_values(document: &Document, comment: &str) -> bool {
    let values = document.slips.iter().map(|slip| slip.meant.clone());
    !values.chain([document.fields.to_json().to_string()]).any(|it| it.contains(comment.trim()))
}
