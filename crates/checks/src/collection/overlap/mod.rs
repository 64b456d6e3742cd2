//! Finds the descriptions that share most of their words, without comparing every pair.
//!
//! Descriptions with the same words are compared as one. Each has its words sorted rarest first,
//! and two that are alike enough must share one of their first few, so only those are indexed
//! (prefix filtering). Once enough pairs are in hand, the bar rises to the weakest of them.

mod between;

use std::collections::HashMap;

use super::words::each_word;
pub use between::overlaps_between;

pub const USUAL_THRESHOLD: f64 = 0.5;

/// Less than the gap between any two scores, and far more than a rounding error.
const HAIR: f64 = 1e-7;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Overlap {
    /// Places in the list of descriptions; `a` is the earlier.
    pub a: usize,
    pub b: usize,
    /// The Jaccard index of their words, to two places.
    pub score: f64,
}

#[derive(Debug, Default)]
pub struct OverlapSearch {
    /// The highest score first.
    pub pairs: Vec<Overlap>,
    /// There are at least this many more. It is 0 only if there are none.
    pub omitted: usize,
}

/// The descriptions that have one set of words.
struct Group {
    /// Ranks by rarity, ascending.
    words: Vec<u32>,
    members: Vec<usize>,
}

/// A group under one of its first words, with enough to rule it out unread.
#[derive(Clone)]
struct Posting {
    group: usize,
    size: usize,
    /// A bit for each word. One that only one of two groups has set is a word that they do not share.
    sketch: u128,
}

/// Two groups that are alike, or one group twice for the pairs within it.
struct Match<'a> {
    groups: [&'a Group; 2],
    score: f64,
}

/// At most `limit` of the pairs that score `threshold` or more.
pub fn find_overlaps<'a>(
    descriptions: impl IntoIterator<Item = &'a str>,
    threshold: f64,
    limit: usize,
) -> OverlapSearch {
    let groups = groups_of(descriptions);
    let mut best = Best { matches: Vec::new(), bar: threshold, limit, pairs_seen: 0 };
    join(&groups, &mut best);
    best.keep_best();
    // One much-copied description must not crowd out all the others.
    let share = if best.pairs_seen > limit { limit / best.matches.len().max(1) } else { limit };
    let mut pairs: Vec<_> = best.matches.iter().flat_map(|it| it.pairs().take(share)).collect();
    pairs.sort_by(|x, y| y.score.total_cmp(&x.score).then((x.a, x.b).cmp(&(y.a, y.b))));
    OverlapSearch { omitted: best.pairs_seen - pairs.len(), pairs }
}

/// Those with the fewest words first.
fn groups_of<'a>(descriptions: impl IntoIterator<Item = &'a str>) -> Vec<Group> {
    let mut ids = HashMap::<String, u32>::new();
    let mut members = HashMap::<Vec<u32>, Vec<usize>>::new();
    for (place, description) in descriptions.into_iter().enumerate() {
        let mut words = Vec::new();
        each_word(description, |word| {
            let next = ids.len() as u32;
            let known = ids.get(word).copied();
            words.push(known.unwrap_or_else(|| *ids.entry(word.to_owned()).or_insert(next)));
        });
        words.sort_unstable();
        words.dedup();
        if !words.is_empty() {
            members.entry(words).or_default().push(place);
        }
    }

    let mut counts = vec![0_u32; ids.len()];
    members.keys().flatten().for_each(|&id| counts[id as usize] += 1);
    let mut by_rarity: Vec<_> = (0..counts.len()).collect();
    by_rarity.sort_by_key(|&id| counts[id]);
    let mut ranks = vec![0; counts.len()];
    (0..).zip(by_rarity).for_each(|(rank, id)| ranks[id] = rank);

    let ranked = |(mut words, members): (Vec<u32>, _)| {
        words.iter_mut().for_each(|word| *word = ranks[*word as usize]);
        words.sort_unstable();
        Group { words, members }
    };
    let mut groups: Vec<_> = members.into_iter().map(ranked).collect();
    groups.sort_by_key(|group| (group.words.len(), group.members[0]));
    groups
}

