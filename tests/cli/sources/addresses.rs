//! The ways of naming a source.

use super::*;

#[test]
fn every_spelling_leads_to_the_skills_that_it_names() {
    let home = TestHome::with_git();
    let acme = acme(&home);
    let first = acme.git(&["rev-parse", "HEAD"]);
    acme.git(&["tag", "v1"]);
    acme.git(&["switch", "-q", "-c", "next/maps"]);
    acme.skill("skills/maps").skill("more skills/charts").publish();
    let server = home.git_server();
    let served = server.url("acme/skills");
    for (source, skills) in [
        ("acme/skills", "pdf tides"),
        (" acme/skills.git/ ", "pdf tides"),
        ("acme/skills/skills/pdf", "pdf"),
        ("acme/skills/tides", "tides"),
        ("acme/skills#v1", "pdf tides"),
        ("acme/skills/skills#next/maps", "maps pdf tides"),
        (&format!("acme/skills#{first:.8}"), "pdf tides"),
        ("github.com/acme/skills", "pdf tides"),
        ("https://github.com/acme/skills?tab=readme-ov-file#readme", "pdf tides"),
        ("https://github.com/acme/skills/tree/main/skills/pdf/", "pdf"),
        ("https://github.com/acme/skills/blob/main/skills/pdf/SKILL.md?plain=1#L3", "pdf"),
        ("https://github.com/acme/skills/tree/next/maps/more%20skills", "charts"),
        (&acme.url(), "pdf tides"),
        (&served, "pdf tides"),
        (&format!("{served}#next/maps:skills/maps"), "maps"),
        ("remotes/acme/skills.git", "pdf tides"),
        ("upstream/acme/skills#v1", "pdf tides"),
        ("~/upstream/acme/skills", "charts maps pdf tides"),
        ("upstream/acme/skills/skills/pdf/SKILL.md", "pdf"),
    ] {
        assert_eq!(offered(&home, source), skills, "{source}");
    }
}

#[test]
fn what_is_no_source_is_named_and_nothing_is_kept() {
    let home = TestHome::with_git();
    acme(&home);
    home.upstream("acme/empty");
    home.upstream("acme/prose").write("README.md", "No skills here.").publish();
    home.write("notes.txt", "");
    for (source, cause) in [
        ("skills", "“skills” is not a source"),
        ("./nowhere", "nowhere"),
        ("notes.txt", "neither a folder nor a .zip"),
        ("acme/missing", "acme/missing.git could not be reached"),
        ("acme/empty", "is empty"),
        ("acme/prose", "has no skills"),
        ("acme/skills#v9", "no branch, tag or commit called “v9”"),
        ("acme/skills#--upload-pack=x", "cannot be the name of a branch"),
        ("acme/skills/maps", "It has: pdf, tides."),
        ("acme/skills/../../other", "leads out of the source"),
        ("ext::true", "is not a source"),
        ("https://github.com/acme/skills/archive/main.zip", "Download it"),
    ] {
        home.run(&["source", "add", source]).exits(2).complains(cause);
        assert_nothing_was_kept(&home);
    }
}

#[test]
fn an_address_with_a_password_is_refused_and_not_repeated() {
    let home = TestHome::with_git();
    let server = home.git_server();
    let address = server.url("acme/skills").replace("//", "//test:hunter2@");
    let run = home.run(&["source", "add", &address]).exits(2).complains("a password or a token");
    assert!(!run.stderr.contains("hunter2"));
    assert_eq!(server.requests(), 0);
}

#[test]
fn a_bare_name_is_looked_up_in_the_users_sources_alone() {
    let home = TestHome::with_git();
    acme(&home);
    let run = sm(&home, "install pdf --yes").exits(2);
    run.complains("“pdf” is a name, not a source").complains("owner/repo");

    sm(&home, "source add acme/skills").success();
    sm(&home, "install tide --yes").exits(2).complains("Did you mean tides?");
    sm(&home, "install tides --agent claude --yes").success();
    assert!(exists(&home, ".claude/skills/tides/SKILL.md"));

    home.skill("mine/pdf");
    sm(&home, "source add mine").success();
    sm(&home, "install pdf --yes").exits(2).complains("acme/skills, ~/mine");
}
