//! What becomes of the user's edits.

use super::*;

#[test]
fn an_edit_is_merged_an_added_file_stays_and_undo_goes_back() {
    let home = TestHome::with_git();
    let acme = installed(&home);
    home.append(MAIN, "My own line.\n");
    home.write(".agents/skills/brew/notes.md", "Mine\n");
    home.replace(SOURCE, "80 °C", "85 °C");
    home.remove("upstream/acme/skills/skills/brew/references");
    acme.executable("skills/brew/scripts/timer.sh", "#!/bin/sh\nsleep 120\n").publish();
    let before = everything(&home);

    sm(&home, "update").exits(1).prints("+ Use water at 85 °C.").complains("--yes");
    sm(&home, "update --dry-run").success().prints("Merged with your edits: SKILL.md");
    assert_eq!(everything(&home), before);

    sm(&home, "update --yes").success().prints("Stays as you have it: notes.md");
    let merged = skill_md("brew") + &STEPS.replace("80", "85") + "My own line.\n";
    assert_eq!(home.read(".claude/skills/brew/SKILL.md"), merged);
    assert_eq!(home.read(".claude/skills/brew/notes.md"), "Mine\n");
    assert!(is_executable(&home, ".claude/skills/brew/scripts/timer.sh"));
    assert!(!exists(&home, ".agents/skills/brew/references"));

    sm(&home, "undo --yes").success();
    assert_eq!(everything(&home), before);
    assert_eq!(row(&home, "update --check --offline")["state"], "available");
}

#[test]
fn the_next_merge_starts_from_the_version_just_taken() {
    let home = TestHome::with_git();
    let acme = installed(&home);
    home.append(MAIN, "My own line.\n");
    for (old, new) in [("80", "85"), ("85", "90")] {
        home.replace(SOURCE, old, new);
        acme.publish();
        sm(&home, "update --yes").success();
        assert_eq!(home.read(MAIN), home.read(SOURCE) + "My own line.\n");
    }
}

#[test]
fn a_conflict_leaves_everything_untouched() {
    let home = TestHome::with_git();
    in_conflict(&home);
    let before = everything(&home);
    let run =
        sm(&home, "update --yes").exits(1).complains("left untouched").complains("--keep-mine");
    run.prints("Conflict in SKILL.md")
        .prints("| Use water at 70 °C.")
        .prints("| Use water at 85 °C.");
    assert_eq!(row(&home, "update --yes")["outcome"], "conflict");
    sm(&home, "update --yes --take-theirs").exits(1).complains("--force");
    sm(&home, "update --yes --discard-edits").exits(1).complains("--force");
    sm(&home, "update --yes --keep-mine=other.md").exits(2).complains("no conflict in other.md");
    sm(&home, "update --yes --keep-mine --keep-both").exits(2).complains("Only one of");
    sm(&home, "update --yes --resolve SKILL.md=nowhere.md").exits(2).complains("nowhere.md");
    assert_eq!(everything(&home), before);
}

#[test]
fn flags_decide_the_conflicting_lines_and_no_others() {
    let home = TestHome::with_git();
    in_conflict(&home);
    let before = everything(&home);
    let steps = |water: &str| {
        let steps = STEPS.replace("the pot", "my pot").replace("Pour.", "Pour gently.");
        skill_md("brew") + &steps.replace("80 °C.", water)
    };
    home.write("done.md", format!("\u{FEFF}{}", steps("75 °C.").replace('\n', "\r\n")));
    let ways = [
        ("--keep-mine", steps("70 °C.")),
        ("--keep-both=SKILL.md", steps("70 °C.\nUse water at 85 °C.")),
        ("--take-theirs=./SKILL.md --force", steps("85 °C.")),
        ("--force", steps("85 °C.")),
        ("--resolve SKILL.md=done.md", steps("75 °C.")),
        ("--discard-edits --force", home.read(SOURCE)),
    ];
    for (flags, expected) in ways {
        sm(&home, &format!("update brew --yes {flags}")).success();
        assert_eq!(home.read(MAIN), expected, "{flags}");
        assert_eq!(home.read(".agents/skills/brew/references/leaves.md"), "Sencha\nOolong\n");
        sm(&home, "undo --yes").success();
        assert_eq!(everything(&home), before, "{flags}");
    }
}

#[test]
fn a_copy_saved_with_a_mark_and_crlf_merges_and_stays_so() {
    let home = TestHome::with_git();
    let acme = installed(&home);
    let resaved = |text: String| format!("\u{FEFF}{}", text.replace('\n', "\r\n"));
    home.write(MAIN, resaved(home.read(MAIN)));
    assert_eq!(row(&home, "update")["state"], "current");

    home.append(MAIN, "My own line.\r\n");
    home.replace(SOURCE, "80 °C", "85 °C");
    acme.publish();
    sm(&home, "update --yes").success();
    assert_eq!(home.read(MAIN), resaved(home.read(SOURCE) + "My own line.\n"));
}

