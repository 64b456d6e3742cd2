//! Finding the source, and the skill's place in it.

use serde_json::json;

use super::*;

#[test]
fn a_skill_with_no_record_goes_only_where_it_is_told() {
    let home = home();
    let acme = acme(&home);
    home.skill(".claude/skills/maps");
    sm(&home, "contribute maps --yes").exits(1).complains("Nothing records").complains("--to");
    sm(&home, "contribute maps --to acme/skills -m New --yes").success().prints("would be added");
    assert_eq!(sent(&acme, "patch/maps-new"), "A skills/maps/SKILL.md");
}

#[test]
fn another_installers_lock_gives_the_source_and_the_base() {
    let home = home();
    let acme = acme(&home);
    home.copy("upstream/acme/skills/skills/pdf", ".claude/skills/pdf");
    let pdf = json!({
        "source": "acme/skills", "sourceType": "github", "skillPath": "skills/pdf/SKILL.md",
        "skillFolderHash": acme.git(&["rev-parse", "HEAD:skills/pdf"]),
    });
    home.write_json(".agents/.skill-lock.json", json!({ "version": 3, "skills": { "pdf": pdf } }));
    home.replace(MAIN, "Open it.", "Open it first.");
    acme.write("skills/pdf/forms.md", "Their forms\n").publish();

    let answer = sm(&home, &format!("{SEND} --json")).success().json();
    assert_eq!(answer["contribution"]["found_in"], "~/.agents/.skill-lock.json");
    assert_eq!(sent(&acme, BRANCH), "M skills/pdf/SKILL.md");
}

#[test]
fn a_name_given_at_install_is_not_sent_back() {
    let home = home();
    acme(&home);
    sm(&home, "install acme/skills --skill pdf --as forms --agent claude --yes").success();
    sm(&home, "contribute forms --yes").success().prints("has no edits");
    home.write(".claude/skills/forms/forms.md", "My forms\n");
    let answer = home.json(&["contribute", "forms", "--dry-run"]);
    assert_eq!(column(&answer["contribution"]["files"], "to"), ["skills/pdf/forms.md"]);
}

#[test]
fn a_skill_that_moved_is_followed_and_one_that_is_gone_is_told() {
    let home = home();
    let acme = acme(&home);
    install_and_edit(&home, "acme/skills");
    acme.git(&["mv", "skills", "office"]);
    acme.publish();
    sm(&home, SEND).success();
    assert_eq!(sent(&acme, BRANCH), "M office/pdf/SKILL.md");

    home.remove("upstream/acme/skills/office/pdf");
    acme.publish();
    sm(&home, SEND).exits(2).complains("no longer has the skill pdf");
    home.remove(&acme.bare);
    sm(&home, SEND).exits(2).complains("could not be reached");
}

#[test]
fn the_commit_is_on_the_branch_that_was_installed_or_for_a_tag_on_the_default() {
    for (reference, base) in [("next", "next"), ("v1", "main")] {
        let home = home();
        let acme = acme(&home);
        acme.git(&["switch", "-q", "-c", "next"]);
        acme.git(&["tag", "v1"]);
        acme.skill("skills/maps").publish();
        install_and_edit(&home, &format!("acme/skills#{reference}"));
        sm(&home, SEND).success().prints(&format!("compare/{base}...{BRANCH}"));
        let commit = |name: &str| acme.bare_git(&["rev-parse", name]);
        assert_eq!(commit(&format!("{BRANCH}^")), commit(base));
    }
}

#[test]
fn an_edit_goes_to_the_file_that_a_catalog_installed_under_another_name() {
    let home = home();
    let catalog = home.upstream("acme/catalog");
    let manifest = json!({
        "name": "pdf", "version": "1.0.0", "description": "Fills forms.", "author": "Acme",
        "type": "prompt", "tools": ["claude"], "files": { "prompt": "prompt.md" },
        "install": { "claude": { "prompt": MAIN } },
    });
    catalog.write("skills/index.json", json!([{ "name": "pdf" }]).to_string());
    catalog.write("skills/pdf/skill.json", manifest.to_string());
    catalog.write("skills/pdf/prompt.md", samples::skill_md("pdf") + STEPS).publish();
    install_and_edit(&home, "acme/catalog");
    sm(&home, SEND).success();
    assert_eq!(sent(&catalog, BRANCH), "M skills/pdf/prompt.md");
}
