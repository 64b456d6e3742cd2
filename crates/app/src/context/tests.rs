//! The calls that only the window makes. `tests/cli` has the rest.

use std::fs;
use std::path::Path;

use tempfile::TempDir;

use super::ContextQuery;
use crate::{App, Environment};

fn app_with(skills: &[(&str, &str)]) -> (App, TempDir) {
    let home = tempfile::tempdir().unwrap();
    for (folder, description) in skills {
        let folder = home.path().join(folder);
        fs::create_dir_all(&folder).unwrap();
        fs::write(folder.join("SKILL.md"), format!("---\ndescription: {description}\n---\n"))
            .unwrap();
    }
    let environment = Environment::default()
        .with("HOME", home.path())
        .with("SKILLMARK_HOME", home.path().join("data"))
        .with("SKILLMARK_SYSTEM_DIR", home.path().join("etc"))
        .with("SLASH_COMMAND_TOOL_CHAR_BUDGET", "8000");
    (App::open(environment).unwrap(), home)
}

#[test]
fn the_headline_is_the_reports_and_goes_once_the_trim_is_applied() {
    let long = "Brews tea. ".repeat(100);
    let (app, _home) = app_with(&[(".claude/skills/a", &long), (".claude/skills/b", &long)]);
    let report = app.context(&ContextQuery::default()).unwrap();
    assert_eq!(report.headline, "1 of your 2 skills reaches Claude Code without a description");
    assert_eq!(app.context_headline().unwrap().text, report.headline);

    app.apply_switch(&report.trim.unwrap().request).unwrap();
    assert_eq!(app.context_headline(), None);
}

#[test]
fn overlaps_leave_out_copies_and_say_what_can_be_added() {
    let skills = [
        (".claude/skills/merge", "Merges PDF files by page range."),
        (".codex/skills/merge", "Merges PDF files by page range."),
        (".codex/skills/.system/split", "Splits PDF files by page range."),
    ];
    let (app, _home) = app_with(&skills);
    let [pair] = &app.overlaps().pairs[..] else { panic!("expected one pair") };
    assert_eq!((&*pair.a.name, pair.a.added, &pair.a.refusal), ("merge", false, &None));
    assert!(pair.b.refusal.as_ref().unwrap().contains("overwrite"));

    let [merge, split] = ["merge", "split"].map(|name| app.locate(Path::new(name)).unwrap());
    assert_eq!((&merge, &split), (&pair.a.id, &pair.b.id));
    assert_eq!(app.add_near_miss(&merge, &split).unwrap().query, pair.a.near_miss);
    assert!(app.overlaps().pairs[0].a.added);
}
