//! Overlap of a few newcomers with a collection.

use super::{Overlap, groups_of, jaccard};

/// Every pair of a newcomer (`a`) and one that is present (`b`) that scores `threshold` or more.
pub fn overlaps_between<'a>(
    newcomers: impl ExactSizeIterator<Item = &'a str>,
    present: impl Iterator<Item = &'a str>,
    threshold: f64,
) -> Vec<Overlap> {
    let first_present = newcomers.len();
    let groups = groups_of(newcomers.chain(present));
    let mut pairs = Vec::new();
    for group in groups.iter().filter(|group| group.members[0] < first_present) {
        for other in &groups {
            let score = jaccard(&group.words, &other.words);
            if score < threshold {
                continue;
            }
            let score = (score * 100.0).round() / 100.0;
            for &a in group.members.iter().filter(|&&member| member < first_present) {
                let places = other.members.iter().filter_map(|it| it.checked_sub(first_present));
                pairs.extend(places.map(|b| Overlap { a, b, score }));
            }
        }
    }
    pairs
}
