use serde_json::json;
use skillmark_app::Level;
use skillmark_app::views::{ErrorCode, FileContent, LibraryQuery, Ownership, StatusKind};

use crate::desk::{Home, eventually, skill_md};

#[test]
fn identical_copies_share_a_card_until_they_drift() {
    let home = Home::new();
    home.skill(".claude/skills/brew");
    let text = skill_md("brew", "Use when asked.", "Do it.");
    home.write(".codex/skills/brew/SKILL.md", text.replace('\n', "\r\n"));
    let desk = home.start();
    let card = desk.card("brew");
    assert_eq!((card.identical_copies, card.drifted_copies), (1, 0));
    assert_eq!(card.agents, ["Claude Code", "Codex"]);
    assert_eq!(desk.overview().unwrap().counts.all, 1);

    home.append(".codex/skills/brew/SKILL.md", "More.\r\n");
    eventually("there are two cards", || desk.overview().unwrap().counts.all == 2);
    let card = desk.card("brew");
    assert_eq!((card.identical_copies, card.drifted_copies), (0, 1));
}

#[test]
fn a_skill_inside_another_is_shown_under_it() {
    let home = Home::new();
    home.skill(".claude/skills/kit");
    home.skill(".claude/skills/kit/examples/x");
    let desk = home.start();
    assert_eq!(desk.names(LibraryQuery::default()), ["kit"]);
    let inner = desk.skill(&desk.card("kit").nested[0].id).unwrap();
    assert_eq!((&*inner.card.name, &*inner.parent.unwrap().name), ("x", "kit"));
    assert_eq!(desk.rows(), [""; 0]);
}

#[test]
fn loading_and_level_are_separate_questions() {
    let home = Home::new();
    home.write(".claude/skills/bare/SKILL.md", "No frontmatter.\n");
    home.write(
        ".codex/skills/marked/SKILL.md",
        format!("\u{FEFF}{}", skill_md("marked", "Use when asked.", "")),
    );
    let desk = home.start();

    // OpenCode would refuse it, but is not on this computer.
    let bare = desk.card("bare");
    assert_eq!((bare.status.kind, &*bare.level_label), (StatusKind::NoResult, "Below standard"));
    assert_eq!(bare.next.text, "It has no frontmatter.");
    let marked = desk.card("marked");
    assert_eq!((&*marked.status.label, marked.level), ("Won’t load in Codex", Some(Level::Skill)));
    assert_eq!(desk.rows(), ["WontLoad marked"]);
}

#[test]
fn an_installed_skill_keeps_its_to_do_list_on_its_own_page() {
    let home = Home::new();
    home.write(".agents/skills/brew/SKILL.md", skill_md("brew", "Use for <tea> when asked.", ""));
    home.write(".agents/skills/brew/goldens/g1/input.md", "Sencha?");
    home.write(".agents/skills/brew/goldens/g1/output.md", "75 C.");
    home.write(
        ".agents/.skill-lock.json",
        json!({ "skills": { "brew": { "source": "tea/kit" } } }).to_string(),
    );
    let desk = home.start();
    let card = desk.card("brew");
    assert_eq!((card.ownership, &*card.next.text), (Ownership::Installed, "From tea/kit"));
    assert_eq!(desk.rows(), [""; 0]);
    assert_eq!(desk.skill(&card.id).unwrap().score.unwrap().next[0].rule, "description-no-xml");

    desk.set_ownership(&card.id, Some(Ownership::Mine)).unwrap();
    desk.settle();
    assert_eq!(desk.rows(), ["Review brew"]);
}

