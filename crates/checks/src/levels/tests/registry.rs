use std::collections::HashSet;

use super::*;

#[test]
fn there_are_28_rules_and_each_is_explained() {
    let explained: HashSet<_> = rule_ids().filter_map(explain).map(|rule| rule.summary).collect();
    assert_eq!((rule_ids().count(), explained.len()), (28, 28));
    assert_eq!(explain("no-such-rule"), None);
}

#[test]
fn every_bad_example_fires_and_every_good_one_is_quiet() {
    for (_, rule) in rules() {
        let worst =
            |example| Sample::new(example).findings(rule.id).iter().map(|f| f.severity).max();
        assert_eq!(worst(rule.bad), Some(rule.severity), "{}", rule.id);
        // A rule that can fail may add a note to a pass, such as the margin of a run.
        let allowed = (rule.severity == Severity::Fail).then_some(Severity::Info);
        assert!(worst(rule.good) <= allowed, "{}", rule.id);
    }
}

#[test]
fn a_rule_that_panics_fails_under_its_id() {
    let rule = Rule { check: |_, _| panic!("on purpose"), ..skill::RULES[1] };
    let skill = Skill::load(&Sample::new("").path(""));
    let (evidence, options) = (Evidence::default(), Options { now: Timestamp::MIN, strict: false });
    let findings = run(&rule, Level::Skill, &Context::new(&skill, &evidence, &options));
    let findings: Vec<_> = findings.iter().map(|f| (f.rule.as_str(), f.severity)).collect();
    assert_eq!(findings, [("name-format", Severity::Fail)]);
}

#[test]
fn the_to_do_list_is_what_fails_at_the_next_level() {
    let to_do = |example| {
        let score = Sample::new(example).score();
        (
            score.level,
            score.next.into_iter().map(|finding| finding.rule).collect::<Vec<_>>().join(" "),
        )
    };
    assert_eq!(to_do("---\nname: Tea\n"), (Level::None, "frontmatter-valid".into()));
    assert_eq!(to_do("# Tea"), (Level::Skill, "evals-present triggers-present".into()));
}

#[test]
fn a_flood_of_findings_is_counted_and_keeps_its_severity() {
    let findings = Sample::new(&"<!-- AI: hush -->\n".repeat(130)).findings("injection-scan");
    assert_eq!((findings.len(), findings[100].severity), (101, Severity::Fail));
    assert!(findings[100].message.contains("30 more"));
}

#[test]
fn the_example_skills_hold_the_levels_they_illustrate() {
    let examples = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../../fixtures/examples");
    for (name, level, to_do) in [
        ("menu-copy", Level::None, 3),
        ("commit-style", Level::Skill, 2),
        ("invoice-check", Level::Tested, 3),
        ("release-notes", Level::Tested, 2),
        ("tide-table", Level::Tested, 1),
    ] {
        let skill = Skill::load(&examples.join(name));
        let evidence = Evidence::load(&skill, &Trust::default());
        let score = score(&skill, &evidence, &Options { now: NOW.parse().unwrap(), strict: false });
        assert_eq!((score.level, score.next.len()), (level, to_do), "{name}: {:#?}", score.next);
    }
}
