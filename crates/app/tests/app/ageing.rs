use serde_json::json;
use skillmark_app::Level;

use crate::desk::Home;

const BREW: &str = ".claude/skills/brew";

fn superskill(home: &Home) {
    home.measured_skill(BREW);
    let case = |id| json!({"prompt": format!("Steep {id}"), "expectations": ["contains:°C"]});
    let trigger = |n| json!({"query": format!("Question {n}"), "should_trigger": n < 5});
    let approval = json!({"approved_by": "Other tool", "approved_at": "2027-01-01"});
    for (file, text) in [
        ("evals/evals.json", json!([1, 2, 3].map(case)).to_string()),
        ("evals/triggers.json", json!((0..10).map(trigger).collect::<Vec<_>>()).to_string()),
        ("goldens/a/input.md", "Sencha?".into()),
        ("goldens/a/output.md", "Two minutes.".into()),
        ("goldens/a/APPROVAL.json", approval.to_string()),
        ("MISSES.md", "## m1 · 2027-01-01 · open\n- What happened: Too hot.\n".into()),
    ] {
        home.write(&format!("{BREW}/{file}"), text);
    }
}

#[test]
fn a_level_that_time_lowers_is_foretold_and_then_told_once() {
    let home = Home::new();
    superskill(&home);
    let desk = home.start_on("2027-01-13");
    assert_eq!(desk.card("brew").level, Some(Level::Superskill));
    assert_eq!(desk.rows(), ["Ageing brew", "OpenMiss brew"]);
    drop(desk);

    // As if Skillmark had spoken another language then.
    let seen = home.app().data_folder().join("seen.json");
    let in_english = std::fs::read_to_string(&seen).unwrap();
    assert!(in_english.contains("may stay open"));
    std::fs::write(&seen, in_english.replace("may stay open", "未解決")).unwrap();

    let desk = home.start_on("2027-01-16");
    let alert = desk.alerts(1).remove(0);
    assert_eq!(alert.title, "brew is no longer a superskill");
    assert_eq!(alert.body, "The time is up: miss m1 may stay open for 14 days.");
    drop(desk);

    let desk = home.start_on("2027-01-17");
    home.append(&format!("{BREW}/SKILL.md"), "More.\n");
    let titles: Vec<_> = desk.alerts(1).into_iter().map(|alert| alert.title).collect();
    assert_eq!(titles, ["brew: its result is stale"]);
}
