//! Which edits go into the commit.

use super::*;

#[test]
fn the_edits_become_one_commit_and_nothing_private_goes() {
    let home = home();
    let acme = acme(&home);
    let tip = acme.bare_git(&["rev-parse", "main"]);
    install_and_edit(&home, &acme.url());
    home.remove(".claude/skills/pdf/old.md");
    home.write(".claude/skills/pdf/a \"new\" logo.png", samples::PNG);
    write_program(&home, ".claude/skills/pdf/fill.sh", "echo filled");
    for file in ["SKILL.local.md", "deep/skill.LOCAL.md", ".env", "../../../private.txt"] {
        home.write(&format!(".claude/skills/pdf/{file}"), "Mine\n");
    }
    home.link(".claude/skills/pdf/outside.txt", "private.txt");
    home.link(".claude/skills/pdf/alias.md", ".claude/skills/pdf/SKILL.local.md");
    let edited = home.read(MAIN);

    sm(&home, SEND)
        .success()
        .prints("Never sent: SKILL.local.md")
        .prints("Pushed patch/pdf-clearer");
    insta::assert_snapshot!(sent(&acme, BRANCH), @r#"
    M skills/pdf/SKILL.md
    A "skills/pdf/a \"new\" logo.png"
    A skills/pdf/fill.sh
    D skills/pdf/old.md
    "#);
    let commit = acme.bare_git(&["log", "-1", "--format=%P %an %s", BRANCH]);
    assert_eq!(commit, format!("{tip} Test fix(pdf): Clearer"));
    assert!(acme.bare_git(&["ls-tree", BRANCH, "skills/pdf/fill.sh"]).starts_with("100755"));
    assert_eq!(acme.bare_git(&["rev-parse", "main"]), tip);
    assert_eq!(home.read(MAIN), edited);
    sm(&home, &format!("{SEND} --include SKILL.local.md")).exits(2).complains("not among");

    acme.bare_git(&["update-ref", "refs/heads/main", BRANCH]);
    home.remove(".claude/skills/pdf/.env");
    sm(&home, SEND).success().prints("has no edits");
    sm(&home, "update pdf --yes").success();
    assert_eq!(home.read(MAIN), edited);
}

#[test]
fn nothing_is_pushed_without_a_yes() {
    let home = home();
    let acme = acme(&home);
    install_and_edit(&home, "acme/skills");
    sm(&home, "contribute pdf").exits(1).prints("Open it first.").complains("cannot be undone");
    sm(&home, "contribute pdf --dry-run --yes").success();
    let mut terminal = home.terminal(&["contribute", "pdf"]);
    terminal.answer("Enter to go on:", "");
    terminal.answer("Send it? [y/N]", "");
    terminal.finish().exits(1);
    assert_eq!(branches(&acme), "main");
}

#[test]
fn files_are_unticked_at_a_terminal_or_by_flags() {
    let home = home();
    let acme = acme(&home);
    install_and_edit(&home, "acme/skills");
    home.write(".claude/skills/pdf/notes/mine.md", "Mine\n");
    home.write(".claude/skills/pdf/evals/results/latest.json", "{}\n");

    let mut terminal = home.terminal(&["contribute", "pdf", "-m", "Clearer"]);
    terminal.answer("Enter to go on:", "1");
    terminal.answer("Enter to go on:", "");
    terminal.answer("Send it? [y/N]", "y");
    terminal.finish().success();
    assert_eq!(sent(&acme, BRANCH), "A skills/pdf/notes/mine.md");

    sm(&home, &format!("{SEND} --exclude ntoes")).exits(2).complains("“ntoes” is not among");
    sm(&home, &format!("{SEND} --exclude notes --exclude SKILL.md")).exits(1).complains("No file");
    sm(&home, &format!("{SEND} --exclude notes/ --include evals")).success();
    let expected = "M skills/pdf/SKILL.md\nA skills/pdf/evals/results/latest.json";
    assert_eq!(sent(&acme, "patch/pdf-clearer-2"), expected);
}

#[test]
fn the_sources_later_changes_are_kept_and_a_conflict_is_held_back() {
    let home = home();
    let acme = acme(&home);
    install_and_edit(&home, "acme/skills");
    home.write(".claude/skills/pdf/forms.md", "My forms\n");
    home.replace("upstream/acme/skills/skills/pdf/SKILL.md", "Sign it.", "Sign it twice.");
    acme.write("skills/pdf/forms.md", "Their forms\n")
        .write("skills/pdf/new.md", "New\n")
        .publish();

    sm(&home, &format!("{SEND} --include forms.md")).exits(1).complains("Update the skill first");
    sm(&home, SEND).success().prints("those changes are kept");
    assert_eq!(sent(&acme, BRANCH), "M skills/pdf/SKILL.md");
    let text = acme.bare_git(&["show", &format!("{BRANCH}:skills/pdf/SKILL.md")]);
    assert!(text.contains("Open it first.") && text.ends_with("Sign it twice."), "{text}");
}

#[test]
fn the_way_an_editor_saved_a_file_is_no_edit() {
    let home = home();
    let acme = acme(&home);
    install_and_edit(&home, "acme/skills");
    home.write(MAIN, format!("\u{feff}{}", home.read(MAIN).replace('\n', "\r\n")));
    let utf16 = "\u{feff}Forms\r\n".encode_utf16().flat_map(u16::to_le_bytes);
    home.write(".claude/skills/pdf/forms.md", Vec::from_iter(utf16));
    sm(&home, SEND).success();
    assert_eq!(acme.bare_git(&["diff", "--numstat", "main", BRANCH]), "1\t1\tskills/pdf/SKILL.md");
}
