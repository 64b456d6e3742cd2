//! `history` and `undo`.

use insta::assert_snapshot;

use crate::seals::sealed;
use crate::support::TestHome;
use crate::support::samples::APPROVAL;

#[test]
fn with_no_history_there_is_nothing_to_undo() {
    let home = TestHome::new();
    home.run(&["history"]).success().prints("nothing yet");
    assert_ne!(home.run(&["undo", "--yes"]).complains("nothing to undo").code, 0);
}

#[test]
fn nothing_changes_without_a_yes() {
    let home = sealed();
    assert_snapshot!(home.run(&["undo"]), @r"
    exit: 1
    Would undo 1: Approve the golden sencha of brew
      delete  ~/brew/goldens/sencha/APPROVAL.json
    stderr: error: Nothing was changed.
    stderr: hint: Pass --yes to go ahead without being asked.
    ");
    assert_eq!(
        home.run(&["undo", "--dry-run", "--yes", "--json"]).success().json()["applied"],
        false
    );
    for (answer, code, state) in [("", 1, "sealed"), ("Y", 0, "unapproved")] {
        let mut terminal = home.terminal(&["undo"]);
        terminal.answer("[y/N]", answer);
        terminal.finish().exits(code);
        assert_eq!(home.approval("brew"), state);
    }
    home.run(&["history"]).prints("undone by 2");
}

#[test]
fn undoing_an_undo_restores_no_approval() {
    let home = sealed();
    home.run(&["undo", "--yes"]).success();
    home.run(&["undo", "2", "--yes"]).exits(1);
    assert!(!home.path(APPROVAL).exists());
}

#[test]
fn undoing_an_approval_does_not_bring_back_the_one_before() {
    let mut home = sealed();
    home.set("SUPERSKILL_NOW", "2031-03-11").approve("brew", "sencha");
    home.run(&["undo", "--yes"]).success();
    assert_eq!(home.approval("brew"), "unapproved");
}

#[test]
fn a_revocation_cannot_be_undone() {
    let home = sealed();
    home.run(&["revoke", "brew", "sencha"]).success();
    home.run(&["undo", "2", "--yes"]).exits(1).complains("never restores an approval");
    assert_eq!(home.approval("brew"), "void");
}

#[test]
fn undo_keeps_a_later_edit() {
    let home = sealed();
    home.append(APPROVAL, "\n");
    home.run(&["undo", "--yes"]).exits(1).complains("APPROVAL.json");
    assert!(home.read(APPROVAL).ends_with("\n\n"));
}

#[test]
fn the_history_names_only_the_first_files_of_a_large_change() {
    let home = TestHome::new();
    home.skill("kit/brew");
    (0..30).for_each(|number| home.write(&format!("kit/brew/notes/{number}.md"), "A note.\n"));
    home.run(&["install", "./kit", "--agent", "claude", "--yes"]).success();
    let files = home.json(&["history"])["operations"][0]["files"].as_array().unwrap().len();
    let listed = home.run(&["history"]).prints(&format!("and {} more files", files - 4));
    assert!(files > 30 && listed.stdout.lines().count() == 6, "{listed}");
}