#[test]
fn a_plugin_is_a_group_of_its_installed_version() {
    let home = Home::new();
    for copy in ["marketplaces/shop/tea", "cache/shop/tea/1.0.0", "cache/shop/tea/2.0.0"] {
        let text = skill_md("brew", &format!("Use when in {copy}."), "");
        home.write(&format!(".claude/plugins/{copy}/skills/brew/SKILL.md"), text);
    }
    let entry = json!({ "installPath": home.path(".claude/plugins/cache/shop/tea/1.0.0") });
    home.write(
        ".claude/plugins/installed_plugins.json",
        json!({ "plugins": { "tea@shop": [entry] } }).to_string(),
    );
    let desk = home.start();
    desk.add_folder(&home.root).unwrap();
    desk.settle();

    let overview = desk.overview().unwrap();
    assert_eq!((overview.counts.all, &*overview.plugins[0].name), (1, "tea"));
    assert_eq!(desk.card("tea:brew").description.unwrap(), "Use when in cache/shop/tea/1.0.0.");
}

#[test]
fn only_losing_a_name_to_a_different_skill_needs_attention() {
    let home = Home::new();
    for name in ["same", "other"] {
        home.skill(&format!(".claude/skills/{name}"));
        home.skill(&format!("site/.claude/skills/{name}"));
    }
    home.append("site/.claude/skills/other/SKILL.md", "The project's way.\n");
    let desk = home.start();
    desk.add_folder(&home.path("site")).unwrap();
    desk.settle();
    assert_eq!(desk.rows(), ["Shadowed other"]);
}

#[test]
fn a_snoozed_row_returns_when_it_has_something_new_to_say() {
    let home = Home::new();
    home.measured_skill(".claude/skills/brew");
    home.write(".claude/skills/brew/green.md", "75 C");
    let desk = home.start();
    desk.snooze(&desk.inbox().unwrap().groups[0].rows[0].key, 7).unwrap();
    assert_eq!((desk.overview().unwrap().inbox, desk.inbox().unwrap().snoozed.len()), (0, 1));

    home.append(".claude/skills/brew/SKILL.md", "More.\n");
    eventually("the row is back", || desk.rows() == ["Stale brew"]);
}

#[test]
fn a_broken_result_is_shown_with_its_cause_and_affects_nothing_else() {
    let home = Home::new();
    home.measured_skill(".claude/skills/brew");
    home.write(".claude/skills/brew/evals/results/triggers-codex-m.json", "{");
    let desk = home.start();
    let page = desk.skill(&desk.card("brew").id).unwrap();
    assert_eq!(page.card.status.kind, StatusKind::Broken);
    assert!(page.problems[0].message.starts_with("It is not valid JSON"), "{:?}", page.problems);
    assert_eq!(page.results[0].freshness.verdict, skillmark_app::Verdict::Current);
}

#[test]
fn the_window_can_read_only_the_files_that_a_page_lists() {
    let home = Home::new();
    home.skill(".claude/skills/brew");
    home.write("secret.txt", "secret");
    let desk = home.start();
    let id = desk.card("brew").id;
    assert!(
        matches!(desk.file(&id, "SKILL.md"), Ok(FileContent::Markdown { body, .. }) if body == "Do it.\n")
    );
    let secret = home.path("secret.txt").display().to_string();
    for (id, path) in [
        (&*id, "../../../secret.txt"),
        (&*id, &*secret),
        (home.root.to_str().unwrap(), "secret.txt"),
    ] {
        assert_eq!(desk.file(id, path).unwrap_err().code, ErrorCode::NotFound, "{path}");
    }
}

#[test]
fn the_examples_have_one_skill_at_each_level_and_label_their_results() {
    let home = Home::new();
    let desk = home.start();
    desk.add_examples().unwrap();
    desk.settle();
    let cards = desk.library(&LibraryQuery { limit: 10, ..LibraryQuery::default() }).unwrap().cards;
    for level in [Level::None, Level::Skill, Level::Tested, Level::Superskill] {
        assert!(cards.iter().any(|card| card.level == Some(level)), "{level:?}");
    }
    assert!(cards.iter().all(|card| card.sample == card.freshness.is_some()));
    assert_eq!(desk.card("invoice-check").level_label, "Tested · never run");
}