fn join<'a>(groups: &'a [Group], best: &mut Best<'a>) {
    let vocabulary = groups.iter().filter_map(|group| group.words.last()).max();
    let mut index = vec![Vec::<Posting>::new(); vocabulary.map_or(0, |&last| last as usize + 1)];
    let mut last_compared_with = vec![usize::MAX; groups.len()];
    for (place, group) in groups.iter().enumerate() {
        if group.members.len() > 1 {
            best.offer(Match { groups: [group, group], score: 1.0 });
        }
        let (bar, size) = (best.bar, group.words.len());
        let fewest = share_of(size, bar);
        let sketch = group.words.iter().fold(0, |bits, word| bits | 1 << (word % u128::BITS));
        // By the other's size.
        let needed: Vec<_> =
            (0..=size).map(|other| share_of(size + other, bar / (1.0 + bar))).collect();
        for (at, &word) in prefix(&group.words, fewest).iter().enumerate() {
            // If this is the first word that two share, only it and those after it are left.
            let postings = &index[word as usize];
            let from = postings.partition_point(|other| other.size < fewest);
            let to = postings.partition_point(|other| needed[other.size] <= size - at);
            for other in &postings[from..to.max(from)] {
                let unshared = (sketch ^ other.sketch).count_ones() as usize;
                if unshared + 2 * needed[other.size] <= size + other.size
                    && std::mem::replace(&mut last_compared_with[other.group], place) != place
                {
                    let other = &groups[other.group];
                    let score = jaccard(&other.words, &group.words);
                    best.offer(Match { groups: [other, group], score });
                }
            }
        }
        // Every later group is at least as large, and so must share more of these words.
        for &word in prefix(&group.words, needed[size]) {
            index[word as usize].push(Posting { group: place, size, sketch });
        }
    }
}

fn share_of(count: usize, share: f64) -> usize {
    (count as f64 * share - HAIR / 100.0).ceil().max(1.0) as usize
}

/// Any `shared` of the words include one of these.
fn prefix(words: &[u32], shared: usize) -> &[u32] {
    &words[..(words.len() + 1).saturating_sub(shared)]
}

fn jaccard(a: &[u32], b: &[u32]) -> f64 {
    let (mut in_a, mut in_b, mut shared) = (0, 0, 0);
    while let (Some(x), Some(y)) = (a.get(in_a), b.get(in_b)) {
        shared += usize::from(x == y);
        in_a += usize::from(x <= y);
        in_b += usize::from(y <= x);
    }
    shared as f64 / (a.len() + b.len() - shared) as f64
}

struct Best<'a> {
    matches: Vec<Match<'a>>,
    /// The lowest score that is still of interest.
    bar: f64,
    limit: usize,
    pairs_seen: usize,
}

impl<'a> Best<'a> {
    fn offer(&mut self, found: Match<'a>) {
        if found.score < self.bar {
            return;
        }
        self.pairs_seen += found.pair_count();
        self.matches.push(found);
        if self.matches.len() > 2 * self.limit {
            self.keep_best();
            self.bar = self.matches.last().map_or(1.0, |weakest| weakest.score) + HAIR;
        }
    }

    fn keep_best(&mut self) {
        self.matches.sort_by(|a, b| b.score.total_cmp(&a.score));
        self.matches.truncate(self.limit);
    }
}

impl Match<'_> {
    fn is_one_group(&self) -> bool {
        std::ptr::eq(self.groups[0], self.groups[1])
    }

    fn pair_count(&self) -> usize {
        let [a, b] = self.groups.map(|group| group.members.len());
        if self.is_one_group() { a * (a - 1) / 2 } else { a * b }
    }

    fn pairs(&self) -> impl Iterator<Item = Overlap> {
        let score = (self.score * 100.0).round() / 100.0;
        self.groups[0].members.iter().enumerate().flat_map(move |(at, &a)| {
            let others = &self.groups[1].members[if self.is_one_group() { at + 1 } else { 0 }..];
            others.iter().map(move |&b| Overlap { a: a.min(b), b: a.max(b), score })
        })
    }
}

#[cfg(test)]
mod tests;
