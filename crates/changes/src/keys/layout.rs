//! What parsers drop from a text: its byte order mark and the ends of its lines.

use similar::{Algorithm, DiffTag, capture_diff_slices};

const BOM: &str = "\u{feff}";

pub(super) fn without_bom(text: &str) -> &str {
    text.strip_prefix(BOM).unwrap_or(text)
}

/// `edited`, in which every line that it keeps or changes of `original` ends as it did there.
pub(super) fn like(original: &str, edited: &str) -> String {
    let body = without_bom(original);
    let (old, new): (Vec<_>, Vec<_>) = (body.lines().collect(), edited.lines().collect());
    let old_ends: Vec<_> =
        body.split_inclusive('\n').zip(&old).map(|(whole, line)| &whole[line.len()..]).collect();
    let usual = old_ends.iter().copied().find(|end| !end.is_empty()).unwrap_or("\n");

    let mut ends = vec![usual; new.len()];
    for operation in capture_diff_slices(Algorithm::Myers, &old, &new) {
        if let (DiffTag::Equal | DiffTag::Replace, from, to) = operation.as_tag_tuple() {
            for (from, to) in from.zip(to).filter(|&(from, _)| !old_ends[from].is_empty()) {
                ends[to] = old_ends[from];
            }
        }
    }
    if let (Some(&""), Some(last)) = (old_ends.last(), ends.last_mut()) {
        *last = "";
    }
    let bom = &original[..original.len() - body.len()];
    let lines = new.into_iter().zip(ends).flat_map(<[&str; 2]>::from);
    [bom].into_iter().chain(lines).collect()
}
