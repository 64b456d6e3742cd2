use std::fs;
use std::os::unix::fs::PermissionsExt;

use skillmark_app::App;
use skillmark_app::authoring::{FixChoice, SaveOutcome};
use skillmark_app::views::{ErrorCode, FileAction};

use crate::desk::{Home, skill_md};

fn open(home: &Home) -> (App, String) {
    let app = home.app();
    let id = app.locate(&home.path("brew")).unwrap();
    (app, id)
}

fn read(home: &Home, path: &str) -> String {
    fs::read_to_string(home.path(path)).unwrap()
}

#[test]
fn saving_keeps_the_files_form_and_refuses_to_cover_a_change_on_disk() {
    let home = Home::new();
    home.skill("brew");
    home.write("brew/notes.md", "\u{FEFF}One\r\n");
    let (app, id) = open(&home);
    let opened = app.open_file(&id, "notes.md").unwrap();
    assert_eq!(opened.text, "One\n");
    let save = |text, base| app.save_file(&id, "notes.md", text, base).unwrap();
    let SaveOutcome::Saved { sha256, .. } = save("One\nTwo\n", Some(&opened.sha256)) else {
        panic!()
    };
    assert_eq!(read(&home, "brew/notes.md"), "\u{FEFF}One\r\nTwo\r\n");

    home.write("brew/notes.md", "Theirs\n");
    let SaveOutcome::Conflict { on_disk: Some(theirs) } = save("Mine\n", Some(&sha256)) else {
        panic!()
    };
    assert_eq!((theirs.text.as_str(), &*read(&home, "brew/notes.md")), ("Theirs\n", "Theirs\n"));
    save("Mine\n", Some(&theirs.sha256));
    app.undo_operation(2).unwrap();
    assert_eq!(read(&home, "brew/notes.md"), "Theirs\n");

    fs::remove_file(home.path("brew/notes.md")).unwrap();
    assert_eq!(save("Mine\n", Some(&theirs.sha256)), SaveOutcome::Conflict { on_disk: None });
    save("Mine\n", None);
    assert_eq!(read(&home, "brew/notes.md"), "Mine\n");
}

#[test]
fn a_draft_is_checked_by_the_same_rules_and_is_not_written() {
    let home = Home::new();
    home.skill("brew");
    let (app, id) = open(&home);
    let body = format!("{}\nNEVER boil it.", "Nineteen characters\n".repeat(1000));
    let draft = skill_md("brew", "Use when <asked>.", &body);
    let check = app.check_draft(&id, "SKILL.md", &draft).unwrap();
    assert_eq!((check.tokens, check.fold_line), (5004, Some(1005)));
    assert!(check.findings.iter().any(|it| it.rule == "description-no-xml" && it.line == 3));
    assert!(!read(&home, "brew/SKILL.md").contains("NEVER"));

    home.write("brew/SKILL.md", &draft);
    let mut saved = app.skill(&id).unwrap().score.unwrap().findings;
    saved.retain(|finding| finding.file == "SKILL.md");
    saved.sort_by_key(|finding| finding.line);
    assert_eq!(check.findings, saved);
}

#[test]
fn files_are_added_renamed_and_deleted() {
    let home = Home::new();
    home.skill("brew");
    let (app, id) = open(&home);
    app.add_file(&id, "scripts/steep.sh", "true\n").unwrap();
    let runnable = fs::Permissions::from_mode(0o750);
    fs::set_permissions(home.path("brew/scripts/steep.sh"), runnable).unwrap();
    app.rename_file(&id, "scripts/steep.sh", "bin/茶.sh").unwrap();
    assert!(!home.path("brew/scripts").exists());
    let mode = || home.path("brew/bin/茶.sh").metadata().unwrap().permissions().mode() & 0o777;
    assert_eq!(mode(), 0o750);

    let deletion = app.delete_file(&id, "bin/茶.sh").unwrap().operation.unwrap();
    let diff = app.change_diff(deletion).unwrap().remove(0);
    assert_eq!(
        (diff.action, &*diff.hunks.unwrap()[0].lines[0].text),
        (FileAction::Removed, "true")
    );
    app.undo_operation(deletion).unwrap();
    assert_eq!(mode(), 0o750);
    let history = app.history_page().unwrap().changes;
    assert!(history[0].final_because.is_some() && history[1].undone_by == Some(4));
}

#[test]
fn the_editor_stays_inside_the_skill_and_away_from_approvals() {
    let home = Home::new();
    home.skill("brew");
    home.write("brew/notes.md", "Notes");
    home.write("brew/goldens/a/APPROVAL.json", "{}");
    home.write("outside/diary.md", "Private");
    home.link("brew/out", "outside");
    let (app, id) = open(&home);
    let taken = ["SKILL.md", "goldens", "goldens/b/approval.JSON"];
    for path in ["../up.md", "/up.md", "", "a//b", ".git/config", "out/new.md"].iter().chain(&taken)
    {
        assert!(app.add_file(&id, path, "x").is_err(), "{path}");
        assert!(app.rename_file(&id, "notes.md", path).is_err(), "{path}");
    }
    for path in ["SKILL.md", "goldens/a/APPROVAL.json", "out/diary.md"] {
        assert_eq!(app.delete_file(&id, path).unwrap_err().code, ErrorCode::Refused, "{path}");
    }
    assert!(app.open_file(&id, "goldens/a/APPROVAL.json").unwrap().read_only.is_some());
    assert_eq!(app.history_page().unwrap().changes, []);
}

#[test]
fn a_fix_is_applied_only_as_it_was_previewed() {
    let home = Home::new();
    home.write("brew/SKILL.md", skill_md("tea", "Use when: asked.", "Do it."));
    let (app, id) = open(&home);
    let offered = app.skill(&id).unwrap().fixes;
    assert_eq!(
        offered.iter().map(|fix| &fix.key).collect::<Vec<_>>(),
        ["quote:description", "name"]
    );
    let choice = FixChoice::These { keys: vec!["name".into()] };
    let token = app.preview_fixes(&id, &choice).unwrap().token;
    home.append("brew/SKILL.md", "More.\n");
    assert_eq!(app.apply_fixes(&id, &choice, &token).unwrap_err().code, ErrorCode::Changed);

    app.apply_fixes(&id, &choice, &app.preview_fixes(&id, &choice).unwrap().token).unwrap();
    assert_eq!(read(&home, "brew/SKILL.md"), skill_md("brew", "Use when: asked.", "Do it.\nMore."));
}
