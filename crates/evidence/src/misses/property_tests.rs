//! Seeded damage to a log: reading never panics, and writing keeps what it does not change.

use super::*;

const SAMPLE: &str = "# Misses\n\n## m1 · 2027-02-03 · open\n- What happened: 茶,\n  too hot.\n\
    - Fix: by hand\n- Eval:\n\n```\n## m5 · 2027-01-01 · open\n```\n### M2 | 3 Feb 2027 | Fixed\n\
    * **Eval:** `a`\n- Other: kept\n## Notes\n## m3 - 2027-02-05 - OPEN\n";
const PIECES: [&str; 18] = [
    "\n",
    "\n\n",
    "## ",
    "#",
    "m",
    "9",
    "99999999999999999999",
    " · ",
    "-",
    "*",
    "**",
    ":",
    "  ",
    "```\n",
    "open",
    "\n- Eval: b",
    "İ",
    "🍵",
];

fn scrambled(dice: &mut fastrand::Rng, start: &str) -> String {
    let mut text = start.to_owned();
    for _ in 0..dice.usize(1..6) {
        let from = text.floor_char_boundary(dice.usize(..=text.len()));
        let to = text.floor_char_boundary(from + dice.usize(..3) * dice.usize(..6));
        text.replace_range(from..to, PIECES[dice.usize(..PIECES.len())]);
    }
    text
}

fn without_lines(misses: &[Miss]) -> Vec<Miss> {
    misses.iter().map(|miss| Miss { line: 0, ..miss.clone() }).collect()
}

#[test]
fn appending_adds_one_open_entry_after_the_old_text() {
    let mut dice = fastrand::Rng::with_seed(1);
    for _ in 0..10_000 {
        let (before, what) = (scrambled(&mut dice, SAMPLE), scrambled(&mut dice, "Too hot"));
        let mut after = before.clone();
        let id = append(&mut after, &NewMiss { what: what.clone(), ..NewMiss::default() });
        let (old, mut new) = (MissLog::parse(&before).entries, MissLog::parse(&after).entries);
        let added = new.pop().unwrap();
        assert!(after.starts_with(&before) && new == old, "{after}");
        assert!(old.iter().all(|miss| miss.id != id), "{after}");
        assert_eq!((added.id, added.is_fixed, added.what), (id, false, write::one_line(&what)));
    }
}

#[test]
fn closing_changes_one_entrys_status_and_eval_and_no_other_line() {
    let mut dice = fastrand::Rng::with_seed(2);
    for _ in 0..10_000 {
        let before = scrambled(&mut dice, SAMPLE);
        let mut expected = MissLog::parse(&before).entries;
        let Some(index) = dice.choice(0..expected.len()) else { continue };
        let after = close(&before, &expected[index], "guard", None);
        let heading = expected[index].line;
        (expected[index].is_fixed, expected[index].eval) = (true, "guard".into());
        let found = MissLog::parse(&after).entries;
        assert_eq!(without_lines(&found), without_lines(&expected), "{before}\n=>\n{after}");

        let is_eval = |line| bullet(line).is_some_and(|(label, _)| label == "eval");
        let others = |text| {
            let lines = (1..).zip(str::lines(text));
            lines.filter(|(at, line)| *at != heading && !is_eval(line)).map(|it| it.1)
        };
        assert!(others(&before).eq(others(&after)), "{before}\n=>\n{after}");
    }
}
