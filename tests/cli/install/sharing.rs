//! `also-use` and `reconcile`.

use super::*;
use crate::support::state;

#[test]
fn the_users_own_skill_is_linked_and_stays_theirs() {
    let home = TestHome::new();
    home.skill(CLAUDE);
    let before = everything(&home);
    sm(&home, "also-use pdf --agent cursor --yes").success().prints("in place already");
    sm(&home, "also-use pdf --agent codex --yes").success();
    assert_eq!(state(&home.json(&["list"]), "pdf", "codex"), "active");
    assert_eq!(home.json(&["show", "pdf"])["card"]["ownership"], "mine");
    sm(&home, "also-use pdf --agent roo --copy --yes").success();
    assert_eq!(contents(&home, &[".roo/skills/pdf"]), contents(&home, &[CLAUDE]));

    sm(&home, "remove pdf --yes").success();
    assert!(!exists(&home, ".roo/skills/pdf"));
    assert_eq!(everything(&home), before);
}

#[test]
fn an_installed_skill_keeps_one_record() {
    let home = with_pdf();
    sm(&home, "also-use pdf --agent gemini,roo --yes").success();
    assert!(home.path(".roo/skills/pdf").is_symlink() && !exists(&home, ".gemini"));
    sm(&home, "remove pdf --yes").success();
    assert!(everything(&home).is_empty() && !exists(&home, ".roo/skills/pdf"));
}

#[test]
fn a_project_gets_a_copy_and_a_lock_entry() {
    let home = with_pdf();
    home.folder("project");
    sm(&home, "also-use pdf --agent claude --project project --yes")
        .success()
        .complains("is copied");
    assert_eq!(contents(&home, &["project/.claude/skills/pdf"]), contents(&home, &[SHARED]));
    assert!(home.read("project/skillmark-lock.json").contains("acme/skills"));
}

#[test]
fn a_projects_skill_stays_in_its_project() {
    let home = TestHome::new();
    home.skill("project/.claude/skills/pdf");
    sm(&home, "also-use project/.claude/skills/pdf --agent codex --yes").success();
    let target = home.path("project/.agents/skills/pdf").read_link().unwrap();
    assert_eq!(target, Path::new("../../.claude/skills/pdf"));
    assert!(!exists(&home, ".agents") && !exists(&home, "project/skillmark-lock.json"));
}

#[test]
fn drifted_copies_are_reconciled_and_keep_their_own_evidence() {
    let home = TestHome::new();
    [CLAUDE, SHARED].into_iter().for_each(|folder| home.skill(folder));
    home.append(&format!("{CLAUDE}/SKILL.md"), "The newer rule.\n");
    home.write(&format!("{CLAUDE}/new.md"), "New");
    for file in ["old.md", "MISSES.md", "SKILL.local.md", "evals/results/latest.json"] {
        home.write(&format!("{SHARED}/{file}"), "{}");
    }
    let before = everything(&home);
    sm(&home, &format!("also-use {CLAUDE} --agent codex --yes")).exits(1).complains("reconcile");
    let run = sm(&home, &format!("reconcile {CLAUDE} --yes")).exits(1);
    run.prints("+ The newer rule.").prints("old.md").complains("--force");
    assert_eq!(everything(&home), before);

    sm(&home, &format!("reconcile {CLAUDE} --force --yes")).success();
    let names = ["MISSES.md", "SKILL.local.md", "SKILL.md", "evals/results/latest.json", "new.md"];
    assert_eq!(
        Vec::from_iter(contents(&home, &[SHARED]).into_keys()),
        names.map(|it| format!("0/{it}"))
    );
    sm(&home, &format!("reconcile {CLAUDE} --yes")).success().prints("No copy differs");
    sm(&home, "undo --yes").success();
    assert_eq!(everything(&home), before);
}

#[test]
fn an_untouched_installed_copy_takes_the_edit_without_force() {
    let home = TestHome::with_git();
    acme(&home);
    sm(&home, "install acme/skills --skill pdf --agent claude,codex --copy --yes").success();
    home.append(&format!("{CLAUDE}/SKILL.md"), "My rule.\n");
    sm(&home, &format!("reconcile {SHARED} --yes")).exits(1).complains("--force");
    sm(&home, &format!("reconcile {CLAUDE} --into {SHARED} --yes")).success();
    assert_eq!(contents(&home, &[SHARED]), contents(&home, &[CLAUDE]));
}
