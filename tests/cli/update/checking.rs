//! What is said of each skill, when sources are contacted, and pins.

use super::*;
use crate::support::column;

#[test]
fn an_overwritten_file_is_drift_and_not_up_to_date() {
    let home = TestHome::with_git();
    installed(&home);
    sm(&home, "update --yes").success().prints("up to date");
    home.write(MAIN, "Overwritten\n");
    home.write(".agents/skills/brew/notes.md", "Mine\n");

    let run = sm(&home, "update --yes").success().prints("drifted").prints("SKILL.md");
    assert!(!run.stdout.contains("up to date"), "{run}");
    assert_eq!(row(&home, "update --check")["edited"], serde_json::json!(["SKILL.md"]));
    sm(&home, "update --yes --discard-edits").exits(1).complains("--force");
    assert_eq!(home.read(MAIN), "Overwritten\n");

    sm(&home, "update --yes --discard-edits --force").success().prints("restored");
    assert_eq!(home.read(MAIN), home.read(SOURCE));
    assert_eq!(home.read(".agents/skills/brew/notes.md"), "Mine\n");
    sm(&home, "undo --yes").success();
    assert_eq!(home.read(MAIN), "Overwritten\n");
}

#[test]
fn a_deleted_link_is_drift_and_a_deleted_skill_is_not_brought_back() {
    let home = TestHome::with_git();
    let acme = installed(&home);
    std::fs::remove_file(home.path(".claude/skills/brew")).unwrap();
    assert_eq!(row(&home, "update")["missing"][0], "~/.claude/skills/brew");
    home.remove(".agents/skills/brew");
    acme.write("skills/brew/new.md", "New\n").publish();
    sm(&home, "update --yes").exits(1).complains("~/.agents/skills/brew is gone");
    assert!(!exists(&home, ".agents/skills/brew"));
}

#[test]
fn a_source_is_contacted_only_by_a_check_which_then_reaches_the_inbox() {
    let home = TestHome::with_git();
    let (acme, server) = (acme(&home), home.git_server());
    sm(&home, &format!("install {} --agent codex --yes", server.url("acme/skills"))).success();
    home.replace(SOURCE, "80 °C", "85 °C");
    let commit = acme.publish();
    let causes = || column(&home.json(&["inbox"])["groups"], "cause").join(" ");

    let requests = server.requests();
    assert_eq!(
        (causes().as_str(), &row(&home, "update --offline")["state"]),
        ("", &"unchecked".into())
    );
    sm(&home, "show brew").success();
    assert_eq!(server.requests(), requests);

    sm(&home, "update --check").exits(1).prints("update available").prints(&commit[..7]);
    drop(server);
    assert_eq!(causes(), "update");
    assert_eq!(home.json(&["show", "brew"])["card"]["status"]["kind"], "update");
    sm(&home, "update --yes").exits(1).prints("failed");
    assert!(home.read(MAIN).contains("80 °C"));

    sm(&home, "update --offline --yes").success();
    assert!(home.read(MAIN).contains("85 °C"));
    assert_eq!(causes(), "", "our own write is no news");
}

#[test]
fn one_failure_among_several_fails_the_command_and_stops_no_other() {
    let home = TestHome::with_git();
    let acme = acme(&home);
    acme.skill("skills/dropped").publish();
    home.upstream("acme/other").skill("almanac").publish();
    for source in ["acme/skills", "acme/other"] {
        sm(&home, &format!("install {source} --agent codex --yes")).success();
    }
    home.remove("remotes/acme/other.git");
    home.remove("upstream/acme/skills/skills/dropped");
    home.replace(SOURCE, "80 °C", "85 °C");
    acme.publish();

    let run = sm(&home, "update --yes --json").exits(1).complains("no longer has dropped");
    assert_eq!(column(&run.json()["skills"], "outcome"), ["failed", "updated", "failed"]);
    assert_eq!(home.read(MAIN), home.read(SOURCE));
    assert!(exists(&home, ".agents/skills/dropped/SKILL.md"));

    home.write("data/installed/almanac-user.json", "{");
    sm(&home, "pin dropped").success();
    sm(&home, "update --yes").exits(1).complains("almanac-user.json").prints("up to date");
}

#[test]
fn a_pinned_skill_is_passed_over_until_it_is_unpinned() {
    let home = TestHome::with_git();
    let acme = acme(&home);
    home.folder("project");
    sm(&home, "install acme/skills --agent codex --project project --yes").success();
    home.replace(SOURCE, "80 °C", "85 °C");
    let commit = acme.publish();
    let locked = || read_json(&home, "project/skillmark-lock.json")["skills"]["brew"].clone();

    sm(&home, "pin brew --project project").success().prints("Done: Pin brew");
    assert_eq!(locked()["pinned"], true);
    sm(&home, "update --yes").success().prints("pinned");
    sm(&home, "update brew --project project --yes").exits(1).complains("skillmark unpin brew");
    assert!(home.read(&format!("project/{MAIN}")).contains("80 °C"));

    sm(&home, "unpin brew --project project").success();
    sm(&home, "update --yes").success();
    assert_eq!(locked()["commit"], *commit);
    home.remove("project/.agents");
    sm(&home, "install --locked --project project --yes").success();
    assert_eq!(home.read(&format!("project/{MAIN}")), home.read(SOURCE));
}

#[test]
fn it_follows_the_branch_that_was_installed_and_a_skill_that_moves() {
    let home = TestHome::with_git();
    let acme = acme(&home);
    acme.git(&["branch", "stable"]);
    acme.publish();
    sm(&home, "install acme/skills#stable --agent codex --yes").success();
    home.replace(SOURCE, "80 °C", "85 °C");
    acme.git(&["mv", "skills", "moved"]);
    acme.publish();
    assert_eq!(row(&home, "update")["state"], "current");

    acme.git(&["branch", "-f", "stable"]);
    acme.publish();
    sm(&home, "update --yes").success();
    assert!(home.read(MAIN).contains("85 °C"));
}

#[test]
fn a_folder_is_a_source_too_and_an_unknown_name_is_explained() {
    let home = TestHome::new();
    sm(&home, "update").success().prints("No skill has been installed");
    home.skill("shelf/brew");
    sm(&home, "install ./shelf --agent codex --yes").success();
    home.append("shelf/brew/SKILL.md", "Newer.\n");
    sm(&home, "update brew nothing --yes").exits(1).complains("installing nothing");
    home.skill(".claude/skills/mine");
    sm(&home, "update mine --yes").exits(1).complains("skillmark adopt mine --from");
    sm(&home, "update brew --yes").success();
    assert_eq!(home.read(MAIN), home.read("shelf/brew/SKILL.md"));
}
