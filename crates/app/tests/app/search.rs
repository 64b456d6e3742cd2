use skillmark_app::Level;
use skillmark_app::views::{CoreEvent, Filter, LibraryQuery, Sort};

use crate::desk::{Desk, Home, eventually, skill_md};

fn library() -> (Home, Desk) {
    let home = Home::new();
    let skills = [
        (".claude/skills/brew", "Use when making Tea.", "Warm the kettle first. ЧАЙНИК, café."),
        (
            ".claude/skills/tea-notes",
            "Use when tasting.",
            "記録には煎茶の温度も書く。 And a much longer body than the rest.",
        ),
        (".codex/skills/roast", "Use when roasting 100% <b>beans</b>.", "Not for teapots."),
    ];
    for (folder, description, body) in skills {
        home.write(&format!("{folder}/SKILL.md"), skill_md(folder, description, body));
    }
    let desk = home.start();
    eventually("bodies are indexed", || desk.events().contains(&CoreEvent::SearchExtended));
    (home, desk)
}

fn search(desk: &Desk, words: &str) -> Vec<String> {
    desk.names(LibraryQuery { search: words.into(), ..LibraryQuery::default() })
}

#[test]
fn hits_in_names_come_before_descriptions_and_bodies() {
    let (home, desk) = library();
    assert_eq!(search(&desk, "TEA"), ["tea-notes", "brew", "roast"]);
    assert_eq!(search(&desk, "tea kett"), ["brew"]);
    assert_eq!(search(&desk, "煎茶"), ["tea-notes"]);
    assert_eq!(search(&desk, "чайн CAFE"), ["brew"]);
    assert!(search(&desk, "茶煎").is_empty());

    home.write(
        ".claude/skills/brew/SKILL.md",
        skill_md("brew", "Use when asked.", "Boil a samovar."),
    );
    eventually("the new body is found", || search(&desk, "samovar") == ["brew"]);
    assert!(search(&desk, "kettle").is_empty());

    std::fs::remove_dir_all(home.path(".codex/skills/roast")).unwrap();
    eventually("roast goes", || desk.find("roast").is_none());
    home.skill(".codex/skills/grind");
    eventually("grind comes", || desk.find("grind").is_some());
    assert!(search(&desk, "teapots").is_empty(), "a new card has inherited a body");
}

#[test]
fn each_body_is_its_own_across_batches() {
    let home = Home::new();
    let names = Vec::from_iter((0..750).map(|number| format!("tea-{number}")));
    let word_of = |name: &str| name.replace("tea-", "leaf") + "only";
    for name in &names {
        let text = skill_md(name, "Use when asked.", &word_of(name));
        home.write(&format!(".claude/skills/{name}/SKILL.md"), text);
    }
    let desk = home.start();
    eventually("bodies are indexed", || desk.events().contains(&CoreEvent::SearchExtended));
    for name in &names {
        assert_eq!(search(&desk, &word_of(name)), [name.as_str()]);
    }
}

#[test]
fn no_search_is_a_query() {
    let (_home, desk) = library();
    assert_eq!(search(&desk, "100%"), ["roast"]);
    for words in ["\"", "'; DROP TABLE cards; --", "NEAR(", "*", "_", "a\0z"] {
        assert_eq!(search(&desk, words), [""; 0], "{words}");
    }
    assert_eq!(desk.warnings(), [""; 0]);
}

#[test]
fn filters_sorting_and_pages_agree_with_the_counts() {
    let (_home, desk) = library();
    let all = LibraryQuery::default;
    assert_eq!(desk.names(LibraryQuery { agent: Some("codex".into()), ..all() }), ["roast"]);
    assert_eq!(desk.names(LibraryQuery { level: Some(Level::None), ..all() }), ["roast"]);
    assert_eq!(desk.names(LibraryQuery { sort: Sort::Tokens, ..all() })[0], "tea-notes");
    assert_eq!(
        desk.names(LibraryQuery { sort: Sort::Name, offset: 1, ..all() }),
        ["roast", "tea-notes"]
    );

    let query =
        LibraryQuery { agent: Some("claude-code".into()), filter: Filter::Installed, ..all() };
    let page = desk.library(&query).unwrap();
    assert_eq!((page.total, page.counts.mine, page.counts.all), (0, 2, 2));
}
