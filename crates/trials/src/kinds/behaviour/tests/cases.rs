use skillmark_evidence::cases::Cases;

use super::{CASES, Folder};
use crate::Experiment;
use crate::kinds::behaviour::{has_no_scenario, lint};

#[test]
fn a_broken_file_names_its_line() {
    for (yaml, line) in [
        ("skill: brew\ncapability:\n  - scenario: a\n    must_include: [x]]\n", 4),
        ("should_trigger: [a]\ncapability: Serve it.\n", 2),
        ("capability:\n  scenario: Serve it.\n  must_include: [x]\n", 1),
        (
            "capability:\n  - scenario: a\n    must_include: [x]\n  - senario: b\n    must_include: [y]\n",
            4,
        ),
        ("capability:\n  - scenario: a\n    must_include: [x]\ncapability: []\n", 4),
        ("- scenario: a\n  must_include: [x]\n", 1),
    ] {
        let folder = Folder::of_cases(yaml);
        let error = folder.design(1, 1).unwrap_err();
        assert!(error.starts_with(&format!("evals/cases.yaml:{line}: ")), "{yaml}: {error}");
        assert!(!has_no_scenario(&folder.skill(), &Cases::read(&folder.skill())));
    }
}

#[test]
fn no_scenario_is_not_a_broken_file() {
    let folder = Folder::of_cases("should_trigger: [Brew this]\ncapability: []\n");
    assert!(folder.design(1, 1).unwrap_err().contains("no capability scenario"));
    assert!(has_no_scenario(&folder.skill(), &Cases::read(&folder.skill())));
}

#[test]
fn an_unquoted_colon_is_text() {
    let design =
        Folder::of_cases("capability:\n- scenario: Brew\n  must_include:\n  - Says why: briefly\n")
            .design(1, 1);
    assert_eq!(design.unwrap().scenarios[0].must_include, ["Says why: briefly"]);
}

#[test]
fn the_file_reads_the_same_however_it_was_saved() {
    let clean = Folder::with(&[]).design(1, 1).unwrap().cases();
    let utf16 =
        [0xFEFF].into_iter().chain(CASES.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    let texts =
        [format!("\u{FEFF}{CASES}"), CASES.replace('\n', "\r\n"), CASES.trim_end().to_owned()];
    for bytes in texts.map(String::into_bytes).into_iter().chain([utf16]) {
        assert_eq!(
            Folder::with(&[("evals/cases.yaml", &bytes)]).design(1, 1).unwrap().cases(),
            clean
        );
    }
}

#[test]
fn lint_counts_each_list() {
    let problems = |yaml: &str| {
        let skill = Folder::of_cases(yaml).skill();
        lint(&skill, &Cases::read(&skill))
    };
    let short = problems(&format!("should_trigger: [a, b]\n{CASES}"));
    assert!(
        short[0].contains("should_trigger has 2")
            && short[1].contains("should_not_trigger is not a list"),
        "{short:?}"
    );
    let full =
        format!("should_trigger: [a, b, c, d, e]\nshould_not_trigger: [f, g, h, i]\n{CASES}");
    assert_eq!(problems(&full), [""; 0]);
}
