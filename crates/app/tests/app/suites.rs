use serde_json::json;
use skillmark_app::views::LibraryQuery;
use skillmark_app::views::StatusKind::{Current, Incomplete, NoResult, Stale};

use crate::desk::{Desk, Home};

const SUITE: &str = "Feature: f\n  Scenario: one\n    Given a\n  Scenario: two\n    Given b\n";

fn project_measuring(subject: &str) -> (Home, Desk) {
    let home = Home::new();
    home.write("site/.git/HEAD", "");
    home.write("site/AGENTS.md", "Be brief.\n");
    home.skill("site/skills/brew");
    home.write("site/.agents/specs/tone/eval.md", format!("---\nsubject: {subject}\n---\n"));
    home.write("site/.agents/specs/tone/tone.feature", SUITE);
    let desk = home.start();
    desk.add_folder(&home.path("site")).unwrap();
    desk.settle();
    (home, desk)
}

fn record(home: &Home, subject: &str) {
    let record = json!({
        "target": subject,
        "pass_rate": 1,
        "evaluated": home.hashes("site", &[subject, ".agents/specs/tone/tone.feature"]),
        "scenarios": [{ "name": "one" }, { "name": "two" }],
    });
    home.write("site/.agents/aced/results/tone/r1.json", record.to_string());
}

#[test]
fn a_node_whose_subject_is_no_skill_has_a_card_of_its_own() {
    let (home, desk) = project_measuring("AGENTS.md");
    let card = desk.card("tone");
    assert_eq!((card.level, card.status.kind), (None, NoResult));
    let files = desk.skill(&card.id).unwrap().files;
    assert_eq!(files[1].path, "AGENTS.md");

    record(&home, "AGENTS.md");
    desk.await_status("tone", Current);
    home.append("site/AGENTS.md", "Be kind.\n");
    desk.await_status("tone", Stale);
    assert_eq!(desk.alerts(1)[0].body, "AGENTS.md changed after the last run");
}

#[test]
fn a_skills_node_speaks_on_the_skills_card_and_names_the_scenarios_that_moved() {
    let (home, desk) = project_measuring("skills/brew/SKILL.md");
    assert_eq!(desk.names(LibraryQuery::default()), ["brew"]);
    record(&home, "skills/brew/SKILL.md");
    desk.await_status("brew", Current);

    let edited = SUITE.replace("Given a", "Given z").replace("two", "three");
    home.write("site/.agents/specs/tone/tone.feature", edited);
    desk.await_status("brew", Incomplete);
    assert_eq!(desk.alerts(1)[0].title, "brew: its result is incomplete");
    let notes = desk.skill(&desk.card("brew").id).unwrap().results.remove(0).freshness.notes;
    assert_eq!(
        notes,
        ["Scenarios added: three.", "Scenarios removed: two.", "Scenarios changed: one."]
    );
}
