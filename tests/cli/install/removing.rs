//! `remove`.

use insta::assert_snapshot;

use super::*;
use crate::support::{column, named, state};

#[test]
fn it_works_with_the_source_gone_and_can_be_undone() {
    let home = with_pdf();
    let before = everything(&home);
    ["remotes", "upstream"].into_iter().for_each(|folder| home.remove(folder));
    sm(&home, "remove pdf").exits(1);
    assert_snapshot!(sm(&home, "remove pdf --yes"), @r"
    exit: 0
    pdf
      delete  copy  ~/.agents/skills/pdf  Codex
      delete  link  ~/.claude/skills/pdf  Claude Code
    Done: Remove pdf
    stderr: hint: `skillmark undo 2` takes it back.
    ");
    assert!(everything(&home).is_empty() && !exists(&home, SHARED));
    sm(&home, "undo --yes").success();
    assert_eq!(everything(&home), before);
}

#[test]
fn ownership_is_never_inferred_from_a_location() {
    let home = TestHome::new();
    home.skill("project/skills/draft");
    home.skill("project/.claude/skills/mine");
    let before = everything(&home);
    sm(&home, "remove --all --project project --force --yes")
        .success()
        .prints("nothing is removed");
    sm(&home, "remove mine --project project --force --yes")
        .exits(1)
        .complains("remove --path ~/project/.claude/skills/mine");
    assert_eq!(everything(&home), before);
}

#[test]
fn edits_need_force_and_added_files_always_stay() {
    let home = with_pdf();
    home.append(&format!("{SHARED}/SKILL.md"), "My rule.\n");
    home.write(&format!("{SHARED}/notes.md"), "Mine");
    let before = everything(&home);
    sm(&home, "remove pdf --yes").exits(1).complains("pdf/SKILL.md").complains("--force");
    assert_eq!(everything(&home), before);

    sm(&home, "remove pdf --force --yes").success().prints("stays  ~/.agents/skills/pdf/notes.md");
    assert_eq!(Vec::from_iter(everything(&home).into_keys()), ["0/skills/pdf/notes.md"]);
    sm(&home, "undo --yes").success();
    assert_eq!(everything(&home), before);

    // What was left is in nobody's way, and is there again for both agents.
    sm(&home, "remove pdf --force --yes").success();
    sm(&home, "install acme/skills --skill pdf --agent claude,codex --yes").success();
    assert_eq!(home.read(&format!("{CLAUDE}/notes.md")), "Mine");
}

#[test]
fn a_copy_that_the_user_replaced_with_a_link_is_not_followed() {
    let home = with_pdf();
    home.copy(SHARED, "work/pdf");
    home.remove(SHARED);
    home.link(SHARED, "work/pdf");
    let work = contents(&home, &["work"]);
    sm(&home, "remove pdf --force --yes").success().prints("stays  ~/.agents/skills/pdf");
    assert_eq!(contents(&home, &["work"]), work);
    assert!(exists(&home, SHARED) && !exists(&home, CLAUDE));
}

#[test]
fn removed_from_one_agent_it_stays_for_the_other() {
    for (leaving, gone, staying, kept) in
        [("claude", CLAUDE, "codex", SHARED), ("codex", SHARED, "claude-code", CLAUDE)]
    {
        let home = with_pdf();
        home.append(&format!("{SHARED}/SKILL.md"), "My rule.\n");
        home.write(&format!("{SHARED}/notes.md"), "Mine");
        let (before, files) = (everything(&home), contents(&home, &[&format!("{kept}/.")]));
        sm(&home, &format!("remove pdf --agent {leaving} --yes")).success();
        assert!(!exists(&home, gone));
        assert_eq!(contents(&home, &[&format!("{kept}/.")]), files);
        assert_eq!(state(&home.json(&["list"]), "pdf", staying), "active");
        assert_eq!(home.json(&["show", "pdf"])["card"]["ownership"], "installed");

        sm(&home, "undo --yes").success();
        assert_eq!(everything(&home), before);
        sm(&home, &format!("remove pdf --agent {leaving} --yes")).success();
        sm(&home, &format!("remove pdf --agent {staying} --force --yes")).success();
        assert_eq!(Vec::from_iter(everything(&home).into_values()), ["0 Mine"]);
    }
}

#[test]
fn agents_that_shared_a_folder_are_parted_where_they_can_be() {
    let home = TestHome::with_git();
    acme(&home);
    sm(&home, "install acme/skills --skill pdf --agent codex,gemini --yes").success();
    sm(&home, "remove pdf --agent claude --yes").exits(1).complains("not for Claude Code");
    sm(&home, "remove pdf --agent codex --yes").success();
    let listed = home.json(&["list"]);
    assert_eq!(column(&named(&listed, "pdf")["locations"], "agent"), ["gemini"]);

    sm(&home, "install acme/skills --skill tides --agent claude,cursor --yes").success();
    sm(&home, "remove tides --agent cursor --yes").success().complains("Cursor also reads");
    assert!(exists(&home, ".claude/skills/tides/SKILL.md"));
}

#[test]
fn a_name_is_looked_up_in_the_project_around_the_working_folder() {
    let home = TestHome::with_git();
    acme(&home);
    home.folder("project/src");
    sm(&home, "install acme/skills --project project --yes").success();
    sm(&home, "remove pdf --yes").exits(1).complains("--project ~/project");
    let inside = |name| {
        home.finish(home.command(&["remove", name, "--yes"]).current_dir(home.path("project/src")))
    };
    inside("pdf").success();
    sm(&home, "install acme/skills --skill tides --yes").success();
    inside("tides").exits(2).complains("and outside it");
}

#[test]
fn another_skill_is_removed_only_by_its_path() {
    let home = with_pdf();
    home.skill(".agents/skills/mine");
    home.write(".agents/skills/mine/node_modules/big.js", "");
    home.write("private.txt", "Mine");
    home.link(".agents/skills/mine/linked.txt", "private.txt");
    home.link(".claude/skills/mine", ".agents/skills/mine");
    home.link(".cursor/skills/mine", ".agents/skills/mine");
    let before = everything(&home);

    sm(&home, "remove --path .cursor/skills/mine --yes").success();
    assert!(exists(&home, ".claude/skills/mine/SKILL.md") && !exists(&home, ".cursor/skills/mine"));
    sm(&home, "remove --path .agents/skills/mine").exits(1).prints("not installed by Skillmark");
    sm(&home, "remove --path .agents/skills/mine --yes")
        .success()
        .prints("Remove ~/.agents/skills/mine");
    assert!(!exists(&home, ".claude/skills/mine") && exists(&home, "private.txt"));
    assert_eq!(contents(&home, &[".agents/skills/mine"]).len(), 1);
    (0..2).for_each(|_| drop(sm(&home, "undo --yes").success()));
    assert_eq!(everything(&home), before);

    sm(&home, &format!("remove --path {SHARED} --yes")).exits(1).complains("skillmark remove pdf");
    sm(&home, "remove --path .agents --yes").exits(2);
    home.skill(".codex/skills/.system/bundled");
    sm(&home, "remove --path .codex/skills/.system/bundled --yes").exits(1).complains("belongs to");
}