#[test]
fn goldens_misses_results_and_local_notes_stay_even_when_forced() {
    let home = TestHome::with_git();
    let own = ["goldens/a/output.md", "MISSES.md", "evals/results/latest.json", "SKILL.local.md"];
    let acme = acme(&home);
    let write_all = |folder: &str, text: &str| {
        own.iter().for_each(|path| home.write(&format!("{folder}/brew/{path}"), text));
    };
    write_all("upstream/acme/skills/skills", "{}\n");
    acme.publish();
    sm(&home, "install acme/skills --agent codex --yes").success();
    write_all(".agents/skills", "{\"mine\": 1}\n");
    write_all("upstream/acme/skills/skills", "{\"theirs\": 1}\n");
    home.replace(SOURCE, "80 °C", "85 °C");
    acme.publish();

    sm(&home, "update --yes --discard-edits --force").success();
    assert_eq!(home.read(MAIN), home.read(SOURCE));
    for path in own {
        assert_eq!(home.read(&format!(".agents/skills/brew/{path}")), "{\"mine\": 1}\n");
    }
}

#[test]
fn each_copy_keeps_its_own_edits_and_one_conflict_holds_back_all() {
    let home = TestHome::with_git();
    let acme = acme(&home);
    let other = ".claude/skills/brew/SKILL.md";
    sm(&home, "install acme/skills --agent claude --agent codex --copy --yes").success();
    home.append(MAIN, "For Codex.\n");
    home.replace(other, "80 °C", "70 °C");
    home.replace(SOURCE, "80 °C", "85 °C");
    acme.write("skills/brew/new.md", "New\n").publish();
    let before = everything(&home);

    sm(&home, "update --yes").exits(1).prints("~/.claude/skills/brew");
    assert_eq!(everything(&home), before);
    sm(&home, "update --yes --keep-mine").success();
    assert_eq!(home.read(MAIN), home.read(SOURCE) + "For Codex.\n");
    assert!(home.read(other).contains("70 °C") && exists(&home, ".claude/skills/brew/new.md"));
    sm(&home, "undo --yes").success();
    assert_eq!(everything(&home), before);
}

#[test]
fn a_skill_under_another_name_keeps_it() {
    let home = TestHome::with_git();
    let acme = acme(&home);
    sm(&home, "install acme/skills --agent codex --as tea --yes").success();
    assert_eq!(row(&home, "update")["state"], "current");
    home.replace(SOURCE, "80 °C", "85 °C");
    acme.publish();
    sm(&home, "update tea --yes").success();
    let expected = home.read(SOURCE).replace("name: brew", "name: tea");
    assert_eq!(home.read(".agents/skills/tea/SKILL.md"), expected);
}

#[test]
fn a_file_that_becomes_a_folder_is_refused_with_a_way_on() {
    let home = TestHome::with_git();
    let acme = installed(&home);
    home.remove("upstream/acme/skills/skills/brew/references");
    acme.write("skills/brew/references", "One file now\n").publish();
    let before = everything(&home);
    sm(&home, "update --yes").exits(1).complains("~/.agents/skills/brew/references");
    assert_eq!(everything(&home), before);

    home.remove(".agents/skills/brew/references");
    sm(&home, "update --yes").success();
    assert_eq!(home.read(".agents/skills/brew/references"), "One file now\n");
}

#[test]
fn with_the_merge_base_lost_an_edited_file_is_asked_about() {
    let home = TestHome::with_git();
    let acme = installed(&home);
    home.append(MAIN, "My own line.\n");
    home.remove("data/store");
    acme.write("skills/brew/references/leaves.md", "Oolong\n").publish();
    sm(&home, "update --yes").exits(1).prints("| My own line.");
    sm(&home, "update --yes --keep-mine").success();
    assert!(home.read(MAIN).ends_with("My own line.\n"));
    assert_eq!(home.read(".agents/skills/brew/references/leaves.md"), "Oolong\n");
}

#[test]
fn a_read_only_folder_fails_and_changes_nothing() {
    let home = TestHome::with_git();
    let acme = installed(&home);
    home.replace(SOURCE, "80 °C", "85 °C");
    acme.write("skills/brew/references/leaves.md", "Oolong\n").publish();
    sm(&home, "update --check").exits(1);
    home.tool("chmod", &["555", ".agents/skills/brew/references"]).success();
    let before = everything(&home);
    home.run_unprivileged(&["update", "--offline", "--yes"]).exits(1).complains("references");
    assert_eq!(everything(&home), before);
    home.tool("chmod", &["755", ".agents/skills/brew/references"]).success();
}
