//! Where an install puts things.

use insta::assert_snapshot;
use serde_json::json;

use super::*;
use crate::support::{column, named, samples, state};

fn places(home: &TestHome, agents: &str) -> Vec<String> {
    let answer =
        sm(home, &format!("install acme/skills/skills/pdf --agent {agents} --dry-run --json"));
    let answer = answer.success().json();
    column(&answer["skills"][0]["places"], "path").into_iter().map(str::to_owned).collect()
}

#[test]
fn two_agents_share_one_copy_with_its_bytes_and_modes() {
    let home = TestHome::with_git();
    let commit = acme(&home).git(&["rev-parse", "--short=7", "HEAD"]);
    let run = sm(&home, "install acme/skills --skill pdf --agent claude --agent codex --yes");
    assert_snapshot!(run.to_string().replace(&commit, "COMMIT"), @r"
    exit: 0
    pdf  acme/skills COMMIT  4 files
      copy  ~/.agents/skills/pdf  Codex
      link  ~/.claude/skills/pdf  Claude Code
    Done: Install pdf
    stderr: hint: `skillmark undo 1` takes it back.
    ");
    assert_eq!(contents(&home, &[SHARED]), contents(&home, &["upstream/acme/skills/skills/pdf"]));
    assert_eq!(home.path(CLAUDE).read_link().unwrap(), Path::new("../../.agents/skills/pdf"));
    let listed = home.json(&["list"]);
    assert_eq!(
        [state(&listed, "pdf", "claude-code"), state(&listed, "pdf", "codex")],
        ["active"; 2]
    );
}

#[test]
fn as_few_folders_are_used_as_reach_the_agents() {
    let home = TestHome::with_git();
    acme(&home);
    let (claude, shared) = ("~/.claude/skills/pdf", "~/.agents/skills/pdf");
    assert_eq!(places(&home, "cursor"), ["~/.cursor/skills/pdf"]);
    assert_eq!(places(&home, "cursor,opencode,claude"), [claude]);
    assert_eq!(places(&home, "cursor,opencode"), [shared]);
    assert_eq!(
        places(&home, "copilot,gemini,claude,cline,cursor,windsurf,codex"),
        [shared, claude]
    );
}

#[test]
fn an_agents_folder_that_is_a_link_to_anothers_gets_one_copy() {
    let home = TestHome::with_git();
    acme(&home);
    home.folder(".agents/skills");
    home.link(".claude/skills", ".agents/skills");
    assert_eq!(places(&home, "claude,codex"), ["~/.agents/skills/pdf"]);
}

#[test]
fn with_no_agent_named_those_on_this_computer_get_it() {
    let mut home = TestHome::with_git();
    acme(&home);
    home.folder("elsewhere");
    home.set("CLAUDE_CONFIG_DIR", "~/elsewhere");
    sm(&home, "install acme/skills --yes").success();
    assert!(
        exists(&home, "elsewhere/skills/pdf/SKILL.md") && exists(&home, "elsewhere/skills/tides")
    );
    assert!(!exists(&home, ".agents") && !exists(&home, ".claude"));
}

#[test]
fn copies_are_real_folders() {
    let home = TestHome::with_git();
    acme(&home);
    sm(&home, "install acme/skills --skill pdf --agent claude,codex --copy --yes").success();
    assert!(!home.path(CLAUDE).is_symlink());
    assert_eq!(contents(&home, &[CLAUDE]), contents(&home, &[SHARED]));
    assert!(is_executable(&home, &format!("{CLAUDE}/scripts/fill.sh")));
}

#[test]
fn installing_again_adds_an_agent_and_keeps_the_edits() {
    let home = TestHome::with_git();
    acme(&home);
    sm(&home, "install acme/skills --skill pdf --agent claude --yes").success();
    home.append(&format!("{CLAUDE}/SKILL.md"), "My rule.\n");
    sm(&home, "install acme/skills --skill pdf --agent claude")
        .success()
        .prints("in place already");
    sm(&home, "install acme/skills --skill pdf --agent codex --yes").success();
    assert!(home.read(&format!("{SHARED}/SKILL.md")).ends_with("My rule.\n"));
    sm(&home, "remove pdf --force --yes").success();
    assert_eq!(everything(&home), BTreeMap::new());
}

#[test]
fn a_skill_that_was_deleted_by_hand_can_be_installed_again() {
    let home = with_pdf();
    let before = contents(&home, &[".agents", ".claude"]);
    home.remove(SHARED);
    sm(&home, "install acme/skills --skill pdf --agent claude --yes").success();
    assert_eq!(contents(&home, &[".agents", ".claude"]), before);
}

#[test]
fn an_install_is_undone_after_a_later_one() {
    let home = TestHome::with_git();
    acme(&home);
    home.folder("project");
    for skill in ["tides", "pdf"] {
        sm(&home, &format!("install acme/skills --skill {skill} --project project --yes"))
            .success();
    }
    sm(&home, "undo 1 --yes").success();
    assert!(
        !exists(&home, "project/.agents/skills/tides")
            && !exists(&home, "project/.claude/skills/tides")
    );
    assert!(!home.read("project/skillmark-lock.json").contains("tides"));
    sm(&home, "remove tides --project project --yes").exits(1).complains("no record");
    sm(&home, "remove pdf --project project --yes").success();
    assert_eq!(everything(&home), BTreeMap::new());
}

#[test]
fn a_marketplaces_plugin_gives_its_skills() {
    let home = TestHome::with_git();
    let (market, other) = (home.upstream("acme/market"), home.upstream("other/tools"));
    other.skill("skills/charts").publish();
    let plugins = json!([
        { "name": "office", "source": "./plugins/office" },
        { "name": "drawing", "source": { "source": "github", "repo": "other/tools" } },
    ]);
    let listing = json!({ "name": "acme", "owner": { "name": "Acme" }, "plugins": plugins });
    market.write(".claude-plugin/marketplace.json", listing.to_string());
    market.skill("plugins/office/skills/pdf").skill("plugins/office/skills/sheets").publish();

    sm(&home, "install acme/market --skill pdf --skill drawing --agent claude --yes").success();
    assert_eq!(column(&home.json(&["list"])["skills"], "name"), ["charts", "pdf"]);
    assert_eq!(home.json(&["show", "charts"])["origin"]["source"], "other/tools");
}

#[test]
fn it_counts_as_installed_and_only_other_tools_changes_are_news() {
    let home = with_pdf();
    let page = home.json(&["show", "pdf"]);
    assert_eq!(page["card"]["ownership"], "installed");
    assert_eq!(page["origin"]["source"], "acme/skills");
    home.run(&["changed", "pdf"]).success();

    // The same folder, with another version in it.
    sm(&home, "remove pdf --yes").success();
    home.skill("second/pdf");
    home.append("second/pdf/SKILL.md", "A second version.\n");
    sm(&home, "install second/pdf --agent codex --yes").success();
    assert!(!home.run(&["changed", "pdf"]).stdout.contains("second version"));
    home.append(&format!("{SHARED}/SKILL.md"), "By another tool.\n");
    home.run(&["changed", "pdf"]).prints("+ By another tool.");
    assert_eq!(named(&home.json(&["list"]), "pdf")["path"], "~/.agents/skills/pdf");
}

#[test]
fn an_agent_that_will_not_load_it_is_named_first() {
    let home = TestHome::new();
    home.write("from/pdf/SKILL.md", format!("\u{feff}{}", samples::skill_md("pdf")));
    home.write_json(".claude/settings.json", json!({ "skillOverrides": { "pdf": "off" } }));
    let run = sm(&home, "install from/pdf --agent claude,codex --dry-run").success();
    run.complains("Codex will not load pdf").complains("Claude Code will not load pdf");
}
