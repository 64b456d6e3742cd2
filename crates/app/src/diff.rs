//! Line diffs, as the window and the terminal show them.

use std::time::Duration;

use similar::{Change, ChangeTag, DiffOp, TextDiff};
use skillmark_skill::text::{Text, is_binary};

use crate::views::{ChangedFile, DiffKind, DiffLine, FileAction, Hunk};

const CONTEXT_LINES: usize = 3;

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

pub fn hunks(before: &str, now: &str) -> Vec<Hunk> {
    let diff = compare(before, now);
    let hunk = |operations: Vec<DiffOp>| Hunk {
        line: operations.first().map_or(0, |first| first.new_range().start) as u32 + 1,
        lines: operations.iter().flat_map(|it| diff.iter_changes(it)).map(line).collect(),
    };
    diff.grouped_ops(CONTEXT_LINES).into_iter().map(hunk).collect()
}

fn compare<'a>(before: &'a str, now: &'a str) -> TextDiff<'a, 'a, str> {
    // Past the limit the diff is coarser, and still complete.
    TextDiff::configure().timeout(Duration::from_secs(1)).diff_lines(before, now)
}

fn line(change: Change<&str>) -> DiffLine {
    let kind = match change.tag() {
        ChangeTag::Equal => DiffKind::Same,
        ChangeTag::Delete => DiffKind::Removed,
        ChangeTag::Insert => DiffKind::Added,
    };
    DiffLine { kind, text: change.value().trim_end_matches('\n').to_owned() }
}
