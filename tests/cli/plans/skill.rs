//! The built-in skill that teaches these commands.

use super::{Planning, started};
use crate::support::TestHome;

const SKILL: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/../../catalog/skills/shared/plan-and-dispatch");

fn page(name: &str) -> String {
    std::fs::read_to_string(format!("{SKILL}/{name}.md")).unwrap()
}

#[test]
fn it_is_tested_and_audits_clean() {
    let home = TestHome::new();
    assert_eq!(home.json(&["doctor", SKILL])["skills"][0]["level"], "tested");
    home.run(&["audit", SKILL]).success();
}

#[test]
fn its_example_plan_is_clean_and_its_steps_work_in_order() {
    let (home, format, skill) = (started(), page("references/plan-format"), page("SKILL"));
    home.plan("close").success();
    let example = format.split("```").nth(1).unwrap().trim_start_matches("markdown");
    home.write("docs/plans/tides.md", example);
    home.plan("validate docs/plans/tides.md").prints("3:1, no errors");
    home.link("bin/skillmark", env!("CARGO_BIN_EXE_skillmark"));
    let steps = skill.lines().map(str::trim).filter(|line| line.starts_with("skillmark plan "));
    let script = format!("PATH=./bin\n{}", steps.collect::<Vec<_>>().join("\n"));
    home.tool("sh", &["-ec", &script]).success().prints("tide tables\nelapsed");
}

#[test]
fn every_command_and_flag_that_it_mentions_exists() {
    let home = TestHome::new();
    let text = ["SKILL", "references/dispatch", "references/recovery"].map(page).concat();
    let mentions =
        text.split("skillmark plan ").skip(1).filter_map(|it| it.split(['`', '\n']).next());
    let mut count = 0;
    for words in mentions.map(|it| it.split(' ').collect::<Vec<_>>()) {
        let help = home.plan(&format!("{} --help", words[0])).success().stdout;
        assert!(words.iter().all(|it| !it.starts_with("--") || help.contains(it)), "{words:?}");
        count += 1;
    }
    assert!(count > 20);
}
