//! Line diffs, as the window and the terminal show them.

use std::time::Duration;

use similar::{Change, ChangeTag, DiffOp, TextDiff};

use crate::views::{DiffKind, DiffLine, Hunk};

const CONTEXT_LINES: usize = 3;

/// Every line, changed or not.
pub fn lines(before: &str, now: &str) -> Vec<DiffLine> {
    compare(before, now).iter_all_changes().map(line).collect()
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
