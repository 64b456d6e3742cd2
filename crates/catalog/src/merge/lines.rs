//! Merging text by lines, whatever its encoding and line ends.

use diffy::{ConflictStyle, DiffOptions, Line, MergeOptions};
use skillmark_skill::text::{Encoding, Text, is_binary};
use skillmark_skill::tree::TreeFile;

use super::MergePart;

/// The diff has no time limit, and is quadratic at worst.
const MOST_LINES: usize = 20_000;

pub(super) struct Lines {
    /// Every line ends in LF, the last one too.
    pub text: String,
    pub has_final_newline: bool,
    /// The encoding, and whether there is a CR.
    pub form: (Encoding, bool),
    pub is_damaged: bool,
}

impl Lines {
    pub fn of(file: &TreeFile) -> Option<Self> {
        if is_binary(&file.bytes) {
            return None;
        }
        let Text { value: mut text, encoding, damaged_line } = file.decode();
        let has_final_newline = text.is_empty() || text.ends_with('\n');
        if !has_final_newline {
            text.push('\n');
        }
        let form = (encoding, file.bytes.contains(&b'\r'));
        Some(Self { text, has_final_newline, form, is_damaged: damaged_line.is_some() })
    }

    /// Stray bytes all decode alike, so equal text would not prove equal content.
    pub fn exactly(file: &TreeFile) -> Option<Self> {
        Self::of(file).filter(|lines| !lines.is_damaged)
    }

    pub fn is_mergeable(&self) -> bool {
        self.text.lines().nth(MOST_LINES).is_none()
    }
}

pub(super) fn three_way(base: &str, mine: &str, theirs: &str) -> Vec<MergePart> {
    // diffy answers with marked-up text. Longer than any in the inputs, a marker cannot be content.
    let length = 7 + [base, mine, theirs].map(longest_marker).into_iter().max().unwrap_or(0);
    let merged = MergeOptions::new()
        .set_conflict_style(ConflictStyle::Diff3)
        .set_conflict_marker_length(length)
        .merge(base, mine, theirs);
    let (Ok(merged) | Err(merged)) = merged;

    let mut parts = Parts::default();
    let mut side = None;
    for line in merged.split_inclusive('\n') {
        match line.as_bytes()[0] {
            _ if marker_length(line) < length => parts.push(side, line),
            b'<' => side = Some(Side::Mine),
            b'|' => side = Some(Side::Base),
            b'=' => side = Some(Side::Theirs),
            _ => side = None,
        }
    }
    parts.0
}

/// With no common ancestor, the lines that both have are agreed and every difference is a hunk.
pub(super) fn two_way(mine: &str, theirs: &str) -> Vec<MergePart> {
    let patch = DiffOptions::new().set_context_len(MOST_LINES).create_patch(mine, theirs);
    let mut parts = Parts::default();
    for line in patch.hunks().iter().flat_map(|hunk| hunk.lines()) {
        match *line {
            Line::Context(line) => parts.push(None, line),
            Line::Delete(line) => parts.push(Some(Side::Mine), line),
            Line::Insert(line) => parts.push(Some(Side::Theirs), line),
        }
    }
    if patch.hunks().is_empty() {
        parts.push(None, mine);
    }
    parts.0
}

fn longest_marker(text: &str) -> usize {
    text.lines().map(marker_length).max().unwrap_or(0)
}

fn marker_length(line: &str) -> usize {
    line.bytes().take_while(|byte| b"<|=>".contains(byte)).count()
}

#[derive(Clone, Copy)]
enum Side {
    Base,
    Mine,
    Theirs,
}

#[derive(Default)]
struct Parts(Vec<MergePart>);

impl Parts {
    fn push(&mut self, side: Option<Side>, line: &str) {
        match (self.0.last_mut(), side) {
            (Some(MergePart::Agreed { text }), None)
            | (Some(MergePart::Hunk { base: text, .. }), Some(Side::Base))
            | (Some(MergePart::Hunk { mine: text, .. }), Some(Side::Mine))
            | (Some(MergePart::Hunk { theirs: text, .. }), Some(Side::Theirs)) => {
                text.push_str(line);
            }
            (_, None) => self.0.push(MergePart::Agreed { text: line.to_owned() }),
            (_, Some(_)) => {
                let [base, mine, theirs] = Default::default();
                self.0.push(MergePart::Hunk { base, mine, theirs });
                self.push(side, line);
            }
        }
    }
}
