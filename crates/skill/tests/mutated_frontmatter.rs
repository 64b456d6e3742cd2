//! Reading never fails: no damage to a `SKILL.md` may panic the reader or misplace a finding.

use skillmark_skill::document::Document;
use skillmark_skill::text::Text;

const SAMPLES: [&str; 3] = [
    "---\nname: brew\ndescription: Steeps 茶. Use when: asked #1\n  or told\n\n  twice\n---\nBody\n",
    "---\nname: &n \"brew\"\nalias: *n\ndescription: >-\n  Folded\n  ---\nmetadata:\n  a: [1, {b: c}]\n---\n",
    "\u{FEFF}---\r\nargument-hint: [from] [to]\r\ntools:\r\n  - é: 'it''s'\r\n  - `x`: y\r\n---\r\n",
];
const PIECES: [&str; 28] = [
    ":", ": ", " #", "\n", "\n  ", "\t", "- ", "---", "\n---\n", "...", "\"", "'", "[", "]", "{",
    "}", "|", ">", "&a ", "*a", "!!", "? ", "\\", "\0", "\u{85}", "\u{A0}", "\u{2028}", "🍵",
];

/// Xorshift, so that every run and every platform tries the same inputs.
struct Dice(u64);

impl Dice {
    fn below(&mut self, limit: usize) -> usize {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        (self.0 % limit as u64) as usize
    }
}

fn mutated(dice: &mut Dice) -> Vec<u8> {
    let mut bytes = SAMPLES[dice.below(SAMPLES.len())].as_bytes().to_vec();
    for _ in 0..=dice.below(5) {
        let start = dice.below(bytes.len() + 1);
        let end = bytes.len().min(start + dice.below(3) * dice.below(4));
        bytes.splice(start..end, PIECES[dice.below(PIECES.len())].bytes());
    }
    bytes
}

#[test]
fn every_reported_line_lies_in_the_file() {
    let mut dice = Dice(0x5EED);
    for _ in 0..20_000 {
        let text = Text::decode(mutated(&mut dice));
        let source = text.value.clone();
        let document = std::panic::catch_unwind(|| Document::parse(text))
            .unwrap_or_else(|_| panic!("the reader panicked on {source:?}"));
        assert!(source.ends_with(document.body()));
        let slips = document.slips.iter().map(|slip| slip.line);
        for line in slips.chain(document.fault.as_ref().map(|fault| fault.line())) {
            assert!((1..=source.split('\n').count()).contains(&(line as usize)), "{source:?}");
        }
    }
}
