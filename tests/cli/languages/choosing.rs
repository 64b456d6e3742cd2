//! Which language a command speaks.

use skillmark_messages::Language::{self, Chinese, English, Japanese};
use skillmark_messages::tr;

use super::said;
use crate::support::TestHome;

#[track_caller]
fn spoken(home: &TestHome, flags: &[&str]) -> Language {
    let answer = home.run(&[&["accepted"], flags].concat()).success().stdout;
    let is_spoken =
        |language: &Language| answer.trim() == said(*language, || tr!("cli-accepted-none"));
    Language::ALL.into_iter().find(is_spoken).unwrap()
}

#[test]
fn each_way_of_choosing_beats_those_below_it() {
    let mut home = TestHome::new();
    assert_eq!(spoken(&home, &[]), English);
    assert_eq!(spoken(home.set("LANG", "ja_JP.UTF-8"), &[]), Japanese);
    assert_eq!(spoken(home.set("LANGUAGE", "fr:zh_CN:ja"), &[]), Chinese);
    assert_eq!(spoken(home.set("LC_MESSAGES", "ja_JP"), &[]), Japanese);
    assert_eq!(spoken(home.set("LC_ALL", "C"), &[]), English);
    home.run(&["settings", "language", "zh"]).success();
    assert_eq!(spoken(&home, &[]), Chinese);
    assert_eq!(spoken(home.set("SG_LANG", "Japanese"), &[]), Japanese);
    assert_eq!(spoken(&home, &["--lang", "en"]), English);
}

#[test]
fn a_variable_that_names_no_language_of_ours_is_passed_over() {
    let mut home = TestHome::new();
    home.set("LANG", "ja_JP.UTF-8");
    for value in ["", "fr", "z", "中文"] {
        assert_eq!(spoken(home.set("SG_LANG", value), &[]), Japanese, "{value}");
    }
    assert_eq!(spoken(home.set("LANG", "de_DE.UTF-8"), &[]), English);
}

#[test]
fn the_preference_can_go_back_to_the_systems() {
    let mut home = TestHome::new();
    let answer = home.set("LANG", "zh_CN.UTF-8").run(&["settings", "language", "ja"]);
    answer.success().prints(&said(Japanese, || tr!("cli-settings-data")));
    assert_eq!(home.json(&["settings"])["preferences"]["language"], "ja");
    home.run(&["settings", "language", "system"]).success();
    assert_eq!(spoken(&home, &[]), Chinese);
}

#[test]
fn an_unknown_language_is_a_usage_error_that_names_ours() {
    let home = TestHome::new();
    home.run(&["list", "--lang", "fr"]).exits(2).complains("Choose from en, zh, ja.");
    home.run(&["settings", "language", "fr"]).exits(2).complains("Choose from en, zh, ja.");
    home.run(&["--lang", "fr", "plan", "show"]).exits(4);
}

#[test]
fn a_program_reads_english_unless_it_asks() {
    let mut home = TestHome::new();
    home.installer_skill("brew");
    let commands: [&[&str]; 6] = [
        &["doctor", "brew", "--json"],
        &["list", "brew", "--json"],
        &["audit", "brew", "--format", "sarif"],
        &["audit", "brew", "--format", "github"],
        &["fresh", "brew"],
        &["plan", "list"],
    ];
    let outputs = |home: &TestHome| commands.map(|command| home.run(command).stdout);
    let english = outputs(&home);
    home.set("LANG", "zh_CN.UTF-8").run(&["settings", "language", "ja"]).success();
    assert_eq!(outputs(&home), english);

    let asked = outputs(home.set("SG_LANG", "ja"));
    for index in [0, 2, 3, 4, 5] {
        assert_ne!(asked[index], english[index]);
    }
    assert!(asked[4].contains("verdict: absent"), "{}", asked[4]);
}

#[test]
fn a_person_at_a_terminal_reads_a_plan_in_their_language() {
    let mut home = TestHome::new();
    let shown = home.set("LANG", "ja_JP.UTF-8").terminal(&["plan", "list"]).finish();
    shown.success().prints(&said(Japanese, || tr!("plan-list-none")));
}
