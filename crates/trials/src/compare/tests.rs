use super::CompareChange::{Improved, NowFailing, NowPassing, Regressed, Unchanged};
use super::*;

/// A rubric of `temperature` (of 3) and `timing` (of 2) that passes at 4, with one pair a run.
fn rubric(id: &str, runs: &[(u8, u8)]) -> Reading {
    let sample = |&(temperature, timing): &(u8, u8)| {
        let mark = |name: &str, score: u8, max| CompareMark {
            name: name.into(),
            score: score.into(),
            max,
            reason: None,
        };
        CompareSample {
            pass: temperature + timing >= 4,
            marks: vec![mark("temperature", temperature, 3.0), mark("timing", timing, 2.0)],
            total: Some((temperature + timing).into()),
            max: Some(5.0),
            ..CompareSample::default()
        }
    };
    let samples = runs.iter().map(sample).collect();
    Reading { kind: "suite".into(), id: id.into(), samples, ..Reading::default() }
}

/// `+` is a run that passed, `-` one that failed.
fn plain(id: &str, runs: &str) -> Reading {
    let sample = |run| CompareSample { pass: run == '+', ..CompareSample::default() };
    Reading { samples: runs.chars().map(sample).collect(), ..rubric(id, &[]) }
}

fn case(before: &[(u8, u8)], after: &[(u8, u8)]) -> ComparedCase {
    ComparedCase::of(&rubric("oolong", before), &rubric("oolong", after))
}

#[test]
fn each_change_has_its_type_and_any_fall_is_a_regression() {
    for (before, after, change, is_regression) in [
        ((3, 2), (1, 2), NowFailing, true),
        ((2, 0), (2, 2), NowPassing, false),
        ((3, 0), (2, 2), NowPassing, true),
        ((3, 2), (2, 2), Regressed, true),
        ((3, 1), (2, 2), Regressed, true),
        ((1, 0), (0, 2), Regressed, true),
        ((3, 1), (3, 2), Improved, false),
        ((0, 0), (1, 0), Improved, false),
        ((3, 1), (3, 1), Unchanged, false),
    ] {
        let case = case(&[before], &[after]);
        assert_eq!((case.change, case.is_regression), (Some(change), is_regression), "{case:?}");
        assert_eq!(case.within_noise, None);
    }
}

#[test]
fn a_line_gives_both_totals_and_the_dimensions_that_moved() {
    let case = case(&[(2, 0)], &[(2, 2)]);
    assert_eq!((&*case.scores, case.moved), ("2/5 → 4/5", vec!["timing 0/2 → 2/2".to_owned()]));
}

#[test]
fn a_net_gain_does_not_excuse_a_fall() {
    let before = [rubric("a", &[(0, 0)]), rubric("b", &[(3, 1)])];
    let found = CompareFindings::of(&before, &[rubric("a", &[(3, 2)]), rubric("b", &[(2, 2)])]);
    assert_eq!((found.verdict, found.net_passing), (CompareVerdict::Regressed, Some(1)));
    assert_eq!(found.cases[0].id, "b");
    assert!(!found.is_met() && !found.is_met_but_for_noise());
    assert!(found.account().contains("“b” fell on temperature."), "{}", found.account());
    let shifts: Vec<_> = found.dimensions.iter().map(|it| (&*it.name, it.delta)).collect();
    assert_eq!(shifts, [("temperature", 0.333), ("timing", 0.75)]);
    assert_eq!(
        found.tallies(),
        ["Passing: 1/2 (50%) → 2/2 (100%), net +1", "Cases: 1 regressed, 1 now passing"]
    );
}

#[test]
fn none_of_three_to_all_is_a_hundred_points_and_no_result_is_not_zero() {
    let all = |runs| ["a", "b", "c"].map(|id| plain(id, runs));
    let found = CompareFindings::of(&all("-"), &all("+"));
    assert_eq!((found.verdict, found.net_points), (CompareVerdict::Safe, Some(100.0)));
    let found = CompareFindings::of(&all("+"), &all(""));
    assert_eq!((found.verdict, found.net_points), (CompareVerdict::NotMeasured, None));
    assert!(!found.is_met() && !found.is_met_but_for_noise());
}

#[test]
fn a_case_that_one_side_lacks_counts_for_neither_and_fails_the_gate() {
    let keyed = |key: &str| Reading { key: Some(key.into()), ..plain("edited", "+") };
    let before = [plain("same", "+"), plain("lost", "-"), plain("dropped", "+"), keyed("1")];
    let after = [plain("same", "+"), plain("lost", ""), plain("new", "+"), keyed("2")];
    let found = CompareFindings::of(&before, &after);
    assert_eq!((found.verdict, found.counts.unmeasured), (CompareVerdict::Incomplete, 4));
    assert_eq!((found.passing_before.total, found.net_passing), (1, Some(0)));
    assert!(!found.is_met());
}

#[test]
fn repeats_tell_a_steady_change_from_noise() {
    assert_eq!(case(&[(3, 2); 3], &[(2, 2); 3]).within_noise, Some(false));
    assert_eq!(case(&[(3, 2); 3], &[(3, 2), (2, 2), (3, 2)]).within_noise, Some(true));
    assert_eq!(case(&[(3, 2), (2, 2), (3, 1)], &[(3, 1), (3, 2), (2, 2)]).change, Some(Unchanged));
    for (after, is_noise) in [("---", false), ("+--", true)] {
        let found = CompareFindings::of(&[plain("a", "+++")], &[plain("a", after)]);
        assert_eq!((found.cases[0].within_noise, found.is_met()), (Some(is_noise), false));
        assert_eq!(found.is_met_but_for_noise(), is_noise);
    }
}

#[test]
fn a_steady_gain_does_not_vouch_for_a_noisy_fall() {
    let case = case(&[(3, 0); 3], &[(3, 2), (2, 2), (3, 2)]);
    assert_eq!((case.is_regression, case.within_noise), (true, Some(true)));
}
