//! Line and word diffs, as the window and the terminal show them.

use std::collections::BTreeSet;
use std::time::Duration;

use similar::{Change, ChangeTag, DiffOp, TextDiff};
use skillmark_skill::text::{Text, is_binary};
use skillmark_skill::tree::Tree;

use crate::views::{ChangedFile, DiffKind, DiffLine, FileAction, Hunk};

const CONTEXT_LINES: usize = 3;
/// Past it a diff is coarser, and still complete.
const TIME_LIMIT: Duration = Duration::from_secs(1);

/// Every line, changed or not.
pub fn lines(before: &str, now: &str) -> Vec<DiffLine> {
    compare(before, now).iter_all_changes().map(line).collect()
}

/// A side is `None` where there is no file. A change of encoding or line ends alone has no hunk.
pub fn file(path: String, before: Option<&[u8]>, now: Option<&[u8]>) -> ChangedFile {
    let action = match (before, now) {
        (None, _) => FileAction::Added,
        (_, None) => FileAction::Removed,
        _ => FileAction::Edited,
    };
    let text = |side: Option<&[u8]>| {
        let bytes = side.unwrap_or_default();
        (!is_binary(bytes)).then(|| Text::decode(bytes.to_vec()).value)
    };
    let hunks = text(before).zip(text(now)).map(|(before, now)| hunks(&before, &now));
    ChangedFile { path, action, hunks }
}

/// Each file that differs, by path.
pub fn trees(before: &Tree, now: &Tree) -> Vec<ChangedFile> {
    let changed = |path: &String| {
        let [before, now] = [before, now].map(|tree| tree.get(path).map(|it| &*it.bytes));
        file(path.clone(), before, now)
    };
    differing(before, now).map(changed).collect()
}

pub(crate) fn differing<'a>(before: &'a Tree, now: &'a Tree) -> impl Iterator<Item = &'a String> {
    let paths: BTreeSet<_> = before.keys().chain(now.keys()).collect();
    paths.into_iter().filter(|path| before.get(*path) != now.get(*path))
}

pub fn hunks(before: &str, now: &str) -> Vec<Hunk> {
    let diff = compare(before, now);
    let hunk = |operations: Vec<DiffOp>| Hunk {
        line: operations.first().map_or(0, |first| first.new_range().start) as u32 + 1,
        lines: operations.iter().flat_map(|it| diff.iter_changes(it)).map(line).collect(),
    };
    diff.grouped_ops(CONTEXT_LINES).into_iter().map(hunk).collect()
}

/// Both texts whole, a word at a time.
pub fn words(before: &str, now: &str) -> Vec<(DiffKind, String)> {
    let (before, now) = (words_of(before), words_of(now));
    let diff = TextDiff::configure().timeout(TIME_LIMIT).diff_slices(&before, &now);
    diff.iter_all_changes().map(|it| (kind(it.tag()), it.value().to_owned())).collect()
}

/// Whatever is no letter stands alone, and so does each character of a script without spaces.
fn words_of(mut text: &str) -> Vec<&str> {
    let is_letter = |it: char| it.is_alphanumeric() && it < '\u{2E80}';
    let mut words = Vec::new();
    while let Some(first) = text.chars().next() {
        let end = text.find(|it| !is_letter(it)).unwrap_or(text.len());
        let word;
        (word, text) = text.split_at(end.max(first.len_utf8()));
        words.push(word);
    }
    words
}

fn compare<'a>(before: &'a str, now: &'a str) -> TextDiff<'a, 'a, str> {
    TextDiff::configure().timeout(TIME_LIMIT).diff_lines(before, now)
}

fn line(change: Change<&str>) -> DiffLine {
    DiffLine { kind: kind(change.tag()), text: change.value().trim_end_matches('\n').to_owned() }
}

fn kind(tag: ChangeTag) -> DiffKind {
    match tag {
        ChangeTag::Equal => DiffKind::Same,
        ChangeTag::Delete => DiffKind::Removed,
        ChangeTag::Insert => DiffKind::Added,
    }
}
