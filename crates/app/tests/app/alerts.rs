use skillmark_app::views::StatusKind::{Current, Stale};

use crate::desk::{Home, skill_md};

const BREW: &str = ".claude/skills/brew";
const ROAST: &str = ".claude/skills/roast";

#[test]
fn going_stale_is_told_once_and_again_after_an_undone_edit() {
    let home = Home::new();
    home.measured_skill(BREW);
    home.measured_skill(ROAST);
    let desk = home.start();

    home.write(&format!("{BREW}/green.md"), "75 C");
    let alert = desk.alerts(1).remove(0);
    assert_eq!(alert.title, "brew: its result is stale");
    assert_eq!(alert.body, "green.md was added after the last run");
    assert_eq!(alert.skill, Some(desk.card("brew").id));

    // Were this edit told too, the next alert would be a summary.
    home.append(&format!("{BREW}/green.md"), " for two minutes");
    home.append(&format!("{ROAST}/SKILL.md"), "More.\n");
    assert_eq!(desk.alerts(2)[1].title, "roast: its result is stale");

    home.skill(ROAST);
    desk.await_status("roast", Current);
    home.append(&format!("{ROAST}/SKILL.md"), "More.\n");
    assert_eq!(desk.alerts(3)[2].body, "SKILL.md changed after the last run");
}

#[test]
fn what_went_stale_while_closed_is_told_at_the_next_start_alone() {
    let home = Home::new();
    home.measured_skill(BREW);
    home.measured_skill(ROAST);
    drop(home.start());
    home.append(&format!("{BREW}/SKILL.md"), "More.\n");
    assert_eq!(home.start().alerts(1)[0].title, "brew: its result is stale");

    home.append(&format!("{ROAST}/SKILL.md"), "More.\n");
    std::fs::remove_dir_all(home.app().data_folder().join("cache")).unwrap();
    assert_eq!(home.start().alerts(1)[0].title, "roast: its result is stale");
}

#[test]
fn a_result_that_was_never_seen_current_is_in_the_inbox_without_an_alert() {
    let home = Home::new();
    home.measured_skill(BREW);
    home.measured_skill(ROAST);
    home.append(&format!("{BREW}/SKILL.md"), "More.\n");
    let desk = home.start();
    assert_eq!(desk.rows(), ["Stale brew"]);
    home.append(&format!("{ROAST}/SKILL.md"), "More.\n");
    assert_eq!(desk.alerts(1)[0].title, "roast: its result is stale");
}

#[test]
fn an_alert_holds_no_escapes() {
    let home = Home::new();
    home.write(&format!("{BREW}/SKILL.md"), skill_md("\"a\\e[2J\\nb\"", "Use when asked.", ""));
    home.measure(BREW, &["SKILL.md"]);
    let desk = home.start();
    home.write(&format!("{BREW}/x\u{202E}\n.md"), "");
    let alert = desk.alerts(1).remove(0);
    assert_eq!(alert.title, "a\\u{1b}[2J b: its result is stale");
    assert_eq!(alert.body, "x\\u{202e} .md was added after the last run");
}

#[test]
fn a_large_linked_library_paints_at_once_and_a_burst_is_one_alert() {
    let home = Home::new();
    let source = |index: usize| format!("src/skill-{index:04}");
    for index in 0..2500 {
        if index < 100 {
            home.measured_skill(&source(index))
        } else {
            home.skill(&source(index))
        }
        for agent in [".claude", ".codex", ".gemini", ".cursor", ".copilot"] {
            home.link(&format!("{agent}/skills/skill-{index:04}"), &source(index));
        }
    }
    drop(home.start());
    // No monitor runs here: the answer is the index's.
    assert_eq!(home.app().overview().unwrap().counts.all, 2500);

    let desk = home.start();
    assert_eq!(desk.refreshes(), 0);
    assert_eq!(desk.card("skill-0042").agents.len(), 5);
    (0..100).for_each(|index| home.append(&format!("{}/SKILL.md", source(index)), "More.\n"));
    desk.await_status("skill-0099", Stale);
    let alerts = desk.alerts(1);
    assert_eq!(alerts.len(), 1);
    assert_eq!(alerts[0].title, "Results of 100 skills are no longer current");
    assert_eq!(alerts[0].body, "skill-0000, skill-0001, skill-0002 and 97 more");
}
