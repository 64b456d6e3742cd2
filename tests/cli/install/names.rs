//! A name that is in use.

use super::*;
use crate::support::column;

fn second_pdf(home: &TestHome) {
    home.upstream("other/tools").skill("pdf").write("pdf/other.md", "Other").publish();
}

#[test]
fn a_second_skill_of_one_name_stops_and_is_offered_another() {
    let home = with_pdf();
    second_pdf(&home);
    let before = everything(&home);
    let run = sm(&home, "install other/tools --agent claude --yes").exits(1);
    run.complains("The name pdf is in use").complains("--rename to install it as pdf-other");
    let answer = sm(&home, "install other/tools --agent claude --yes --json").exits(1).json();
    assert_eq!(answer["skills"][0]["clash"]["offered_name"], "pdf-other");
    assert_eq!(everything(&home), before);

    sm(&home, "install other/tools --agent claude --rename --yes").success();
    assert!(home.read(".claude/skills/pdf-other/SKILL.md").starts_with("---\nname: pdf-other\n"));
    sm(&home, "install other/tools --agent claude --rename --yes")
        .success()
        .prints("in place already");
    assert_eq!(column(&home.json(&["list"])["skills"], "name"), ["pdf", "pdf-other"]);
}

#[test]
fn a_person_is_asked_about_the_other_name() {
    let home = with_pdf();
    second_pdf(&home);
    let mut terminal = home.terminal(&["install", "other/tools", "--agent", "claude"]);
    terminal.answer("name offered? [y/N]", "y");
    terminal.answer("Go ahead? [y/N]", "y");
    terminal.finish().success();
    assert!(exists(&home, ".claude/skills/pdf-other/other.md"));
}

#[test]
fn a_chosen_name_is_checked_and_keeps_the_files_line_ends() {
    let home = TestHome::new();
    home.write(
        "from/pdf/SKILL.md",
        "---\r\nname: pdf # short\r\ndescription: Fills forms.\r\n---\r\nBody",
    );
    sm(&home, "install from/pdf --agent claude --as ../out --yes").exits(2).complains("../out");
    sm(&home, "install from/pdf --agent claude --as forms --yes").success();
    let expected = "---\r\nname: forms # short\r\ndescription: Fills forms.\r\n---\r\nBody";
    assert_eq!(home.read(".claude/skills/forms/SKILL.md"), expected);
}

#[test]
fn the_users_own_skill_is_never_taken_over() {
    let home = TestHome::with_git();
    acme(&home);
    // The first is where it would go. Codex reads the second too, and would list both.
    for folder in [SHARED, ".codex/skills/pdf"] {
        home.skill(folder);
        let before = everything(&home);
        sm(&home, "install acme/skills --agent codex --force --yes").exits(1).complains(folder);
        assert_eq!(everything(&home), before);
        home.remove(folder);
    }
    home.skill(CLAUDE);
    sm(&home, &format!("install {CLAUDE} --agent claude --yes")).exits(1).complains("in use");
    sm(&home, "install acme/skills --agent claude --yes")
        .exits(1)
        .complains("skillmark adopt pdf --from acme/skills");
}

#[test]
fn namesakes_in_one_source_are_told_apart() {
    let home = TestHome::new();
    for (folder, line) in [("kit/a/pdf", "A.\n"), ("kit/b/pdf", "B.\n")] {
        home.skill(folder);
        home.append(&format!("{folder}/SKILL.md"), line);
    }
    sm(&home, "install kit --agent claude --yes").exits(1).complains("pdf-kit");
    assert!(!exists(&home, ".claude"));
    sm(&home, "install kit --agent claude --rename --yes").success();
    assert!(home.read(".claude/skills/pdf/SKILL.md").ends_with("A.\n"));
    assert!(home.read(".claude/skills/pdf-kit/SKILL.md").ends_with("B.\n"));
}

#[test]
fn the_name_that_claude_code_keeps_for_its_downloads_is_in_use() {
    let home = TestHome::new();
    home.skill("from/synced");
    sm(&home, "install from/synced --agent claude --yes").exits(1).complains("synced-synced");
}
