use std::collections::HashSet;

use super::{OverlapSearch, find_overlaps};

fn search(descriptions: &[impl AsRef<str>], threshold: f64, limit: usize) -> OverlapSearch {
    find_overlaps(descriptions.iter().map(AsRef::as_ref), threshold, limit)
}

fn places(found: &OverlapSearch) -> Vec<(usize, usize)> {
    found.pairs.iter().map(|pair| (pair.a, pair.b)).collect()
}

/// Of 1 to 9 words, from so few that every degree of overlap occurs.
fn jumble(count: u64) -> Vec<String> {
    let word = |seed: u64| format!("word{}", (seed.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40) % 14);
    let description =
        |at: u64| (0..=at % 9).map(|nth| word((at * 9 + nth).pow(2))).collect::<Vec<_>>();
    (0..count).map(|at| description(at).join(" ")).collect()
}

fn score_of(a: &str, b: &str) -> f64 {
    let [a, b] = [a, b].map(|text| text.split(' ').collect::<HashSet<_>>());
    a.intersection(&b).count() as f64 / a.union(&b).count() as f64
}

#[test]
fn it_finds_what_comparing_every_pair_finds() {
    let texts = jumble(120);
    for threshold in [0.05, 0.2, 1.0 / 3.0, 0.5, 0.6, 0.75, 1.0] {
        let every = (0..texts.len()).flat_map(|a| (a + 1..texts.len()).map(move |b| (a, b)));
        let expected: Vec<_> =
            every.filter(|&(a, b)| score_of(&texts[a], &texts[b]) >= threshold).collect();
        let found = search(&texts, threshold, 10_000);
        let mut places = places(&found);
        places.sort_unstable();
        assert!(!expected.is_empty());
        assert_eq!((places, found.omitted), (expected, 0), "at {threshold}");
        assert!(found.pairs.is_sorted_by(|a, b| a.score >= b.score));
    }
}

#[test]
fn past_the_limit_the_closest_pairs_are_kept() {
    let mut texts: Vec<_> =
        (0..2000).map(|n| format!("writes weekly status notes team{n}")).collect();
    texts
        .extend(["", " extra"].map(|end| format!("one1 two2 three3 four4 five5 six6 seven7{end}")));
    let found = search(&texts, 0.5, 10);
    assert_eq!(found.pairs.len(), 10);
    assert_eq!((found.pairs[0].a, found.pairs[0].score), (2000, 0.88));
    assert!((1..100).contains(&found.omitted), "two million equal pairs are not walked through");
}

#[test]
fn copies_of_one_description_leave_room_for_the_others() {
    let mut texts = vec!["merges pdf files"; 100];
    texts.extend(["plans garden beds", "plans garden paths"]);
    let found = search(&texts, 0.5, 10);
    assert_eq!(places(&found).last(), Some(&(100, 101)));
    assert_eq!(found.pairs.len() + found.omitted, 4950 + 1);
}

#[test]
fn descriptions_without_words_match_nothing() {
    assert_eq!(places(&search(&["", "", "use the skill", "use the skill"], 0.1, 10)), []);
}

#[test]
fn chinese_and_japanese_descriptions_are_compared() {
    let texts = [
        "根据会议记录生成周报。当用户需要写周报时使用。",
        "压缩图片并转换格式。当用户需要处理图片时使用。",
        "根据会议记录生成月报。当用户需要写周报时使用。",
        "会議の議事録を要約します。ユーザーが要約を求めた場合に使用します。",
        "画像を圧縮します。ユーザーが圧縮を求めた場合に使用します。",
        "会議の議事録を要約して共有します。",
    ];
    assert_eq!(places(&search(&texts, 0.5, 10)), [(0, 2), (3, 5)]);
}
