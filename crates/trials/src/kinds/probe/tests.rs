use super::*;
use crate::ProducedFile;
use crate::kinds::triggers::tests::{SKILL, calling, carry_out, timed_out};

fn making(file: &str, tools: &[&str]) -> Observation {
    let files =
        vec![ProducedFile { path: file.to_owned(), is_new: true, ..ProducedFile::default() }];
    Observation { files, ..calling(tools) }
}

#[test]
fn the_sides_are_compared_by_first_action_and_files() {
    let summary = carry_out(&Probe::of(SKILL), |trial| match trial.skill {
        Some(_) => making("chart.svg", &["Skill:tides", "Bash"]),
        None => making("notes.txt", &["Bash"]),
    });
    assert_eq!(
        (summary.action_kind_identical, summary.artifacts_identical),
        (Some(false), Some(false))
    );
    assert!(summary.with_skill.unwrap().read_skill);
    assert!(!summary.without_skill.unwrap().read_skill);
}

#[test]
fn a_side_that_failed_is_neither_alike_nor_different() {
    let probe = Probe::of(SKILL);
    let summary =
        carry_out(&probe, |trial| if trial.skill.is_some() { calling(&[]) } else { timed_out() });
    assert_eq!((summary.action_kind_identical, summary.artifacts_identical), (None, None));
    assert!(!probe.is_met(&summary));
}
